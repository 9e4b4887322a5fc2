"""Who pays whom for a throw."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from companion.games.quackville.rules.cards import Building, Landmark, Power
from companion.games.quackville.rules.state import State, Town


class Payment(NamedTuple):
    payer: int | None  # None is the bank
    payee: int
    card: str  # a building, or a landmark that pays by itself
    copies: int
    due: int
    paid: int  # less than is due when the payer runs out
    owner: int  # of the card: the payee, unless this is a treat for a guest


def times(card: Building, town: Town, roller: Town) -> int:
    """How many things the card counts; 1 if it counts nothing."""
    match card.effect:
        case "per card":
            return sum(town.count(other) for other in card.per)
        case "per landmark":
            return len(roller.landmarks)
        case "per kind":
            return len(town.buildings)
    return 1


def helpers(card: Building, town: Town, landmarks: Mapping[str, Landmark]) -> list[Landmark]:
    """The town's landmarks that add to each copy's pay."""
    return [landmarks[card_id] for card_id in town.landmarks if landmarks[card_id].helps(card)]


def card_pays(card: Building, town: Town, roller: Town, landmarks: Mapping[str, Landmark]) -> int:
    """What one copy earns in this town, from each payer."""
    if card.effect == "top up":
        return max(0, card.pays - town.coins)
    return card.pays * times(card, town, roller) + sum(landmark.pays for landmark in helpers(card, town, landmarks))


def payments(state: State, total: int) -> Iterator[tuple[Payment, State]]:
    """Each payment for a throw by the seat whose turn it is, in order, with the state after it."""
    earned = 0
    for owner, card in _claims(state, total):
        copies = state.players[owner].count(card.id)
        for payer, payee, due in _dues(state, owner, card):
            paid = copies * due if payer is None else min(copies * due, state.players[payer].coins)
            state = state.with_coins(payee, paid)
            if payer is not None:
                state = state.with_coins(payer, -paid)
            earned += paid * (payee == state.turn)
            yield Payment(payer, payee, card.id, copies, copies * due, paid, owner), state
    if not earned:
        yield from landmark_pays(state, "comfort")


def landmark_pays(state: State, power: Power) -> Iterator[tuple[Payment, State]]:
    """The payment of the roller's landmark with this power, if there is one."""
    if card := state.town.having(power):
        seat = state.turn
        yield Payment(None, seat, card.id, 1, card.pays, card.pays, seat), state.with_coins(seat, card.pays)


def paid_out(state: State, total: int) -> State:
    return [state, *(after for _, after in payments(state, total))][-1]


def gains(state: State, total: int) -> list[int]:
    """How a throw would change each purse."""
    return [new.coins - old.coins for old, new in zip(state.players, paid_out(state, total).players, strict=True)]


def _claims(state: State, total: int) -> list[tuple[int, Building]]:
    roller, others = state.turn, state.others(state.turn)
    owners = {"red": others[::-1], "green": [roller], "blue": [roller, *others], "purple": [roller]}
    cards = [card for card in state.buildings.values() if total in card.rolls]
    return [
        (seat, card)
        for colour, seats in owners.items()
        for seat in seats
        for card in cards
        if card.colour == colour and card.id in state.players[seat].buildings
    ]


def _dues(state: State, owner: int, card: Building) -> list[tuple[int | None, int, int]]:
    """For one copy: each payer, payee and sum."""
    due = card_pays(card, state.players[owner], state.town, state.landmarks)
    dues = [(payer, owner, due) for payer in _payers(state, card) if due]
    return dues + [(None, guest, card.treat) for guest in state.others(owner) if card.treat]


def _payers(state: State, card: Building) -> list[int] | list[None]:
    if card.colour == "red":
        return [state.turn]
    if card.colour != "purple" or card.effect == "top up":
        return [None]
    others = state.others(state.turn)
    return [max(others, key=lambda seat: state.players[seat].coins)] if card.effect == "from richest" else others
