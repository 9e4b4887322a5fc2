"""An evening as a state machine, beside a plain model of who played and won what."""

import dataclasses
import shutil
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from uuid import uuid4

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from companion.core.errors import Refused
from companion.files.records import parse_record, record_as_yaml
from companion.rehearsal.rig import Rig
from companion.storage.saves import match_of
from tests.support import last_crumb

GAMES = {id: dataclasses.replace(last_crumb.GAME, id=id) for id in ("first", "second")}
names = st.sampled_from(["Ann", "ANN", "Ben", "Bne", "Cy", "Mia \u2764", "Mia \u2764\ufe0f", "Di"])
phones = st.sampled_from(["phone:a", "phone:b", "phone:c"])
picks = st.integers(0, 7)


def plain_key(name):
    return name.lower().replace("\ufe0f", "")


@dataclass
class Played:
    game: str
    people: list  # by seat; None for a computer player
    identity: object
    cup: int | None = None
    covered: set = field(default_factory=set)  # the seats that the computer plays now
    moves: list = field(default_factory=list)  # each is a seat, the crumbs, and whether a person made it
    imported: bool = False

    @property
    def winner(self):
        return self.moves[-1][0] if sum(crumbs for _, crumbs, _ in self.moves) == 13 else None

    def earner(self, seat):
        made = [by_person for mover, _, by_person in self.moves if mover == seat]
        return self.people[seat] if 2 * sum(made) >= len(made) else None


@dataclass
class Model:
    names: dict = field(default_factory=dict)  # by person
    games: dict = field(default_factory=dict)  # by saved game
    finished: list = field(default_factory=list)
    cup: int | None = None

    def named(self, name):
        return next((person for person, own in self.names.items() if plain_key(own) == plain_key(name)), None)

    def merge(self, other, into):
        del self.names[other]
        for played in self.games.values():
            played.people = [into if person == other else person for person in played.people]

    def counted(self):
        games = [self.games[id] for id in self.finished if id in self.games]
        seen = [(played.identity, [move[:2] for move in played.moves]) for played in games if not played.imported]
        for played in games:
            same = played.identity, [move[:2] for move in played.moves]
            if not played.imported or same not in seen:
                seen.append(same)
                yield played

    def records(self):
        """How often each person has played and won each game."""
        played, won = Counter(), Counter()
        for game in self.counted():
            played.update((person, game.game) for person in {*map(game.earner, range(len(game.people)))})
            won[game.earner(game.winner), game.game] += 1
        return {key: (count, won[key]) for key, count in played.items() if key[0] in self.names}

    def to_play(self, cup):
        return set(GAMES) - {played.game for played in self.counted() if played.cup == cup}


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.data = Path(mkdtemp())
        self.model, self.exports, self.backups, self.cups = Model(), [], [], 0
        self.open()

    def open(self):
        self.rig = Rig(self.data, games=GAMES)
        self.table = self.rig.table
        self.sat_down()

    def teardown(self):
        self.rig.close()
        shutil.rmtree(self.data)

    def do(self, task, *arguments):
        self.rig.controller.run(partial(task, *arguments))
        self.follow()

    def follow(self):
        """The model learns the moves from the record, and knows by itself who made them."""
        if game := self.table.game:
            played = self.model.games[game.id]
            del played.moves[len(game.match.moves) :]
            for move in game.match.moves[len(played.moves) :]:
                played.moves.append((move.seat, int(move.action[-1]), move.seat not in played.covered))
            if played.winner is not None and game.id not in self.model.finished:
                if played.cup != self.model.cup or played.game not in self.model.to_play(played.cup):
                    played.cup = None
                self.model.finished.append(game.id)

    def sat_down(self):
        """A game that is carried on brings back whoever was forgotten, and says so."""
        if (game := self.table.game) and game.id in self.model.games and not game.match.over:
            played = self.model.games[game.id]
            for seat, (person, sitter) in enumerate(zip(played.people, game.sitters, strict=True)):
                if person and person not in self.model.names:
                    assert sitter.name in str(self.table.noticeboard.notices[-1].body)
                    assert sitter.person not in self.model.names
                    self.model.names[sitter.person], played.people[seat] = sitter.name, sitter.person
                elif person and sitter.person is None:  # the second seat of someone who was merged
                    assert played.people.count(person) > 1
                    played.people[seat] = None
                    played.covered.add(seat)
        self.table.noticeboard.notices.clear()

    def person(self, pick):
        return sorted(self.model.names)[pick % len(self.model.names)]

    def answer_questions(self, yes):
        """Says whether there was one, and all were agreed to."""
        asked = False
        while requests := self.table.requests.open:
            asked = True
            answer = partial(self.table.requests.agree, device=min(requests[0].devices))
            self.do(answer if yes else self.table.requests.refuse, requests[0])
        return asked and yes

    @property
    def playing(self):
        return self.table.slot.unfinished

    @initialize()
    def two_arrive(self):
        self.join("phone:a", "Ann", True)
        self.join("phone:b", "Bne", True)
        self.new_cup()
        self.start("second", to_the_end=True)

    @rule(phone=phones, name=names, yes=st.booleans())
    def join(self, phone, name, yes):
        own, known = self.table.owners.owner(phone), self.model.named(name)
        own = own if self.table.presence.is_here(own) else None
        rivals = self.playing and {own, known} <= set(self.model.games[self.playing.id].people)
        has_played = own and any(own in played.people for played in self.model.games.values())
        with suppress(Refused):
            self.rig.join(phone, name)
        is_another = own and known and own != known and not rivals
        if is_another and has_played:
            assert str(self.table.requests.open[0].title).startswith("Are you the"), "a silent swap"
        self.answer_questions(yes)
        if is_another and self.table.people.get(own).id == known:
            assert yes or not has_played
            self.model.merge(own, known)
        now = self.table.owners.owner(phone)
        if known in (None, own) and now and (own or now not in self.model.names):
            self.model.names[now] = name
        if now and now != own and self.playing and now in self.model.games[self.playing.id].people:
            self.uncover(self.model.games[self.playing.id].people.index(now))
        self.sat_down()

    def uncover(self, seat):
        self.model.games[self.playing.id].covered.discard(seat)

    @precondition(lambda self: self.model.names)
    @rule(pick=picks)
    def come_or_leave(self, pick):
        person = self.person(pick)
        if person not in self.table.company.people:
            self.do(self.table.company.add_person, person)
            return
        if self.playing and (seat := self.playing.seat_of(person)) is not None:
            self.model.games[self.playing.id].covered.add(seat)
        self.do(self.table.seating.leave, person)

    @precondition(lambda self: self.model.names)
    @rule(pick=picks, name=names, yes=st.booleans())
    def rename_on_the_box(self, pick, name, yes):
        person, known = self.person(pick), self.model.named(name)
        self.do(self.table.naming.rename, "box", person, name)
        if known in (None, person):
            self.model.names[person] = name
        elif self.answer_questions(yes):
            self.model.merge(person, known)
            self.sat_down()

    @precondition(lambda self: len(self.model.names) > 1)
    @rule(first=picks, second=picks)
    def merge(self, first, second):
        if (other := self.person(first)) != (into := self.person(second)):
            self.model.merge(other, into)
            self.do(self.table.naming.merge, other, into)
            self.sat_down()

    @precondition(lambda self: self.model.names)
    @rule(pick=picks)
    def forget(self, pick):
        if not self.table.presence.is_here(person := self.person(pick)):
            self.do(self.table.seating.forget, person)
            del self.model.names[person]

    @precondition(lambda self: 0 < len(self.table.company.people) <= 4)
    @rule(game=st.sampled_from(list(GAMES)), to_the_end=st.booleans())
    def start(self, game, to_the_end):
        self.rig.controller.run(partial(self.table.starter.start_game, GAMES[game], {}))
        people = [sitter.person for sitter in self.table.game.sitters]
        cup = self.model.cup if self.model.cup and game in self.model.to_play(self.model.cup) else None
        bots = {seat for seat, person in enumerate(people) if person is None}
        self.model.games[self.table.game.id] = Played(game, people, uuid4(), cup, bots)
        self.play(20 if to_the_end else 2, 2)

    @precondition(lambda self: self.playing)
    @rule(moves=st.sampled_from([1, 20]), crumbs=st.integers(1, 3))
    def play(self, moves, crumbs):
        for _ in range(moves):
            if game := self.playing:
                for seat in game.must_answer():
                    choice = game.prompt(seat).choices[:crumbs][-1]
                    self.do(game.answer, seat, choice)
                self.rig.clock.advance(0.02)
                self.follow()

    @precondition(lambda self: self.playing)
    @rule(pick=picks, finish=st.booleans())
    def cover(self, pick, finish):
        seat = pick % len(self.playing.sitters)
        self.model.games[self.playing.id].covered.add(seat)
        self.do(self.table.seating.give_seat, self.playing, seat, "1")
        self.play(20 * finish, 1)

    @precondition(lambda self: self.playing and self.playing.undo_point())
    @rule()
    def undo(self):
        self.do(self.playing.take_back, self.playing.undo_point())

    @precondition(lambda self: self.table.game)
    @rule()
    def put_aside(self):
        self.do(self.table.slot.leave)

    @precondition(lambda self: self.model.games.keys() - set(self.model.finished))
    @rule(pick=picks, finish=st.booleans())
    def carry_on(self, pick, finish):
        ids = sorted(self.model.games.keys() - set(self.model.finished))
        self.rig.controller.run(partial(self.table.starter.resume, ids[pick % len(ids)]))
        self.sat_down()
        self.play(20 * finish, 3)

    @precondition(lambda self: self.model.games)
    @rule(pick=picks)
    def delete_game(self, pick):
        id = sorted(self.model.games)[pick % len(self.model.games)]
        del self.model.games[id]
        self.do(self.table.history.delete, id)

    @precondition(lambda self: self.table.game)
    @rule()
    def export(self):
        record = match_of(self.table.saver.read(self.table.game.id), GAMES).replayable()
        self.exports.append((record_as_yaml(record), deepcopy(self.model.games[self.table.game.id])))

    @precondition(lambda self: self.exports and len(self.model.names) < 6)
    @rule(pick=picks)
    def import_(self, pick):
        text, played = deepcopy(self.exports[pick % len(self.exports)])
        record = parse_record(text).record
        self.rig.controller.run(partial(self.table.starter.import_record, record, lambda outcome: None))
        played.people = [sitter.person for sitter in self.table.game.sitters]
        for seat, person in zip(record.seats, played.people, strict=True):
            assert (person is None) == seat.startswith("bot:") and self.model.named(seat) in (None, person)
            if person and person not in self.model.names:
                self.model.names[person] = seat
        played.imported, played.cup = played.winner is not None, None
        self.model.games[self.table.game.id] = played
        self.follow()

    @precondition(lambda self: 0 < len(self.table.company.people) <= 4 and len(self.model.names) < 6)
    @rule(covered=st.booleans(), name=names, elsewhere=st.booleans())
    def a_game_travels(self, covered, name, elsewhere):
        """Steps that chance alone would seldom put in a row; and so are the next two."""
        self.start("first", to_the_end=not covered)
        if covered and self.playing:
            self.cover(0, finish=True)
        self.export()
        self.rename_on_the_box(0, name, yes=False)
        if elsewhere:
            self.delete_game(-1)
        self.import_(-1)

    @precondition(lambda self: 0 < len(self.table.company.people) <= 4)
    @rule(then_delete=st.booleans())
    def a_game_is_abandoned_and_finished_later(self, then_delete):
        self.start("first", to_the_end=False)
        self.start("first", to_the_end=True)
        self.carry_on(-1, finish=True)
        if then_delete:
            self.delete_game(-1)

    @precondition(lambda self: self.playing and self.model.names)
    @rule(pick=picks)
    def someone_is_forgotten_meanwhile(self, pick):
        self.put_aside()
        self.come_or_leave(pick)
        self.forget(pick)
        self.carry_on(-1, finish=False)

    @rule()
    def new_cup(self):
        self.cups += 1
        self.model.cup = self.cups
        self.do(self.table.honours.begin_cup, list(GAMES))

    @rule()
    def back_up(self):
        self.do(self.table.saver.make_backup, lambda file: self.backups.append((file, deepcopy(self.model))))

    @precondition(lambda self: self.backups)
    @rule(pick=picks, undo=st.booleans())
    def restore(self, pick, undo):
        file, model = self.backups[pick % len(self.backups)]
        before = self.model
        self.rig.controller.run(partial(self.table.backups.restore, file, lambda outcome: None))
        self.model = deepcopy(model)
        self.restart()
        if undo:
            self.rig.controller.run(partial(self.table.backups.undo_restore, "box"))
            self.model = before
            self.restart()

    @rule()
    def restart(self):
        self.rig.close()
        self.open()

    @invariant()
    def the_table_agrees_with_the_model(self):
        table, model = self.table, self.model
        assert {profile.id: profile.name for profile in table.people.profiles} == model.names
        fame = table.honours.ledger.fame(table.people.profiles)
        assert {(line.person, line.game): (line.played, line.wins) for line in fame} == model.records()
        assert {game.save.id for game in table.saver.summaries(None, 999)} == model.games.keys()
        assert (table.honours.open_cup is None) == (model.cup is None)
        if model.cup:
            counted = {
                game.game: id for id in model.finished if (game := model.games.get(id)) and game.cup == model.cup
            }
            assert table.honours.ledger.standings(table.honours.open_cup).played == tuple(counted.values())
        for sitters in (table.company.sitters, table.slot.unfinished.sitters if table.slot.unfinished else ()):
            people = [sitter.person for sitter in sitters if sitter.person]
            assert len(set(people)) == len(people) and set(people) <= model.names.keys()
