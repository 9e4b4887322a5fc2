"""`companion analyse`: what a record comes to, for scripts."""

import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, cast

import click
import msgspec

from companion.bots import decide, load_bot
from companion.cli.places import Places, with_places
from companion.config.model import Bots
from companion.core.errors import Mistake, Refused
from companion.core.loading import loading
from companion.core.match import Match
from companion.core.thinking import ALL_LEVELS, Budget, Level
from companion.files import values
from companion.files.document import Node
from companion.files.encoding import Flaw, read_lines
from companion.files.records import MAX_RECORD_BYTES, MAX_SEAT, STANDARD_INPUT, parse_record, read_text
from companion.games import GAMES

Answer = dict[str, Any]


_LARGEST_SEED = 10**values.MAX_DIGITS - 1
_RANGES = {
    "seat": (0, MAX_SEAT),
    "think_ms": (0, 60_000),
    "effort": (0, 10_000_000),
    "seed": (-_LARGEST_SEED, _LARGEST_SEED),
}


class Ask(NamedTuple):
    seat: int | None  # None for the first seat that must act
    level: Level
    think_ms: int | None
    effort: int | None
    seed: int


def read_ask(node: Node) -> Ask:
    given = {
        key: value for key, value in values.fields(node, "ask", Ask._fields).items() if not values.is_nothing(value)
    }
    numbers = {key: values.number(given[key], f"ask.{key}", *_RANGES[key]) for key in _RANGES if key in given}
    level: Level = values.one_of(given["level"], "ask.level", ALL_LEVELS) if "level" in given else "hard"
    return Ask(numbers.get("seat"), level, numbers.get("think_ms"), numbers.get("effort"), numbers.get("seed", 0))


@click.command()
@click.argument("files", nargs=-1, type=click.Path(path_type=Path, readable=False))
@with_places
def command(places: Places, files: tuple[Path, ...]) -> int:
    """Answer records with the position, the legal actions and the log.

    Reads one JSON record a line from standard input, or else whole record FILES, and writes one JSON line for each.
    """
    for game in GAMES.values():
        with loading(), suppress(Exception):  # a bot that cannot be loaded is reported with the record that asks for it
            load_bot(game)
    status = 0
    for answer in map(_answer_file, files) if files else _answer_lines():
        status |= "error" in answer
        sys.stdout.buffer.write(msgspec.json.encode(answer) + b"\n")
        sys.stdout.buffer.flush()
    return status


def analyse(text: str, file: Path | None = None) -> Answer:
    began = time.monotonic()
    try:
        written = parse_record(text)
        ask = read_ask(written.nodes["ask"]) if "ask" in written.nodes else None
        match = written.play(GAMES)
        answer = {
            "position": match.rules.position(match.state),
            "waiting": match.waiting,
            "legal": list(dict.fromkeys(match.legal())),
            "winners": match.winners,
            "log": [str(text) for text in match.log()],
        }
        return answer if ask is None else {**answer, "suggestion": _suggest(match, ask, began)}
    except Mistake as mistake:
        return _refusal(mistake, file)


def _contained(text: str, file: Path | None = None) -> Answer:
    """A fault in one game's code must not leave the other lines unanswered."""
    try:
        return analyse(text, file)
    except Exception as error:
        return _refusal(Mistake(f"The program failed on this record; please report it: {error!r}"), file)


def _answer_lines() -> Iterator[Answer]:
    for line in read_lines(cast(BufferedReader, sys.stdin.buffer), MAX_RECORD_BYTES):
        yield _refusal(line, None) if isinstance(line, Flaw) else _contained(line)


def _answer_file(file: Path) -> Answer:
    try:
        return _contained(read_text(file), file)
    except Flaw as flaw:
        return _refusal(flaw, file)


def _refusal(mistake: Mistake, file: Path | None) -> Answer:
    reason = mistake.within(file) if isinstance(mistake, Flaw) and file not in (None, STANDARD_INPUT) else str(mistake)
    return {
        "error": reason.encode(errors="replace").decode(),
        "at": mistake.at if isinstance(mistake, Refused) else None,
    }


def _suggest(match: Match, ask: Ask, began: float) -> str:
    """Reading the record counts against `think_ms`, as whoever asked has been waiting since then."""
    if not match.game.has_bots:
        raise Refused(f"There is no move to suggest: {GAMES[match.game.id].title} has no computer players.")
    if not match.waiting_seats:
        raise Refused(f"There is no move to suggest: {'the game is over' if match.over else 'chance is due'}.")
    seat = match.waiting_seats[0] if ask.seat is None else ask.seat
    if seat not in match.waiting_seats:
        raise Refused(f"Seat {seat} has no move to make; ask for seat {' or '.join(map(str, match.waiting_seats))}.")
    view = match.view(seat)
    think_ms = Bots().think_ms if ask.think_ms is None else ask.think_ms
    left_ms = max(0, think_ms - int((time.monotonic() - began) * 1000))
    return decide(match.game, view, seat, ask.level, Budget(left_ms, ask.effort), Random(ask.seed))
