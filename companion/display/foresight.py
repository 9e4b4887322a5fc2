"""Makes pictures and letters before they are needed, by laying out the frames to come where nobody sees them."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice
from pkgutil import resolve_name

from msgspec.structs import replace

from companion.core.game import Games
from companion.display.composer import Composer
from companion.display.kit.canvas import BOLD, HEAVY, REGULAR
from companion.display.kit.glyphs import measure_pairs
from companion.display.kit.strokes import make_sprites

log = logging.getLogger(__name__)

_SECONDS_APART = 0.1
_MOST_LOOKS = 60  # at one Screen, as shaking never ends


def look_ahead(unseen: Composer, shown: Composer, now: float) -> Iterator[None]:
    """In small steps: the rest of what is moving, the beats that are coming, and then the board's own guesses."""
    screen = shown.screen
    try:
        unseen.follow(shown)
        yield from _watch(unseen, now + _SECONDS_APART)
        for coming in screen.coming:
            unseen.show(replace(screen, play=coming.play, headline=coming.headline or screen.headline), now)
            yield from _watch(unseen, now)
        strokes = unseen.lay_out_ahead(now)
        yield
        yield from make_sprites(strokes)
    except Exception:
        log.warning("A frame could not be prepared", exc_info=True)


def measure_letters() -> Iterator[None]:
    for weight in (HEAVY, BOLD, REGULAR):
        yield from measure_pairs(weight)


def import_boards(games: Games) -> Iterator[None]:
    """Its steps are too long to take during a game."""
    for game in games.values():
        with suppress(Exception):  # a board that is broken is reported when it is needed
            resolve_name(game.board)
        yield


def _watch(unseen: Composer, start: float) -> Iterator[None]:
    for now in islice(count(start, _SECONDS_APART), _MOST_LOOKS):
        strokes, moving = unseen.lay_out(now)
        yield
        yield from make_sprites(strokes)
        if not moving:
            return
