"""The moments of a game: its start, each kind of prompt and event, late with every seat taken, and its end."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import closing
from random import Random

from companion.bots import decide
from companion.core.game import Game, Games
from companion.core.thinking import Budget
from companion.gallery.shots import NAMES, Shot, set_table, shot
from companion.rehearsal.rig import Rig

_MOST_ACTIONS = 2000
_WATCHED_ACTIONS = {"early": 4, "late": 24, "helper": 8}
_MOST_LOOKS = 1500
_MID_BEAT = 0.5


def full_table(game: Game) -> list[str]:
    return [*NAMES[: game.seats[-1] - 1], "bot:easy"]


def whole_game(games: Games, game: Game, players: int) -> list[str]:
    """The actions of a game that is played to its end."""
    with closing(set_table(games, "en")) as rig:
        rig.start(game.id, NAMES[:players])
        match, rng = rig.match, Random(3)
        while not match.over and len(match.actions) < _MOST_ACTIONS:
            if seats := match.waiting_seats:
                match.play(decide(game, match.view(seats[0]), seats[0], "medium", Budget(effort=20), rng))
            else:
                match.play(game.rules.chance(match.state, rng))
        return list(match.actions)


def scenes(game: Game, actions: list[str]) -> Iterator[tuple[str, Callable[[Rig], None]]]:
    """Each one's name, and how to set it up. `actions` are a whole game's at a full table."""

    def with_helpers(rig: Rig) -> None:
        for name in NAMES:
            rig.change_person(name, helper=True)
        rig.start(game.id, full_table(game), actions=actions[: len(actions) // 2])

    yield "early", lambda rig: rig.start(game.id, NAMES[: game.seats[0]])
    yield "late", lambda rig: rig.start(game.id, full_table(game), actions=actions[: len(actions) * 4 // 5])
    yield "helper", with_helpers


def walk_game(games: Games, game: Game, actions: list[str], language: str) -> Iterator[Shot]:
    with closing(set_table(games, language, "relaxed")) as rig:
        for name, set_up in scenes(game, actions):
            set_up(rig)
            if name == "late":
                rig.wait_for_prompt()
                yield shot(rig, f"{game.id} late")
                rig.press("push2")
                yield shot(rig, f"{game.id} late explained")
                rig.press("back")
            shots = _watch(rig, f"{game.id} {name}", _WATCHED_ACTIONS[name])
            yield from (each for each in shots if name != "helper" or (each.tv.speak and each.tv.asking))


def walk_lesson(games: Games, game: Game, language: str) -> Iterator[Shot]:
    with closing(set_table(games, language)) as rig:
        rig.controller.run(lambda: rig.table.starter.start_lesson(game, [rig.person(NAMES[0])]))
        notes = set()
        while (asking := rig.wait_for_prompt()) and not rig.match.over:
            if asking.note and (note := str(asking.note)) not in notes:
                notes.add(note)
                yield shot(rig, f"{game.id} lesson {len(notes)}")
            rig.choose(rig.wanted_key(Random(0)))


def _watch(rig: Rig, name: str, actions: int) -> Iterator[Shot]:
    """Plays on for so many actions, and takes each kind of screen that is new."""
    seen: set[Hashable] = set()
    rng, last = Random(1), len(rig.match.actions) + actions
    for _ in range(_MOST_LOOKS):
        screen = rig.screen()
        asking, beat = screen.asking, screen.play.beat if screen.play else None
        if rig.match.over or (asking and len(rig.match.actions) >= last):
            return
        kind = asking.purpose if asking else beat.event.kind if beat else "waiting"
        identity = kind, asking and asking.prompt.title.id
        if identity not in seen:
            seen.add(identity)
            yield shot(rig, f"{name} {kind}", _MID_BEAT if beat else 1)
        if asking:
            rig.choose(rig.wanted_key(rng))
        else:
            rig.clock.advance(0.2)
