"""Makes pictures and letters before they are needed, by laying out the frames to come where nobody sees them."""

import logging
from collections.abc import Iterator
from itertools import count, islice

from msgspec.structs import replace

from companion.display.composer import Composer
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


def _watch(unseen: Composer, start: float) -> Iterator[None]:
    for now in islice(count(start, _SECONDS_APART), _MOST_LOOKS):
        strokes, moving = unseen.lay_out(now)
        yield
        yield from make_sprites(strokes)
        if not moving:
            return
