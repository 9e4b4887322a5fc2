"""Film strips: a whole turn from the middle of a game, on the TV and the OLED, with the time of each frame."""

from collections.abc import Iterator
from contextlib import closing
from random import Random

from msgspec.structs import replace

from companion.core.game import Game, Games
from companion.gallery.playing import whole_game
from companion.gallery.shots import NAMES, Shot, set_table, shot
from companion.rehearsal.rig import Rig

_TICK = 0.05
_SECONDS_A_FRAME = 0.5
_MOST_FRAMES = 24


def film_turn(games: Games, game: Game, seats: int, language: str) -> list[Shot]:
    actions = whole_game(games, game, seats)
    with closing(set_table(games, language, "relaxed")) as rig:
        rig.start(game.id, NAMES[:seats], actions=actions[: len(actions) * 3 // 5])
        rig.wait_for_prompt()
        list(_turn(rig))  # this one may have begun already
        frames = list(_turn(rig))
    step = max(1, (len(frames) - 1) / (_MOST_FRAMES - 1))
    return [frames[round(index * step)] for index in range(min(len(frames), _MOST_FRAMES))]


def _turn(rig: Rig) -> Iterator[Shot]:
    """Until something has been shown and another seat is asked. People decide at once, so the clock counts waiting."""
    rng, began, shown = Random(1), rig.clock.time(), None
    first_seat = rig.wait_for_prompt().seat
    while True:
        asking, play, seconds = rig.screen().asking, rig.tv().play, rig.clock.time() - began
        if asking:
            if rig.match.over or (shown and (asking.seat != first_seat or asking.purpose == "cover")):
                yield shot(rig, f"{seconds:.1f} s: next")
                return
            rig.point_at(key := rig.wanted_key(rng))
            yield (asked := shot(rig, f"{seconds:.1f} s: {asking.purpose}"))
            if asked.tv.roll_lit and (choice := rig.wait_for_prompt().choice) and choice.roll == "throws":
                yield Shot(
                    f"{seconds:.1f} s: ROLL held", replace(asked.tv, shaking=True), replace(asked.box, shaking=True)
                )
            rig.choose(key)
            continue
        if play and (beat := play.beat) and beat.serial != (shown and shown.serial):
            shown, count = beat, max(1, round(beat.seconds / _SECONDS_A_FRAME))
            for progress in ((index + 0.5) / count for index in range(count)):
                yield shot(rig, f"{seconds + progress * beat.seconds:.1f} s: {beat.event.kind}", progress)
        rig.clock.advance(_TICK)
