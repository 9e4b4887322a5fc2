"""One sentence, a time and a sound for each event."""

from collections.abc import Sequence
from functools import reduce

from companion.core.panels import Mood
from companion.core.presenter import Names, Telling
from companion.core.rules import Event
from companion.core.sums import signed
from companion.core.text import Text, msg, plural
from companion.games.hick_hack.boxed.presenter import words
from companion.games.hick_hack.boxed.rules.pieces import ROUNDS, VALUES, is_fleet, points
from companion.games.hick_hack.boxed.rules.state import View
from companion.games.hick_hack.shared.farm import Visit, is_fox, visits_to
from companion.games.hick_hack.shared.telling import SETTLING, addition, tell_fates, tell_shared

CHEER: Mood = "cheer"


def tell(event: Event, view: View, names: Names) -> Telling:
    data = event.data
    name = names[data["seat"]] if "seat" in data else ""
    match event.kind:
        case "draw" if view.round == 1 and view.head_start[data["seat"]]:
            start = words.points(view.head_start[data["seat"]])
            return Telling(msg("{name} has a head start of {food}.", name=name, food=start), 1.2)
        case "draw":
            return Telling(msg("The discards are shuffled into a new deck.") if data["shuffled"] else None, 0)
        case "feed":
            return Telling(_feeding(view, len(data["food"])), 0.9, "peck")
        case "snatch":
            text = msg(
                "{where}, {name}’s fleet bird snatches a cob worth 1.", where=words.IN_YARD[data["place"]], name=name
            )
            return Telling(text, 1.4, "peck", together=SETTLING, moods={data["seat"]: "cheer"})
        case "offer" | "challenge":
            return _meeting(event, view, names)
        case "share":
            return Telling(msg("{name} would share.", name=name), 0.7, "cluck")
        case "fight":
            return Telling(msg("{name} wants a duel!", name=name), 1.0, "duel")
        case "throw":
            return Telling(None, 1.1, "dice", msg("The dice are rolling…"))
        case "duel":
            return _duel(event, names)
        case "settle":
            here = sorted(visits_to(view.visits, data["place"]), key=lambda visit: visit.fate != "fed")
            fates = [_fate(visit, here, names[visit.seat]) for visit in here]
            return tell_fates(words.IN_YARD[data["place"]], fates, here, view)
        case "win":
            win, moods = _win(view, names), dict.fromkeys(data["seats"], CHEER)
            sums = tuple(
                msg("{name}: {words}", name=name, words=score_sum(view, seat)) for seat, name in enumerate(names)
            )
            return Telling(
                reduce(lambda one, other: msg("{one} {other}", one=one, other=other), sums, win),
                2.5,
                "fanfare",
                win,
                moods=moods,
            )
    return tell_shared(event, view, names)


def _feeding(view: View, fed: int) -> Text:
    if fed < len(view.yards):
        return msg("Round {round}: the corn runs out before every yard is fed.", round=view.round)
    if view.round == ROUNDS:
        return msg("Last round: every yard gets a cob.")
    return msg("Round {round}: every yard gets a cob.", round=view.round)


def _meeting(event: Event, view: View, names: Names) -> Telling:
    where, owners = words.IN_YARD[view.yard], tuple(names[seat] for seat in event.data["seats"])
    if event.kind == "offer":
        text = msg("{where}, the birds of {names} can share or fight.", where=where, names=owners)
    elif is_fox(view.contenders()[0].card):
        text = msg("{where}, the foxes of {names} duel for the birds.", where=where, names=owners)
    else:
        text = msg("{where}, the birds of {names} duel: there is too little to share.", where=where, names=owners)
    return Telling(text, 1.0, "cluck" if event.kind == "offer" else "duel")


def _duel(event: Event, names: Names) -> Telling:
    data = event.data
    best, top = tuple(names[seat] for seat in data["best"]), max(data["totals"])
    moods: dict[int, Mood] = {seat: "cheer" if seat in data["best"] else "wince" for seat in data["seats"]}
    if len(best) > 1:
        return Telling(msg("{names} tie on {top}, and throw again.", names=best, top=top), 1.8, "duel", moods=moods)
    throws = sorted(zip(data["totals"], data["dice"], strict=True), reverse=True)
    own, *beaten = (f"{addition([total - die, die])}\xa0=\xa0{total}" for total, die in throws)
    text = msg("{name} wins the duel with {top}, against {beaten}.", name=best[0], top=own, beaten=tuple(beaten))
    return Telling(text, 1.8, "coins", moods=moods)


def _fate(visit: Visit, here: Sequence[Visit], name: str) -> Text:
    """With the sum of what it gets, or the reason for nothing."""
    parts = [*visit.food, *(VALUES[card] for card in sorted(visit.prey, key=is_fleet))]
    worth = words.points(sum(parts))
    worth = msg("{amount} ({sum})", amount=worth, sum=addition(parts)) if len(parts) > 1 else worth
    if is_fox(visit.card):
        if sum(parts) < 0:
            return msg("{name}’s fox eats the fleet bird and loses 2 points", name=name)
        if visit.prey:
            return plural(
                "{name}’s fox eats a bird for {points}",
                "{name}’s fox eats {n} birds for {points}",
                len(parts),
                name=name,
                points=worth,
            )
        return (
            msg("{name}’s fox loses the duel", name=name) if visit.die else msg("{name}’s fox finds no bird", name=name)
        )
    if visit.fate == "eaten":
        return (
            msg("{name}’s fleet bird is eaten", name=name)
            if is_fleet(visit.card)
            else msg("{name}’s bird is eaten", name=name)
        )
    if visit.food:
        return msg("{name}’s bird gets {points}", name=name, points=worth)
    if is_fleet(visit.card) and len(here) > 1:
        return msg("{name}’s fleet bird finds no cob worth 1 to snatch", name=name)
    return (
        msg("{name}’s bird loses the duel", name=name) if visit.die else msg("{name}’s bird finds no corn", name=name)
    )


def _win(view: View, names: Names) -> Text:
    winners, score = tuple(names[seat] for seat in view.leaders), words.points(max(view.scores))
    if len(winners) > 1:
        return msg("{names} share the win with {food} each!", names=winners, food=score)
    return msg("{name} wins with {food}!", name=winners[0], food=score)


def score_sum(view: View, seat: int) -> Text:
    corn, birds, start = sum(view.corn[seat]), points((), view.birds[seat]), view.head_start[seat]
    parts = msg("Corn {corn}, birds {birds}", corn=corn, birds=signed(birds))
    parts = msg("{parts}, head start {start}", parts=parts, start=start) if start else parts
    total = f"{addition([corn, birds, *([start] if start else [])])}\xa0=\xa0{view.scores[seat]}"
    return msg("{parts}: {sum}.", parts=parts, sum=total)
