"""Plays a line-up of computer players against each other, with the seats rotated."""

import signal
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from pkgutil import resolve_name
from random import Random
from typing import Any, NamedTuple

from companion.bots.players import load_baselines, load_bot
from companion.core.errors import Mistake, Refused
from companion.core.game import Game, find_game
from companion.core.match import Match
from companion.core.record import Record
from companion.core.rules import CHANCE
from companion.core.seats import MAX_NAME_LENGTH, free_name
from companion.core.spelling import suggest, tidy_id
from companion.core.thinking import ALL_LEVELS, Bot, Budget, Level

DEFAULT_CAP = 1000
_LONGEST_NAME = MAX_NAME_LENGTH - 3  # of a baseline's seat, with room for a number


@dataclass(frozen=True)
class Lineup:
    """Only names and numbers, as it travels to other processes."""

    game: str
    players: tuple[str, ...]
    options: Mapping[str, Any] = field(default_factory=dict)
    think_ms: int = 100
    effort: int | None = None
    cpu_clock: bool = False
    seed: int = 0
    cap: int = DEFAULT_CAP  # players' actions in one game
    records: bool = False
    catalogue: str = "companion.games:GAMES"

    def budget(self) -> Budget:
        return Budget(self.think_ms, self.effort, time.process_time if self.cpu_clock else time.monotonic)


class Result(NamedTuple):
    winners: tuple[int, ...]  # places in the line-up, not seats
    length: int  # players' actions
    capped: bool
    record: Record | None = None  # if the line-up asks for it


def find_player(game: Game, name: str) -> tuple[Bot, Level]:
    """A level, `random`, or one of the game's baselines."""

    def at_random(view: Any, seat: int, level: Level, budget: Budget, rng: Random) -> str:
        return rng.choice(game.rules.legal(game.rules.sample(view, rng), seat))

    players: dict[str, tuple[Bot, Level]] = {level: (load_bot(game), level) for level in ALL_LEVELS}
    players |= {tidy_id(key): (bot, "hard") for key, bot in {"random": at_random, **load_baselines(game)}.items()}
    if (key := tidy_id(name).removeprefix("bot:")) not in players:
        raise Refused(f"{game.title} has no player {name[:60]!r}; {suggest(key, players)}")
    return players[key]


def prepare(lineup: Lineup, first: int = 0) -> tuple[Match, list[tuple[Bot, Level]]]:
    """A new game and its players by seat, from that place of the line-up on. Raises Refused if it cannot be played."""
    game = find_game(resolve_name(lineup.catalogue), lineup.game)
    names = lineup.players[first:] + lineup.players[:first]
    players, seats = [find_player(game, name) for name in names], list[str]()
    for name in (tidy_id(name).removeprefix("bot:") for name in names):
        seats.append(f"bot:{name}" if name in ALL_LEVELS else free_name(name[:_LONGEST_NAME], seats))
    return Match(game, Record(game=game.id, seats=seats, options=dict(lineup.options))), players


def play_game(lineup: Lineup, number: int) -> Result:
    places = [(seat + number) % len(lineup.players) for seat in range(len(lineup.players))]
    match, players = prepare(lineup, places[0])
    dice = Random(f"{lineup.seed} {number} chance")
    whims = [Random(f"{lineup.seed} {number} {seat}") for seat in range(len(players))]
    length = 0
    while not match.over and length < lineup.cap:
        if match.waiting == CHANCE:
            match.play(match.rules.chance(match.state, dice))
            continue
        seat = match.waiting_seats[0]
        bot, level = players[seat]
        legal = match.rules.legal(match.state, seat)
        action = legal[0] if len(legal) == 1 else bot(match.view(seat), seat, level, lineup.budget(), whims[seat])
        if action not in legal:
            raise Mistake(f"{lineup.players[places[seat]]} chose the illegal action {action!r} in game {number}")
        match.play(action)
        length += 1
    winners = tuple(places[seat] for seat in match.winners)
    return Result(winners, length, not match.over, match.record if lineup.records else None)


def play_games(lineup: Lineup, games: int, jobs: int) -> Iterator[Result]:
    """The results in order. They depend on the seed and the budget, never on the number of jobs."""
    play = partial(play_game, lineup)
    if jobs == 1:
        yield from map(play, range(games))
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL))
    try:
        yield from pool.map(play, range(games), chunksize=1 + games // (200 * jobs))
    finally:
        pool.shutdown(cancel_futures=True)
