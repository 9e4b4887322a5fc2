"""The table's own settings: changed in the menu, and remembered."""

from typing import Literal

from msgspec import Struct

Pace = Literal["steps", "relaxed", "brisk", "instant"]  # "steps" shows each event by itself, for learning
MAX_VOLUME = 5


class Preferences(Struct, frozen=True):
    pace: Pace = "relaxed"
    language: str = "en"
    sound: bool = True
    volume: int = 3
    pond: bool = True  # its quiet sound behind a game
    voice: bool = False
    symbols: bool = False  # for colour-blind players
    confirm: bool = True
    coordinates: bool = False
    reduced_motion: bool = False
    large_text: bool = False
    margin: int = 5  # per cent of the TV kept clear at each edge
    hints: bool = True
    real_dice: bool = False
    tv_remote: bool = True  # HDMI-CEC: the remote works the table, and the table wakes the TV
    switch_off_minutes: int = 0  # of idleness; 0 for never
