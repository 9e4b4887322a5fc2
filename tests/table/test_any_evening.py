"""Seeded evenings in which people join, rename, leave, lose phones, are covered and return, over games and restarts."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from companion.core.controls import Press
from companion.core.errors import Refused
from companion.core.ports import BOX
from companion.core.seats import name_key
from companion.rehearsal.rig import Rig

NAMES = ["Ann", "ann", "Anne", "Ben", "Cy", "Di", "D’Arcy", "D'Arcy"]
PHONES = [f"phone:{number}" for number in range(5)]
ONWARD = ("yes", "ok", "again", "start", "hick_hack", "bot", "without", "wait")


class Evening:
    def __init__(self, data, seed):
        self.data, self.rng, self.rig = data, Random(seed), Rig(data, seed=seed)
        self.connected = set()
        self.moves = {}  # by game and seat, how many moves its person made (True) and how many the computer
        self.counted = {}
        self.may_go = set()  # those who asked to leave, or whom someone chose to start without
        self.finished = 0
        self.rig.controller.subscribe(self.count_moves)

    @property
    def table(self):
        return self.rig.table

    def count_moves(self):
        if game := self.table.game:
            for move in game.match.moves[self.counted.get(game.id, 0) :]:
                if move.seat is not None:
                    self.moves.setdefault((game.id, move.seat), Counter())[not game.sitters[move.seat].bot] += 1
            self.counted[game.id] = len(game.match.moves)

    def join(self):
        phone = self.rng.choice(PHONES)
        self.may_go.add(self.table.owners.owner(phone))  # a first spelling may turn out to be someone else
        self.connected.add(phone)
        with suppress(Refused):
            self.rig.join(phone, self.rng.choice(NAMES))

    def lose_a_phone(self):
        phone = self.rng.choice(PHONES)
        self.connected.discard(phone)
        self.rig.controller.disconnect(phone)

    def come_back(self):
        self.connected.add(phone := self.rng.choice(PHONES))
        self.rig.controller.connect(phone)
        self.rig.answer(phone, "take_seat")

    def leave(self):
        for phone in self.rng.sample(sorted(self.connected), min(1, len(self.connected))):
            self.may_go.add(self.table.owners.owner(phone))
            self.rig.controller.signal(phone, Press("menu", True))
            if not (self.rig.answer(phone, "leave_table") and self.rig.answer(phone, "yes")):
                self.rig.controller.signal(phone, Press("menu", True))

    def cover(self):
        if (game := self.table.game) and not game.match.over:
            seat = self.rng.randrange(len(game.sitters))
            self.rig.controller.run(lambda: self.table.seating.give_seat(game, seat, "3"))

    def restart(self):
        self.rig.close()
        self.rig = Rig(self.data, seed=self.rng.randrange(99))
        self.rig.controller.subscribe(self.count_moves)
        for phone in sorted(self.connected):
            self.rig.controller.connect(phone)

    def move_on(self):
        """Someone who is present does the next thing. There must be one."""
        rig = self.rig
        for _ in range(40):
            for device in (BOX, *sorted(self.connected)):
                if self._act(device):
                    return
            rig.clock.advance(0.05)
            if self.table.game and all(self.table.game.sitters[seat].bot for seat in rig.match.waiting_seats):
                return
        raise AssertionError(f"Nobody can move on from: {rig.tv().headline}")

    def _act(self, device):
        rig, keys, asking = self.rig, self.rig.keys(device), self.rig.screen(device).asking
        if asking is None:
            return False
        if asking.purpose != "menu":
            key = rig.wanted_key(self.rng, device) if asking.seat in rig.game.must_answer() else None
        else:
            key = next((key for key in ONWARD if (path := asking.prompt.path(key)) and path[0].enabled), None)
            fallbacks = (key for key in keys if key.startswith(("watch", "animal", "face", "lobby")))
            key = key or (next(fallbacks, None) if device == BOX else None)
        if key == "without":
            self.may_go |= {person for person in self.table.company.people if self.table.owners.is_away(person)}
        if key:
            rig.choose(key) if device == BOX else rig.answer(device, key)
        return key is not None

    def check(self, company_before, game_before):
        table, game = self.table, self.table.game
        assert len({name_key(name) for name in table.people.names}) == len(table.people.names), "doubled"
        for sitters in (table.company.sitters, table.presence.sitters):
            people = [sitter.person for sitter in sitters if sitter.person]
            assert len(set(people)) == len(people) and len({sitter.name for sitter in sitters}) == len(sitters)
        assert set(company_before) - set(table.company.people) <= self.may_go | set(table.people.merged), (
            "dropped in silence"
        )
        if game and game.id != game_before:
            for person in table.company.people:
                seat = game.seat_of(person)
                assert table.people.get(person).name in str(self.rig.tv().news) if seat is None else True
                assert seat is None or not game.sitters[seat].bot, "a cover outlasted its game"
        for result in table.saver.results():
            for seat, placing in enumerate(result.seats):
                made = self.moves[result.id, seat]
                assert (placing.level is None) == (made[True] >= made[False]), "credited wrongly"
        self.finished = len(table.saver.results())


@pytest.mark.parametrize("seed", range(12))
def test_nobody_is_doubled_dropped_or_credited_wrongly_and_the_table_can_always_move_on(tmp_path, seed):
    evening = Evening(tmp_path, seed)
    happenings = {"join": 7, "lose_a_phone": 3, "come_back": 4, "leave": 1, "cover": 1, "restart": 1, "move_on": 70}
    for name in evening.rng.choices(list(happenings), happenings.values(), k=260):
        before = evening.table.company.people, evening.table.game and evening.table.game.id
        getattr(evening, name)()
        evening.check(*before)
    evening.rig.close()
    assert evening.finished >= 2
