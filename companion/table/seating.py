"""People taking their seats to other devices, handing them to the computer, and leaving."""

from dataclasses import dataclass, field
from functools import partial

from companion.core.errors import Refused
from companion.core.ports import BOX, abilities_of
from companion.core.text import Text, msg
from companion.core.thinking import Level
from companion.storage.people import Profile
from companion.table.asking import SETTLING_SECONDS, grant, may_move, may_show, note_seen
from companion.table.atmosphere import Atmosphere
from companion.table.company import Company
from companion.table.consent import Request, Requests
from companion.table.device_owners import DeviceOwners
from companion.table.people import STAND_IN_LEVEL, People
from companion.table.presence import GameSlot, Presence
from companion.table.running_game import RunningGame
from companion.table.timing import Scheduler, Task

_ANSWER_SECONDS = 120


@dataclass
class Seating:
    slot: GameSlot
    presence: Presence
    people: People
    company: Company
    owners: DeviceOwners
    requests: Requests
    atmosphere: Atmosphere
    scheduler: Scheduler
    refused: set[tuple[RunningGame, int, str]] = field(default_factory=set)  # each seat that a device may not show

    def take_seat(self, device: str, profile: Profile, first: Task = lambda: None) -> None:
        """Gives a person's seat to a device at once, or asks the table and raises Refused to say so.

        `first` is done just before the seat moves.
        """
        if not self._needs_consent(device, profile.id):
            self._hand_over(device, profile, first)
            return
        name = profile.name
        request = Request(
            f"seat {profile.id}",
            msg("Is that {name} on another device?", name=name),
            msg("The seat, and any secret cards, would move there."),
            msg("Yes, give it the seat"),
            msg("No"),
            self._voters(device),
            partial(self._hand_over, device, profile, first, agreed=True),
            abilities_of(device).shown_as,
            still_stands=lambda: device in self.owners.connected and self.people.get(profile.id) is not None,
            refused=partial(
                self.atmosphere.announce, msg("The table did not give you {name}’s seat.", name=name), device
            ),
            waiting=(device, msg("The table is being asked to give you {name}’s seat.", name=name)),
            seconds=_ANSWER_SECONDS,
        )
        self.requests.insist(request)
        raise Refused(msg("{name} already has a seat. The table is being asked to let you take it.", name=name))

    def leave(self, person: int | None) -> None:
        """The computer finishes their game. Someone who only ever picked an animal is not remembered."""
        profile, game, device = self.people.get(person), self.slot.game, self.owners.device_of(person)
        if profile is None:
            return
        if (place := self.company.place(person)) is not None:
            self.company.remove(place)
        self.owners.release(device)
        seat = self.slot.seat_of(person)
        if game and seat is not None and game.practice:
            self.slot.put_on(None)
        elif game and seat is not None and game.game.has_bots:
            game.give_seat(seat, game.sitters[seat].bot or STAND_IN_LEVEL)
            self.atmosphere.announce(msg("{name} has left. The computer finishes the game.", name=profile.name))
        elif device:
            self.atmosphere.announce(msg("{name} has left the table.", name=profile.name))
        if not profile.last_game and profile.unnamed:
            self.people.forget(profile.id)

    def forget(self, person: int) -> None:
        """Forgets someone for good, unless they have come back to the table meanwhile."""
        if not self.presence.is_here(person):
            self.owners.release(self.owners.device_of(person))
            self.people.forget(person)

    def move_to_the_box(self, person: int | None) -> None:
        """If the seat has secrets, the table is then asked, also if it has said no before."""
        self.refused.clear()
        self.owners.release(self.owners.device_of(person))

    def give_seat(self, game: RunningGame, seat: int, level: Level | None) -> None:
        """Lets the computer play a seat or, with None, gives it back."""
        sitter = game.sitters[seat]
        if level is None and sitter.person is not None:
            self.company.add_person(sitter.person)
        game.give_seat(seat, level)
        covered = msg("The computer plays for {name}.", name=sitter.name)
        self.atmosphere.announce(covered if level else msg("{name} is back.", name=sitter.name))

    def follow_secrets(self, game: RunningGame) -> None:
        """Lets secrets follow their seats, however those moved: at once while that is safe, and else by asking."""
        for seat, sitter in enumerate(game.sitters):
            device = "" if sitter.bot and sitter.person is None else self.owners.asked_on(sitter.person)
            if not game.has_secrets(seat):
                continue
            if seat not in game.secrets.granted or (device and may_move(game, seat, device)):
                grant(game, seat, device)
            if not may_show(game, seat, device):
                if seat in game.must_answer() and not self.owners.is_away(sitter.person):
                    self._ask_to_show(game, seat, device)
            elif device in self.owners.connected and device not in game.secrets.seen_on.get(seat, ()):
                note_seen(game, seat, device)
                self.scheduler.later(SETTLING_SECONDS, partial(self._close_seating, game))

    def _close_seating(self, game: RunningGame) -> None:
        if game is self.slot.game:
            game.note_secrets(looked=True)

    def _ask_to_show(self, game: RunningGame, seat: int, device: str) -> None:
        name, person, holder = game.names[seat], game.sitters[seat].person, game.secrets.granted[seat]

        def refuse() -> None:
            if holder == BOX:
                self.owners.release(device)
            elif person and holder in self.owners.connected and self.owners.owner(holder) is None:
                self.owners.claim(holder, person)
            else:
                self.refused.add((game, seat, device))

        on_the_box = msg("Show {name}’s cards on the box?", name=name)
        request = Request(
            f"seat {person or name}",
            on_the_box if device == BOX else msg("Is that {name} on another device?", name=name),
            msg("The secret cards of that seat were somewhere else until now."),
            msg("Yes, show them there"),
            msg("No"),
            {BOX, *filter(self.owners.is_host, self.owners.connected)}
            if device == BOX
            else {BOX, *self._voters(device)},
            partial(grant, game, seat, device),
            abilities_of(device).shown_as,
            lambda: (
                self.slot.unfinished is game
                and self.owners.asked_on(person) == device
                and not may_show(game, seat, device)
            ),
            refuse,
            waiting=(device, msg("The table is being asked to give you {name}’s seat.", name=name)),
            seconds=_ANSWER_SECONDS,
        )
        if (game, seat, device) not in self.refused:
            self.requests.put(request)

    def _voters(self, device: str) -> set[str]:
        """The others at the table. A host with no other person there agrees for itself."""
        others = {other for other in (BOX, *self.owners.connected) if self.presence.takes_part(other)} - {device}
        is_alone = self.owners.is_host(device) and sum(not sitter.bot for sitter in self.presence.sitters) < 2
        return others | {device} if is_alone else others

    def _needs_consent(self, device: str, person: int) -> bool:
        game, holder, seat = self.slot.game, self.owners.own_screen(person), self.slot.seat_of(person)
        if holder == device or self._is_a_lone_host(device, person):
            return False
        if not self.presence.is_here(person):
            return holder != BOX and self.owners.is_host(holder)  # the table would go with the seat
        # Pads break, so one that is away does not keep another from its seat.
        if self.owners.asked_on(person) != BOX:
            return True
        if game is None or seat is None:
            return False
        return game.sitters[seat].bot is not None or not may_move(game, seat, device)

    def _is_a_lone_host(self, device: str, person: int) -> bool:
        """Whether a host asks for a seat whose phone is gone, with no other player here to agree or to be cheated."""
        free_host = self.owners.is_host(device) and self.owners.owner(device) is None
        all_away = all(sitter.bot or self.owners.is_away(sitter.person) for sitter in self.presence.sitters)
        return free_host and self.owners.is_away(person) and all_away

    def _hand_over(self, device: str, profile: Profile, first: Task, agreed: bool = False) -> None:
        was_here, is_alone = self.presence.is_here(profile.id), self._is_a_lone_host(device, profile.id)
        first()
        game, seat = self.slot.game, self.slot.seat_of(profile.id)
        self.company.add_person(profile.id)
        self.owners.claim(device, profile.id, agreed)
        if game and seat is not None:
            game.give_seat(seat, None)
            if agreed or is_alone:
                grant(game, seat, device)
        self.atmosphere.announce(_arrival(profile.name, device, was_here, waits=game is not None and seat is None))


def _arrival(name: str, device: str, was_here: bool, waits: bool) -> Text:
    if waits:
        return msg("{name} will play in the next game.", name=name)
    if abilities_of(device).shown_as == "pad":
        return msg("{name} now plays on a pad.", name=name)
    if was_here:
        return msg("{name} now plays on a phone.", name=name)
    return msg("{name} has joined on a phone.", name=name)
