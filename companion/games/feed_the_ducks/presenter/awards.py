"""The look back at a finished game: its pictures, what players are praised for, and the feats that earn a sticker."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.core.game import Feat
from companion.core.panels import Chart, Series
from companion.core.presenter import Award, Names
from companion.core.rules import Event
from companion.core.text import msg, plain, plural
from companion.games.feed_the_ducks.presenter.words import art, duck_picture
from companion.games.feed_the_ducks.rules.pond import distance
from companion.games.feed_the_ducks.rules.state import State

History = Sequence[tuple[Event, State]]

_MOST_CHART_POINTS = 120
_FEAST, _LEAP, _LONG_SWIM, _QUICK = 8, 5, 6, 4
FEATS = (
    Feat("flock", msg("Birds of a feather"), msg("Win a game of Feed the Ducks."), art("sticker_feather")),
    Feat("feast", msg("Feast"), msg("Make {n} ducks swim with one crumb.", n=_FEAST), art("sticker_loaf")),
    Feat("leap", msg("Great gathering"), msg("Grow your flock by {n} with one crumb.", n=_LEAP), art("sticker_chick")),
    Feat("swim", msg("Across the pond"), msg("Make a duck swim {n} cells at once.", n=_LONG_SWIM), art("sticker_ring")),
    Feat("quick", msg("Quick quack"), msg("Win with at most {n} crumbs of your own.", n=_QUICK), art("sticker_fish")),
    Feat("escape", msg("Narrow escape"), msg("Win after a rival was one duck short."), art("sticker_lily")),
)


class _Drop(NamedTuple):
    called: int  # ducks that swam
    longest: int  # swim, in cells
    grown: int  # the dropper's flock
    cut: int  # the most that a rival's flock lost
    given: int  # and gained


def awards(history: History) -> Iterator[Award]:
    for seat in history[-1][1].seats if history else ():
        goal, size = history[-1][1].goals[seat], max(1, *(len(view.flocks[seat]) for _, view in history))
        text = plural("Largest flock: {n} duck", "Largest flock: {n} ducks", size)
        yield Award(seat, "flock", text, duck_picture(seat), 0.6 * min(1, size / goal))
        best = _best_drop(history, seat)
        for kind, figure, remarkable, picture, words in (
            ("grown", best.grown, 0.6 * goal, "sticker_chick", msg("Best crumb: a flock grown by {n}", n=best.grown)),
            (
                "called",
                best.called,
                11,
                "sticker_loaf",
                plural("Tastiest crumb: {n} duck came", "Tastiest crumb: {n} ducks came", best.called),
            ),
            (
                "cut",
                best.cut,
                0.6 * goal,
                "reeds",
                plural("Flock splitter: a rival lost {n} duck", "Flock splitter: a rival lost {n} ducks", best.cut),
            ),
            (
                "longest",
                best.longest,
                9,
                "sticker_ring",
                plural("Longest call: a duck swam {n} cell", "Longest call: a duck swam {n} cells", best.longest),
            ),
            (
                "given",
                best.given,
                goal,
                "sticker_lily",
                plural("Kindest crumb: a rival gained {n} duck", "Kindest crumb: a rival gained {n} ducks", best.given),
            ),
        ):
            if figure > 1:
                yield Award(seat, kind, words, art(picture), min(1, figure / remarkable))


def feats(history: History, winners: tuple[int, ...]) -> Iterator[tuple[int, str]]:
    played = [view for event, view in history if event.kind == "drop"]
    for seat in played[0].seats if played else ():
        best, won = _best_drop(history, seat), seat in winners
        rivals = [rival for rival in played[0].seats if rival != seat]
        earned = {
            "flock": won,
            "feast": best.called >= _FEAST,
            "leap": best.grown >= _LEAP,
            "swim": best.longest >= _LONG_SWIM,
            "quick": won and len(list(_drops(history, seat))) <= _QUICK,
            "escape": won and any(len(v.flocks[rival]) == v.goals[rival] - 1 for v in played[:-1] for rival in rivals),
        }
        yield from ((seat, feat.id) for feat in FEATS if earned[feat.id])


def _best_drop(history: History, seat: int) -> _Drop:
    """The seat's best figure of each kind."""
    return _Drop(*map(max, zip(_Drop(0, 0, 0, 0, 0), *_drops(history, seat), strict=True)))


def _drops(history: History, seat: int) -> Iterator[_Drop]:
    for event, view in history:
        if event.kind == "drop" and view.last and view.last.seat == seat:
            changes = [len(flock) - size for flock, size in zip(view.flocks, event.data["before"], strict=True)]
            grown, swims = changes.pop(seat), view.last.swims
            longest = max((distance(*swim) for swim in swims), default=0)
            yield _Drop(len(swims), longest, grown, -min(changes), max(changes))


def race(views: Sequence[State], names: Names) -> Chart:
    stride = -(-len(views) // _MOST_CHART_POINTS)
    shown = views[::-stride][::-1]  # counted from the end, so that the last drop is always there
    series = tuple(
        Series(plain(names[seat]), tuple(len(view.flocks[seat]) for view in shown), seat) for seat in views[0].seats
    )
    caption = plural("The game took {n} crumb.", "The game took {n} crumbs.", len(views))
    return Chart(msg("The largest flocks, crumb by crumb"), "lines", series, caption)


def swimmers(views: Sequence[State], names: Names) -> Chart:
    seats = views[0].seats
    moves = [view.last for view in views if view.last]
    called = tuple(sum(len(move.swims) for move in moves if move.seat == seat) for seat in seats)
    best = max(moves, key=lambda move: len(move.swims))
    caption = plural(
        "The tastiest crumb came from {name}: {n} duck swam to it.",
        "The tastiest crumb came from {name}: {n} ducks swam to it.",
        len(best.swims),
        name=names[best.seat],
    )
    return Chart(
        msg("Who made the ducks swim"),
        "bars",
        (Series(msg("Ducks called"), called),),
        caption,
        labels=tuple(plain(names[seat]) for seat in seats),
        pictures=tuple(duck_picture(seat) for seat in seats),
    )
