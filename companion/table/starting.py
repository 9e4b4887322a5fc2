"""The ways in which a game comes onto the table."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from companion.core.errors import Mistake
from companion.core.game import Game, Games, Puzzle, find_game
from companion.core.match import Match
from companion.core.record import Record
from companion.core.rules import Options
from companion.core.seats import Sitter, character_name, is_even_seat
from companion.core.text import Text, msg, plural
from companion.core.thinking import Level
from companion.honours.honours import Honours
from companion.language import word
from companion.storage import Autosaver
from companion.storage.results import id_by_content
from companion.storage.saves import Save, match_of, save_of
from companion.table.company import MAX_COMPANY, Company, computer, without_spare_computers
from companion.table.device_owners import DeviceOwners
from companion.table.next_game import NextGame
from companion.table.noticeboard import Noticeboard
from companion.table.people import People
from companion.table.practice import Guided, Practice, Puzzling, puzzles_of
from companion.table.presence import GameSlot
from companion.table.recorder import Recorder
from companion.table.running_game import RunningGame, Services

_GATHERED = "company_of"  # the remembered id of the last game whose players became the company


def new_save(record: Record, games: Games, people: People, saver: Autosaver) -> tuple[Match, Save]:
    """Finds the record's people by name, and gives it its ids. Raises Refused, having changed nothing."""
    match = Match(find_game(games, record.game), record)
    match.identify(record.id or (id_by_content(match.record) if match.over else secrets.token_hex(8)))
    people_now = enumerate(people.recognise(match.sitters, match))
    sitters = [replace(sitter, bot=match.level_at(seat, len(match.actions))) for seat, sitter in people_now]
    match.rename([sitter.name for sitter in sitters])
    return match, save_of(match, saver.next_id(), tuple(sitters), imported=match.over)


@dataclass
class Starter:
    games: Games
    slot: GameSlot
    people: People
    company: Company
    owners: DeviceOwners
    honours: Honours
    next_game: NextGame
    noticeboard: Noticeboard
    services: Services

    def start_game(
        self, game: Game, options: Options, watching: Sequence[int | None] = (), rival: Level | None = None
    ) -> None:
        """Seats the company, but for those who watch. Computer players fill up or make room, unless a `rival` plays.

        Straight after a game, the one after its first player starts.
        """
        last, order = self.slot.game, self.company.sitters
        first = (self.company.place(last.sitters[0].person) or 0) + 1 if last and not last.practice else 0
        order = order[first:] + order[:first]
        missing = game.seats[0] - sum(sitter.person not in watching for sitter in order)
        self.company.seat(order if rival else [*order, *[computer()] * missing])
        playing = [sitter for sitter in order if sitter.person not in watching] + [computer()] * missing
        if rival:
            playing = [
                *(sitter for sitter in playing if not sitter.bot),
                *[computer(rival)] * max(game.seats[0] - 1, 1),
            ]
        playing = [sitter for sitter in playing if game.has_bots or not sitter.bot]
        sitters = self._named(game, without_spare_computers(playing, game.seats[-1]))
        wanted = [profile.head_start if (profile := self.people.get(sitter.person)) else 0 for sitter in sitters]
        sizes = {seat: size for seat, size in enumerate(map(game.head_start_size, wanted)) if size}
        record = Record(
            game=game.id,
            title=game.own_title,
            id=secrets.token_hex(8),
            seats=[sitter.seat for sitter in sitters],
            names=[sitter.name for sitter in sitters],
            options={
                option.id: options[option.id]
                for option in game.options
                if option.applies(len(sitters)) and option.allows(options.get(option.id))
            },
            head_start=list(sizes),
            head_start_sizes=list(sizes.values()) if set(sizes.values()) - {1} else [],
        )
        match = Match(game, record)
        self._begin(match, save_of(match, self.services.saver.next_id(), tuple(sitters)))
        announce = self.services.atmosphere.announce
        if watchers := tuple(sitter.name for sitter in order if sitter.person in watching):
            announce(msg("Watching this time: {names}", names=watchers))
        elif resting := len(playing) - len(sitters):
            announce(plural("{n} computer player makes room.", "{n} computer players make room.", resting))

    def start_record(self, record: Record) -> None:
        """Raises Refused, having changed nothing, if the record does not replay."""
        match, save = self._read(record)
        self._gather(save.sitters)
        self._begin(match, save)

    def import_record(self, record: Record, answer: Callable[[int | Text], None]) -> None:
        """Saves the record first, and puts it on the table only if that worked. Answers with its id, or why not."""
        known, saver = {profile.id for profile in self.people.profiles}, self.services.saver
        save = saver.write(self._read(record)[1])

        def saved(failure: Text | None) -> None:
            if failure:
                saver.discard(save.id)
                for stranger in {sitter.person for sitter in save.sitters if sitter.person} - known:
                    self.people.forget(stranger)
                answer(failure)
            else:
                answer(save.id)
                self.resume(save.id)

        self.services.commits.when_saved(saved)

    def reopen(self) -> None:
        """Puts back the game that was on the table before a restart, with those who wait for the next."""
        saver = self.services.saver
        if (id := saver.current) is not None:
            try:
                self.resume(id, gather=saver.recall(_GATHERED, int) != id)
            except Mistake as mistake:
                self.slot.leave()
                self.noticeboard.warn(msg("About your saved games"), mistake.text)

    def resume(self, id: int, gather: bool = True) -> None:
        saver = self.services.saver
        save = saver.read(id)
        match = match_of(save, self.games)
        forgotten = [seat for seat, was in enumerate(save.sitters) if was.person and not self.people.get(was.person)]
        sitters = self.people.recognise(save.sitters, match)
        if gather:
            self._gather(sitters)
        saver.set_current(id)
        running = self._put_on(match, sitters, Recorder(saver, self.honours, save, is_new=False))
        if (tuple(sitters), match.over) != (save.sitters, save.finished):
            running.reseat(sitters)
        if forgotten and not match.over:
            names = tuple(sitters[seat].name for seat in forgotten)
            body = msg(
                "The table had forgotten {names}. This game brings them back, without their old wins.", names=names
            )
            self.noticeboard.warn(msg("Back at the table"), body)

    def change_set_up(self, running: RunningGame, game: Game, options: Options) -> None:
        """Gives the game in cardboard on the table another title, or other options."""
        saver, record = self.services.saver, replace(running.match.record, title=game.own_title, options=dict(options))
        recorder = Recorder(saver, self.honours, saver.read(running.id), is_new=False)
        self._put_on(Match(game, record), running.sitters, recorder).reseat(running.sitters)

    def start_lesson(self, game: Game, people: Sequence[int], only_on: str | None = None) -> None:
        """For these people together, on the table or `only_on` the device of one."""
        lesson, language = game.lesson, self.services.settings.now.language
        assert lesson
        start = None if lesson.start is None else dict(lesson.start)
        rest = Record(game=game.id, seats=["bot:2"] * (lesson.seats - 1), options=dict(lesson.options), start=start)
        learners = self._sitters(people) or [Sitter(word(msg("Learner"), language))]
        self._practise(game, learners, rest, Guided(lesson, learners, word(msg("The team"), language)), only_on)

    def start_puzzle(self, game: Game, person: int, puzzle: Puzzle, shown: bool = False) -> None:
        """With `shown`, the first move is pointed at, and solving it does not count."""
        solved = None if shown else partial(self.honours.puzzles.note, person, game.id, puzzle.id)
        rest = Record(game=game.id, seats=["bot:10"] * (puzzle.seats - 1), start=dict(puzzle.start))
        practice = Puzzling(puzzle, puzzles_of(game).index(puzzle) + 1, solved)
        self._practise(game, self._sitters([person]), rest, practice)

    def _sitters(self, people: Sequence[int]) -> list[Sitter]:
        return [Sitter(profile.name, person=profile.id) for person in people if (profile := self.people.get(person))]

    def _practise(
        self, game: Game, own: Sequence[Sitter], rest: Record, practice: Practice, only_on: str | None = None
    ) -> None:
        """The record lacks the first seat, which is theirs."""
        match = Match(game, replace(rest, seats=[own[0].name, *rest.seats]))
        running = RunningGame(match, (own[0], *match.sitters[1:]), self.services, practice=practice, only_on=only_on)
        self.people.seat_for(self.services.saver.last_id, own)
        if only_on:
            self.slot.lessons[only_on] = running
        else:
            self.slot.put_on(running)
        running.begin()

    def _named(self, game: Game, sitters: Sequence[Sitter]) -> list[Sitter]:
        """Gives each computer player its level, if that is the table's to pick, and its character's name."""
        taken, named = self.people.names, []
        people = [self.people.get(sitter.person) for sitter in sitters if not sitter.bot]
        for sitter in sitters:
            if sitter.bot:
                level = self.honours.even_level(game, people) if sitter.even else sitter.bot
                sitter = replace(sitter, bot=level, name=character_name(level, taken))
            taken.append(sitter.name)
            named.append(sitter)
        return named

    def _read(self, record: Record) -> tuple[Match, Save]:
        """`bot:even` gets its level."""
        even = list(map(is_even_seat, record.seats))
        if any(even):
            people = [self.people.named(seat) for seat in record.seats if ":" not in seat]
            level = self.honours.even_level(find_game(self.games, record.game), people)
            record = replace(record, seats=[f"bot:{level}" if is_even_seat(seat) else seat for seat in record.seats])
        match, save = new_save(record, self.games, self.people, self.services.saver)
        sitters = tuple(replace(sitter, even=is_even) for sitter, is_even in zip(save.sitters, even, strict=True))
        return match, replace(save, sitters=sitters)

    def _gather(self, sitters: Sequence[Sitter]) -> None:
        """Makes a game's players the company. Others stay if they hold a device, and are told if they cannot."""
        playing = {sitter.person for sitter in sitters} - {None}
        others = [sitter for sitter in self.company.sitters if sitter.person not in {None, *playing}]
        staying = [sitter for sitter in others if self.owners.device_of(sitter.person)][: MAX_COMPANY - len(playing)]
        self.company.seat([*sitters, *staying])
        if leaving := [sitter for sitter in others if sitter not in staying]:
            names = tuple(sitter.name for sitter in leaving)
            self.services.atmosphere.announce(msg("Not in this game: {names}", names=names))
            for sitter in leaving:
                self.owners.release(self.owners.device_of(sitter.person))

    def _begin(self, match: Match, save: Save) -> None:
        """A game is one of the open cup's if it is played here from its first move."""
        save = replace(save, cup=None if match.actions else self.honours.cup_for(match.game.id))
        self._put_on(match, save.sitters, Recorder(self.services.saver, self.honours, save, is_new=True)).begin()
        if save.cup:
            number, count = len(self.honours.ledger.standings(save.cup).played) + 1, len(save.cup.games)
            self.services.atmosphere.announce(msg("Family cup: game {number} of {count}", number=number, count=count))

    def _put_on(self, match: Match, sitters: Sequence[Sitter], recorder: Recorder) -> RunningGame:
        running = RunningGame(match, sitters, self.services, recorder)
        self.people.seat_for(self.services.saver.last_id, sitters)
        self.next_game.choose_game(running.game)
        self.services.saver.remember(_GATHERED, running.id)
        self.slot.put_on(running)
        return running
