"""Made-up saves, and short ways to write and read a journal. It never reads a game's rules, so they need none."""

from msgspec.structs import replace

from companion.core.record import Record
from companion.core.seats import read_seats
from companion.honours.ledger import Ledger
from companion.storage.batch import Batch
from companion.storage.database import as_json
from companion.storage.people import PROFILES, Profile, merged_ids
from companion.storage.saves import Placing, Save

PEOPLE = {"Ann": 1, "Ben": 2, "Cy": 3}
PROFILE_LIST = [Profile(id, name, "frog", "#f58a2e", uid=name) for name, id in PEOPLE.items()]


def made_up(id, moves=3, winners=None, seats=("Ann", "Ben"), game="quackville"):
    actions = [f"move {id} {number}" for number in range(moves)]
    record = Record(game=game, id=f"game-{id}", seats=list(seats), actions=actions)
    sitters = tuple(replace(sitter, person=PEOPLE.get(sitter.name)) for sitter in read_seats(seats))
    save = Save(id, record, sitters, f'{{"moves":{moves}}}', 1)
    if winners is None:
        return save
    placings = tuple(
        Placing(sitter.person, sitter.bot, seat in winners, 2 if winners and seat not in winners else 1)
        for seat, sitter in enumerate(sitters)
    )
    return replace(save, placings=placings)


def write(journal, save, stored=0, current=False):
    journal.apply(Batch({save.id: (save, stored)}, memory={"current": str(save.id)} if current else {}))


def delete(journal, id):
    journal.apply(Batch(deleted={id}))


def remember(journal, key, value):
    journal.apply(Batch(memory={key: as_json(value)}))


def introduce(journal):
    remember(journal, PROFILES, PROFILE_LIST)


def fame(source):
    """Of a journal or an autosaver."""
    profiles = source.recall(PROFILES, list[Profile]) or []
    return Ledger(source.results(), merged_ids(profiles)).fame(profiles)


def ids(summaries):
    return [game.save.id for game in summaries]


def folder_content(folder):
    """SQLite's index of its log is shared memory in which even readers leave marks, so only its name counts."""
    return {path.name: path.name.endswith("-shm") or path.read_bytes() for path in folder.iterdir()}
