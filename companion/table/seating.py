"""People arriving, changing their names, taking their seats to other devices, and leaving."""

from functools import partial

from companion.core.errors import Refused
from companion.core.ports import BOX, abilities_of
from companion.core.seats import Sitter, free_name, name_key, tidy_name
from companion.core.text import Text, msg
from companion.core.thinking import Level
from companion.language import LANGUAGES, word
from companion.storage.people import ANIMALS, Profile
from companion.table.consent import Request
from companion.table.running_game import RunningGame
from companion.table.table import Table

STAND_IN_LEVEL: Level = "medium"
_ANSWER_SECONDS = 120


def add_animal(table: Table, animal: str, language: str) -> None:
    """A new person, who is called after their animal until they give a name."""
    table.company.check_room()
    table.company.add_person(table.people.meet(_animals_name(table, animal, language), animal).id)


def join(table: Table, device: str, typed: str, animal: str, language: str) -> None:
    """A phone says who it is. If it has a person already, a name that nobody has corrects theirs."""
    name = _animals_name(table, animal, language) if animal in ANIMALS and not typed.strip() else tidy_name(typed)
    known, own = table.people.named(name), table.people.get(table.owners.owner(device))
    if own and table.is_here(own.id) and known in (None, own):
        rename(table, own.id, name)
    elif known:
        take_seat(table, device, known)
    else:
        _check_not_a_computers(table, name)
        table.company.check_room()
        _hand_over(table, device, table.people.meet(name, animal if animal in ANIMALS else None))


def take_seat(table: Table, device: str, profile: Profile) -> None:
    """Gives a person's seat to a device at once, or asks the table and raises Refused to say so."""
    if not table.is_here(profile.id):
        table.company.check_room()
    if not _needs_consent(table, device, profile.id):
        _hand_over(table, device, profile)
        return
    name = profile.name
    voters = {other for other in (BOX, *table.owners.connected) if table.takes_part(other) and other != device}
    request = Request(
        f"seat {profile.id}",
        msg("Is that {name} on another device?", name=name),
        msg("The seat, and any secret cards, would move there."),
        msg("Yes, give it the seat"),
        msg("No"),
        voters,
        partial(_hand_over, table, device, profile),
        abilities_of(device).shown_as,
        still_stands=lambda: device in table.owners.connected and table.people.get(profile.id) is not None,
        refused=partial(table.atmosphere.announce, msg("The table did not give you {name}’s seat.", name=name), device),
        seconds=_ANSWER_SECONDS,
    )
    if not table.requests.put(request):
        raise Refused(msg("The table is still being asked about a seat. Try again in a moment."))
    table.atmosphere.sound("turn")
    raise Refused(msg("{name} already has a seat. The table is being asked to let you take it.", name=name))


def rename(table: Table, person: int, typed: str) -> None:
    """Everything else that is theirs stays: the animal, the colour, the seat and the record."""
    name, profile, game = tidy_name(typed), table.people.get(person), table.game
    if profile is None or name == profile.name:
        return
    _check_not_a_computers(table, name)
    table.people.rename(person, name)
    if game and (seat := game.seat_of(person)) is not None:
        game.rename(seat, name)
    table.atmosphere.announce(msg("{old} is now called {name}.", old=profile.name, name=name))


def leave(table: Table, person: int) -> None:
    """The computer finishes their game. Someone who only ever picked an animal is not remembered."""
    profile, game, device = table.people.get(person), table.game, table.owners.device_of(person)
    if profile is None:
        return
    if (place := table.company.place(person)) is not None:
        table.company.remove(place)
    table.owners.release(device)
    seat = game.seat_of(person) if game and not game.match.over else None
    if game and seat is not None and game.is_practice:
        table.put_on(None)
    elif game and seat is not None:
        game.give_seat(seat, game.sitters[seat].bot or STAND_IN_LEVEL)
        table.atmosphere.announce(msg("{name} has left. The computer finishes the game.", name=profile.name))
    elif device:
        table.atmosphere.announce(msg("{name} has left the table.", name=profile.name))
    if table.people.is_newcomer(person) and _is_called_after_an_animal(profile):
        table.people.forget(person)


def forget(table: Table, person: int) -> None:
    """Forgets someone for good, unless they have come back to the table meanwhile."""
    if not table.is_here(person):
        table.owners.release(table.owners.device_of(person))
        table.people.forget(person)


def give_seat(table: Table, game: RunningGame, seat: int, level: Level | None) -> None:
    """Lets the computer play a seat or, with None, gives it back."""
    sitter = game.sitters[seat]
    if level is None and sitter.person is not None:
        table.company.add_person(sitter.person)
    game.give_seat(seat, level)
    back, covered = msg("{name} is back.", name=sitter.name), msg("The computer plays for {name}.", name=sitter.name)
    table.atmosphere.announce(covered if level else back)


def _needs_consent(table: Table, device: str, person: int) -> bool:
    game, holder = table.game, table.owners.screen_of(person)
    seat = game.seat_of(person) if game and not game.match.over else None
    if holder == device or _is_a_lone_host(table, device, person):
        return False
    if not table.is_here(person):
        return holder != BOX and table.owners.is_host(holder)  # the table would go with the seat
    # Pads break, so one that is away does not keep another from its seat.
    if table.owners.asked_on(person) != BOX:
        return True
    if game is None or seat is None:
        return False
    if game.sitters[seat].bot:
        return True
    hands = game.hands
    return game.has_secrets(seat) and (hands.seen_elsewhere(seat, device) or hands.knows_another(seat, device))


def _is_a_lone_host(table: Table, device: str, person: int) -> bool:
    """Whether a host asks for a seat whose phone is gone, with no other player here to agree or to be cheated."""

    def is_present(sitter: Sitter) -> bool:
        return not sitter.bot and not table.owners.is_away(sitter.person)

    free_host = table.owners.is_host(device) and table.owners.owner(device) is None
    return free_host and table.owners.is_away(person) and not any(map(is_present, table.sitters))


def _hand_over(table: Table, device: str, profile: Profile) -> None:
    game, earlier, was_here = table.game, table.owners.owner(device), table.is_here(profile.id)
    seat = game.seat_of(profile.id) if game and not game.match.over else None
    table.company.add_person(profile.id)
    if earlier not in (None, profile.id):
        _leave_behind(table, earlier)
    table.owners.claim(device, profile.id)
    if game and seat is not None:
        game.give_seat(seat, None)
    table.atmosphere.announce(_arrival(profile.name, device, was_here, waits=game is not None and seat is None))


def _leave_behind(table: Table, person: int | None) -> None:
    """A device turns out to be someone else's. Its first name must not stay on as a player on the box."""
    if person is not None and table.people.is_newcomer(person):
        leave(table, person)
        table.people.forget(person)


def _arrival(name: str, device: str, was_here: bool, waits: bool) -> Text:
    if waits:
        return msg("{name} will play in the next game.", name=name)
    if abilities_of(device).shown_as == "pad":
        return msg("{name} now plays on a pad.", name=name)
    if was_here:
        return msg("{name} now plays on a phone.", name=name)
    return msg("{name} has joined on a phone.", name=name)


def _check_not_a_computers(table: Table, name: str) -> None:
    for sitter in table.game.sitters if table.game else ():
        if table.people.get(sitter.person) is None and name_key(sitter.name) == name_key(name):
            raise Refused(msg("{name} is a computer player. Please choose another name.", name=sitter.name))


def _animals_name(table: Table, animal: str, language: str) -> str:
    return free_name(word(ANIMALS[animal], language), table.people.names)


def _is_called_after_an_animal(profile: Profile) -> bool:
    return any(profile.name.rstrip(" 0123456789") == word(ANIMALS[profile.animal], code) for code in LANGUAGES)
