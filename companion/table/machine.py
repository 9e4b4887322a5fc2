"""What the table may ask of the computer that it runs on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from companion.config.model import Config, Rest
from companion.wifi.radio import Radio

PowerAction = Literal["off", "restart"]


@dataclass
class Machine:
    config: Config = field(default_factory=Config)
    has_box: bool = False  # real controls are wired to it
    displays: int = 0
    box_on_screen: bool = False  # a window shows the OLED to everyone
    radio: Radio | None = None  # where the table may set up the Wi-Fi
    # Each raises Mistake when it fails, and is None where it cannot be done at all.
    power: Callable[[PowerAction], None] | None = None
    reconfigure: Callable[[Mapping[str, object], bool], None] | None = None  # ({"oled.chip": …}, store in the file)
    knob_rest: Callable[[int], Rest | None] = lambda knob: None  # where its contacts are now
    today: Callable[[], date] = date.today  # which a Pi with no network may have wrong
    reopen: Callable[[], None] = lambda: None  # closes the table, and opens a new one from the saves

    @property
    def box_in_use(self) -> bool:
        """Whether someone in the room could answer for the box."""
        return self.has_box or self.displays > 0

    def count_displays(self, displays: int, box_on_screen: bool) -> None:
        self.displays, self.box_on_screen = displays, box_on_screen
