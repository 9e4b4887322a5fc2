"""A finished game, round by round, and the pictures and awards that both games make from that."""

from collections.abc import Callable, Iterator, Sequence

from companion.core.panels import Chart, Series
from companion.core.presenter import Award, Names
from companion.core.rules import Event
from companion.core.text import Text, msg, plain, plural
from companion.games.hick_hack.shared.farm import COLOURS, Farm, Visit, is_fox, visits_to
from companion.games.hick_hack.shared.telling import gains

History = Sequence[tuple[Event, Farm]]
Amount = Callable[[int], Text]  # words a part of a score

_COLOUR_NAMES = msg("Red"), msg("Yellow"), msg("Green"), msg("Blue"), msg("Purple"), msg("Black")


def rounds_of(history: History) -> list[Farm]:
    """The view at the end of each round."""
    return [view for event, view in history if event.kind in ("clear", "win")]


def visits_of(history: History, seat: int | None = None) -> list[Visit]:
    return [visit for view in rounds_of(history) for visit in view.visits if seat in (None, visit.seat)]


def charts(history: History, names: Names, amount: Amount, pictures: Sequence[str]) -> tuple[Chart, ...]:
    """The race for food, and what was won at each place, which `pictures` show."""
    if not rounds_of(history):
        return ()
    views = [next(view for event, view in history if event.kind == "reveal"), *rounds_of(history)]
    end, visits = views[-1], visits_of(history)
    race = tuple(
        Series(plain(name), tuple(view.scores[seat] for view in views), seat) for seat, name in enumerate(names)
    )
    leaders = tuple(names[seat] for seat in end.leaders)
    winner = msg("The most food went to {names}: {food}.", names=leaders, food=amount(max(end.scores)))
    by_place = tuple(max(0, _total(visits_to(visits, place), end)) for place in range(len(COLOURS)))
    by_foxes = _total([visit for visit in visits if is_fox(visit.card)], end)
    split = msg(
        "The foxes got {foxes}, and the birds {birds}.",
        foxes=amount(by_foxes),
        birds=amount(_total(visits, end) - by_foxes),
    )
    harvest = Series(msg("Food eaten"), by_place)
    return (
        Chart(msg("The race for food"), "lines", race, winner),
        Chart(msg("Where the food was eaten"), "bars", (harvest,), split, _COLOUR_NAMES, tuple(pictures)),
    )


def awards(history: History, seat: int, amount: Amount, feast: int) -> Iterator[Award]:
    """What either game can say of a seat. `feast` is a haul so large that it is rare."""
    rounds, own = rounds_of(history), visits_of(history, seat)
    yield Award(
        seat,
        "played",
        plural("Good sport: {n} animal sent out", "Good sport: {n} animals sent out", len(own)),
        "hick_hack/card_back",
        0,
    )
    if not own:
        return
    end = rounds[-1]
    hauls = [end.worth(visit.food, visit.prey) for visit in own]
    if max(hauls) > 0:
        best = max(end.worth(visit.food, visit.prey) for visit in visits_of(history)) == max(hauls)
        food = amount(max(hauls))
        text = (
            msg("Biggest feast: {food} at once", food=food) if best else msg("A good meal: {food} at once", food=food)
        )
        yield Award(seat, "feast", text, "hick_hack/chicken_happy", min(1, max(hauls) / feast) * (0.9 if best else 0.4))
    if (stolen := _total([visit for visit in own if is_fox(visit.card)], end)) > 0:
        text = msg("Sly fox: {food} won with foxes", food=amount(stolen))
        yield Award(seat, "fox", text, "hick_hack/fox_happy", min(0.85, 0.35 * stolen / feast))
    if (meals := sum(gains(view.visits, view).get(seat, 0) > 0 for view in rounds)) > 1:
        text = msg("Steady eater: food in {meals} of {rounds} rounds", meals=meals, rounds=len(rounds))
        yield Award(seat, "steady", text, "hick_hack/token_3", 0.8 * (meals / len(rounds)) ** 3)
    if (alone := sum(_ate_alone(view, seat) for view in rounds)) > 1:
        text = plural("Quiet corners: dined alone {n} time", "Quiet corners: dined alone {n} times", alone)
        yield Award(seat, "alone", text, "hick_hack/chicken", 0.7 * alone / len(own))
    if met := sum(visit.fate in ("chased", "eaten") for visit in own):
        text = plural("Brave bird: faced a fox", "Brave birds: faced a fox {n} times", met)
        yield Award(seat, "brave", text, "hick_hack/chicken_scared", min(0.7, 1.2 * met / len(own)))
    if was_last_at_half_time(rounds, seat) and seat in end.leaders:
        yield Award(seat, "comeback", msg("Comeback: last at half time, first at the end"), "trophy", 0.95)


def was_last_at_half_time(rounds: Sequence[Farm], seat: int) -> bool:
    halves = [view.scores for view in rounds[: len(rounds) // 2][-1:] if len(rounds) >= view.rounds]
    return any(scores[seat] == min(scores) < max(scores) for scores in halves)


def _ate_alone(view: Farm, seat: int) -> int:
    own = (visit for visit in view.visits if visit.seat == seat and visit.food)
    return sum(len(visits_to(view.visits, visit.place)) == 1 for visit in own)


def _total(visits: Sequence[Visit], view: Farm) -> int:
    return sum(gains(visits, view).values())
