"""Puzzles keep their answers, one comes each day, and the computer's characters challenge in turn."""

from datetime import date

from companion.games.feed_the_ducks.puzzles import PUZZLES
from companion.rehearsal.rig import Rig
from companion.table import Machine
from tests.support.table import cursor_key, seat_animals, title, win_quackville


def test_nothing_tells_the_solution_from_the_other_moves(rig):
    seat_animals(rig, "frog")
    rig.change_person("Frog", helper=True)
    for number, puzzle in enumerate(PUZZLES[:30], 1):
        rig.choose("start", "puzzles feed_the_ducks", f"puzzle {number}")
        asking = rig.screen().asking
        looks = {(c.label, c.detail, c.spoken, c.warning, c.explanation, *c.preview) for c in asking.prompt.choices}
        assert len(looks) == 1 and asking.choice.key != puzzle.solution and not asking.hinted
        rig.controller.run(rig.table.slot.leave)


def test_each_day_has_a_puzzle_of_its_own():
    def of_the_day(day):
        rig = Rig(machine=Machine(today=lambda: date(2027, 1, day)))
        seat_animals(rig, "frog")
        rig.choose("start", "puzzles feed_the_ducks", "today")
        return rig.game.practice.number

    assert of_the_day(1) == of_the_day(1) != of_the_day(2)


def test_the_next_character_challenges_and_none_is_locked(rig):
    win_quackville(rig, ("Ann", "bot:2"))
    assert (cursor_key(rig), str(rig.screen().asking.choice.label)) == ("next", "Zip challenges you!")
    rig.press("push")
    assert rig.match.record.seats in (["Ann", "bot:3"], ["bot:3", "Ann"])
    rig.controller.run(rig.table.slot.leave)
    rig.choose("start", "challenge", "path quackville")
    assert (title(rig), cursor_key(rig)) == ("Zip challenges you!", "rival 3")
    assert [choice.key for choice in rig.screen().asking.prompt.choices if choice.ticked] == ["rival 2"]
    rig.choose("rival 10")
    assert "Robo" in rig.game.names
