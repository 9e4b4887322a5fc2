"""What players are asked.

A drop's preview holds its `cell`, the `swims`, each seat's largest flock afterwards (`flocks`), and the rival to whom
it would hand the game (`gift`). Others hold a `cell` and a `colour` for a duck, or the seat whose `flock` is meant.
"""

from typing import Any

from msgspec.structs import replace

from companion.core.presenter import Names
from companion.core.prompt import Choice, Prompt
from companion.core.text import Text, msg, plain, plural
from companion.games.feed_the_ducks.presenter.outlook import Outlook, outlook, suggestions
from companion.games.feed_the_ducks.presenter.words import art, duck_picture, goal_words, progress
from companion.games.feed_the_ducks.rules import drop_action, place_action, winner_action
from companion.games.feed_the_ducks.rules.pond import (
    AXIAL,
    CELL_NAMED,
    CENTRE,
    COLOUR_NAMES,
    NAMES,
    RADIUS,
    RIM,
    WATER,
    barred,
    distance,
    drops,
    swims,
)
from companion.games.feed_the_ducks.rules.state import State

WHOLE_POND = "pond"
_KINDS = {
    "win": msg("Join my flock"),
    "grow": msg("Grow my flock"),
    "split": msg("Split a flock"),
    "call": msg("Call my ducks"),
    "safe": msg("A safe crumb"),
    "try": msg("Try this crumb"),
}
_FIRST_TURNS = (
    msg("You have the white ducks."),
    msg("You have the green ducks."),
    msg("You have the red ducks."),
    msg("You have the blue ducks."),
)


def drop_prompt(view: State, names: Names) -> Prompt:
    cells = drops(view.pond, view.crumb)
    title = msg("{name}, drop the crumb", name=names[view.turn])
    return Prompt(
        msg("{name}: {words}", name=names[view.turn], words=_FIRST_TURNS[view.turn])
        if view.crumbs < len(view.seats)
        else title,
        tuple(_drop_choice(view, cell, names) for cell in cells),
        cursor=cells.index(min(cells, key=lambda cell: (not swims(view.pond, cell), distance(cell, CENTRE)))),
        fast_spin=True,
        knob2=msg("Sideways"),
    )


def helpers_prompt(view: State, names: Names) -> Prompt:
    """A few sensible drops, which the OLED shows on the pond. The last choice opens all of it."""
    whole, kinds = drop_prompt(view, names), suggestions(view)
    few = tuple(
        replace(choice, label=_KINDS[kind], without_coordinates=None, spoken=_KINDS[kind], group="", picture="")
        for choice in whole.choices
        if (kind := kinds.get(choice.preview["cell"]))
    )
    again = tuple(
        replace(choice, key=f"{choice.key} again") if choice.preview["cell"] in kinds else choice
        for choice in whole.choices
    )
    more = Choice(WHOLE_POND, msg("The whole pond"), opens=replace(whole, choices=again), picture=art("whole_pond"))
    return Prompt(whole.title, (*few, more), simple=True)


def puzzle_prompt(view: State, names: Names) -> Prompt:
    """Only the cells: where the ducks would swim is for the solver to see."""
    whole = drop_prompt(view, names)
    bare = (
        replace(
            each,
            detail=None,
            spoken=msg("Here?"),
            explanation=None,
            warning=None,
            preview={"cell": each.preview["cell"]},
        )
        for each in whole.choices
    )
    return replace(whole, choices=tuple(bare))


def missed_win(view: State, action: str) -> Text | None:
    if view.phase == "drop" and not outlook(view, CELL_NAMED[action.split()[1]]).wins:
        can_win = any(outlook(view, cell).wins for cell in drops(view.pond, view.crumb))
        return msg("Another crumb would win. This one?") if can_win else None
    return None


def place_prompt(view: State, name: str) -> Prompt:
    """The knob goes round the rim as it turns, from the last duck placed, and knob 2 jumps a side at a time."""
    cells = [cell for cell in RIM if view.pond[cell] == WATER]
    last = RIM.index(view.last.cell) if view.last else -1
    return Prompt(
        msg("{name}, place a duck on the rim", name=name),
        tuple(_rim_choice(view, cell) for cell in cells),
        cursor=next((index for index, cell in enumerate(cells) if RIM.index(cell) > last), 0),
        fast_spin=True,
        knob2=msg("Next side"),
    )


def winner_prompt(view: State, names: Names) -> Prompt:
    choices = tuple(
        Choice(
            winner_action(seat),
            msg("{name} wins", name=names[seat]),
            action=winner_action(seat),
            detail=COLOUR_NAMES[seat],
            explanation=msg("This crumb joined several flocks at once, so whoever dropped it names the winner."),
            picture=duck_picture(seat),
            preview={"flock": seat},
            roll="confirms",
            staged=True,
        )
        for seat in view.united
    )
    cursor = view.united.index(view.turn) if view.turn in view.united else 0
    return Prompt(msg("{name}, choose the winner", name=names[view.turn]), choices, cursor)


def flock_key(seat: int) -> str:
    return f"flock {seat}"


def flock_prompt(view: State, seat: int | None, names: Names) -> Prompt:
    closed = sorted(barred(view.crumb)) if view.phase == "drop" else []
    choices = tuple(
        Choice(
            flock_key(owner),
            plain(names[owner]),
            detail=msg("{progress}. {goal}.", progress=progress(view, owner), goal=goal_words(view, owner)),
            explanation=msg(
                "{name} plays {colour}, and wins when {goal} of those ducks touch in one flock. "
                "The largest flock now has {size}.",
                name=names[owner],
                colour=COLOUR_NAMES[owner],
                goal=view.goals[owner],
                size=len(view.flocks[owner]),
            ),
            picture=duck_picture(owner),
            preview={"flock": owner, "unplaced": view.unplaced(owner), "barred": closed},
        )
        for owner in view.seats
    )
    return Prompt(msg("The largest flocks"), choices, cursor=view.turn if seat is None else seat)


def _drop_choice(view: State, cell: int, names: Names) -> Choice:
    result = outlook(view, cell)
    detail, spoken = _effect(view, result)
    preview: dict[str, Any] = {"cell": cell, "swims": result.swims, "flocks": result.flocks}
    warning = None
    if result.gift is not None:
        preview["gift"], rival = result.gift, names[result.gift]
        warning = msg("{name} would win!", name=rival) if result.at_once else msg("{name} could win next!", name=rival)
    flocks = (
        msg("{name} has {size} of {goal}", name=names[seat], size=len(flock), goal=view.goals[seat])
        for seat, flock in enumerate(result.flocks)
    )
    return Choice(
        drop_action(cell),
        plain(NAMES[cell]),
        action=drop_action(cell),
        without_coordinates=msg("Crumb"),
        group=NAMES[cell][0],
        height=AXIAL[cell][1] + AXIAL[cell][0] / 2,
        detail=detail,
        spoken=spoken,
        explanation=msg("After this crumb, {flocks}.", flocks=tuple(flocks)),
        picture=art("crumb"),
        preview=preview,
        roll="confirms",
        staged=True,
        question=msg("Drop the crumb here?"),
        warning=warning,
    )


def _effect(view: State, result: Outlook) -> tuple[Text, Text]:
    """What the drop does for the dropper: short enough for the OLED, and as a voice says it."""
    new = len(result.flocks[view.turn])
    change = new - len(view.flocks[view.turn])
    if result.wins:
        return msg("This wins!"), msg("This wins!")
    if change > 0:
        return msg("Flock +{n}", n=change), msg("Your flock grows to {size}.", size=new)
    if change < 0:
        return msg("Flock −{n}", n=-change), msg("Your flock shrinks to {size}.", size=new)
    return msg("Same flock"), msg("Your flock stays the same.") if result.swims else msg("No duck swims")


def _rim_choice(view: State, cell: int) -> Choice:
    colours = [seat for seat in view.seats if view.unplaced(seat)]
    choices = tuple(
        Choice(
            place_action(cell, colour),
            COLOUR_NAMES[colour],
            action=place_action(cell, colour),
            detail=plural("{n} duck left", "{n} ducks left", view.unplaced(colour)),
            explanation=msg("You may place a duck of any colour, also a rival's."),
            picture=duck_picture(colour),
            preview={"cell": cell, "colour": colour},
            roll="confirms",
        )
        for colour in colours
    )
    own = colours.index(view.turn) if view.turn in colours else 0
    return Choice(
        f"rim {NAMES[cell]}",
        plain(NAMES[cell]),
        opens=Prompt(msg("Which duck goes here?"), choices, cursor=own),
        without_coordinates=msg("Here"),
        group=f"side {RIM.index(cell) // RADIUS}",
        detail=msg("Then choose its colour"),
        spoken=msg("Here?"),
        explanation=msg("Take turns to put one duck on the rim, until it is full."),
        preview={"cell": cell},
        roll="confirms",
    )
