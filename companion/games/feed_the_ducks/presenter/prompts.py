"""What players are asked. A preview holds `cell` and `swims` for a drop, `colour` for a duck, or `flock`."""

from companion.core.presenter import Names
from companion.core.prompt import Choice, Prompt
from companion.core.text import msg, plain, plural
from companion.games.feed_the_ducks.presenter.words import duck_picture, goal_words, progress
from companion.games.feed_the_ducks.rules import drop_action, place_action, winner_action
from companion.games.feed_the_ducks.rules.pond import (
    CENTRE,
    COLOUR_NAMES,
    NAMES,
    RADIUS,
    RIM,
    WATER,
    after_drop,
    distance,
    drops,
    largest_flock,
    swims,
)
from companion.games.feed_the_ducks.rules.state import State


def drop_prompt(view: State, name: str) -> Prompt:
    cells = drops(view.pond, view.crumb)
    return Prompt(
        msg("{name}, drop the crumb", name=name),
        tuple(_drop_choice(view, cell) for cell in cells),
        cursor=cells.index(min(cells, key=lambda cell: (not swims(view.pond, cell), distance(cell, CENTRE)))),
        fast_spin=True,
    )


def place_prompt(view: State, name: str) -> Prompt:
    """The knob goes round the rim as it turns, from the last duck placed, and knob 2 jumps a side at a time."""
    cells = [cell for cell in RIM if view.pond[cell] == WATER]
    last = RIM.index(view.last.cell) if view.last else -1
    return Prompt(
        msg("{name}, place a duck on the rim", name=name),
        tuple(_rim_choice(view, cell) for cell in cells),
        cursor=next((index for index, cell in enumerate(cells) if RIM.index(cell) > last), 0),
        fast_spin=True,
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
            preview={"flock": owner},
        )
        for owner in view.seats
    )
    return Prompt(msg("The largest flocks"), choices, cursor=view.turn if seat is None else seat)


def _drop_choice(view: State, cell: int) -> Choice:
    moved = swims(view.pond, cell)
    return Choice(
        drop_action(cell),
        plain(NAMES[cell]),
        action=drop_action(cell),
        group=NAMES[cell][0],
        detail=plural("{n} duck swims", "{n} ducks swim", len(moved)) if moved else msg("No duck swims"),
        explanation=msg(
            "After a crumb on {cell}, your largest flock has {size} of {goal}.",
            cell=NAMES[cell],
            size=len(largest_flock(after_drop(view.pond, cell), view.turn)),
            goal=view.goals[view.turn],
        ),
        picture="feed_the_ducks/crumb",
        preview={"cell": cell, "swims": [list(swim) for swim in moved]},
        roll="confirms",
        staged=True,
        question=msg("Drop the crumb here?"),
    )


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
        opens=Prompt(msg("Which duck goes on {cell}?", cell=NAMES[cell]), choices, cursor=own),
        group=f"side {RIM.index(cell) // RADIUS}",
        detail=msg("Then choose its colour"),
        explanation=msg("Take turns to put one duck on the rim, until it is full."),
        preview={"cell": cell},
        roll="confirms",
    )
