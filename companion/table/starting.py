"""The ways in which a game comes onto the table."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from companion.core.errors import Mistake
from companion.core.game import Game, Puzzle, find_game
from companion.core.match import Match
from companion.core.record import Record
from companion.core.rules import Options
from companion.core.seats import Sitter, character_name, free_name, is_even_seat, name_key
from companion.core.text import Text, msg, plural
from companion.core.thinking import Level
from companion.language import word
from companion.storage.saves import match_of, save_of
from companion.table.company import MAX_COMPANY, computer, without_spare_computers
from companion.table.guided_game import GuidedGame
from companion.table.puzzle_game import PuzzleGame
from companion.table.running_game import RunningGame
from companion.table.table import Table

_GATHERED = "company_of"  # the remembered id of the last game whose players became the company


def next_order(table: Table, last: RunningGame) -> list[Sitter]:
    """The company, turned so that the one after the last game's first player starts."""
    sitters = table.company.sitters
    first = (table.company.place(last.sitters[0].person) or 0) + 1
    return sitters[first:] + sitters[:first]


def start_game(table: Table, game: Game, options: Options, order: Sequence[Sitter], watching: Sequence[int]) -> None:
    """Seats the company in this order, but for those who watch. Computer players fill up, or make room."""
    order = list(order)
    missing = game.seats[0] - sum(sitter.person not in watching for sitter in order)
    table.company.seat([*order, *[computer()] * missing])
    playing = [sitter for sitter in order if sitter.person not in watching] + [computer()] * missing
    sitters = _named(table, game, without_spare_computers(playing, game.seats[-1]))
    wanted = [profile.head_start if (profile := table.people.get(sitter.person)) else 0 for sitter in sitters]
    sizes = {seat: size for seat, size in enumerate(map(game.head_start_size, wanted)) if size}
    record = Record(
        game=game.id,
        seats=[sitter.seat for sitter in sitters],
        names=[sitter.name for sitter in sitters],
        options={
            option.id: options[option.id]
            for option in game.options
            if option.applies(len(sitters)) and options.get(option.id) in option.values
        },
        head_start=list(sizes),
        head_start_sizes=list(sizes.values()) if set(sizes.values()) - {1} else [],
    )
    _begin(table, Match(game, record), sitters)
    if watchers := tuple(sitter.name for sitter in order if sitter.person in watching):
        table.atmosphere.announce(msg("Watching this time: {names}", names=watchers))
    elif resting := len(playing) - len(sitters):
        table.atmosphere.announce(plural("{n} computer player makes room.", "{n} computer players make room.", resting))


def start_record(table: Table, record: Record) -> None:
    """Raises Refused, having changed nothing, if the record does not replay."""
    match, sitters = _read(table, record)
    _gather(table, sitters)
    _begin(table, match, sitters)


def import_record(table: Table, record: Record, answer: Callable[[int | Text], None]) -> None:
    """Saves the record first, and puts it on the table only if that worked. Answers with its id, or with why not."""
    known = table.people.profiles
    match, sitters = _read(table, record)
    strangers = [profile.id for profile in table.people.profiles if profile not in known]
    id = table.saver.next_id()
    table.saver.write(save_of(match, id, tuple(sitters)))

    def saved(failure: Text | None) -> None:
        if failure:
            table.saver.discard(id)
            for person in strangers:
                table.people.forget(person)
            answer(failure)
        else:
            answer(id)
            resume(table, id)

    table.saving.when_saved(saved)


def reopen(table: Table) -> None:
    """Puts back the game that was on the table before a restart, with those who wait for the next."""
    if (id := table.saver.current) is not None:
        try:
            resume(table, id, gather=table.saver.recall(_GATHERED, int) != id)
        except Mistake as mistake:
            table.leave_game()
            table.noticeboard.warn(msg("About your saved games"), mistake.text)


def resume(table: Table, id: int, gather: bool = True) -> None:
    save = table.saver.read(id)
    match = match_of(save, table.games)
    sitters = _recognised(table, save.sitters, match)
    if gather:
        _gather(table, sitters)
    table.saver.set_current(id)
    _put_on(table, RunningGame(id, match, sitters, table.next_chance(), table.services, save.handovers))


def start_lesson(table: Table, game: Game, person: int | None) -> None:
    assert game.lesson
    profile = table.people.get(person)
    name = profile.name if profile else word(msg("Learner"), table.settings.now.language)
    lesson = GuidedGame(game, game.lesson, Sitter(name, person=person), table.services)
    table.put_on(lesson)
    lesson.begin()


def start_puzzle(table: Table, game: Game, person: int | None, puzzle: Puzzle, shown: bool = False) -> None:
    """With `shown`, the first move is pointed at, and solving it does not count."""
    profile = table.people.get(person)
    if profile is None:
        table.put_on(None)
        return
    solved = None if shown else partial(table.honours.puzzles.note_solved, profile.id, game.id, puzzle.id)
    running = PuzzleGame(game, puzzle, Sitter(profile.name, person=profile.id), table.services, solved)
    table.people.sat_down(profile.id)
    table.put_on(running)
    running.begin()


def _even_level(table: Table, game: Game, sitters: Sequence[Sitter]) -> Level:
    return table.honours.even_level(game, [table.people.get(sitter.person) for sitter in sitters if not sitter.bot])


def _named(table: Table, game: Game, sitters: Sequence[Sitter]) -> list[Sitter]:
    """Gives each computer player its level, if that is the table's to pick, and its character's name."""
    taken, named = table.people.names, []
    for sitter in sitters:
        if sitter.bot:
            level = _even_level(table, game, sitters) if sitter.even else sitter.bot
            sitter = replace(sitter, bot=level, name=character_name(level, taken))
        taken.append(sitter.name)
        named.append(sitter)
    return named


def _read(table: Table, record: Record) -> tuple[Match, list[Sitter]]:
    game, even = find_game(table.games, record.game), list(map(is_even_seat, record.seats))
    if any(even):
        people = [
            Sitter(seat, person=known.id if (known := table.people.named(seat)) else None) for seat in record.seats
        ]
        level = _even_level(table, game, [sitter for sitter in people if ":" not in sitter.name])
        record = replace(record, seats=[f"bot:{level}" if is_even_seat(seat) else seat for seat in record.seats])
    match = Match(game, record)
    sitters = [replace(sitter, even=is_even) for sitter, is_even in zip(match.sitters, even, strict=True)]
    return match, _recognised(table, sitters, match)


def _recognised(table: Table, sitters: Sequence[Sitter], match: Match) -> list[Sitter]:
    """Finds or meets the person of each seat that began as a person's, and calls them by today's name."""
    found: list[Sitter] = []
    for sitter, first in zip(sitters, match.sitters, strict=True):
        profile = table.people.get(sitter.person)
        if profile is None and not first.bot and not (match.over and sitter.person):  # else they were forgotten
            taken = {other.person for other in (*found, *sitters)}
            known = table.people.named(sitter.name)
            profile = table.people.meet(
                free_name(sitter.name, table.people.names) if known and known.id in taken else sitter.name
            )
        if profile:
            # A record's own capitals are kept, so that it exports as it came.
            name = sitter.name if name_key(sitter.name) == name_key(profile.name) else profile.name
            sitter = replace(sitter, name=name, person=profile.id)
        found.append(sitter)
    people = [sitter.name for sitter in found if table.people.get(sitter.person)]
    return [
        sitter if table.people.get(sitter.person) else replace(sitter, name=free_name(sitter.name, people))
        for sitter in found
    ]


def _gather(table: Table, sitters: Sequence[Sitter]) -> None:
    """Makes a game's players the company. Others stay if they hold a device, and are told if they cannot."""
    playing = {sitter.person for sitter in sitters} - {None}
    others = [sitter for sitter in table.company.sitters if sitter.person is not None and sitter.person not in playing]
    staying = [sitter for sitter in others if table.owners.device_of(sitter.person)][: MAX_COMPANY - len(playing)]
    table.company.seat([*sitters, *staying])
    if leaving := [sitter for sitter in others if sitter not in staying]:
        table.atmosphere.announce(msg("Not in this game: {names}", names=tuple(sitter.name for sitter in leaving)))
        for sitter in leaving:
            table.owners.release(table.owners.device_of(sitter.person))


def _begin(table: Table, match: Match, sitters: Sequence[Sitter]) -> None:
    running = RunningGame(table.saver.next_id(), match, sitters, table.next_chance(), table.services)
    _put_on(table, running)
    running.begin()


def _put_on(table: Table, running: RunningGame) -> None:
    for sitter in running.sitters:
        table.people.sat_down(sitter.person)
    table.plan.choose_game(running.game)
    table.saver.remember(_GATHERED, running.id)
    table.put_on(running)
