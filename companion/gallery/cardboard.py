"""The moments of a game in cardboard, at a full table and with all that its pad can have."""

from collections.abc import Iterator
from contextlib import closing
from random import Random

from companion.core.game import Game, Games
from companion.core.prompt import Choice
from companion.gallery.shots import NAMES, Shot, set_table, shot
from companion.rehearsal.rig import Rig

_TITLE = " & ".join(NAMES[:5])
_SCORES = 60


def walk_cardboard(games: Games, game: Game, language: str) -> Iterator[Shot]:
    options = {option.id: max(option.values) for option in game.options}
    with closing(set_table(games, language, "relaxed")) as rig:
        for seats in (game.seats[0], game.seats[-1]):
            rig.start(game.id, NAMES[:seats], title=_TITLE, options=options)
            yield shot(rig, f"{game.id} for {seats}")
        rng = Random(1)
        for _ in range(_SCORES):
            rig.choose(_number_choice(rig).key, str(rng.randint(-20, 150)))
        rig.press("roll")
        yield shot(rig, f"{game.id} throw", 0.5)
        rig.wait_for_prompt()
        rig.press("right", "push")
        rig.choose("timer")
        yield shot(rig, f"{game.id} late")
        rig.choose(_number_choice(rig).key)
        yield shot(rig, f"{game.id} dial")
        rig.choose("type", *"87+77")
        yield shot(rig, f"{game.id} keypad")
        rig.choose("done", "more", "finish")
        yield shot(rig, f"{game.id} finish")
        rig.press("push")
        yield shot(rig, f"{game.id} won")


def _number_choice(rig: Rig) -> Choice:
    return next(choice for choice in rig.wait_for_prompt().prompt.choices if choice.asks_number)
