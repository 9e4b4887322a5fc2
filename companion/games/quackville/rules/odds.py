"""What a card or a throw is likely to bring."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from companion.games.quackville.rules.cards import DIE_FACES, Building
from companion.games.quackville.rules.payout import card_pays, gains
from companion.games.quackville.rules.state import State, Town

CHANCES = {
    1: dict.fromkeys(range(1, 7), 1 / 6),
    2: {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)},
}


class Odds(NamedTuple):
    dice: int  # the number of dice that `chance` is for
    chance: float  # that one throw makes the card's number
    pays: int  # each time, if the payers have it
    per_round: float  # expected coins while everybody has one turn


def throws(dice: int) -> list[tuple[int, ...]]:
    """Each is as likely as any other."""
    return list(product(range(1, DIE_FACES + 1), repeat=dice))


def card_odds(state: State, seat: int, card: Building, rivals: Sequence[int] = ()) -> Odds:
    """For one more copy. Its owner throws the dice that suit it, if they may. Pass `rivals_dice` for many cards."""
    dice = 1 if card.rolls[0] <= DIE_FACES else 2
    counts = [] if card.colour == "red" else [min(dice, state.players[seat].most_dice)]
    if card.colour in ("blue", "red"):
        counts += rivals or rivals_dice(state, seat)
    pays = takings(state, seat, card)
    return Odds(dice, chance(card, dice), pays, pays * sum(chance(card, count) for count in counts))


def takings(state: State, seat: int, card: Building) -> int:
    """How much more the card brings this seat each time with one more copy, if the payers have it."""
    town = state.players[seat]
    now = _all_copies(state, seat, card, town) if card.id in town.buildings else 0
    return _all_copies(state, seat, card, town.with_card(card.id)) - now


def best_payer(state: State, seat: int) -> int:
    """The rival who pays most for a card that counts the roller's landmarks."""
    return max(state.others(seat), key=lambda other: len(state.players[other].landmarks))


def income(state: State, seat: int) -> float:
    """The coins that this seat's buildings should bring while everybody has one turn."""
    rivals = rivals_dice(state, seat)
    waiting = [(card, coins) for card, coins in _earners(state, seat) if card.colour in ("blue", "red")]
    passive = sum(coins * chance(card, dice) for card, coins in waiting for dice in rivals)
    return _own_throw(_earners(state, seat), likely_dice(state, seat)) + passive


def chance(card: Building, dice: int) -> float:
    return sum(CHANCES[dice].get(total, 0) for total in card.rolls)


def likely_dice(state: State, seat: int) -> int:
    """The number of dice with which a town earns more on its own throw."""
    if state.players[seat].most_dice == 1:
        return 1
    return max((1, 2), key=partial(_own_throw, _earners(state, seat)))


def rivals_dice(state: State, seat: int) -> list[int]:
    return [likely_dice(state, other) for other in state.others(seat)]


def expected_gain(state: State, dice: int) -> float:
    """The mean change in the roller's purse from one throw that is kept, red cards included."""
    return sum(odds * gains(state, total)[state.turn] for total, odds in CHANCES[dice].items())


def rounded(coins: float) -> float:
    """To one decimal, or to two where that would show something as nothing."""
    return (round(coins, 1) or round(coins, 2)) + 0.0  # the sum turns -0.0 into 0.0


def _own_throw(earners: list[tuple[Building, int]], dice: int) -> float:
    return sum(coins * chance(card, dice) for card, coins in earners if card.colour != "red")


def _earners(state: State, seat: int) -> list[tuple[Building, int]]:
    cards = (state.buildings[card_id] for card_id in state.players[seat].buildings)
    return [(card, _all_copies(state, seat, card, state.players[seat])) for card in cards]


def _all_copies(state: State, seat: int, card: Building, town: Town) -> int:
    """If this seat had this town."""
    roller = state.players[best_payer(state, seat)] if card.colour == "red" else town
    payers = len(state.players) - 1 if card.colour == "purple" and card.effect == "flat" else 1
    return town.count(card.id) * card_pays(card, town, roller, state.landmarks) * payers
