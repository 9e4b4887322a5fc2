"""Whatever the box offers, warns of or advises in the gallery's scenes is also in a phone's page."""

from random import Random

import pytest

from companion.core.controls import Ask
from companion.core.ports import BOX
from companion.gallery.playing import scenes, whole_game
from companion.gallery.shots import NAMES
from companion.games import GAMES, TABLE_GAMES
from companion.table.helping import UNDECIDED
from tests.web.client import device_in

_MOVES = 4
_KEYS = "[...document.querySelectorAll('#app [data-key]')].map((it) => it.dataset.key)"


def seat_all_on(rig, device):
    """Gives the device whichever seat is asked next, with no question, and returns what it is asked."""
    while not (rig.match.over or rig.game.must_answer()):
        rig.clock.advance(0.2)
    if rig.match.over:
        return None
    if "no" in rig.keys():  # to a last round
        rig.answer(BOX, "no")
    seat = rig.game.must_answer()[0]
    person = rig.game.sitters[seat].person
    rig.table.owners.release(rig.table.owners.device_of(person)) if device == BOX else rig.table.owners.claim(
        device, person
    )
    granted = {at: rig.table.owners.asked_on(sitter.person) for at, sitter in enumerate(rig.game.sitters)}
    rig.controller.run(lambda: rig.game.note_secrets(granted=granted))
    if rig.wait_for_prompt(device).purpose == "cover":
        rig.answer(device, f"look {seat}")
    rig.controller.signal(device, Ask("hint"))
    rig.clock.advance(0.1)
    return rig.screen(device).asking


def is_on_offer(choice, keys):
    """A choice that only opens others may leave its place to them."""
    return choice.key in keys or bool(choice.opens and all(each.key in keys for each in choice.opens.choices))


@pytest.mark.parametrize("game", TABLE_GAMES.values(), ids=list(TABLE_GAMES))
def test_a_phone_says_all_that_the_box_does(room, game):
    phone, rng, compared = room.phone(NAMES[0]), Random(1), 0
    device = device_in(phone)
    for _, set_up in scenes(game, whole_game(GAMES, game, game.seats[-1])):
        room.do(set_up)
        for _ in range(_MOVES):
            if not (on_the_box := room.do(lambda rig: seat_all_on(rig, BOX))):
                break
            room.do(lambda rig: seat_all_on(rig, device))
            text, keys = phone.text(), phone.page.evaluate(_KEYS)
            offered = [choice for choice in on_the_box.prompt.choices if choice.enabled and choice != UNDECIDED]
            assert all(is_on_offer(choice, keys) for choice in offered)
            assert str(on_the_box.note or on_the_box.prompt.title) in text
            assert bool(on_the_box.hinted) == bool(phone.page.locator("[data-hinted]").count())
            for choice in [choice for choice in offered if choice.warning][:1]:
                phone.tap(choice.key)
                assert str(choice.warning) in phone.text()
            room.do(lambda rig: rig.answer(device, rig.wanted_key(rng, device)))
            compared += 1
    assert compared > _MOVES and phone.errors == []


def test_a_losing_crumb_is_staged_under_its_warning_even_with_confirm_off(room):
    def play_until_a_warning(rig):
        rng = Random(2)
        rig.start("feed_the_ducks", ["Ann", "Ben", "Cy", "Di"])
        while not (warned := [each for each in rig.wait_for_prompt().prompt.choices if each.warning]):
            rig.answer(BOX, rng.choice(rig.keys()))
        return rig.game.names[rig.match.waiting[0]], warned[0]

    name, choice = room.do(play_until_a_warning)
    phone, before = room.phone(name), room.actions()
    phone.prefer(confirm=False)
    phone.tap(choice.key)
    assert str(choice.warning) in phone.text() and "confirm" in phone.actions() and room.actions() == before


def test_a_first_card_can_be_let_go_and_a_chosen_pair_stands_until_the_second(room):
    room.start("hick_hack_boxed", ["Ann", "Ben"])
    ann = room.phone("Ann")
    first, *_, other = room.do(lambda rig: rig.keys(device_in_rig(rig)))
    ann.tap(first, first)
    assert "second card" not in ann.text()
    ann.tap(first)
    ann.tap(ann.actions()[0])
    ann.tap(other)
    assert "second card" in ann.text() and ann.page.locator(".hick-card.stands").count() == 2


def test_a_rim_cell_can_be_moved_and_the_scores_are_there_to_look_through(room):
    room.start("feed_the_ducks", ["Ann", "Ben"], options={"setup": "placed"})
    ann = room.phone("Ann")
    ann.tap("rim a1", "rim a2", "place a2 green")
    assert room.actions() == ["place a2 green"]
    room.start("hick_hack", ["Ann", "Ben"], head_start=[1])
    ann.press("Menu")
    ann.tap("browse")
    assert "2 tokens" in ann.text('[data-key="seat 1"]')


def test_a_phone_says_what_it_waits_for(room):
    room.start("quackville", ["Ann", "Ben"])
    ann, cy = room.phone("Ann"), room.phone("Cy")
    room.advance(60)
    assert "You play in the next game." in cy.text()
    cy.page.click(".tools .me")
    cy.press("Ben")
    assert "Ben" in cy.text(".tools .me")
    cy.page.click(".tools .me")
    cy.page.get_by_label("Name").fill("Ann")
    cy.press("Done")
    assert "being asked" in cy.text()
    ann.tap("no")
    assert "did not give you" in cy.text() and cy.page.locator("form").count() == 0
    room.do(lambda rig: rig.controller.run(rig.table.slot.leave))
    room.advance(60)
    assert "Waiting for someone at the box" in ann.text()


def device_in_rig(rig):
    return rig.table.owners.device_of(rig.person("Ann"))
