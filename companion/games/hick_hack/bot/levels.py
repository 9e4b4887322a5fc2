"""The ten levels. The weak ones follow feelings that people have, and the strong ones play the game out."""

from typing import NamedTuple

from companion.games.hick_hack.rules.state import View
from companion.games.hick_hack.shared.farm import is_fox, place_of


class Character(NamedTuple):
    fear: float = 0  # cannot wait to play its foxes, and keeps its chickens from full troughs for fear of others'
    greed: float = 0  # goes for plenty of food and saves its foxes for a good haul, but counts no cards
    thought: float = 0  # how closely it follows what it has worked out, for each whole chance of winning
    guesses: int | None = 0  # at the hidden hands, for each move; None for as many as there is time for
    instinct: float = 0  # the chance of winning that it takes a point of instinct for, in its first guesses


CHARACTERS = {
    1: Character(fear=2.5),
    2: Character(fear=1),
    3: Character(fear=0.35),
    4: Character(greed=0.02),
    5: Character(greed=0.2),
    6: Character(greed=0.45),
    7: Character(greed=1),
    8: Character(greed=0.5, thought=20, guesses=6),
    9: Character(greed=0.2, thought=80, guesses=24),
    10: Character(thought=600, guesses=None, instinct=0.04),
}


def feeling(character: Character, view: View, card: str) -> float:
    """How much it likes a card without thinking."""
    food = view.worth(view.troughs[place_of(card)]) * (1 if view.score == "tokens" else 0.6)
    if is_fox(card):
        return character.greed * (2 * food - 3)
    return character.greed * (1.2 * food - 1) + character.fear * (0.7 - 1.3 * food)
