"""The page itself, in Chromium."""

import polib
import pytest

from companion import language
from tests.support.phone import SIDEWAYS, SMALL, Phone
from tests.web.client import Cable
from tests.web.tour import FAR, tour, use_tool

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def box_takes_its_turn(rig):
    while rig.keys():
        rig.press("push")


def test_every_page_fits_a_small_phone_both_ways_and_passes_axe(open_room):
    room = open_room(config=FAR)
    phone, flaws = room.visit(room.invitation(host=True).link, SMALL), {}
    phone.sync()
    for stop in tour(room, phone):
        for size in (SIDEWAYS, SMALL):
            phone.resize(size)
            flaws[stop, size] = phone.flaws(axe=size == SMALL)
    assert {where: found for where, found in flaws.items() if found} == {}


def test_the_short_address_asks_for_the_code_and_a_name_stays_text(room):
    invitation, name = room.invitation(), "<img src=x>{n}&amp;"
    phone = room.visit(f"http://{invitation.address}", SMALL)
    for code, answer in (("x", "That is not the code"), (invitation.code, "Just watch")):
        phone.page.get_by_label("code").fill(code)
        assert phone.flaws(axe=code == "x") == []
        phone.page.get_by_role("button", name="Come in").click()
        phone.page.get_by_text(answer).wait_for()
    phone.join("bot:hard")
    assert "for computer players" in phone.text(".problem")
    phone.press("Just watch")
    phone.press("Play")
    phone.join(name)
    room.start("quackville", [name, "Ben"])
    assert f"{name}, roll the die!" in phone.text() and phone.page.locator("img[src=x]").count() == 0


def test_a_refresh_a_second_tab_and_a_restart_keep_the_seat(open_room, tmp_path):
    room = open_room(tmp_path)
    room.start("quackville", ["Ann", "Ben"])
    ann = room.phone("Ann")
    assert "#" not in ann.page.url
    ann.page.reload()
    assert ann.actions() == ["roll 1"]
    tab = Phone(ann.page.context.new_page())
    tab.page.goto(room.invitation().link)
    assert tab.actions() == ["roll 1"]
    room.restart()
    assert ann.actions() == ["roll 1"]
    ann.tap("roll 1")
    assert "pass" in tab.actions()


def test_a_phone_that_wakes_on_a_dead_socket_catches_up_and_says_what_was_missed(room):
    room.start("quackville", ["Ben", "Ann"])
    with Cable(room) as cable:
        ann = room.visit("about:blank")
        ann.page.clock.install(time=0)
        ann.page.goto(room.invitation().link.replace(str(room.web.port), str(cable.port), 1))
        ann.join("Ann")
        ann.page.evaluate(SET_HIDDEN, True)
        ann.page.clock.pause_at(1000)
        cable.pinch()
        room.do(box_takes_its_turn)
        assert "Your turn" not in ann.page.inner_text("#app")

        ann.page.evaluate(SET_HIDDEN, False)
        ann.page.clock.run_for(700)  # and no more: the page's own waiting must leave most of 2 s for the network
        ann.page.locator('[data-action="roll 1"]').wait_for()
        missed = ann.page.locator(".missed li").all_inner_texts()
        assert missed == room.do(lambda rig: [str(line) for line in rig.tv().play.log[1:]]) != []
        cable.release()  # pictures were asked for on it too
        assert ann.flaws(axe=False) == []


def test_a_double_tap_acts_once(room):
    room.start("quackville", ["Ann", "Ben"])
    ann = room.visit("about:blank")
    ann.page.clock.install(time=0)
    ann.page.goto(room.invitation().link)
    ann.join("Ann")
    ann.page.clock.pause_at(1000)
    place = ann.page.locator('[data-action="roll 1"]').bounding_box()
    for _ in range(2):
        ann.page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
        ann.sync()
    assert "pass" in ann.actions() and len(room.actions()) == 2, "Save my coins is drawn where Roll was"


def test_staging_cancelling_and_a_prompt_that_opens_another(room):
    room.start("feed_the_ducks", ["Ann", "Ben"])
    ann, before = room.phone("Ann", SMALL), room.actions()
    ann.tap("drop e5")
    assert "confirm" in ann.actions() and ann.flaws(axe=False) == []
    ann.tap("cancel")
    assert "confirm" not in ann.actions() and room.actions() == before
    ann.tap("drop e5", "drop d4", "confirm")
    assert room.actions()[len(before) :] == ["drop d4"]

    room.start("feed_the_ducks", ["Ann", "Ben"], options={"setup": "placed"})
    ann.sync()
    ann.tap("rim a1", "cancel", "rim a2", "place a2 green")
    assert room.actions() == ["place a2 green"]


def test_a_hint_marks_its_move_and_gives_its_reason(room):
    room.start("hick_hack", ["Ann", "Ben", "Cy"])
    ann = room.phone("Ann")
    ann.press("Hint")
    room.advance(1)
    asking = room.do(lambda rig: rig.screen(rig.table.owners.device_of(rig.table.people.named("Ann").id)).asking)
    assert str(asking.note) in ann.text(".dock")
    assert ann.page.locator("[data-hinted]").first.get_attribute("data-action") == asking.hinted
    room.do(lambda rig: rig.controller.run(lambda: rig.prefer(hints=False)))
    assert "Hint" not in ann.text(".tools")


@pytest.fixture
def small_german(tmp_path, monkeypatch):
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    for english, german in (("Menu", "Menü"), ("{name}, roll the die!", "{name}, würfle!")):
        catalogue.append(polib.POEntry(msgid=english, msgstr=german))
    catalogue.save(tmp_path / "de.po")
    monkeypatch.setattr(language, "catalogue_files", lambda code: [tmp_path / "de.po"] if code == "de" else [])
    language.catalogue.cache_clear()
    yield
    language.catalogue.cache_clear()


def test_language_and_comfort_belong_to_each_phone(room, small_german):
    room.start("quackville", ["Ann", "Ben"])
    ann, ben = room.phone("Ann", SMALL), room.phone("Ben")
    use_tool(ann, "phone")
    for switch in ("Larger text", "Less motion"):
        ann.page.get_by_role("switch", name=switch).click()
    ann.press("Deutsch")
    ann.page.reload()
    assert "Ann, würfle!" in ann.text() and "Menü" in ann.text() and "Menu" in ben.text()
    looks = "[document.documentElement.lang, document.documentElement.className]"
    assert (ann.page.evaluate(looks), ben.page.evaluate(looks)) == (["de", "large-text still"], ["en", ""])
    assert ann.flaws(axe=False) == []
    assert room.do(lambda rig: rig.table.settings.now.language) == "en"
