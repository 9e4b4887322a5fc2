"""Made-up saves. The journal never reads a game's rules, so they need none."""

from msgspec.structs import replace

from companion.core.record import Record
from companion.core.seats import read_seats
from companion.storage.people import PROFILES, Profile
from companion.storage.saves import Placing, Save

PEOPLE = {"Ann": 1, "Ben": 2, "Cy": 3}


def made_up(id, moves=3, winners=None, seats=("Ann", "Ben"), game="quackville"):
    record = Record(game=game, seats=list(seats), actions=[f"move {id} {number}" for number in range(moves)])
    sitters = tuple(replace(sitter, person=PEOPLE.get(sitter.name)) for sitter in read_seats(seats))
    save = Save(id, record, sitters, b'{"moves":%d}' % moves, 1)
    if winners is None:
        return save
    placings = tuple(
        Placing(sitter.person, sitter.bot, seat in winners, 2 if winners and seat not in winners else 1)
        for seat, sitter in enumerate(sitters)
    )
    return replace(save, finished=True, winners=winners, placings=placings)


def introduce(journal):
    journal.remember(PROFILES, [Profile(id, name, "frog", "#f58a2e") for name, id in PEOPLE.items()])


def folder_content(folder):
    """SQLite's index of its log is shared memory in which even readers leave marks, so only its name counts."""
    return {path.name: path.name.endswith("-shm") or path.read_bytes() for path in folder.iterdir()}
