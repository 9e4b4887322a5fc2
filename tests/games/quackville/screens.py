"""Screens of any position, built without a table."""

from itertools import count, groupby
from random import Random

from msgspec.structs import replace

from companion.core.panels import Player
from companion.core.preferences import Preferences
from companion.core.screen import Asking, Beat, Play, Screen
from companion.games.quackville import GAME
from companion.games.quackville.rules.cards import CLASSIC
from companion.games.quackville.rules.deal import deal
from companion.table.dice_entry import next_die
from tests.games.quackville.towns import town
from tests.support.playing import new_match

PRESENTER = GAME.presenter
PLAYERS = (
    Player("Ann", "duck", "#f58a2e"),
    Player("Hedgehog", "hedgehog", "#4f9d55"),
    Player("Otter", "otter", "#3f8fd2"),
    Player("Grandma", "owl", "#8657b8"),
    Player("Sprocket", "robot_8", "#d9534a", "bot"),
)
NAMES = [player.name for player in PLAYERS]


def full_towns(seats):
    """Each has every building."""
    cards = dict.fromkeys(CLASSIC, 1) | {"reed_bed": 2, "bread_stall": 2}
    return [
        town(12 + 22 * seat, *["boat_dock", "arcade", "fun_fair"][: 3 - seat % 3], **cards) for seat in range(seats)
    ]


def market_day(towns, card="reed_bed", *actions):
    """With a market that has this card, or for the Boat Dock any."""
    markets = (deal(Random(seed)) for seed in count())
    market = next(market for market in markets if card in (*market, "boat_dock"))
    start = {"players": towns, "market": list(market)}
    return new_match(GAME, len(towns), options={"market": "dealt"}, start=start, actions=list(actions))


def _play(match, view, events, moods=None, **fields):
    players = tuple(replace(PLAYERS[seat], mood=(moods or {}).get(seat, "")) for seat in range(len(view.players)))
    last = max((index for index, event in enumerate(events) if event.kind == "tumble"), default=len(events))
    return Play(1, GAME.id, GAME.title, view, players, match.waiting_seats, recap=tuple(events[last:]), **fields)


def asking_screen(match, key=None, browse=False, helper=False, shaking=False, **preferences):
    view, seat = match.state, match.state.turn
    if view.phase == "dice":
        prompt = next_die(PRESENTER.throw(view, NAMES), seat, (), NAMES[seat])
    else:
        ask = PRESENTER.browse if browse else PRESENTER.simple_prompt if helper else PRESENTER.prompt
        prompt = ask(view, seat, NAMES)
    cursor = prompt.index(key) if key else prompt.cursor
    asking = Asking("1", prompt, cursor, "board", seat=seat, purpose="browse" if browse else "turn")
    play = _play(match, view, [event for event, _ in match.history()])
    return Screen(Preferences(**preferences), prompt.title, play, asking, shaking=shaking)


def beat_screens(match, **preferences):
    """One for each beat of the last action."""
    before, steps = match.moves[-1].before, match.moves[-1].steps
    shown = [event for event, _ in match.history()][: -len(steps)]
    beats = groupby(steps, lambda step: PRESENTER.tell(*step, NAMES).together or step.event)
    for serial, (_, group) in enumerate(beats):
        events, views = zip(*group, strict=True)
        shown += events
        told = PRESENTER.tell(events[0], views[0], NAMES)
        told = PRESENTER.tell_together(events, views[-1], NAMES[: len(before.players)]) if told.together else told
        if told.seconds:
            beat = Beat(serial, events[0], told.seconds, before, events)
            play = _play(match, views[-1], shown, told.moods, beat=beat)
            yield Screen(Preferences(**preferences), told.text or told.caption, play)
        before = views[-1]
