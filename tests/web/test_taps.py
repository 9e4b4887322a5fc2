"""A further tap on the same spot takes nothing that has newly come under the finger."""

import pytest

from tests.support.table import town
from tests.web.tour import use_tool


class Finger:
    def __init__(self, room, name="Ann"):
        self.room, self.phone = room, room.visit(room.invitation().link, reduced_motion="reduce")
        self.phone.join(name)
        self.phone.page.evaluate(
            "Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.now }); now = 0"
        )

    def on(self, selector):
        place = self.phone.page.locator(selector).first.bounding_box()
        self.spot = place["x"] + place["width"] / 2, place["y"] + place["height"] / 2
        self.again(after=5)

    def again(self, after):
        self.room.advance(after)
        self.phone.sync()
        self.phone.page.evaluate("(seconds) => (now += seconds * 1000)", after)
        self.phone.page.touchscreen.tap(*self.spot)
        self.phone.sync()


@pytest.mark.parametrize("every", [0.2, 0.7, 1.5])
def test_steady_tapping_throws_but_never_buys_or_passes(open_room, every):
    room = open_room(pace="brisk")
    room.start("quackville", ["Ann", "Ben"])
    finger = Finger(room)
    finger.on('[data-action="roll 1"]')
    for _ in range(round(3 / every) + 2):
        finger.again(every)
    assert len(room.actions()) == 2
    finger.on('[data-action="pass"]')
    assert room.actions()[2:] == ["pass"]


def test_the_tap_after_a_sheet_closes_or_an_undo_takes_nothing_but_undo_is_not_swallowed(open_room):
    room = open_room(pace="brisk")
    room.start("quackville", ["Ann", "bot:1"], start={"players": [town(9), town()]}, actions=["roll 1", "dice 5"])
    finger = Finger(room)
    use_tool(finger.phone, "book")
    finger.on("#sheet .button.primary")
    finger.again(0.7)
    assert len(room.actions()) == 2
    finger.phone.page.keyboard.press("Escape")  # the tap may have met the Log's own button
    finger.on('[data-action="pass"]')
    room.advance(1)
    finger.phone.sync()
    place = finger.phone.page.locator('[data-key="undo"]').bounding_box()
    finger.spot = place["x"] + place["width"] / 2, place["y"] + place["height"] / 2
    finger.again(0.3)
    finger.on('[data-key="yes"]')
    finger.again(0.7)
    assert room.actions() == ["roll 1", "dice 5"] and "pass" in finger.phone.actions()


def test_a_die_may_follow_a_die(room):
    room.do(lambda rig: rig.prefer(real_dice=True, confirm=False))
    room.start("quackville", ["Ann", "Ben"], start={"players": [town(3, ["boat_dock"]), town()]})
    finger, ben = Finger(room), room.phone("Ben")
    finger.on('[data-action="roll 2"]')
    assert "Ann is throwing the dice" in ben.text()
    finger.on('[data-key="4"]')
    finger.again(0.4)
    assert room.actions() == ["roll 2", "dice 4 4"]
