"""How Feed the Ducks speaks to people."""

from collections.abc import Sequence

from companion.core.panels import Chart, Series
from companion.core.presenter import Names, Presenter, Telling
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.sketch import Sketch
from companion.core.text import Text, msg, plain, plural
from companion.games.feed_the_ducks.presenter.hints import reason
from companion.games.feed_the_ducks.presenter.prompts import drop_prompt, flock_prompt, place_prompt, winner_prompt
from companion.games.feed_the_ducks.presenter.sketches import pond_sketch
from companion.games.feed_the_ducks.presenter.words import duck_picture, progress
from companion.games.feed_the_ducks.rules.pond import COLOUR_NAMES, NAMES
from companion.games.feed_the_ducks.rules.state import LastMove, State

_MOST_CHART_POINTS = 120


class DuckPresenter(Presenter[State]):
    def prompt(self, view: State, seat: int, names: Names) -> Prompt:
        if view.phase == "pick":
            return winner_prompt(view, names)
        ask = place_prompt if view.phase == "place" else drop_prompt
        return ask(view, names[seat])

    def tell(self, event: Event, view: State, names: Names) -> Telling:
        if event.kind == "scatter":
            return Telling(msg("The ducks settle around the rim of the pond."), 1.8, "quack")
        if event.kind in ("tie", "win"):
            return _ending(event, view, names)
        assert view.last
        if event.kind == "drop":
            return _dropping(view.last, names)
        text = msg(
            "{name} places a duck for {colour} on {cell}.",
            name=names[view.last.seat],
            colour=COLOUR_NAMES[event.data["colour"]],
            cell=NAMES[view.last.cell],
        )
        return Telling(text, 0.7, "splash")

    def headline(self, view: State, waiting: tuple[int, ...], names: Names) -> Text:
        name = names[view.turn]
        if view.phase == "place":
            return msg("{name} is placing a duck", name=name)
        if view.phase == "pick":
            return msg("{name} is choosing the winner", name=name)
        return msg("{name} has the crumb", name=name)

    def standing(self, view: State, seat: int) -> Text:
        return progress(view, seat)

    def summary(self, view: State) -> Text:
        flocks = (
            msg("{colour} has {progress}", colour=COLOUR_NAMES[s], progress=progress(view, s)) for s in view.seats
        )
        return msg("{flocks}.", flocks=tuple(flocks))

    def sketch(self, view: State, choice: Choice | None, event: Event | None) -> Sketch:
        if choice and choice.preview:
            return pond_sketch(view, choice.preview)
        if view.phase == "over":
            return pond_sketch(view, {"flock": view.united[0]})
        if event and view.last:
            return pond_sketch(view, {"cell": view.last.cell, "swims": view.last.swims, "seat": view.last.seat})
        return pond_sketch(view, {})

    def browse(self, view: State, seat: int | None, names: Names) -> Prompt:
        return flock_prompt(view, seat, names)

    def reason(self, view: State, seat: int, action: str, names: Names) -> Text:
        return reason(view, action, names)

    def charts(self, history: Sequence[tuple[Event, State]], names: Names) -> tuple[Chart, ...]:
        views = [view for event, view in history if event.kind == "drop"]
        return (_race(views, names), _swimmers(views, names)) if views else ()


def _dropping(move: LastMove, names: Names) -> Telling:
    name, cell = names[move.seat], NAMES[move.cell]
    if not move.swims:
        return Telling(msg("{name} drops the crumb on {cell}, and no duck swims.", name=name, cell=cell), 1.2, "splash")
    text = plural(
        "{name} drops the crumb on {cell}, and {n} duck swims.",
        "{name} drops the crumb on {cell}, and {n} ducks swim.",
        len(move.swims),
        name=name,
        cell=cell,
    )
    return Telling(text, 2.0, "quack")


def _ending(event: Event, view: State, names: Names) -> Telling:
    united, dropper = tuple(names[seat] for seat in view.united), names[view.turn]
    if event.kind == "tie":
        return Telling(msg("{names} join their flocks at once!", names=united), 2.0, "quack")
    if event.data.get("picked"):
        return Telling(msg("{name} names the winner: {winner}!", name=dropper, winner=united[0]), 3.5, "fanfare")
    size = len(view.flocks[view.united[0]])
    return Telling(msg("{name} wins with a flock of {size} ducks!", name=united[0], size=size), 3.5, "fanfare")


def _race(views: Sequence[State], names: Names) -> Chart:
    stride = -(-len(views) // _MOST_CHART_POINTS)
    shown = views[::-stride][::-1]  # counted from the end, so that the last drop is always there
    series = tuple(
        Series(plain(names[seat]), tuple(len(view.flocks[seat]) for view in shown), seat) for seat in views[0].seats
    )
    caption = plural("The game took {n} crumb.", "The game took {n} crumbs.", len(views))
    return Chart(msg("The largest flocks, crumb by crumb"), "lines", series, caption)


def _swimmers(views: Sequence[State], names: Names) -> Chart:
    seats = views[0].seats
    moves = [view.last for view in views if view.last]
    called = tuple(sum(len(move.swims) for move in moves if move.seat == seat) for seat in seats)
    best = max(moves, key=lambda move: len(move.swims))
    caption = plural(
        "The tastiest crumb came from {name}: {n} duck swam to {cell}.",
        "The tastiest crumb came from {name}: {n} ducks swam to {cell}.",
        len(best.swims),
        name=names[best.seat],
        cell=NAMES[best.cell],
    )
    return Chart(
        msg("Who made the ducks swim"),
        "bars",
        (Series(msg("Ducks called"), called),),
        caption,
        labels=tuple(plain(names[seat]) for seat in seats),
        pictures=tuple(duck_picture(seat) for seat in seats),
    )
