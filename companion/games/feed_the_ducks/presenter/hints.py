"""Why a move is good.

Each reason is worked out from the position, so it is true of any move that gets it. The board points at the
cell, so no reason names one: coordinates may be off.
"""

from collections.abc import Iterator

from companion.core.presenter import Names
from companion.core.text import Text, msg
from companion.games.feed_the_ducks.rules.forcing import Forcing
from companion.games.feed_the_ducks.rules.packed import pack
from companion.games.feed_the_ducks.rules.pond import (
    CELL_NAMED,
    COLOURS,
    LETTERS,
    NEIGHBOURS,
    after_drop,
    largest_flock,
    spread,
    united,
)
from companion.games.feed_the_ducks.rules.state import State


def reason(view: State, action: str, names: Names) -> Text:
    verb, target, *colour = action.split()
    if verb == "winner":
        if int(target) == view.turn:
            return msg("Your own flock is whole, so you may name yourself.")
        return msg("{name} has a whole flock, and you must name a winner.", name=names[int(target)])
    if verb == "place":
        return _placing(view, CELL_NAMED[target], COLOURS.index(colour[0]), names)
    return next(_dropping(view, CELL_NAMED[target], names), msg("This closes six lines to the next crumb."))


def _placing(view: State, cell: int, colour: int, names: Names) -> Text:
    beside = {view.pond[other] for other in NEIGHBOURS[cell]}
    if colour == view.turn and LETTERS[colour] in beside:
        return msg("Here your duck starts beside another of yours.")
    if colour != view.turn and LETTERS[colour] not in beside:
        return msg("Here a duck of {name} has no friend beside it.", name=names[colour])
    return msg("Try a duck of {name} here.", name=names[colour])


def _dropping(view: State, cell: int, names: Names) -> Iterator[Text]:
    """Every true reason, the most telling first."""
    after = after_drop(view.pond, cell)
    if flocked := united(after, view.goals):
        if view.turn in flocked:
            yield msg("This joins your flock and wins!")
        yield msg("This ends the game: {name} joins up.", name=names[flocked[0]])
    safe = not _threats(view, after, cell)
    for rival in _threats(view, view.pond, None) if safe else ():
        yield msg("This stops {name} from joining up.", name=names[rival])
    yield from _gains(view, after, names)
    if safe:
        yield msg("After this, no rival can join up with the next crumb.")


def _gains(view: State, after: str, names: Names) -> Iterator[Text]:
    me = view.turn
    rivals = sorted((seat for seat in view.seats if seat != me), key=lambda seat: -len(view.flocks[seat]))
    old, new = [len(flock) for flock in view.flocks], [len(largest_flock(after, seat)) for seat in view.seats]
    if new[me] > old[me]:
        yield msg("This grows your flock from {old} to {new}.", old=old[me], new=new[me])
    for seat in rivals:
        if new[seat] < old[seat]:
            yield msg(
                "This cuts the flock of {name} from {old} to {new}.", name=names[seat], old=old[seat], new=new[seat]
            )
    if spread(after, me) < spread(view.pond, me):
        yield msg("This draws your ducks closer together.")
    for seat in rivals:
        if spread(after, seat) > spread(view.pond, seat):
            yield msg("This pulls the ducks of {name} apart.", name=names[seat])


def _threats(view: State, pond: str, crumb: int | None) -> list[int]:
    """The rivals whose flock the next crumb could join."""
    return [
        seat for seat in view.seats if seat != view.turn and Forcing(view.goals, seat).can_win(pack(pond), crumb, 1)
    ]
