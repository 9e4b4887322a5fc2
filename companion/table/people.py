"""The people whom the table knows. Each has an id for life, so that a new name changes nothing else."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.match import Match
from companion.core.seats import Sitter, free_name, name_key
from companion.core.text import msg
from companion.core.thinking import Level
from companion.storage import Autosaver
from companion.storage.people import NEXT_PERSON, PROFILES, Profile, merged_ids, new_profile, personal_key

MOST_PEOPLE = 1000
STAND_IN_LEVEL: Level = "medium"


class People:
    def __init__(self, saver: Autosaver) -> None:
        self._saver = saver
        self._profiles = {known.id: known for known in saver.recall(PROFILES, list[Profile]) or ()}
        self.merged = merged_ids(self.profiles)

    @property
    def profiles(self) -> list[Profile]:
        """In the order in which they were met."""
        return list(self._profiles.values())

    @property
    def latest_first(self) -> list[Profile]:
        """Those who have not played yet, and then by their last game."""
        return sorted(self.profiles, key=lambda known: (known.last_game > 0, -known.last_game))

    @property
    def names(self) -> list[str]:
        return [known.name for known in self._profiles.values()]

    def get(self, person: int | None) -> Profile | None:
        return self._profiles.get(self.merged.get(person or 0, person or 0))

    def named(self, name: str) -> Profile | None:
        """Two who were met before their names counted as one are each found by their own spelling."""
        key = name_key(name)
        alike = (known for known in self._profiles.values() if name_key(known.name) == key)
        return max(alike, key=lambda known: known.name == name, default=None)

    def check_room(self, newcomers: int = 1) -> None:
        if len(self._profiles) + newcomers > MOST_PEOPLE:
            raise Refused(msg("The table knows {count} people, and has no room for more.", count=len(self._profiles)))

    def meet(self, name: str, animal: str | None = None, unnamed: bool = False) -> Profile:
        """A new person, with a number after their name if someone has it."""
        self.check_room()
        id = max(self._saver.recall(NEXT_PERSON, int) or 1, max(self._profiles, default=0) + 1)
        self._saver.remember(NEXT_PERSON, id + 1)
        profile = new_profile(id, free_name(name, self.names), self.profiles, animal)
        return self._store(replace(profile, unnamed=unnamed))

    def change(self, person: int | None, **changes: Any) -> None:
        if profile := self.get(person):
            self._store(replace(profile, **changes))

    def note_habit(self, person: int | None, prompt: str, key: str) -> None:
        if profile := self.get(person):
            self.change(profile.id, habits={**profile.habits, prompt: key})

    def seat_for(self, saved_game: int, sitters: Sequence[Sitter]) -> None:
        """Notes that they have played lately."""
        for sitter in sitters:
            self.change(sitter.person, last_game=max(saved_game, 1))

    def merge(self, other: int, into: int) -> None:
        """Makes one person of two, with the name, the animal and the helps of `into`."""
        gone, kept = self._profiles[other], self._profiles[into]
        for key in self._saver.keys(personal_key(other)):
            own = personal_key(into, key.removeprefix(personal_key(other)))
            first, second = (self._saver.recall(each, dict[str, list[str]]) or {} for each in (own, key))
            both = {
                topic: list(dict.fromkeys(first.get(topic, []) + second.get(topic, []))) for topic in first | second
            }
            self._saver.remember(own, both)
        self.forget(other)
        merged, last_game = (*kept.merged, other, *gone.merged), max(kept.last_game, gone.last_game)
        self.change(into, merged=merged, last_game=last_game, sticker=kept.sticker or gone.sticker)

    def forget(self, person: int) -> None:
        """Removes their profile and all under their personal keys. Their games stay, and count for the others."""
        self._profiles.pop(person, None)
        self._save()
        for key in self._saver.keys(personal_key(person)):
            self._saver.remember(key, None)

    def recognise(self, sitters: Sequence[Sitter], match: Match) -> list[Sitter]:
        """Gives each seat that began as a person's its person: by id, else by name, else someone new.

        Whoever was forgotten stays so once the game is over. Raises Refused, changing nothing, if there is no room.
        """
        found: dict[int, Profile | None] = {}  # by seat; None for someone to meet
        for seat, sitter in enumerate(sitters):
            if sitter.person and not (self.get(sitter.person) or match.over):
                found[seat] = None
            elif not (sitter.person or sitter.bot or match.sitters[seat].bot):
                known = self.named(sitter.name)
                found[seat] = None if known in found.values() else known
        self.check_room(list(found.values()).count(None))
        ids = {seat: (known or self.meet(sitters[seat].name)).id for seat, known in found.items()}
        seated = [replace(sitter, person=ids.get(seat, sitter.person)) for seat, sitter in enumerate(sitters)]
        # A record's own capitals are kept, so that it exports as it came.
        return [
            replace(today, name=written.name) if name_key(written.name) == name_key(today.name) else today
            for written, today in zip(
                sitters, self.reseated(seated, match.over or not match.game.has_bots), strict=True
            )
        ]

    def reseated(self, sitters: Sequence[Sitter], is_over: bool = True) -> list[Sitter]:
        """With the ids and the names that they have today, no two alike.

        Someone who was merged with a rival keeps the seat of the id that stayed; the computer finishes the other.
        """
        profiles = [self.get(sitter.person) for sitter in sitters]
        own = {
            profile.id: seat
            for seat, profile in sorted(
                enumerate(profiles), key=lambda pair: sitters[pair[0]].person not in self.merged
            )
            if profile
        }
        taken, today = [profile.name for profile in profiles if profile], []
        for seat, (sitter, profile) in enumerate(zip(sitters, profiles, strict=True)):
            if profile and own[profile.id] == seat:
                today.append(replace(sitter, name=profile.name, person=profile.id))
                continue
            other = Sitter(sitter.name, sitter.bot or STAND_IN_LEVEL) if profile and not is_over else sitter
            today.append(replace(other, name=free_name(sitter.name, taken)))
            taken.append(today[-1].name)
        return today

    def _store(self, profile: Profile) -> Profile:
        self._profiles[profile.id] = profile
        self._save()
        return profile

    def _save(self) -> None:
        self.merged = merged_ids(self.profiles)
        self._saver.remember(PROFILES, self.profiles)
