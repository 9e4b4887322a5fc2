"""What a card or a throw is likely to bring."""

from typing import NamedTuple

from companion.games.quackville.rules.cards import BUILDINGS, Building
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


def card_odds(state: State, seat: int, card: Building) -> Odds:
    """For one more copy. Its owner throws the dice that suit it, if they may, and rivals those that suit their town."""
    town, others = state.players[seat], state.others(seat)
    dice = 1 if card.rolls[0] <= 6 else 2
    throws = [] if card.colour == "red" else [dice if "boat_dock" in town.landmarks else 1]
    if card.colour in ("blue", "red"):
        throws += [likely_dice(state.players[other]) for other in others]
    pays = takings(state, seat, card)
    return Odds(dice, chance(card, dice), pays, pays * sum(chance(card, count) for count in throws))


def takings(state: State, seat: int, card: Building) -> int:
    """What one copy brings this seat each time that it works, if the payers have it."""
    payers = len(state.players) - 1 if card.colour == "purple" and not card.from_richest else 1
    return card_pays(card, state.players[seat]) * payers


def worth_a_round(state: State, seat: int, card: Building) -> float:
    """The coins that one more copy should bring while everybody has one turn, with what it adds to other cards."""
    town = state.players[seat]
    helped = [other for other in BUILDINGS.values() if card.id in other.per]
    added = sum(other.pays * town.count(other.id) * chance(other, town.most_dice) for other in helped)
    return card_odds(state, seat, card).per_round + added


def chance(card: Building, dice: int) -> float:
    return sum(CHANCES[dice].get(total, 0) for total in card.rolls)


def likely_dice(town: Town) -> int:
    """The number of dice with which a town earns more on its own throw."""
    if town.most_dice == 1:
        return 1
    own = [(BUILDINGS[card_id], count) for card_id, count in town.buildings.items()]
    income = [(card, count * card_pays(card, town)) for card, count in own if card.colour != "red"]
    return max((1, 2), key=lambda dice: sum(chance(card, dice) * coins for card, coins in income))


def expected_gain(state: State, dice: int) -> float:
    """The mean change in the roller's purse from one throw, red cards included."""
    return sum(odds * gains(state, total)[state.turn] for total, odds in CHANCES[dice].items())


def rounded(coins: float) -> float:
    """To one decimal, or to two where that would show something as nothing."""
    return (round(coins, 1) or round(coins, 2)) + 0.0  # the sum turns -0.0 into 0.0
