"""Seeded games to measure on."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from companion.bots import decide
from companion.core.match import Match
from companion.core.record import Record
from companion.core.rules import CHANCE
from companion.core.thinking import Budget
from companion.games import GAMES

NAMES = ("Ann", "Ben", "Cleo", "Grandpa", "Zoë", "Dan")
_LONGEST = 600

Policy = Callable[[Match, int, Random], str]


def full_table(game: str) -> list[str]:
    return list(NAMES[: GAMES[game].seats[-1]])


def sensibly(match: Match, seat: int, rng: Random) -> str:
    return decide(match.game, match.view(seat), seat, "medium", Budget(effort=30), rng)


def played(
    game: str, seats: Sequence[str], actions: int = _LONGEST, policy: Policy = sensibly, **options: str
) -> Match:
    """To its end, or to the first decision after this many actions."""
    match, rng = Match(GAMES[game], Record(game=game, seats=list(seats), options=options)), Random(1)
    while not match.over and (len(match.actions) < actions or match.waiting == CHANCE):
        chance = match.waiting == CHANCE
        match.play(match.rules.chance(match.state, rng) if chance else policy(match, match.waiting_seats[0], rng))
    return match


def positions(game: str, count: int) -> list[Record]:
    """Records that stop at a real choice, spread evenly over one game at a full table."""
    match = played(game, full_table(game))
    choices = [0 if move.seat is None else len(match.rules.legal(move.before, move.seat)) for move in match.moves]
    stops = [index for index, count in enumerate(choices) if count >= min(3, max(choices))]
    spread = [stops[(2 * step + 1) * len(stops) // (2 * count)] for step in range(count)]
    return [replace(match.record, actions=match.actions[:stop]) for stop in spread]
