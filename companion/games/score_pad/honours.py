"""What can truly be said of a finished sheet."""

from collections.abc import Iterator
from itertools import accumulate

from companion.core.panels import Chart, Series
from companion.core.presenter import Award, Names
from companion.core.sums import signed
from companion.core.text import Text, msg, plain, plural
from companion.games.score_pad.state import State


def points(number: int) -> Text:
    return plural("{points} point", "{points} points", abs(number), points=signed(number))


def race(end: State, names: Names) -> Chart:
    series = tuple(Series(plain(names[seat]), (0, *accumulate(end.scores[seat])), seat) for seat in end.seats)
    lowest = end.settings.wins == "lowest"
    caption = msg("The lowest line wins.") if lowest else msg("The highest line wins.")
    return Chart(msg("The totals, round by round"), "lines", series, caption)


def awards(end: State) -> Iterator[Award]:
    bests = [end.best(round) for round in zip(*end.scores, strict=True)]
    for seat, own in enumerate(end.scores):
        best = points(max(own, key=end.merit))
        yield Award(seat, f"best round {seat}", msg("Best round: {points}", points=best), "star", 0.1)
        if len(end.seats) > 1 and len(bests) > 1 and (won := bests.count((seat,))):
            text = plural("The best in {n} round", "The best in {n} rounds", won)
            yield Award(seat, "rounds", text, "medal", won / len(bests))
