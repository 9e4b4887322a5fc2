"""The words and pictures that prompts, awards and the board share."""

from companion.core.text import Text, msg
from companion.games.feed_the_ducks.rules.pond import COLOURS
from companion.games.feed_the_ducks.rules.state import State


def art(name: str) -> str:
    return f"feed_the_ducks/{name}"


def duck_picture(seat: int) -> str:
    return art(f"duck_{COLOURS[seat]}")


def progress(view: State, seat: int) -> Text:
    return msg("{size} of {goal}", size=len(view.flocks[seat]), goal=view.goals[seat])


def goal_words(view: State, seat: int) -> Text:
    if view.goals[seat] == view.ducks_each:
        return msg("Join all {goal} ducks to win", goal=view.goals[seat])
    return msg("Join {goal} of {ducks} ducks to win", goal=view.goals[seat], ducks=view.ducks_each)
