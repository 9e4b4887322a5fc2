"""`companion import`: makes a record the current game."""

from contextlib import closing
from pathlib import Path

import click
from msgspec.structs import replace

from companion.cli.places import Places, with_places
from companion.cli.running import ask_and_wait
from companion.core import wire
from companion.core.match import Match
from companion.core.seats import Sitter, free_name, name_key
from companion.files.records import read_record
from companion.games import GAMES
from companion.link import NoEngine
from companion.storage import CURRENT, Journal
from companion.storage.batch import Batch
from companion.storage.database import as_json
from companion.storage.lock import hold_data_folder
from companion.storage.people import NEXT_PERSON, PROFILES, Profile, new_profile
from companion.storage.saves import save_of


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@with_places
def command(places: Places, file: Path) -> None:
    """Make a record the current game.

    FILE is YAML or JSON, or - for standard input. An unfinished game stays in the saves.
    """
    match = read_record(file, GAMES)
    try:
        id: int = ask_and_wait(places.data, wire.Import(match.record))
    except NoEngine:
        id = _save(places.data, match)
    click.echo(f"Imported {match.game.title} as game {id}.")


def _save(data: Path, match: Match) -> int:
    with hold_data_folder(data), closing(Journal(data)) as journal:
        id = journal.next_id()
        sitters, people = _with_people(match.sitters, journal)
        memory = {key: as_json(value) for key, value in (people | {CURRENT: id}).items()}
        journal.apply(Batch({id: (save_of(match, id, sitters), 0)}, memory=memory))
        for notice in journal.notices:
            click.echo(str(notice), err=True)
        return id


def _with_people(sitters: tuple[Sitter, ...], journal: Journal) -> tuple[tuple[Sitter, ...], dict[str, object]]:
    """Finds each person by name, or makes a profile. Returns the sitters with ids, and what is to be remembered."""
    profiles = journal.recall(PROFILES, list[Profile]) or []
    next_person = journal.recall(NEXT_PERSON, int) or 1
    seated: list[Sitter] = []
    for sitter in sitters:
        free = (known for known in profiles if known.id not in [other.person for other in seated])
        profile = next((known for known in free if name_key(known.name) == name_key(sitter.name)), None)
        if profile is None and not sitter.bot:
            profile = new_profile(next_person, free_name(sitter.name, [known.name for known in profiles]), profiles)
            profiles.append(profile)
            next_person += 1
        seated.append(replace(sitter, person=profile.id) if profile and not sitter.bot else sitter)
    return tuple(seated), {PROFILES: profiles, NEXT_PERSON: next_person}
