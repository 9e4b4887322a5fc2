"""Why a move is good. Each reason is worked out from the position, so it is true of any move that gets it."""

from collections.abc import Iterator

from companion.core.presenter import Names
from companion.core.text import Text, msg
from companion.games.feed_the_ducks.rules.pond import (
    CELL_NAMED,
    COLOUR_NAMES,
    COLOURS,
    LETTERS,
    NAMES,
    NEIGHBOURS,
    after_drop,
    drops,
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
        return _placing(view, CELL_NAMED[target], COLOURS.index(colour[0]))
    cell = CELL_NAMED[target]
    return next(_dropping(view, cell), msg("{cell} closes its six lines to the next crumb.", cell=target))


def _placing(view: State, cell: int, colour: int) -> Text:
    beside = {view.pond[other] for other in NEIGHBOURS[cell]}
    name = NAMES[cell]
    if colour == view.turn and LETTERS[colour] in beside:
        return msg("On {cell}, your duck starts beside another of yours.", cell=name)
    if colour != view.turn and LETTERS[colour] not in beside:
        return msg("On {cell}, a duck of {colour} has no friend beside it.", cell=name, colour=COLOUR_NAMES[colour])
    return msg("Try a duck of {colour} on {cell}.", cell=name, colour=COLOUR_NAMES[colour])


def _dropping(view: State, cell: int) -> Iterator[Text]:
    """Every true reason, the most telling first."""
    me, name, after = view.turn, NAMES[cell], after_drop(view.pond, cell)
    if flocked := united(after, view.goals):
        if me in flocked:
            yield msg("{cell} joins your flock and wins!", cell=name)
        yield msg("{cell} ends the game: {colour} joins up.", cell=name, colour=COLOUR_NAMES[flocked[0]])
    dangers = _rivals_wins(view, after, cell)
    if not dangers:
        for threat, rival in _rivals_wins(view, view.pond, None):
            colour = COLOUR_NAMES[rival]
            yield msg("{cell} stops {colour} joining up at {threat}.", cell=name, colour=colour, threat=NAMES[threat])
    yield from _gains(view, name, after)
    if not dangers:
        yield msg("After {cell}, no rival can join up with the next crumb.", cell=name)


def _gains(view: State, name: str, after: str) -> Iterator[Text]:
    me = view.turn
    rivals = sorted((seat for seat in view.seats if seat != me), key=lambda seat: -len(view.flocks[seat]))
    old, new = [len(flock) for flock in view.flocks], [len(largest_flock(after, seat)) for seat in view.seats]
    if new[me] > old[me]:
        yield msg("{cell} grows your flock from {old} to {new}.", cell=name, old=old[me], new=new[me])
    for rival in rivals:
        if new[rival] < old[rival]:
            yield msg(
                "{cell} cuts the flock of {colour} from {old} to {new}.",
                cell=name,
                colour=COLOUR_NAMES[rival],
                old=old[rival],
                new=new[rival],
            )
    if spread(after, me) < spread(view.pond, me):
        yield msg("{cell} draws your ducks closer together.", cell=name)
    for rival in rivals:
        if spread(after, rival) > spread(view.pond, rival):
            yield msg("{cell} pulls the ducks of {colour} apart.", cell=name, colour=COLOUR_NAMES[rival])


def _rivals_wins(view: State, pond: str, crumb: int | None) -> list[tuple[int, int]]:
    """Each cell where a crumb would unite a rival's flock, with that rival."""
    ends = ((cell, united(after_drop(pond, cell), view.goals)) for cell in drops(pond, crumb))
    return [(cell, seat) for cell, seats in ends for seat in seats if seat != view.turn]
