"""Choosing on the tableau with a finger."""

from tests.support.phone import SMALL

YATZY = {"sheets": [{}] * 6, "dice": [5, 2, 5, 6, 3], "throws": 1}
BOXES = {"open": [list(range(1, 10))] * 6, "dice": [3, 4]}
SIZES = SMALL, (568, 320)
SEATS = ["Ann", "Ben", "Cy", "Di", "Grandma Rose", "Flo"]
COUNT_ARRIVALS = """() => {
  window.arrivals = 0;
  const count = (changes) => changes.forEach((change) => (window.arrivals += change.addedNodes.length));
  new MutationObserver(count).observe(document.body, { childList: true });
}"""


def seated(room, game, start):
    room.start(game, SEATS, start=start)
    return room.phone("Ann", SMALL)


def touch(phone, *ids):
    for id in ids:
        phone.page.locator(f'[data-piece="{id}"]').click()
    phone.sync()


def first_button(phone):
    return phone.page.locator(".dock .choice").first.get_attribute("data-action")


def test_dice_are_kept_by_tapping_any_that_look_right_and_a_box_is_filled_by_one_tap(room):
    ann = seated(room, "yatzy", YATZY)
    assert (ann.flaws(), ann.flaws_at_every_size(sizes=SIZES)) == ([], {})
    assert set(ann.actions()) == set(room.do(lambda rig: rig.match.legal()))
    for dice, action in ((["die 2"], "keep 5"), (["die 0", "die 1"], "keep 2 5 5"), (["die 1"], "keep 5 5")):
        touch(ann, *dice)
        assert first_button(ann) == action
    ann.tap("keep 5 5")
    assert first_button(ann) == "keep 5 5" and ann.page.locator(".thing.held").count() == 2
    ann.tap("score chance")
    assert room.actions()[::2] == ["keep 5 5", "score chance"]


def test_tiles_are_shut_by_the_tap_that_completes_their_sum(room):
    ann = seated(room, "shut_the_box", BOXES)
    assert ann.flaws_at_every_size(sizes=SIZES) == {}
    touch(ann, "tile 9 of 0", "tile 7 of 1", "tile 5 of 0", "tile 4 of 0", "tile 1 of 0")
    assert (room.actions(), first_button(ann)) == ([], "shut 1 2 4")
    touch(ann, "tile 2 of 0")
    assert room.actions() == ["shut 1 2 4"]


def test_a_box_that_is_warned_of_is_confirmed_even_inside_another_choice(room):
    room.do(lambda rig: rig.change_person("Ann", helper=True))
    ann = seated(room, "yatzy", YATZY)
    assert "score yatzy" not in ann.actions()
    ann.tap("others", "score yatzy")
    assert room.actions() == [] and ann.page.locator(".cell[data-staged]").count() == 1
    ann.tap("confirm")
    assert room.actions() == ["score yatzy"]


def test_coins_fly_to_whoever_saves_them_and_leave_nothing_behind(open_room):
    room = open_room(pace="relaxed")
    ann = seated(room, "pig", {"scores": [0, 99, 50, 3, 4, 5], "pot": 12})
    assert ann.flaws_at_every_size(sizes=SIZES) == {}
    assert ann.page.locator(".holder .thing").count() == 12
    ann.page.evaluate(COUNT_ARRIVALS)
    ann.tap("hold")
    assert ann.page.evaluate("arrivals") == 12
    ann.page.locator(".leaving").last.wait_for(state="detached")
    assert ann.page.locator(".is-counter").count() == 0 and ann.errors == []


def test_a_game_with_a_board_of_its_own_does_not_load_the_tableau(room):
    room.start("feed_the_ducks", SEATS[:2])
    fetched = room.phone("Ann").page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert [address.split("/")[-2] for address in fetched if "board.js" in address] == ["feed_the_ducks"]
