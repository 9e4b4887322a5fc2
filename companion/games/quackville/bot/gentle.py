"""The two levels that are meant to lose."""

from math import log
from random import Random

from companion.games.quackville.bot.model import Position
from companion.games.quackville.bot.search import glance
from companion.games.quackville.rules.cards import BUILDINGS, LANDMARKS

MISJUDGEMENT = 0.3  # medium's error in the log-odds of winning, as a standard deviation
DISTRACTION = 0.75  # how often easy, with the coins for a landmark, goes for a building that it fancies


def misjudge(position: Position, again: bool, rng: Random) -> str | None:
    """Medium sees a large difference between two purchases, but not a small one."""
    chances = glance(position, again)
    return max(chances, key=lambda card_id: _log_odds(chances[card_id]) + rng.gauss(0, MISJUDGEMENT))


def collect(position: Position, rng: Random) -> str | None:
    """Easy wants a bit of everything that can pay, builds no combinations and never saves on purpose."""
    cards, affordable = position.estates[0].cards, position.affordable()
    landmarks = [card_id for card_id in affordable if card_id in LANDMARKS]
    fancied = [card_id for card_id in affordable if card_id in BUILDINGS and _is_tempting(position, card_id)]
    if landmarks and (not fancied or rng.random() > DISTRACTION):
        return landmarks[0]
    return min(fancied, key=lambda card_id: cards[card_id] + rng.random(), default=None)


def _is_tempting(position: Position, card_id: str) -> bool:
    card, cards = BUILDINGS[card_id], position.estates[0].cards
    if cards[card_id] >= 2 or (card.per and not any(cards[other] for other in card.per)):
        return False
    throwers = {"red": position.estates[1:], "blue": position.estates}.get(card.colour, position.estates[:1])
    return card.rolls[0] <= 6 or any("boat_dock" in estate.built for estate in throwers)


def _log_odds(chance: float) -> float:
    return log((chance + 1e-9) / (1 - chance + 1e-9))
