"""Chooses the sound card to play on. `companion doctor` asks too, so this needs no pygame."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]:", re.MULTILINE)


class Card(NamedTuple):
    id: str  # as ALSA calls it, such as "vc4hdmi1"
    reason: Literal["setting", "tv", "default"]  # the config names it; its socket has the TV; nothing better is known

    @property
    def device(self) -> str | None:
        """For SDL's AUDIODEV, or None to leave the choice to ALSA. `hw:` and `plughw:` fail on HDMI's sample format."""
        return None if self.reason == "default" else f"default:CARD={self.id}"


def sound_cards(root: Path = Path("/")) -> dict[int, str]:
    """The id of each card, by its number."""
    return {int(number): id for number, id in _CARD.findall(_read(root / "proc/asound/cards"))}


def choose_card(setting: str | None = None, root: Path = Path("/")) -> Card | None:
    """The card that the setting names by id or number, if it is there; else the TV's; else the first. None if none."""
    cards = sound_cards(root)
    for number, id in cards.items():
        if setting is not None and setting.casefold() in (id.casefold(), str(number)):
            return Card(id, "setting")
    for socket in _sockets_with_a_tv(root):
        # A Pi with one socket does not number its card.
        for id in (f"vc4hdmi{socket}", "vc4hdmi"):
            if id in cards.values():
                return Card(id, "tv")
    return Card(cards[min(cards)], "default") if cards else None


def _sockets_with_a_tv(root: Path) -> list[int]:
    """Counted from 0, as on the board and in the cards' ids; the kernel's connectors count from 1."""
    connectors = root.glob("sys/class/drm/card*-HDMI-A-[0-9]")
    return sorted(int(path.name[-1]) - 1 for path in connectors if _read(path / "status").strip() == "connected")


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text("utf-8", "replace")
    return ""
