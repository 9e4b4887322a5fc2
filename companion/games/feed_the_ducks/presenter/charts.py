"""The pictures of a finished game."""

from collections.abc import Sequence

from companion.core.panels import Chart, Series
from companion.core.presenter import Names
from companion.core.text import msg, plain, plural
from companion.games.feed_the_ducks.presenter.words import duck_picture
from companion.games.feed_the_ducks.rules.state import State

_MOST_CHART_POINTS = 120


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
