"""The ten levels. The weak ones follow feelings that people have, and the strong ones guess what the others will do."""

from typing import NamedTuple

from companion.games.hick_hack.boxed.rules.pieces import VALUES, is_fleet
from companion.games.hick_hack.boxed.rules.state import View
from companion.games.hick_hack.shared.farm import is_fox, place_of


class Character(NamedTuple):
    fear: float = 0  # keeps its birds out of rich yards, and loves its foxes wherever they go
    greed: float = 0  # goes for corn, and overlooks the foxes
    thought: float = 0  # how closely it follows what it has worked out, for each point
    guesses: int | None = 0  # at the rivals' cards, for each move; None for as many as there is time for


CHARACTERS = {
    1: Character(fear=1.2),
    2: Character(fear=0.5),
    3: Character(fear=0.15),
    4: Character(greed=0.05),
    5: Character(greed=0.17),
    6: Character(greed=0.35),
    7: Character(greed=0.7),
    8: Character(greed=0.2, thought=0.6, guesses=5),
    9: Character(thought=1.6, guesses=20),
    10: Character(thought=6, guesses=None),
}


def feeling(character: Character, view: View, card: str) -> float:
    """How much it likes a card without thinking."""
    corn = sum(view.yards[place_of(card)])
    if is_fox(card):
        return character.greed * (corn - 2)
    return character.greed * corn + character.fear * (1 - 0.5 * corn + is_fleet(card))


def feels_like_fighting(view: View, seat: int) -> bool:
    """Without counting: it fights when its bird is the strongest there."""
    strengths = {visit.seat: VALUES[visit.card] for visit in view.contenders()}
    return strengths.pop(seat) > max(strengths.values())
