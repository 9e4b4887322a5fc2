"""Levels 1 to 9, which make the mistakes that people make. Each looks at a purchase once, whatever the clock says."""

from math import log
from random import Random
from typing import NamedTuple

from companion.games.quackville.bot.model import Position
from companion.games.quackville.bot.search import glance
from companion.games.quackville.rules.cards import BUILDINGS, LANDMARKS

_FONDNESS = 0.15  # for a favourite card, in the log-odds of winning


class Temper(NamedTuple):
    """How a level goes wrong at the market."""

    impulse: float = 0  # how often it buys what it fancies, without weighing anything
    distraction: float = 0.75  # how often a fancy then wins over a landmark that it could build
    copies: int = 2  # how many of each card it fancies
    blur: float = 0  # its error in the log-odds of winning when it does weigh, as a standard deviation
    favourite: str = ""  # a card that it overrates


TEMPERS = {
    1: Temper(impulse=1, copies=3),
    2: Temper(impulse=1),
    3: Temper(impulse=0.66, blur=0.3, favourite="duck_farm"),
    4: Temper(impulse=0.46, blur=0.3, favourite="snack_hut"),
    5: Temper(impulse=0.3, blur=0.3, favourite="reed_bed"),
    6: Temper(impulse=0.16, blur=0.3, favourite="bread_stall"),
    7: Temper(blur=0.3),
    8: Temper(blur=0.19),
    9: Temper(blur=0.11),
}


def shop(temper: Temper, again: bool, position: Position, rng: Random) -> str | None:
    """The card that a player of this temper buys, or None to save. `again`: the throw gives another turn."""
    if temper.impulse == 1 or (temper.impulse and rng.random() < temper.impulse):
        return _follow_fancy(temper, position, rng)
    chances = glance(position, again)

    def appeal(card_id: str | None) -> float:
        return _log_odds(chances[card_id]) + rng.gauss(_FONDNESS * (card_id == temper.favourite), temper.blur)

    return max(chances, key=appeal)


def _follow_fancy(temper: Temper, position: Position, rng: Random) -> str | None:
    """Wants a bit of everything that can pay, builds no combinations and never saves on purpose."""
    cards, affordable = position.estates[0].cards, position.affordable()
    landmarks = [card_id for card_id in affordable if card_id in LANDMARKS]
    fancied = [
        card_id
        for card_id in affordable
        if card_id in BUILDINGS and cards[card_id] < temper.copies and _can_pay(position, card_id)
    ]
    if landmarks and (not fancied or rng.random() > temper.distraction):
        return landmarks[0]
    return min(fancied, key=lambda card_id: cards[card_id] + rng.random(), default=None)


def _can_pay(position: Position, card_id: str) -> bool:
    card, cards = BUILDINGS[card_id], position.estates[0].cards
    if card.per and not any(cards[other] for other in card.per):
        return False
    throwers = {"red": position.estates[1:], "blue": position.estates}.get(card.colour, position.estates[:1])
    return card.rolls[0] <= 6 or any("boat_dock" in estate.built for estate in throwers)


def _log_odds(chance: float) -> float:
    return log((chance + 1e-9) / (1 - chance + 1e-9))
