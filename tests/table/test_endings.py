"""Games end when they should, and ask for no push that decides nothing."""

from random import Random

from companion.core.controls import Turn
from companion.core.match import Match
from companion.core.ports import BOX
from companion.games import GAMES
from tests.support.table import tap, title

FOUR = ["Ann", "Ben", "Cy", "Di"]


def test_a_long_game_of_ducks_is_offered_a_last_round_which_the_nearest_flock_wins(rig):
    rig.prefer(confirm=False, hints=False)
    rig.start("feed_the_ducks", FOUR)

    def drop_harmlessly():
        choices = rig.screen().asking.prompt.choices
        rig.choose(min(choices, key=lambda choice: sum(map(len, choice.preview["flocks"]))).key)

    while title(rig) != "Finish after this round?":
        rig.choose("no") if "no" in rig.keys() else drop_harmlessly()
    assert rig.match.state.crumbs == 37
    rig.choose("yes")
    for _ in range(3):
        drop_harmlessly()
    flocks = [len(flock) for flock in rig.match.state.flocks]
    assert (rig.match.ended, rig.match.winners) == ("early", tuple(s for s in range(4) if flocks[s] == max(flocks)))
    assert Match(GAMES["feed_the_ducks"], rig.match.record).winners == rig.match.winners


def test_a_turn_of_the_knob_lifts_the_cover_but_not_one_that_slips_from_the_last_push(rig):
    rig.start("hick_hack", ["Ann", "Ben", "Cy"])
    rig.clock.advance(2)
    rig.controller.signal(BOX, Turn(1, 1))
    assert (rig.screen().asking.purpose, rig.screen().asking.seat) == ("turn", 0)
    rig.controller.signal(BOX, Turn(1, 1))
    tap(rig, "push")
    rig.controller.signal(BOX, Turn(1, 1))
    assert (rig.screen().asking.purpose, rig.screen().asking.choice.key) == ("cover", "look 1")
    rig.clock.advance(1)
    for steps in (-1, 1, 1):
        rig.controller.signal(BOX, Turn(1, steps))
        assert rig.screen().asking.purpose == "cover", "whoever looks through the others lifts nothing"


def test_someone_alone_with_the_computer_lifts_the_cover_once(rig):
    rig.start("hick_hack", ["Ann", "bot:2"])
    covers, rng = 0, Random(0)
    while (asking := rig.wait_for_prompt()) and not rig.match.over:
        covers += asking.purpose == "cover" and 0 in rig.match.waiting_seats
        assert not (rig.tv().asking and rig.tv().asking.purpose == "turn")
        rig.choose(rig.wanted_key(rng)) if 0 in rig.match.waiting_seats else rig.clock.advance(1)
    assert covers == 1
