"""What the journal keeps of a person."""

import secrets
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from companion.core.text import Text, msg

PROFILES = "profiles"  # the remembered list of Profile, oldest first
NEXT_PERSON = "next_person"  # the remembered id for the next new person; no id is ever given out twice
CHILD_AGE = 6  # of a small child
PERSONAL = "person:"  # begins each `personal_key`

ANIMALS: dict[str, Text] = {
    "frog": msg("Frog"),
    "otter": msg("Otter"),
    "rabbit": msg("Rabbit"),
    "hedgehog": msg("Hedgehog"),
    "owl": msg("Owl"),
    "turtle": msg("Turtle"),
    "cat": msg("Cat"),
    "bear": msg("Bear"),
    "mouse": msg("Mouse"),
    "duck": msg("Duck"),  # last, as two of the games are full of them
}
COLOURS: dict[str, Text] = {
    "#f58a2e": msg("Orange"),
    "#3f8fd2": msg("Blue"),
    "#4f9d55": msg("Green"),
    "#8657b8": msg("Purple"),
    "#ffc53d": msg("Yellow"),
    "#d9534a": msg("Red"),
    "#f29ac0": msg("Pink"),
    "#7cc6d6": msg("Turquoise"),
}


class Profile(Struct, frozen=True):
    id: int
    name: str
    animal: str
    colour: str
    head_start: int = 0  # its size, from 1 to 3, or 0 for none
    open_hand: bool = False
    helper: bool = False
    warns_only: bool = False  # the Helper's second step: no pictures to choose from
    child: bool = False  # a small one
    unnamed: bool = False  # they are only called after their animal
    sticker: str = ""  # the id of the one that their animal wears
    habits: dict[str, str] = {}  # the last answer to each prompt that is remembered
    uid: str = ""  # tells them from whoever has their id in another table's backup
    last_game: int = 0  # the id of the latest that they sat down to
    merged: tuple[int, ...] = ()  # the ids of those who turned out to be this person


def new_profile(id: int, name: str, others: Sequence[Profile], animal: str | None = None) -> Profile:
    """A profile with the animal and the colour that the others use least."""
    animal = animal or _least_used(ANIMALS, (other.animal for other in others))
    return Profile(id, name, animal, _least_used(COLOURS, (other.colour for other in others)), uid=secrets.token_hex(8))


def merged_ids(profiles: Iterable[Profile]) -> dict[int, int]:
    """Today's id of each person who was merged into another."""
    return {earlier: profile.id for profile in profiles for earlier in profile.merged}


def personal_key(person: int, topic: str = "") -> str:
    """A key for lists of ids by game, such as solved puzzles. They are forgotten and merged with the person."""
    return f"{PERSONAL}{person}:{topic}"


def _least_used(options: Iterable[str], used: Iterable[str]) -> str:
    return min(options, key=Counter(used).__getitem__)
