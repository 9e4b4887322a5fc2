"""The people whom the table knows. Each has an id for life, so that a new name changes nothing else."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.seats import name_key
from companion.core.text import msg
from companion.storage import Autosaver
from companion.storage.people import NEXT_PERSON, PROFILES, Profile, new_profile

MAX_PROFILES = 60


class People:
    def __init__(self, saver: Autosaver, at_the_table: Callable[[int], bool]) -> None:
        self._saver = saver
        self._at_the_table = at_the_table
        self._profiles = {known.id: known for known in saver.recall(PROFILES, list[Profile]) or ()}
        self._newcomers: set[int] = set()

    @property
    def profiles(self) -> list[Profile]:
        """In the order in which they were met."""
        return list(self._profiles.values())

    @property
    def names(self) -> list[str]:
        return [known.name for known in self._profiles.values()]

    def get(self, person: int | None) -> Profile | None:
        return None if person is None else self._profiles.get(person)

    def named(self, name: str) -> Profile | None:
        key = name_key(name)
        return next((known for known in self._profiles.values() if name_key(known.name) == key), None)

    def is_newcomer(self, person: int) -> bool:
        """Whether they were met just now, and have not yet sat down to a game."""
        return person in self._newcomers

    def meet(self, name: str, animal: str | None = None) -> Profile:
        """The person of that name, who is new if nobody has it."""
        if known := self.named(name):
            return known
        if len(self._profiles) >= MAX_PROFILES:
            self._make_room()
        id = max(self._saver.recall(NEXT_PERSON, int) or 1, max(self._profiles, default=0) + 1)
        self._saver.remember(NEXT_PERSON, id + 1)
        self._newcomers.add(id)
        return self._store(new_profile(id, name, self.profiles, animal))

    def sat_down(self, person: int | None) -> None:
        self._newcomers -= {person}

    def change(self, person: int, **changes: Any) -> None:
        """Anything but the name."""
        if profile := self.get(person):
            self._store(replace(profile, **changes))

    def rename(self, person: int, name: str) -> None:
        other = self.named(name)
        if other and other.id != person:
            raise Refused(msg("The table already knows someone called {name}.", name=other.name))
        self._store(replace(self._profiles[person], name=name))

    def note_habit(self, person: int | None, prompt: str, key: str) -> None:
        if profile := self.get(person):
            self.change(profile.id, habits={**profile.habits, prompt: key})

    def forget(self, person: int) -> None:
        self._profiles.pop(person, None)
        self._newcomers.discard(person)
        self._saver.forget(person)

    def _make_room(self) -> None:
        """Forgets the earliest person who never finished a game, or else the earliest of all."""
        famous = {fame.person for fame in self._saver.fame()}
        self.forget(min((id for id in self._profiles if not self._at_the_table(id)), key=famous.__contains__))

    def _store(self, profile: Profile) -> Profile:
        self._profiles[profile.id] = profile
        self._saver.remember(PROFILES, self.profiles)
        return profile
