"""Levels 1 to 9, which make the mistakes that people make. Each looks at a purchase once, whatever the clock says."""

from math import log
from random import Random
from typing import NamedTuple

from companion.games.quackville.bot.model import Position
from companion.games.quackville.bot.search import glance
from companion.games.quackville.rules.cards import DIE_FACES, Building

_FONDNESS = 0.15  # for a favourite card, in the log-odds of winning


class Temper(NamedTuple):
    """How a level goes wrong at the market."""

    impulse: float = 0  # how often it buys what it fancies, without weighing anything
    distraction: float = 0.75  # how often a fancy then wins over a landmark that it could build
    copies: int = 2  # how many of each card it fancies
    blur: float = 0  # its error in the log-odds of winning when it does weigh, as a standard deviation
    favourite: int = 0  # a number whose cards it overrates


TEMPERS = {
    1: Temper(impulse=1, distraction=0.79, copies=3),
    2: Temper(impulse=1),
    3: Temper(impulse=0.66, blur=0.3, favourite=2),
    4: Temper(impulse=0.46, blur=0.3, favourite=3),
    5: Temper(impulse=0.3, blur=0.3, favourite=1),
    6: Temper(impulse=0.16, blur=0.3, favourite=4),
    7: Temper(blur=0.3),
    8: Temper(blur=0.18),
    9: Temper(blur=0.07),
}


def shop(temper: Temper, again: bool, position: Position, rng: Random) -> str | None:
    """The card that a player of this temper buys, or None to save. `again`: the throw gives another turn."""
    if temper.impulse == 1 or (temper.impulse and rng.random() < temper.impulse):
        return _follow_fancy(temper, position, rng)
    chances = glance(position, again)
    favourites = {card.id for card in position.estates[0].market.buildings if temper.favourite in card.rolls}

    def appeal(card_id: str | None) -> float:
        return _log_odds(chances[card_id]) + rng.gauss(_FONDNESS * (card_id in favourites), temper.blur)

    return max(chances, key=appeal)


def _follow_fancy(temper: Temper, position: Position, rng: Random) -> str | None:
    """Wants a bit of everything that can pay, builds no combinations and never saves on purpose."""
    mine, affordable = position.estates[0], position.affordable()
    landmarks = [card_id for card_id in affordable if card_id in mine.unbuilt]
    fancied = [
        card.id
        for card in mine.market.buildings
        if card.id in affordable and mine.count(card.id) < temper.copies and _can_pay(position, card)
    ]
    if landmarks and (not fancied or rng.random() > temper.distraction):
        return min(landmarks, key=lambda card_id: mine.unbuilt[card_id] + rng.random())
    return min(fancied, key=lambda card_id: mine.count(card_id) + rng.random(), default=None)


def _can_pay(position: Position, card: Building) -> bool:
    if card.per and not any(other == card.id or position.estates[0].count(other) for other in card.per):
        return False
    throwers = {"red": position.estates[1:], "blue": position.estates}.get(card.colour, position.estates[:1])
    return card.rolls[0] <= DIE_FACES or any("two dice" in estate.powers for estate in throwers)


def _log_odds(chance: float) -> float:
    return log((chance + 1e-9) / (1 - chance + 1e-9))
