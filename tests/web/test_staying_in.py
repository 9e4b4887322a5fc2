"""Seats outlast sockets, messages act at most once, and no phone holds up another."""

import asyncio

from companion.core.text import plain
from companion.web import limits
from companion.web.messages import Goodbye
from tests.web.client import Cable

FIVE = ["Ann", "Ben", "Cy", "Di", "Ed"]


def holders(served):
    return served.do(lambda rig: [(player.holder, player.away) for player in rig.tv().play.players])


def test_a_name_takes_its_free_seat_at_once_and_the_tv_says_so(served, guest):
    served.start("quackville", ["Ann", "Ben"])
    assert guest(served, " ben ").state["seat"] == 1
    assert str(served.do(lambda rig: rig.tv().news)) == "Ben now plays on a phone."


def test_a_mistyped_name_can_be_tried_again(served, guest):
    served.start("quackville", ["Ann", "Ben"])
    phone = guest(served, "Anne")
    assert phone.state["seat"] is None and phone.say("join", name="Ann")["seat"] == 0


def test_a_second_tab_shares_the_seat_and_outlives_the_first(served, guest, call):
    served.start("quackville", ["Ann", "Ben"])
    first = guest(served, "Ann")
    second = call(served).hello(token=first.state["token"])
    first.close()
    second.choose("roll 1")
    assert served.actions()[0] == "roll 1" and holders(served)[0] == ("phone", False)


def test_a_restart_keeps_seats_and_links(serve, guest, call, tmp_path):
    served = serve(tmp_path)
    served.start("quackville", ["Ann", "Ben"])
    link, ann = served.invitation(), guest(served, "Ann")
    served.restart()
    assert served.invitation() == link
    again = call(served).hello(token=ann.state["token"])
    assert (again.state["seat"], again.keys) == (0, ["roll 1"])


def test_a_new_phone_gets_a_held_seat_only_with_consent(served, guest, call):
    served.start("hick_hack", ["Ann", "Ben", "Cy"])
    old = guest(served, "Ann")
    old.close()
    new = guest(served, "Ann")
    assert "asked" in new.state["problem"] and not new.state["play"]["view"]["hand"]
    served.do(lambda rig: rig.choose("yes"))
    assert new.look()["seat"] == 0 and new.state["play"]["view"]["hand"]
    assert call(served).hello(token=old.state["token"]).state["seat"] is None


def test_the_table_can_hand_a_dead_phones_seat_to_the_box_or_a_bot(served, guest):
    for heir in ("box", "bot"):
        served.start("quackville", ["Ann", "Ben"])
        guest(served, "Ann").close()
        served.until(lambda rig: "wait" in rig.keys())
        served.do(lambda rig, heir=heir: rig.choose(heir))
        assert holders(served)[0] == (heir, False)


def test_a_seat_moves_from_phone_to_box_in_mid_game(served, guest):
    served.start("quackville", ["Ann", "Ben"])
    ann = guest(served, "Ann")
    ann.say("tap", ticket=ann.ticket, button="menu")
    ann.choose("box")
    assert ann.state["owner"] is None and served.do(lambda rig: rig.keys()) == ["roll 1"]


def test_a_doubled_or_late_message_acts_once(served, guest):
    served.start("quackville", ["Ann", "Ben"])
    ann = guest(served, "Ann")
    first = ann.ticket
    for _ in range(2):
        ann.post("answer", ticket=first, key="roll 1")
    ann.post("answer", ticket=first, key="pass")
    ann.catch_up()
    assert [action.split()[0] for action in served.actions()] == ["roll", "dice"]
    ticket = ann.ticket
    for _ in range(2):
        ann.post("tap", ticket=ticket, button="menu")
    assert ann.catch_up()["headline"] == "Menu"


def test_five_simultaneous_choices_are_all_accepted(served, guest):
    served.start("hick_hack", FIVE)
    phones = [guest(served, name) for name in FIVE]
    cards = [phone.keys[0] for phone in phones]
    for phone, card in zip(phones, cards, strict=True):
        phone.post("answer", ticket=phone.ticket, key=card)
    for phone in phones:
        phone.catch_up()
    assert sorted(action for action in served.actions() if action.startswith("play")) == cards


def test_a_stalled_phone_delays_nobody_and_its_queue_is_bounded(served, guest):
    served.start("quackville", ["Ann", "Ben"])
    with Cable(served) as cable:
        ann, ben = guest(served, "Ann"), guest(served, "Ben", port=cable.port)
        cable.pinch()

        queued = []

        async def chatter(rig):
            for number in range(500):
                rig.controller.run(lambda number=number: rig.table.atmosphere.announce(plain(f"{number:>4000}")))
                await asyncio.sleep(0)
                queued.extend(tab.transport.get_write_buffer_size() for tab in served.web.phones.connections)

        served.do(chatter)
        ann.choose("roll 1")
        assert ann.state["log"] and ann.state["news"].strip() == "499"
        assert 0 < max(queued) < 3 * limits.QUEUE_BYTES
        cable.release()
        assert ben.look()["log"] == ann.state["log"]
        assert len(ben.received) < 150, "it skips to the present"


def test_the_server_notices_a_dead_socket(served, guest, call, monkeypatch):
    served.start("quackville", ["Ann", "Ben"])
    earlier = guest(served, "Ann")
    earlier.close()
    served.until(lambda rig: rig.tv().play.players[0].away)
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.3)
    with Cable(served) as cable:
        assert call(served, port=cable.port).hello(token=earlier.state["token"]).state["owner"]["away"] is False
        cable.pinch()
        served.until(lambda rig: rig.tv().play.players[0].away)
    assert holders(served)[0] == ("phone", True), "the seat waits for it"


def test_a_knob_on_the_box_sends_phones_no_board(served, guest):
    served.start("feed_the_ducks", ["Ann", "Ben"])
    watcher = guest(served)
    served.do(lambda rig: rig.press("right", "right"))
    watcher.look()
    assert watcher.received[1:] == ['{"heard":1}']


def test_too_many_tabs_drop_the_oldest(served, guest, call):
    first = guest(served, "Ann")
    tabs = [call(served).hello(token=first.state["token"]) for _ in range(limits.TABS)]
    assert first.wait_for_goodbye() == Goodbye.ANOTHER_TAB
    assert all(tab.look()["owner"]["name"] == "Ann" for tab in tabs)
