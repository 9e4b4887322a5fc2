"""Which drawings each game has for its animals, its food and its feeding places."""

from collections.abc import Callable
from typing import NamedTuple

from companion.games.hick_hack.boxed.presenter import words as boxed_words
from companion.games.hick_hack.shared.farm import Visit, is_fox

_FOX_POSES = {"fed": "_happy", "beaten": "_dizzy"}
_BIRD_POSES = {"fed": "_happy", "beaten": "_scared", "chased": "_scared", "eaten": "_scared"}


class Look(NamedTuple):
    dish: str  # with a field for the colour
    food: str  # with a field for its worth
    animal: Callable[[str], str]  # a card's animal
    number: Callable[[str], str]  # what is printed on a card; "" where a card is one picture
    piece_size: int = 62
    pens: tuple[str, ...] = ()  # each place's ground, if it is fenced off

    def pose(self, visit: Visit) -> str:
        if is_fox(visit.card):
            cheated = bool(visit.prey) and all("fleet" in bird for bird in visit.prey)
            return self.animal(visit.card) + _FOX_POSES.get("beaten" if cheated else visit.fate, "")
        return self.animal(visit.card) + _BIRD_POSES.get(visit.fate, "")


SIMPLE = Look(
    "hick_hack/{}_trough", "hick_hack/token_{}", lambda card: f"hick_hack/{card.partition('_')[2]}", lambda card: ""
)
BOXED = Look(
    boxed_words.picture("{}_bowl"),
    boxed_words.picture("cube_{}"),
    boxed_words.animal_picture,
    boxed_words.number,
    92,
    ("#f8cdbf", "#fbe9a6", "#c9e8b3", "#c3e1f5", "#ddccf1", "#cfcdd6"),
)
