"""Screens of any position, built without a table."""

from companion.core.panels import Player
from companion.core.preferences import Preferences
from companion.core.screen import Asking, Beat, Play, Screen
from companion.games.quackville import GAME
from companion.games.quackville.rules.cards import BUILDINGS
from tests.games.quackville.towns import town
from tests.support.playing import NAMES

PRESENTER = GAME.presenter
PLAYERS = tuple(
    Player(name, animal, colour)
    for name, animal, colour in zip(
        NAMES,
        ("duck", "frog", "otter", "owl", "robot"),
        ("#f58a2e", "#4f9d55", "#3f8fd2", "#8657b8", "#d9534a"),
        strict=True,
    )
)


def full_towns(seats):
    """Each has every building."""
    cards = dict.fromkeys(BUILDINGS, 1) | {"reed_bed": 2, "bread_stall": 2}
    return [
        town(12 + 22 * seat, *["boat_dock", "arcade", "fun_fair"][: 3 - seat % 3], **cards) for seat in range(seats)
    ]


def _play(match, view, **fields):
    players = PLAYERS[: len(view.players)]
    return Play(1, GAME.id, GAME.title, view, players, match.waiting_seats, log=tuple(match.log()[-3:]), **fields)


def asking_screen(match, key=None, browse=False, shaking=False, **preferences):
    view, seat = match.state, match.state.turn
    if view.phase == "dice":
        _, prompt = PRESENTER.chance_prompt(view, NAMES)
    else:
        prompt = (PRESENTER.browse if browse else PRESENTER.prompt)(view, seat, NAMES)
    cursor = prompt.index(key) if key else 0
    asking = Asking("1", prompt, cursor, "board", seat=seat, purpose="browse" if browse else "turn")
    return Screen(Preferences(**preferences), prompt.title, _play(match, view), asking, shaking=shaking)


def beat_screens(match, **preferences):
    """One for each beat of the last action."""
    before = match.moves[-1].before
    for serial, (event, view) in enumerate(match.moves[-1].steps):
        told = PRESENTER.tell(event, view, NAMES)
        if told.seconds:
            beat = Beat(serial, event, told.seconds, before)
            yield Screen(
                Preferences(**preferences),
                told.text or told.caption,
                _play(match, view, beat=beat),
            )
        before = view
