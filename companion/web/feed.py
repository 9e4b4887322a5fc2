"""A phone's Screen as named parts of JSON, so that only the parts that changed are sent."""

from functools import lru_cache
from typing import Any

import segno
from msgspec.structs import replace

from companion.core.panels import Invitation, Seating
from companion.core.screen import Screen
from companion.language import encoder
from companion.sounds.speech import sentences

Parts = dict[str, bytes]
_AS_THEY_ARE = "preferences headline seat owner news faults cue undo hint welcome pending waits_for can_skip".split()  # noqa: SIM905


class Feed:
    """The large parts are worded only when they change, and once for all watchers."""

    def __init__(self) -> None:
        self._worded: dict[tuple[str, int | None, str], tuple[object, bytes]] = {}

    def parts(self, screen: Screen, language: str, far: bool) -> Parts:
        asking = screen.asking
        if asking and asking.prompt.private:
            asking = replace(asking, cursor=0)  # it was drawn from the table's luck
        shown = _invitation_shown(screen)
        if shown and far:
            shown = replace(shown, network="", password="", network_link="")
        if asking and isinstance(asking.panel, Invitation):
            asking = replace(asking, panel=shown)
        values = {name: getattr(screen, name) for name in _AS_THEY_ARE} | {
            "asking": asking,
            "invitation": shown,
            "qr": shown and {"link": _qr(shown.link), "network": shown.network_link and _qr(shown.network_link)},
            "speech": sentences(screen, language, cursor=False) if screen.speak else [],
        }
        play = screen.play
        shared = {"play": play and replace(play, log=()), "log": play and play.log, "browse": screen.browse}
        return encode(values, language) | {
            name: self._shared(name, value, screen.seat, language) for name, value in shared.items()
        }

    def _shared(self, name: str, value: object, seat: int | None, language: str) -> bytes:
        last = self._worded.get((name, seat, language))
        worded = last[1] if last and last[0] == value else encoder(language).encode(value)
        self._worded[name, seat, language] = value, worded
        return worded


def _invitation_shown(screen: Screen) -> Invitation | None:
    """The one that the page is about, or the room's where people gather."""
    if screen.asking is None:
        return None
    if isinstance(screen.asking.panel, Invitation):
        return screen.asking.panel
    gathering = screen.asking.layout == "faces" or (
        screen.asking.layout == "list" and isinstance(screen.asking.panel, Seating)
    )
    return screen.invitation if gathering else None


def encode(values: dict[str, Any], language: str) -> Parts:
    return {name: encoder(language).encode(value) for name, value in values.items()}


def as_message(parts: Parts) -> bytes:
    return b"{%b}" % b",".join(b'"%b":%b' % (name.encode(), value) for name, value in parts.items())


@lru_cache(4)
def _qr(link: str) -> tuple[str, ...]:
    """Rows of 0 and 1."""
    return tuple("".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix)
