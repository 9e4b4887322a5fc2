"""Makes pictures and letters before they are needed, by laying out the frames to come where nobody sees them."""

import logging
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count, islice
from pkgutil import resolve_name

import msgspec
from msgspec.structs import replace

from companion.core.game import Games
from companion.core.loading import loading
from companion.display.composer import Composer
from companion.display.kit.canvas import BOLD, HEAVY, REGULAR
from companion.display.kit.glyphs import measure_pairs
from companion.display.kit.strokes import Stroke, work_until

log = logging.getLogger(__name__)

_SECONDS_APART = 0.17
_MOST_LOOKS = 60  # at one Screen, as shaking never ends


class Foresight:
    """`unseen` shares its sprites with `shown`."""

    def __init__(self, shown: Composer, unseen: Composer, games: Games) -> None:
        self._shown, self._unseen = shown, unseen
        self._steps: Iterator[None] | None = None
        self._prepared = deque[object](maxlen=8)  # beats
        self._measuring = chain.from_iterable(map(measure_pairs, (HEAVY, BOLD, REGULAR)))
        self._loading = _load_boards(games)

    @property
    def busy(self) -> bool:
        return self._steps is not None

    def restart(self, now: float) -> None:
        """For a new Screen. Loading a board is too long a step to take during a game."""
        self._steps = chain(self._look_ahead(now), () if self._shown.screen.play else self._loading, self._measuring)

    def work(self, now: float, deadline: float) -> None:
        """Goes on until this thread's CPU clock reaches the `deadline`, but never keeps the next beat waiting."""
        if self._shown.beat_is_ending(now):
            return
        if self._steps and time.thread_time() < deadline and work_until(self._steps, deadline):
            self._steps = None

    def _look_ahead(self, now: float) -> Iterator[None]:
        """The rest of what is moving, the beats that are coming, and then the board's own guesses."""
        screen, unseen = self._shown.screen, self._unseen
        try:
            unseen.follow(self._shown)
            yield from self._watch(now + _SECONDS_APART, _MOST_LOOKS)
            for coming in screen.coming:
                unseen.show(replace(screen, play=coming.play, headline=coming.headline), now)
                yield from self._watch(now, _MOST_LOOKS if coming.play.beat else 1)
            strokes = unseen.lay_out_ahead(now)
            yield
            yield from _make_lasting(strokes)
        except Exception:
            log.warning("A frame could not be prepared", exc_info=True)

    def _watch(self, start: float, looks: int) -> Iterator[None]:
        play = self._unseen.screen.play
        beat = play and play.beat and (play.id, play.beat.serial)
        if beat and beat in self._prepared:
            return
        for now in islice(count(start, _SECONDS_APART), looks):
            strokes, moving = self._unseen.lay_out(now)
            yield
            yield from _make_lasting(strokes)
            if not moving:
                break
        self._prepared.append(beat)


def _make_lasting(strokes: list[Stroke]) -> Iterator[None]:
    for sprite in [stroke.sprite for stroke in strokes if stroke.sprite.image is None]:
        for lasting in [sprite] if sprite.fleeting_from is None else sprite.fleeting_from:
            yield from lasting.steps()


def _load_boards(games: Games) -> Iterator[None]:
    for game in games.values():
        with loading(), suppress(Exception):  # a board that is missing or broken is dealt with when it is needed
            resolve_name(game.board)
            msgspec.json.Decoder(game.rules.view_type)  # msgspec studies a type only once
        yield
