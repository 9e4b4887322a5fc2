"""Who is here for the next game, in the order in which they sit. People come before computer players."""

from collections.abc import Iterable

from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.seats import Sitter, character_name, free_name
from companion.core.text import msg
from companion.core.thinking import Level
from companion.language import word
from companion.storage import Autosaver
from companion.table.people import People
from companion.table.settings import Settings

MAX_COMPANY = 6


def computer(level: Level | None = None) -> Sitter:
    """A computer player, as yet with no name. With no level, the table picks an even one before each game."""
    return Sitter("", level or "1", even=level is None)


class Company:
    def __init__(self, saver: Autosaver, people: People, settings: Settings) -> None:
        self._saver = saver
        self._people = people
        self._settings = settings
        self._sitters = self._tidied(saver.recall("company", list[Sitter]) or ())

    def __len__(self) -> int:
        return len(self._sitters)

    @property
    def sitters(self) -> list[Sitter]:
        """With the names that they have now."""
        taken, named = self._people.names if len(self.people) < len(self) else [], []
        for sitter in self._sitters:
            if profile := self._people.get(sitter.person):
                name = profile.name
            elif sitter.bot and not sitter.even:
                name = character_name(sitter.bot, taken)
            else:
                name = free_name(word(msg("Computer"), self._settings.now.language), taken)
            taken.append(name)
            named.append(replace(sitter, name=name))
        return named

    @property
    def people(self) -> list[int]:
        return [sitter.person for sitter in self._sitters if sitter.person is not None]

    def place(self, person: int | None) -> int | None:
        places = (place for place, sitter in enumerate(self._sitters) if sitter.person == person)
        return None if person is None else next(places, None)

    def check_room(self) -> None:
        """Raises Refused if one more person cannot join."""
        if len(self.people) >= MAX_COMPANY:
            raise Refused(msg("The table is full."))

    def add_person(self, person: int) -> None:
        """At a full table, the last computer player gives up its place."""
        if self.place(person) is None:
            self.check_room()
            self.seat([*self._sitters, Sitter("", person=person)])

    def add_computer(self) -> None:
        if len(self) >= MAX_COMPANY:
            raise Refused(msg("The table is full."))
        self.seat([*self._sitters, computer()])

    def set_level(self, place: int, level: Level | None) -> None:
        self.seat([*self._sitters[:place], computer(level), *self._sitters[place + 1 :]])

    def remove(self, place: int) -> None:
        self.seat(self._sitters[:place] + self._sitters[place + 1 :])

    def move(self, place: int, target: int) -> None:
        sitters = list(self._sitters)
        sitters.insert(target, sitters.pop(place))
        self.seat(sitters)

    def seat(self, sitters: Iterable[Sitter]) -> None:
        self._sitters = self._tidied(sitters)
        self._saver.remember("company", self._sitters)

    def _tidied(self, sitters: Iterable[Sitter]) -> list[Sitter]:
        """Each known person once and as themselves, whoever covered for them, and the computer players that fit."""
        kept: list[Sitter] = []
        for sitter in sitters:
            if (known := self._people.get(sitter.person)) and all(other.person != known.id for other in kept):
                kept.append(Sitter("", person=known.id))
            elif sitter.bot and sitter.person is None:
                kept.append(computer(None if sitter.even else sitter.bot))
        return without_spare_computers(kept, MAX_COMPANY)[:MAX_COMPANY]


def without_spare_computers(sitters: list[Sitter], seats: int) -> list[Sitter]:
    """Leaves out the last computer players, as far as it takes to fit the seats."""
    computers = [place for place, sitter in enumerate(sitters) if sitter.bot]
    spare = computers[::-1][: max(len(sitters) - seats, 0)]
    return [sitter for place, sitter in enumerate(sitters) if place not in spare]
