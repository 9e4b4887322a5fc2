"""Kills a playing engine at random moments, and checks that nothing which was shown is lost.

python -m benchmarks.kills [--kills 200] [--seed 1]
"""

import itertools
import threading
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from subprocess import Popen
from tempfile import TemporaryDirectory
from typing import Any

import click

from companion import link
from companion.core import wire
from companion.core.errors import Mistake
from companion.core.record import Record
from companion.core.rules import CHANCE
from companion.games import GAMES, TABLE_GAMES
from companion.storage import CURRENT, Journal
from companion.storage.saves import match_of
from tests.storage.engine import log_holds, press_something, running_engine, watching

LONGEST_LIFE_SECONDS = 0.3  # after its first move
PATIENCE_SECONDS = 60
LONGEST_GAME = 150


@dataclass
class Tally:
    kills: int = 0
    actions: dict[int, list[str]] = field(default_factory=dict)  # all that is known to have happened, by game
    faults: list[str] = field(default_factory=list)

    def extend(self, id: int, actions: list[str], when: str) -> None:
        """The dice are not seeded, so any that were thrown again would soon differ."""
        known = self.actions.get(id, [])
        if actions[: len(known)] != known:
            self.faults.append(f"kill {self.kills}: game {id} has lost or changed an action {when}")
        self.actions[id] = actions


def kill_repeatedly(data: Path, kills: int, seed: int, program: str = "companion") -> Tally:
    rng, tally = Random(seed), Tally()
    line_ups = itertools.cycle([["Ann", "Ben", "Cy"]] * 3 + [["Ann", "Ben", "bot:easy"]])
    records = (Record(game=game, seats=next(line_ups)) for game in itertools.cycle(TABLE_GAMES))
    current = None
    for _ in range(kills):
        with running_engine(data, program=program) as engine, watching(data) as shown:
            game = link.ask(data, wire.GetStatus())["game"]
            if current is not None and (game is None or game["id"] != current):
                tally.faults.append(f"kill {tally.kills}: game {current} was not resumed")
            _play_until_killed(engine, data, records, rng, tally)
        tally.kills += 1
        current = _check_journal(data, shown, tally)
    return tally


def _play_until_killed(engine: Popen[str], data: Path, records: Iterator[Record], rng: Random, tally: Tally) -> None:
    """The fuse is lit by the first move, or a slow start would have every kill hit an idle table."""
    killer = threading.Timer(rng.uniform(0, LONGEST_LIFE_SECONDS), engine.kill)
    before, give_up = None, time.monotonic() + PATIENCE_SECONDS
    try:
        while True:
            status = link.ask(data, wire.GetStatus())
            game = status["game"]
            if killer.ident is None and game:
                assert time.monotonic() < give_up, f"the game does not move on: {status}"
                if before and before["id"] == game["id"] and before["moves"] < game["moves"]:
                    killer.start()
                before = game
            if game is None or game["winners"] or game["moves"] > LONGEST_GAME:
                link.ask(data, wire.Import(next(records)))
            else:
                tally.extend(game["id"], link.ask(data, wire.Export(), Record).actions, "in play")
                press_something(data, status, rng)
    except Mistake as mistake:
        if not isinstance(mistake, link.NoEngine) and "stopped before" not in str(mistake):
            raise
    killer.cancel()
    if engine.wait() != -9:
        tally.faults.append(f"kill {tally.kills}: the engine ended by itself")


def _check_journal(data: Path, shown: dict[int, Any], tally: Tally) -> int | None:
    """Returns the game that must be resumed."""
    with closing(Journal(data, read_only=True)) as journal:
        tally.faults += journal.problems()
        for id in {*shown, *sorted(tally.actions)[-2:]}:
            match = match_of(journal.read(id), GAMES)
            tally.extend(id, match.actions, "in the journal")
            if id in shown and not log_holds(match, shown[id]):
                tally.faults.append(f"kill {tally.kills}: the TV showed more of game {id} than was saved")
            # An import is saved as it came, so a game with no action yet may still lack its deal.
            awaits_chance = match.actions and match.waiting == CHANCE
            if awaits_chance and not match.game.presenter.throw(match.view(None), match.names):
                tally.faults.append(f"kill {tally.kills}: “{match.actions[-1]}” was saved without its dice")
        current = journal.recall(CURRENT, int)
        return current if current and not journal.read(current).finished else None


@click.command(help=__doc__)
@click.option("--kills", default=200, show_default=True)
@click.option("--seed", default=1, show_default=True, help="For the moments and the presses, not the dice.")
@click.option("--stalls/--no-stalls", default=True, show_default=True, help="Syncs that take up to 3 s.")
def main(kills: int, seed: int, stalls: bool) -> None:
    with TemporaryDirectory() as folder:
        tally = kill_repeatedly(
            Path(folder) / "data", kills, seed, "tests.storage.slow_card" if stalls else "companion"
        )
    actions = sum(map(len, tally.actions.values()))
    click.echo(
        f"{tally.kills} kills during {actions:,} actions of {len(tally.actions)} games: {len(tally.faults)} faults"
    )
    for fault in tally.faults:
        click.echo(fault)
    raise SystemExit(bool(tally.faults))


if __name__ == "__main__":
    main()
