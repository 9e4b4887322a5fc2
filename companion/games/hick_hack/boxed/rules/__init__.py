"""The boxed rules: fill the hands, feed the yards, choose in secret, reveal, and settle each yard."""

from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.rules import CHANCE, Event, Outcome, Rules, Setup, Step, Waiting
from companion.core.text import msg
from companion.games.hick_hack.boxed.rules import dealing, settling
from companion.games.hick_hack.boxed.rules.pieces import CARDS, DECK, in_order, plays
from companion.games.hick_hack.boxed.rules.start import read_start, write_position
from companion.games.hick_hack.boxed.rules.state import Public, State, View
from companion.games.hick_hack.shared.farm import COLOURS, check_cards, check_seat, fields_of, play, player_of, put

HEAD_STARTS = (0, 6, 12, 20)  # points, by size


class BoxedRules(Rules[State, View]):
    state_type = State
    view_type = View
    vocabulary = CARDS

    def begin(self, setup: Setup) -> State:
        if setup.start is not None:
            return read_start(setup.start, setup.seats)
        nothing = ((),) * setup.seats
        return State(
            phase="draw",
            round=1,
            yards=((),) * len(COLOURS),
            corn=nothing,
            birds=nothing,
            head_start=tuple(HEAD_STARTS[setup.head_start_size(seat)] for seat in range(setup.seats)),
            hands=nothing,
            choices=nothing,
        )

    def waiting(self, state: State) -> Waiting:
        if state.phase == "choose":
            return _choosing(state)
        if state.phase == "ask":
            return (state.rivals[state.agreed],)
        return () if state.phase == "over" else CHANCE

    def may_change(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat, choice in enumerate(state.choices) if choice)

    def legal(self, state: State, seat: int) -> list[str]:
        if state.phase == "ask" and seat == state.rivals[state.agreed]:
            return ["share", "fight"]
        if state.phase == "choose" and not state.choices[seat]:
            return [play(seat, *cards) for cards in plays(state.hands[seat], state.seats)]
        return []

    def actor(self, state: State, action: str) -> int | None:
        return player_of(action) if state.phase == "choose" else super().actor(state, action)

    def chance(self, state: State, rng: Random) -> str:
        if state.phase == "duel":
            return " ".join(("duel", *(str(rng.randint(1, 6)) for _ in state.rivals)))
        return (dealing.random_draw if state.phase == "draw" else dealing.random_feed)(state, rng)

    def apply(self, state: State, action: str) -> Outcome[State]:
        if state.phase == "over":
            raise Refused(msg("The game is over."))
        steps = _TAKERS[state.phase](state, action.split())
        return Outcome(steps[-1].state, tuple(steps))

    def view(self, state: State, seat: int | None) -> View:
        return View(
            **fields_of(state, Public),
            hand_sizes=tuple(map(len, state.hands)),
            has_chosen=tuple(map(bool, state.choices)),
            seat=seat,
            hand=() if seat is None else state.hands[seat],
            choice=() if seat is None else state.choices[seat],
        )

    def sample(self, view: View, rng: Random) -> State:
        unseen = [card for colour in COLOURS for card in view.unseen(colour)]
        deck = iter(rng.sample(unseen, len(unseen)))
        hands = tuple(
            view.hand if seat == view.seat else in_order(islice(deck, size))
            for seat, size in enumerate(view.hand_sizes)
        )
        choices = tuple(
            view.choice if seat == view.seat else rng.choice(plays(hand, view.seats)) if view.has_chosen[seat] else ()
            for seat, hand in enumerate(hands)
        )
        return State(**fields_of(view, Public), hands=hands, choices=choices)

    def winners(self, state: State) -> tuple[int, ...]:
        return state.leaders if state.phase == "over" else ()

    def merit(self, state: State, seat: int) -> tuple[int, ...]:
        return (state.scores[seat],)

    def position(self, state: State) -> dict[str, Any]:
        return write_position(state)


def _choosing(state: State) -> tuple[int, ...]:
    """A seat with no card sits the round out."""
    return tuple(seat for seat, hand in enumerate(state.hands) if hand and not state.choices[seat])


def _choose(state: State, words: list[str]) -> list[Step[State]]:
    seat, cards = player_of(" ".join(words)), words[2:]
    if seat is None or not cards:
        raise Refused("The players choose next: write `play`, a seat and its cards, such as `play 0 red_fox_4`")
    check_seat(seat, state.seats)
    check_cards(dict.fromkeys(cards, 1), DECK)
    for card in cards:
        if card not in state.hands[seat]:
            raise Refused(f"Seat {seat} does not hold {card}")
    allowed = plays(state.hands[seat], state.seats)
    if in_order(cards) not in allowed:
        raise Refused(f"Seat {seat} plays {'one card' if len(allowed[0]) == 1 else 'two cards of different colours'}")
    event = Event("choose", {"seat": seat, "again": bool(state.choices[seat])})
    state = replace(state, choices=put(state.choices, seat, in_order(cards)))
    return [Step(event, state), *(() if _choosing(state) else settling.reveal(state))]


_TAKERS = {"draw": dealing.draw, "feed": dealing.feed, "choose": _choose, "ask": settling.answer, "duel": settling.duel}
