"""How long people wait in Quackville: four who decide at once and a computer player, on the virtual clock."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.speed.lines import Line
from benchmarks.speed.records import NAMES
from companion.rehearsal.rig import Rig

GAMES = 6
A_TURN, TO_THE_MARKET = 4.5, 3.0


def measure(folder: Path) -> Iterator[Line]:
    yield from _measure("Quackville", "classic")
    yield from _measure("Market Day", "dealt")


def _measure(title: str, market: str) -> Iterator[Line]:
    seconds, turns, to_the_market = 0.0, 0, []
    for seed in range(GAMES):
        with closing(Rig(pace="relaxed", seed=seed)) as rig:
            rig.start("quackville", [*NAMES[:4], "bot:medium"], options={"market": market})
            rig.wait_for_prompt()  # the deal is no turn, and can be skipped
            began = rig.clock.time()
            to_the_market += _play(rig, Random(seed))
            seconds += rig.clock.time() - began
            turns += sum(action.startswith("roll") for action in rig.match.actions)
    waiting, usual = seconds / turns, median(to_the_market)
    measured = f"{waiting:.1f} s on average (n={turns}; {seconds / GAMES / 60:.1f} minutes a game)"
    yield Line(f"{title}: waiting in a turn", measured, "", f"{A_TURN} s", waiting <= A_TURN)
    measured = f"median {usual:.1f} s (n={len(to_the_market)})"
    yield Line(f"{title}: from the throw to buying", measured, "", f"{TO_THE_MARKET:g} s", usual <= TO_THE_MARKET)


def _play(rig: Rig, rng: Random) -> list[float]:
    """Returns the seconds from each person's throw to their buying prompt."""
    waits, thrown = [], None
    while (asking := rig.wait_for_prompt()) and not rig.match.over:
        if thrown and thrown[0] == asking.seat and asking.prompt.path("pass"):
            waits.append(rig.clock.time() - thrown[1])
        key = rig.wanted_key(rng)
        if key.startswith(("roll", "reroll")):
            thrown = asking.seat, rig.clock.time()
        rig.choose(key)
    return waits
