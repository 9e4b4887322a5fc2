"""The words, times, sounds and moods of the events that both games have."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from companion.core.panels import Mood
from companion.core.presenter import Names, Sound, Telling
from companion.core.rules import Event
from companion.core.sums import as_gain, signed
from companion.core.text import Text, msg, plain
from companion.games.hick_hack.shared.farm import Farm, Visit, is_fox, visits_to

SETTLING = "settling"  # the places that need nobody's answer are settled in one beat
SETTLE_SECONDS = 2.6


def tell_shared(event: Event, view: Farm, names: Names) -> Telling:
    """From a choice to the animals' arrival, and the step to the next round."""
    match event.kind:
        case "choose" if event.data["again"]:
            return Telling(msg("{name} has chosen again.", name=names[event.data["seat"]]), 0)
        case "choose":
            return Telling(msg("{name} has chosen.", name=names[event.data["seat"]]), 0)
        case "count":
            return Telling(None, 0.5, "countdown", plain(f"{event.data['n']}…"))
        case "reveal":
            return Telling(msg("Cards up!"), 1.8, "flip", starts_recap=True)
        case "run":
            return Telling(None, 0.9, "cluck")
    return Telling(None, 0)


def tell_fates(where: Text, fates: Iterable[Text], visits: Sequence[Visit], view: Farm) -> Telling:
    """One place's line in the log, which leaves no animal out."""
    text = msg("{where}, {fates}.", where=where, fates=tuple(fates))
    return Telling(text, SETTLE_SECONDS, _sound(visits), together=SETTLING, moods=_moods(visits, view))


def tell_gains(places: Iterable[int], view: Farm, names: Names) -> Telling:
    """The beat of several places: who got how much there."""
    visits = [visit for place in set(places) for visit in visits_to(view.visits, place)]
    visits = [visit for visit in visits if visit.fate != "waiting" or visit.food]
    caption = _takings(gains(visits, view), names)
    return Telling(None, SETTLE_SECONDS, _sound(visits), caption, moods=_moods(visits, view))


def recap(events: Sequence[Event], names: Names) -> Text | None:
    """What the last reveal has brought each seat so far."""
    totals: Counter[int] = Counter()
    for data in (event.data for event in events if event.kind == "settle"):
        totals.update(dict(zip(data["seats"], data["gains"], strict=True)))
    return _takings(totals, names) if totals else None


def round_of(view: Farm) -> Text:
    return msg("Round {round} of {rounds}", round=view.round, rounds=view.rounds)


def gains(visits: Iterable[Visit], view: Farm) -> dict[int, int]:
    """What these visits brought each of their seats."""
    totals: dict[int, int] = {}
    for visit in visits:
        totals[visit.seat] = totals.get(visit.seat, 0) + view.worth(visit.food, visit.prey)
    return totals


def place_preview(view: Farm, place: int, food: tuple[int, ...]) -> dict[str, Any]:
    """For a board: what the food there is worth, and by seat what each visit has brought."""
    return {"place": place, "worth": view.worth(food, ()), "gains": gains(visits_to(view.visits, place), view)}


def addition(parts: Sequence[int]) -> str:
    """As in "3 + 4 − 2", kept on one line."""
    return "\xa0".join([signed(parts[0]), *(f"{'+−'[part < 0]}\xa0{abs(part)}" for part in parts[1:])])


def _takings(totals: Mapping[int, int], names: Names) -> Text:
    """The most first, and nobody left out."""
    seats = sorted(totals, key=lambda seat: (-totals[seat], seat))
    won = tuple(msg("{name}\xa0{gain}", name=names[seat], gain=as_gain(totals[seat])) for seat in seats if totals[seat])
    if not (hungry := tuple(names[seat] for seat in seats if not totals[seat])):
        return msg("{gains}!", gains=won)
    nothing = msg("Nothing for {names}.", names=hungry)
    return msg("{gains}! {nothing}", gains=won, nothing=nothing) if won else nothing


def _moods(visits: Sequence[Visit], view: Farm) -> dict[int, Mood]:
    return {seat: "cheer" if gain > 0 else "wince" for seat, gain in gains(visits, view).items()}


def _sound(visits: Sequence[Visit]) -> Sound:
    if any(visit.fate in ("chased", "eaten") for visit in visits):
        return "fox"
    if any(visit.fate == "beaten" and is_fox(visit.card) for visit in visits):
        return "brawl"
    return "peck" if any(visit.food for visit in visits) else "oops"
