"""Who pays whom for a throw."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.games.quackville.rules.cards import BUILDINGS, Building
from companion.games.quackville.rules.state import State, Town


class Payment(NamedTuple):
    payer: int | None  # None is the bank
    payee: int
    card: str
    copies: int
    due: int
    paid: int  # less than is due when the payer runs out


def card_pays(card: Building, town: Town) -> int:
    """What one copy earns in this town, from each payer."""
    if card.per:
        return card.pays * sum(town.count(other) for other in card.per)
    return card.pays + (card.arcade and "arcade" in town.landmarks)


def payments(state: State, total: int) -> Iterator[tuple[Payment, State]]:
    """Each payment for a throw by the seat whose turn it is, in order, with the state after it."""
    for payee, card in _claims(state, total):
        town = state.players[payee]
        due = town.count(card.id) * card_pays(card, town)
        for payer in _payers(state, card) if due else ():
            paid = due if payer is None else min(due, state.players[payer].coins)
            state = state.with_coins(payee, paid)
            if payer is not None:
                state = state.with_coins(payer, -paid)
            yield Payment(payer, payee, card.id, town.count(card.id), due, paid), state


def gains(state: State, total: int) -> list[int]:
    """How a throw would change each purse."""
    after = state
    for _, later in payments(state, total):
        after = later
    return [new.coins - old.coins for old, new in zip(state.players, after.players, strict=True)]


def _claims(state: State, total: int) -> list[tuple[int, Building]]:
    roller, others = state.turn, state.others(state.turn)
    owners = {"red": others[::-1], "green": [roller], "blue": [roller, *others], "purple": [roller]}
    cards = [card for card in BUILDINGS.values() if total in card.rolls]
    return [
        (seat, card) for colour, seats in owners.items() for seat in seats for card in cards if card.colour == colour
    ]


def _payers(state: State, card: Building) -> list[int] | list[None]:
    if card.colour == "red":
        return [state.turn]
    if card.colour != "purple":
        return [None]
    others = state.others(state.turn)
    return [max(others, key=lambda seat: state.players[seat].coins)] if card.from_richest else others
