"""Who someone is: newcomers, new names, and two people who turn out to be one."""

from dataclasses import dataclass, field
from functools import partial

from companion.core.errors import Refused
from companion.core.seats import name_key, tidy_name
from companion.core.text import Text, msg
from companion.language import word
from companion.storage.people import ANIMALS, Profile
from companion.table.atmosphere import Atmosphere
from companion.table.company import Company
from companion.table.consent import Request, Requests
from companion.table.device_owners import DeviceOwners
from companion.table.people import People
from companion.table.presence import GameSlot, Presence
from companion.table.seating import Seating
from companion.table.timing import Task


@dataclass
class Naming:
    slot: GameSlot
    presence: Presence
    seating: Seating
    people: People
    company: Company
    owners: DeviceOwners
    requests: Requests
    atmosphere: Atmosphere
    _introduced: dict[str, int] = field(default_factory=dict)  # by phone, the new person whom it brought

    def add_animal(self, animal: str, language: str) -> None:
        """A new person, who is called after their animal until they give a name."""
        self.company.check_room()
        self.company.add_person(self.people.meet(word(ANIMALS[animal], language), animal, unnamed=True).id)

    def join(self, device: str, typed: str, animal: str, language: str) -> None:
        """A phone says who it is, by a name or by an animal alone. If it has a person here, it corrects their name."""
        nameless = animal in ANIMALS and not typed.strip()
        name = word(ANIMALS[animal], language) if nameless else tidy_name(typed)
        known, own = self.people.named(name), self.owners.owner(device)
        is_here, meet = (
            known is not None and self.presence.is_here(known.id),
            partial(self._meet, device, name, animal, nameless),
        )
        if own and self.presence.is_here(own):
            self.rename(device, own, name)
        elif known is None or (nameless and is_here):
            meet()
        elif is_here or known.id == self.owners.last_owner(device):
            self.join_as(device, known.id)
        else:
            body = msg("Then your wins and stickers are waiting for you.")
            self._ask_if_known(device, known, body, partial(self.join_as, device, known.id), meet if nameless else None)

    def join_as(self, device: str, person: int) -> None:
        """A phone picks someone whom the table knows. A first try at a name does not stay on as a player on the box."""
        if known := self.people.get(person):
            mistake = self._introduced.get(device) if self._is_a_first_try(device) else None
            mend = partial(self.merge, mistake, known.id) if mistake else lambda: None
            self.seating.take_seat(device, known, mend)

    def rename(self, device: str, person: int, typed: str) -> None:
        """Everything else that is theirs stays. A name that the table knows is a question to the device."""
        name, profile = tidy_name(typed), self.people.get(person)
        if profile is None or name == profile.name:
            return
        known, is_own = self.people.named(name), self.owners.owner(device) == person
        if known in (None, profile):
            self._check_not_a_computers(name)
            self.people.change(person, name=name, unnamed=False)
            self._reseat()
            self.atmosphere.announce(msg("{old} is now called {name}.", old=profile.name, name=name))
            return
        assert known
        are_rivals = None not in (self.slot.seat_of(person), self.slot.seat_of(known.id))
        if is_own and (are_rivals or (self._is_a_first_try(device) and self.presence.is_here(known.id))):
            self.join_as(device, known.id)
        elif are_rivals:
            raise Refused(msg("The table already knows someone called {name}.", name=known.name))
        else:
            merge = partial(self.merge, person, known.id)
            same = partial(self.seating.take_seat, device, known, merge) if is_own else merge
            self._ask_if_known(device, known, merging_words(profile, known), same)

    def merge(self, other: int, into: int) -> None:
        """Their games, ratings, stickers, cups and seat come together, under the name of `into`."""
        gone, kept = self.people.get(other), self.people.get(into)
        if gone and kept and gone != kept:
            self.people.merge(gone.id, kept.id)
            self.owners.merge(gone.id, kept.id)
            self.company.seat(self.company.sitters)
            self._reseat()
            self.atmosphere.announce(msg("{old} is now called {name}.", old=gone.name, name=kept.name))

    def _meet(self, device: str, name: str, animal: str, unnamed: bool) -> None:
        self._check_not_a_computers(name)
        self.company.check_room()
        newcomer = self.people.meet(name, animal if animal in ANIMALS else None, unnamed)
        self._introduced[device] = newcomer.id
        self.seating.take_seat(device, newcomer)

    def _is_a_first_try(self, device: str) -> bool:
        """Whether the phone has brought a new person, who has not played yet."""
        own = self.people.get(self.owners.owner(device))
        return own is not None and own.id == self._introduced.get(device) and not own.last_game

    def _ask_if_known(self, device: str, known: Profile, body: Text, yes: Task, no: Task | None = None) -> None:
        other_name = msg("Then add a letter, so that we can tell you from {name}.", name=known.name)
        request = Request(
            f"known {device}",
            msg("Are you the {name} we know?", name=known.name),
            body,
            msg("Yes, that is me"),
            msg("No, I am someone else"),
            {device},
            yes,
            known.animal,
            still_stands=lambda: self.people.get(known.id) is not None,
            refused=no or partial(self.atmosphere.announce, other_name, device),
        )
        self.requests.insist(request)

    def _reseat(self) -> None:
        if game := self.slot.game:
            game.reseat(self.people.reseated(game.sitters, game.match.over or not game.game.has_bots))

    def _check_not_a_computers(self, name: str) -> None:
        for sitter in self.slot.game.sitters if self.slot.game else ():
            if sitter.person is None and name_key(sitter.name) == name_key(name):
                raise Refused(msg("{name} is a computer player. Please choose another name.", name=sitter.name))


def merging_words(other: Profile, into: Profile) -> Text:
    return msg(
        "{other} and {name} become one person for good, with the games of both.", other=other.name, name=into.name
    )
