"""The rules of Hick Hack: deal, feed, choose in secret, reveal, and settle each trough."""

from collections import Counter
from itertools import chain, islice
from random import Random
from typing import Any

from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.rules import CHANCE, Event, Outcome, Rules, Setup, Step, Waiting
from companion.core.spelling import whole_number
from companion.core.text import msg
from companion.games.hick_hack.rules import pieces
from companion.games.hick_hack.rules.pieces import CARDS, DECK, ROUNDS, TOKENS, Score, heap, in_order
from companion.games.hick_hack.rules.start import read_start, write_position
from companion.games.hick_hack.rules.state import Public, Round, State, View
from companion.games.hick_hack.shared.farm import (
    COLOURS,
    Visit,
    check_cards,
    check_seat,
    fields_of,
    is_fox,
    place_of,
    play,
    player_of,
    put,
    reveal_steps,
    settled,
    visits_to,
    with_visits,
)


class HickHackRules(Rules[State, View]):
    state_type = State
    view_type = View
    snapshot_version = 2  # with `visits`
    vocabulary = CARDS

    def begin(self, setup: Setup) -> State:
        score: Score = "grains" if setup.options.get("score") == "grains" else "tokens"
        if setup.start is not None:
            return read_start(setup.start, setup.seats, score)
        return State(
            phase="deal",
            score=score,
            round=1,
            troughs=((),) * len(COLOURS),
            eaten=tuple(heap(pieces.HEAD_START * setup.head_start_size(seat)) for seat in range(setup.seats)),
            pile=heap(TOKENS.elements()),
            discard=(),
            hands=((),) * setup.seats,
            choices=(None,) * setup.seats,
        )

    def waiting(self, state: State) -> Waiting:
        if state.phase == "choose":
            return tuple(seat for seat, choice in enumerate(state.choices) if choice is None)
        return () if state.phase == "over" else CHANCE

    def may_change(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat, choice in enumerate(state.choices) if choice is not None)

    def legal(self, state: State, seat: int) -> list[str]:
        if state.phase != "choose" or state.choices[seat] is not None:
            return []
        return [play(seat, card) for card in dict.fromkeys(state.hands[seat])]

    def actor(self, state: State, action: str) -> int | None:
        return player_of(action)

    def chance(self, state: State, rng: Random) -> str:
        if state.phase == "deal":
            deck = list((DECK - Counter(chain(*state.hands))).elements())
            return " ".join(("deal", str(state.hands.index(())), *in_order(rng.sample(deck, ROUNDS))))
        old, new = _draws(state)
        return " ".join(("feed", *map(str, rng.sample(state.pile, old) + rng.sample(state.discard, new))))

    def apply(self, state: State, action: str) -> Outcome[State]:
        if state.phase == "over":
            raise Refused(msg("The game is over."))
        take = {"deal": _deal, "feed": _feed, "choose": _choose}[state.phase]
        steps = take(state, action.split())
        return Outcome(steps[-1].state, tuple(steps))

    def view(self, state: State, seat: int | None) -> View:
        return View(
            **fields_of(state, Public),
            hand_sizes=tuple(map(len, state.hands)),
            has_chosen=tuple(choice is not None for choice in state.choices),
            seat=seat,
            hand=() if seat is None else state.hands[seat],
            choice=None if seat is None else state.choices[seat],
        )

    def sample(self, view: View, rng: Random) -> State:
        unseen = list(view.unseen().elements())
        deck = iter(rng.sample(unseen, len(unseen)))
        hands = tuple(
            view.hand if seat == view.seat else in_order(islice(deck, size))
            for seat, size in enumerate(view.hand_sizes)
        )
        choices = tuple(
            view.choice if seat == view.seat else rng.choice(hand) if view.has_chosen[seat] else None
            for seat, hand in enumerate(hands)
        )
        return State(**fields_of(view, Public), hands=hands, choices=choices)

    def winners(self, state: State) -> tuple[int, ...]:
        return state.leaders if state.phase == "over" else ()

    def merit(self, state: State, seat: int) -> tuple[int, ...]:
        return pieces.tally(state.eaten[seat], state.score)

    def position(self, state: State) -> dict[str, Any]:
        return write_position(state)


def _deal(state: State, words: list[str]) -> list[Step[State]]:
    seat = state.hands.index(())
    if words[:2] != ["deal", str(seat)] or len(words) != 2 + ROUNDS:
        raise Refused(f"Seat {seat} is dealt its cards next: write `deal {seat}` and {ROUNDS} cards")
    check_cards(chain(words[2:], *state.hands), DECK)
    hands = put(state.hands, seat, in_order(words[2:]))
    return [Step(Event("deal", {"seat": seat}), replace(state, hands=hands, phase="feed" if all(hands) else "deal"))]


def _draws(state: State) -> tuple[int, int]:
    """How many tokens the next feed takes from the draw pile, and how many from the reshuffled discards."""
    old = min(len(COLOURS), len(state.pile))
    return old, min(len(COLOURS) - old, len(state.discard))


def _feed(state: State, words: list[str]) -> list[Step[State]]:
    old, new = _draws(state)
    tokens = [whole_number(word) or 0 for word in words[1:]]
    if words[:1] != ["feed"] or len(tokens) != old + new or not set(tokens) <= set(TOKENS):
        raise Refused(f"The troughs are fed next: write `feed` and {old + new} of the tokens 1, 2 and 3")
    pile, discard = _take(state.pile, tokens[:old], "draw pile"), state.discard
    if new:
        pile, discard = _take(discard, tokens[old:], "reshuffled pile"), ()
    troughs = tuple(heap((*food, *tokens[index : index + 1])) for index, food in enumerate(state.troughs))
    fed = replace(state, phase="choose", troughs=troughs, pile=pile, discard=discard)
    return [Step(Event("feed", {"food": tokens}), fed)]


def _take(pile: pieces.Tokens, tokens: list[int], name: str) -> pieces.Tokens:
    held, wanted = Counter(pile), Counter(tokens)
    for token in wanted - held:
        raise Refused(f"The {name} has {held[token]} of the tokens worth {token}, not {wanted[token]}")
    return heap((held - wanted).elements())


def _choose(state: State, words: list[str]) -> list[Step[State]]:
    seat = whole_number(words[1]) if len(words) == 3 and words[0] == "play" else None
    if seat is None:
        raise Refused("The players choose next: write `play`, a seat and a card, such as `play 0 red_fox`")
    check_seat(seat, len(state.hands))
    check_cards(words[2:], DECK)
    if words[2] not in state.hands[seat]:
        raise Refused(f"Seat {seat} does not hold {words[2]}")
    event = Event("choose", {"seat": seat, "again": state.choices[seat] is not None})
    state = replace(state, choices=put(state.choices, seat, words[2]))
    cards = tuple(card for card in state.choices if card)
    return [Step(event, state), *(_reveal(state, cards) if len(cards) == len(state.hands) else ())]


def _reveal(state: State, cards: tuple[str, ...]) -> list[Step[State]]:
    hands = (Counter(hand) - Counter([card]) for hand, card in zip(state.hands, cards, strict=True))
    hidden = replace(state, phase="reveal")
    shown = replace(
        hidden,
        played=(*state.played, Round(state.troughs, cards)),
        visits=tuple(Visit(seat, card) for seat, card in enumerate(cards)),
        hands=tuple(in_order(hand.elements()) for hand in hands),
        choices=(None,) * len(cards),
    )
    steps = reveal_steps(hidden, shown, replace(shown, phase="settle"), cards)
    for trough in sorted(set(map(place_of, cards))):
        steps.append(_settle(steps[-1].state, trough))
    return steps + _end_round(steps[-1].state)


def _settle(state: State, trough: int) -> Step[State]:
    """A seat visits one trough a round, so its visitors' scores are still those from before the round."""
    here = visits_to(state.visits, trough)
    foxes = [visit.seat for visit in here if is_fox(visit.card)]
    chickens = pieces.pecking_order((visit.seat for visit in here if visit.seat not in foxes), state.eaten, state.round)
    bites = pieces.share_out(state.troughs[trough], foxes, chickens)
    here = [_outcome(visit, tuple(token for seat, token in bites if seat == visit.seat), len(foxes)) for visit in here]
    eaten = state.eaten
    for visit in here:
        eaten = put(eaten, visit.seat, heap(eaten[visit.seat] + visit.food))
    if bites:
        discard = heap(state.discard + state.troughs[trough])
        state = replace(state, eaten=eaten, discard=discard, troughs=put(state.troughs, trough, ()))
    event = settled(trough, {visit.seat: state.worth(visit.food) for visit in here})
    return Step(event, replace(state, visits=with_visits(state.visits, here)))


def _outcome(visit: Visit, food: pieces.Tokens, foxes: int) -> Visit:
    if food:
        return replace(visit, fate="fed", food=food)
    if is_fox(visit.card):
        return replace(visit, fate="beaten" if foxes > 1 else "hungry")
    return replace(visit, fate="chased" if foxes == 1 else "hungry")


def _end_round(state: State) -> list[Step[State]]:
    if state.round == ROUNDS:
        return [Step(Event("win", {"seats": list(state.leaders)}), replace(state, phase="over"))]
    state = replace(state, phase="feed", round=state.round + 1)
    cleared = Step(Event("clear"), state)
    return [cleared] if state.pile or state.discard else [cleared, *_feed(state, ["feed"])]
