"""Each event in words, with its sound and how the animals take it."""

from companion.core.panels import Mood
from companion.core.presenter import Names, Telling
from companion.core.rules import Event
from companion.core.text import Text, msg, plural
from companion.games.feed_the_ducks.rules.pond import COLOUR_NAMES, NAMES
from companion.games.feed_the_ducks.rules.state import LastMove, State


def tell(event: Event, view: State, names: Names) -> Telling:
    if event.kind == "scatter":
        sides = tuple(msg("{name}: {words}", name=names[seat], words=COLOUR_NAMES[seat]) for seat in view.seats)
        return Telling(
            msg("The ducks settle around the rim of the pond."), 2.6, "quack", msg("{flocks}.", flocks=sides)
        )
    if event.kind in ("tie", "win"):
        return _ending(event, view, names)
    assert view.last
    if event.kind == "drop":
        return _dropping(view, view.last, event.data["before"], names)
    text = msg(
        "{name} places a duck for {colour} on {cell}.",
        name=names[view.last.seat],
        colour=COLOUR_NAMES[event.data["colour"]],
        cell=NAMES[view.last.cell],
    )
    briefly = msg("{name} places a duck.", name=names[view.last.seat])
    return Telling(text, 0.7, "splash", caption=briefly, without_coordinates=briefly)


def _dropping(view: State, move: LastMove, before: list[int], names: Names) -> Telling:
    name, cell = names[move.seat], NAMES[move.cell]
    if not move.swims:
        text = msg("{name} drops the crumb on {cell}, and no duck swims.", name=name, cell=cell)
        briefly = msg("{name} drops the crumb, and no duck swims.", name=name)
        return Telling(text, 1.2, "splash", caption=msg("No duck swims"), without_coordinates=briefly)
    text = plural(
        "{name} drops the crumb on {cell}, and {n} duck swims.",
        "{name} drops the crumb on {cell}, and {n} ducks swim.",
        len(move.swims),
        name=name,
        cell=cell,
    )
    changes = [len(flock) - size for flock, size in zip(view.flocks, before, strict=True)]
    moods: dict[int, Mood] = {seat: "cheer" if change > 0 else "wince" for seat, change in enumerate(changes) if change}
    briefly = plural(
        "{name} drops the crumb, and {n} duck swims.",
        "{name} drops the crumb, and {n} ducks swim.",
        len(move.swims),
        name=name,
    )
    if flocks := tuple(_flock_sum(names[seat], before[seat], change) for seat, change in enumerate(changes) if change):
        text, briefly = (msg("{move} Flocks: {flocks}.", move=each, flocks=flocks) for each in (text, briefly))
    return Telling(text, 2.0, "quack", _upshot(view, move, changes, names), moods=moods, without_coordinates=briefly)


def _flock_sum(name: str, size: int, change: int) -> str:
    return f"{name} {size}\xa0{'+' if change > 0 else '−'}\xa0{abs(change)}\xa0=\xa0{size + change}"


def _upshot(view: State, move: LastMove, changes: list[int], names: Names) -> Text:
    """The largest change, which says more to someone watching than a cell's name."""
    seat = max(view.seats, key=lambda seat: (abs(changes[seat]), seat == move.seat))
    if changes[seat] > 0:
        return msg("The flock of {name} grows to {size}!", name=names[seat], size=len(view.flocks[seat]))
    if changes[seat] < 0:
        return msg("The flock of {name} shrinks to {size}!", name=names[seat], size=len(view.flocks[seat]))
    return plural("{n} duck swims", "{n} ducks swim", len(move.swims))


def _ending(event: Event, view: State, names: Names) -> Telling:
    united, dropper = tuple(names[seat] for seat in view.united), names[view.turn]
    moods: dict[int, Mood] = {seat: "cheer" if seat in view.united else "wince" for seat in view.seats}
    if event.kind == "tie":
        return Telling(msg("{names} join their flocks at once!", names=united), 2.0, "quack", moods=moods)
    if event.data.get("picked"):
        text = msg("{name} names the winner: {winner}!", name=dropper, winner=united[0])
    else:
        text = msg("{name} wins with a flock of {size} ducks!", name=united[0], size=len(view.flocks[view.united[0]]))
    return Telling(text, 3.5, "fanfare", moods=moods)
