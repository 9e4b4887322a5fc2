"""What a player is asked after a throw, and a helper's few offers."""

from companion.core.dice import Numbers, write
from companion.core.dice_presenter import die_id, points
from companion.core.prompt import Choice, Prompt
from companion.core.text import Text, msg, plural
from companion.games.yatzy.boxes import BOXES, DICE, UPPER, counted, lacking, score
from companion.games.yatzy.keeping import aim, differing, likely, matching
from companion.games.yatzy.outlook import rule_of_thumb, worths
from companion.games.yatzy.rules import THROWS, State
from companion.games.yatzy.words import NAMES, RULES, faces, picture, reckoning

_SENSIBLE = 5  # points that an offer may lie behind the best, by the rule of thumb


def question(view: State, name: str) -> Prompt:
    """A ring about "Fill a box", where ROLL does nothing: equal dice to its right, straights to its left."""
    boxes = tuple(_box(view, box) for box in view.free)
    fitting = max(view.free, key=lambda box: score(box, view.dice) * (box != "chance"))
    which = Prompt(msg("{name}, which box?", name=name), boxes, cursor=view.free.index(fitting))
    if not view.keeps:
        return which
    right, left = matching(view), differing(view)
    rest = sorted(set(view.keeps) - {*right, *left}, key=lambda keep: (len(keep), keep))
    keeps = (
        *(_keep(view, keep, "matching") for keep in right),
        *(_keep(view, keep, f"{len(keep)} dice") for keep in rest),
        *(_keep(view, keep, "differing") for keep in reversed(left)),
    )
    detail = plural("{dice} · {n} throw left", "{dice} · {n} throws left", THROWS - view.throws, dice=faces(view.dice))
    fill = Choice("boxes", msg("Fill a box"), opens=which, group="boxes", detail=detail, picture="pencil")
    return Prompt(msg("{name}, which dice stay?", name=name), (fill, *keeps))


def offers(view: State) -> list[str]:
    """No two have the same picture, so no two aim at the same thing."""
    worth = worths(view, rule_of_thumb)
    kinds = {write("keep", keep): _picture(view, keep) for keep in likely(view)}
    kinds |= {f"score {box}": box for box in view.free if not view.keeps or score(box, view.dice)}
    ranked, picked = sorted(kinds, key=worth.__getitem__, reverse=True), dict[str, str]()
    for action in ranked:
        if worth[action] >= worth[ranked[0]] - _SENSIBLE:
            picked.setdefault(kinds[action], action)
    return list(picked.values())[:3]


def sheet(view: State, seat: int) -> list[Choice]:
    """Every box of a seat with its rule, to look through."""
    filled = view.sheets[seat]
    return [
        Choice(
            f"score {box}",
            msg("{box}: {points}", box=NAMES[box], points=filled[box]) if box in filled else NAMES[box],
            group="upper" if box in UPPER else "lower",
            detail=RULES[box],
            picture=picture(box),
            preview={"pieces": [box]},
        )
        for box in BOXES
    ]


def hope(view: State, keep: Numbers) -> Text:
    """What throwing the other dice is for."""
    match aim(view, keep):
        case "afresh":
            return msg("Try for better dice.")
        case "alike":
            return msg("Try for another {face}.", face=keep[0])
        case "house":
            return msg("Try for a Full House.")
        case "straight":
            return msg("Try for a straight.")
        case "high":
            return msg("Try for high numbers.")
    return plural("Throw the other die.", "Throw the other {n} dice.", DICE - len(keep))


def earns_bonus(view: State, box: str) -> bool:
    return box in UPPER and 0 < lacking(view.sheet) <= score(box, view.dice)


def _keep(view: State, keep: Numbers, group: str) -> Choice:
    action, detail = write("keep", keep), hope(view, keep)
    label = msg("Keep {dice}", dice=faces(keep)) if keep else msg("Throw all again")
    return Choice(
        action,
        label,
        action,
        group=group,
        detail=detail,
        picture=_picture(view, keep),
        preview={"pieces": _ids(view, keep)},
        roll="throws",
        spoken=msg("Keep {dice}. {hope}", dice=tuple(map(str, keep)), hope=detail) if keep else None,
    )


def _ids(view: State, dice: Numbers) -> list[str]:
    return [die_id(place) for place in view.places_of(dice)]


def _picture(view: State, keep: Numbers) -> str:
    if (kind := aim(view, keep)) == "alike":
        return f"die_{keep[0]}"
    return "dice" if kind in ("afresh", "mixed") else picture(f"keep_{kind}")


def _box(view: State, box: str) -> Choice:
    scored, name = score(box, view.dice), NAMES[box]
    if earns_bonus(view, box):
        detail = msg("{sum}, and the bonus of 50!", sum=reckoning(box, view.dice))
    elif scored:
        detail = msg("You score {sum}.", sum=reckoning(box, view.dice))
    else:
        detail = msg("Your dice do not fit it.")
    return Choice(
        f"score {box}",
        msg("{box}: {points}", box=name, points=scored),
        f"score {box}",
        group="upper" if box in UPPER else "lower",
        detail=detail,
        picture=picture(box),
        preview={"pieces": _ids(view, counted(box, view.dice))},
        spoken=msg("{box}: {points}", box=name, points=points(scored)),
    )
