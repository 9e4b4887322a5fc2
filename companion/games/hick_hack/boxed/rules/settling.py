"""From the reveal to the end of the round: the yards in colour order, with their offers and duels."""

from collections.abc import Mapping

from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.rules import Event, Step
from companion.core.spelling import whole_number
from companion.games.hick_hack.boxed.rules import dealing
from companion.games.hick_hack.boxed.rules.pieces import (
    ROUNDS,
    VALUES,
    asking_order,
    in_order,
    is_fleet,
    split,
    without,
)
from companion.games.hick_hack.boxed.rules.state import Round, State
from companion.games.hick_hack.shared.farm import (
    Fate,
    Food,
    Visit,
    is_fox,
    put,
    reveal_steps,
    settled,
    visits_to,
    with_visits,
)

Steps = list[Step[State]]


def reveal(state: State) -> Steps:
    hidden = replace(state, phase="reveal")
    shown = replace(
        hidden,
        played=(*state.played, Round(tuple(map(sum, state.yards)), state.choices)),
        visits=tuple(Visit(seat, card) for seat, cards in enumerate(state.choices) for card in cards),
        hands=tuple(without(hand, cards) for hand, cards in zip(state.hands, state.choices, strict=True)),
        choices=((),) * state.seats,
    )
    return _go_on(reveal_steps(hidden, shown, replace(shown, phase="settle"), [list(cards) for cards in state.choices]))


def answer(state: State, words: list[str]) -> Steps:
    seat = state.rivals[state.agreed]
    if words not in (["share"], ["fight"]):
        raise Refused(f"Seat {seat} is asked next: write `share` or `fight`")
    event = Event(words[0], {"seat": seat, "place": state.yard})
    if words == ["fight"]:
        return [Step(event, replace(state, phase="duel", rivals=tuple(sorted(state.rivals)), split=(), agreed=0))]
    if state.agreed + 1 < len(state.rivals):
        return [Step(event, replace(state, agreed=state.agreed + 1))]
    state = replace(state, phase="settle", agreed=state.agreed + 1)
    return _go_on([Step(event, state), _hand_out(state, state.shares())])


def duel(state: State, words: list[str]) -> Steps:
    dice = [whole_number(word) or 0 for word in words[1:]]
    if words[:1] != ["duel"] or len(dice) != len(state.rivals) or not all(1 <= die <= 6 for die in dice):
        raise Refused(f"A duel is thrown next: write `duel` and {len(state.rivals)} dice, each from 1 to 6")
    thrown = [replace(visit, die=die) for visit, die in zip(state.contenders(), dice, strict=True)]
    totals = [visit.die + VALUES[visit.card] for visit in thrown]
    best = tuple(seat for seat, total in zip(state.rivals, totals, strict=True) if total == max(totals))
    data = {"place": state.yard, "seats": list(state.rivals), "dice": dice, "totals": totals, "best": list(best)}
    state = replace(state, visits=with_visits(state.visits, thrown), rivals=best)
    state = replace(state, phase="duel" if len(best) > 1 else "settle")
    steps = [Step(Event("throw", data), state), Step(Event("duel", data), state)]
    return steps if len(best) > 1 else _go_on([*steps, _award(state, state.contenders()[0])])


def _go_on(steps: Steps) -> Steps:
    """Settles yards until someone must be asked, dice must be thrown, or the round is over."""
    while (state := steps[-1].state).phase == "settle":
        waiting = [visit.place for visit in state.visits if visit.fate == "waiting"]
        steps += _enter(replace(state, yard=min(waiting))) if waiting else [_end_round(state)]
    return steps


def _enter(state: State) -> Steps:
    here = visits_to(state.visits, state.yard)
    if len(here) == 1:
        return [_award(state, here[0])]
    steps = []
    for fleet in (visit for visit in here if is_fleet(visit.card) and 1 in state.yards[state.yard]):
        state = _snatch(state, fleet)
        steps.append(Step(Event("snatch", {"place": state.yard, "seat": fleet.seat}), state))
    foxes, corn = [visit for visit in here if is_fox(visit.card)], state.yards[state.yard]
    claimants = foxes or [visit for visit in here if not is_fleet(visit.card)]
    if len(foxes) == len(here) or not (foxes or corn):
        return [*steps, _hand_out(state, {})]
    if len(claimants) == 1:
        return [*steps, _award(state, claimants[0])]
    seats = tuple(visit.seat for visit in claimants)
    data = {"place": state.yard, "seats": list(seats)}
    if foxes or len(corn) < len(seats):
        return [*steps, Step(Event("challenge", data), replace(state, phase="duel", rivals=seats))]
    asked = replace(state, phase="ask", rivals=asking_order(seats, state.round, state.seats))
    shares = split(corn, [VALUES[visit.card] for visit in asked.contenders()])
    return [*steps, Step(Event("offer", data), replace(asked, split=tuple(shares)))]


def _snatch(state: State, fleet: Visit) -> State:
    return replace(
        state,
        yards=put(state.yards, state.yard, without(state.yards[state.yard], [1])),
        corn=put(state.corn, fleet.seat, (*state.corn[fleet.seat], 1)),
        visits=with_visits(state.visits, [replace(fleet, food=(1,))]),
    )


def _award(state: State, winner: Visit) -> Step[State]:
    """A bird eats all the corn, and a fox all the birds."""
    if not is_fox(winner.card):
        return _hand_out(state, {winner.seat: state.yards[state.yard]})
    here = visits_to(state.visits, state.yard)
    birds = [replace(visit, fate="eaten") for visit in here if not is_fox(visit.card)]
    prey = in_order(visit.card for visit in birds)
    fox = replace(winner, fate="fed" if prey else "hungry", prey=prey)
    eaten = put(state.birds, fox.seat, in_order(state.birds[fox.seat] + prey))
    return _close(replace(state, birds=eaten, visits=with_visits(state.visits, [fox, *birds])))


def _hand_out(state: State, shares: Mapping[int, Food]) -> Step[State]:
    fed = [
        replace(visit, food=shares[visit.seat]) for visit in visits_to(state.visits, state.yard) if visit.seat in shares
    ]
    return _close(
        replace(
            state,
            yards=put(state.yards, state.yard, ()) if shares else state.yards,
            corn=tuple(corn + shares.get(seat, ()) for seat, corn in enumerate(state.corn)),
            visits=with_visits(state.visits, fed),
        )
    )


def _close(state: State) -> Step[State]:
    """Gives every animal at the yard its fate, and discards those that were not eaten."""
    here = [replace(visit, fate=_fate(visit)) for visit in visits_to(state.visits, state.yard)]
    discard = in_order((*state.discard, *(visit.card for visit in here if visit.fate != "eaten")))
    state = replace(state, visits=with_visits(state.visits, here), discard=discard, rivals=(), split=(), agreed=0)
    return Step(settled(state.yard, {visit.seat: state.worth(visit.food, visit.prey) for visit in here}), state)


def _fate(visit: Visit) -> Fate:
    if visit.fate != "waiting":
        return visit.fate
    return "fed" if visit.food else "beaten" if visit.die else "hungry"


def _end_round(state: State) -> Step[State]:
    if state.round == ROUNDS:
        return Step(Event("win", {"seats": list(state.leaders)}), replace(state, phase="over"))
    return Step(Event("clear"), dealing.next_phase(replace(state, round=state.round + 1)))
