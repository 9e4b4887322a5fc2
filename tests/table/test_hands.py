"""No device is ever sent a hand that it was not granted, however seats move."""

from contextlib import suppress
from functools import partial
from random import Random

import pytest

from companion.core.errors import Refused
from companion.core.ports import BOX
from companion.rehearsal.rig import Rig
from companion.table.asking import SETTLING_SECONDS
from tests.support.table import ANN, BEN, CY, open_menu, title

NAMES = ["Ann", "Ben", "Cy"]
DEVICES = [ANN, BEN, CY, "phone:watcher", "pad:1"]


def shown_seats(screen):
    """Whose cards are in it, in the view or in a prompt."""
    seats = {screen.seat} if screen.play and screen.play.view.hand else set()
    return seats | {int(action.split()[1]) for action in (screen.asking.prompt.actions() if screen.asking else ())}


class Night:
    """Keeps its own account of who holds each hand, and of what the table has agreed to."""

    def __init__(self, data, seed):
        self.data, self.rng, self.connected = data, Random(seed), set()
        self.rig = Rig(data)
        self.rig.start("hick_hack", NAMES)
        self.holder, self.agreed, self.seen, self.is_under_way = dict.fromkeys(range(3), BOX), set(), set(), False

    def do(self, task, *arguments):
        self.rig.controller.run(partial(task, *arguments))

    def join(self):
        self.connected.add(device := self.rng.choice(DEVICES))
        self.rig.controller.connect(device)
        with suppress(Refused):
            name = self.rng.choice(NAMES)
            self.rig.answer(device, f"claim {name}") if "pad" in device else self.rig.controller.join(device, name)

    def drop(self):
        self.connected.discard(device := self.rng.choice(DEVICES))
        self.rig.controller.disconnect(device)

    def to_the_box(self):
        self.do(self.rig.table.seating.move_to_the_box, self.rig.person(self.rng.choice(NAMES)))

    def leave(self):
        self.do(self.rig.table.seating.leave, self.rig.person(self.rng.choice(NAMES)))

    def put_aside_or_carry_on(self):
        table = self.rig.table
        self.do(table.slot.leave) if table.game else self.do(table.starter.resume, 1)

    def restart(self):
        self.rig.close()
        self.rig = Rig(self.data)
        for device in sorted(self.connected):
            self.rig.controller.connect(device)

    def act(self):
        device = self.rng.choice([BOX, *sorted(self.connected)])
        asking = self.rig.screen(device).asking
        if asking and asking.interrupts:
            yes = self.rng.random() < 0.5
            if yes and (request := self.rig.table.requests.facing(device)) and request.topic.startswith("seat"):
                self.agreed.add((int(request.topic.split()[1]) - 1, request.waiting[0]))
            self.rig.answer(device, "yes" if yes else "no")
        elif asking and asking.purpose in ("turn", "cover"):
            self.rig.answer(device, self.rng.choice(asking.prompt.choices).key)
            self.is_under_way = True

    def check(self):
        assert shown_seats(self.rig.tv()) == set()
        for device in (BOX, *self.connected):
            for seat in shown_seats(self.rig.screen(device)):
                is_fresh = not self.is_under_way and not any(seat == one or device == other for one, other in self.seen)
                assert self.holder[seat] == device or (seat, device) in self.agreed or is_fresh
                self.holder[seat] = device
                self.seen.add((seat, device))


@pytest.mark.parametrize("seed", range(12))
def test_no_device_is_sent_a_hand_that_it_was_not_granted(tmp_path, seed):
    night = Night(tmp_path, seed)
    happenings = {
        "join": 8,
        "drop": 2,
        "to_the_box": 3,
        "leave": 0.3,
        "put_aside_or_carry_on": 2,
        "restart": 1,
        "act": 9,
    }
    for name in night.rng.choices(list(happenings), happenings.values(), k=120):
        getattr(night, name)()
        night.check()
    night.rig.close()
    assert night.seen


def test_a_game_that_was_put_aside_long_ago_still_asks(rig):
    rig.start("hick_hack", ["Ann", "Ben"])
    rig.choose("look 0")
    for _ in range(9):
        rig.start("hick_hack", ["Ann", "Ben"])
    rig.controller.run(rig.table.slot.leave)
    rig.join(BEN, "Ann")
    rig.controller.run(partial(rig.table.starter.resume, 1))
    assert (title(rig), shown_seats(rig.screen(BEN))) == ("Is that Ann on another device?", set())
    assert "being asked" in str(rig.screen(BEN).pending)
    rig.choose("no")
    assert rig.keys() == ["look 0", "look 1"]


def test_a_watcher_cannot_read_a_hand_and_slip_it_back(rig):
    rig.start("hick_hack", ["Ann", "Eve"])
    rig.join(CY, "Eve")
    rig.controller.run(partial(rig.table.seating.move_to_the_box, rig.person("Eve")))
    assert title(rig) == "Show Eve’s cards on the box?"
    rig.choose("yes", "look 0")
    rig.controller.connect(BEN)
    with pytest.raises(Refused, match="being asked"):
        rig.controller.join(BEN, "Eve")


def test_seats_go_to_phones_unasked_only_for_a_minute_after_the_first(rig):
    rig.start("hick_hack", NAMES)
    rig.join(ANN, "Ann")
    rig.join(BEN, "Ben")
    rig.clock.advance(SETTLING_SECONDS)
    with pytest.raises(Refused, match="being asked"):
        rig.join(CY, "Cy")


def test_cards_in_the_open_are_on_the_little_screen_too(rig):
    rig.start("hick_hack", ["Ann", "bot:1"])
    open_menu(rig, "seats", "seat 0", "open_hand")
    rig.press("menu")
    assert str(rig.wait_for_prompt().choice.detail) == "Everyone may look"
    rig.press("push")
    assert (len(rig.screen().play.view.hand), rig.tv().play.view.hand, len(rig.tv().asking.prompt.choices) > 1) == (
        6,
        (),
        True,
    )
