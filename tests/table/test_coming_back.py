"""An even game, awards, turning points, stickers, the cup and puzzles, from the knobs."""

from random import Random

from companion.games.feed_the_ducks.puzzles import PUZZLES
from companion.rehearsal.rig import Rig
from tests.support.table import open_menu, seat_animals, title, win_quackville


def test_the_even_level_starts_low_and_follows_the_results_also_when_they_are_deleted(rig):
    def level():
        rig.start("quackville", ["Ann", "bot:even"])
        return int(rig.match.record.seats[1].removeprefix("bot:"))

    assert level() == 2
    won = []
    for rival in "456":
        win_quackville(rig, ("Ann", f"bot:{rival}"))
        won.append(rig.game.id)
    assert level() >= 6
    for id in won:
        rig.controller.run(lambda id=id: rig.table.history.delete(id))
    assert level() == 2


def test_the_podium_has_places_and_an_award_for_everyone(rig):
    rig.start("quackville", ["Ann", "Ben", "bot:3"], options={"landmarks": 2})
    rig.play()
    podium = rig.screen().asking.panel
    assert podium.places[rig.match.winners[0]] == 1 and max(podium.places) > 1
    assert len({str(award.text) for award in podium.awards}) == 3


def test_the_turning_points_are_replayed_with_a_verdict_each():
    rig = Rig(pace="brisk")
    rig.start("quackville", ["Ann", "bot:1"], options={"landmarks": 2})
    rig.play()
    final = rig.tv().play.view
    rig.choose("look_back", "turning")
    assert "Looking back" in str(rig.screen().asking.panel.body)
    rig.clock.advance(1)
    verdicts = []
    while "next" in rig.keys():
        rig.choose("next")
        before, beats = rig.tv().play.view, set()
        for _ in range(60):
            rig.clock.advance(0.2)
            beats.add(rig.tv().play.beat and rig.tv().play.beat.serial)
        assert len(beats) > 1 and before != rig.tv().play.view and before != final
        verdicts.append((title(rig), str(rig.tv().asking.note), rig.game.names[rig.tv().asking.seat]))
    log = list(map(str, rig.match.log()))
    assert 2 <= len(verdicts) <= 3 and all(what in log and whose in why and "%" in why for what, why, whose in verdicts)


def test_a_blunder_comes_with_the_better_move(rig):
    puzzle = next(puzzle for puzzle in PUZZLES if puzzle.moves == 1)
    rig.start("feed_the_ducks", ["Ann", "bot:10"], start=dict(puzzle.start))
    while rig.wait_for_prompt() and not rig.match.over:
        rig.choose(
            min(
                rig.keys(),
                key=lambda key: (
                    key == puzzle.solution,
                    len(rig.screen().asking.prompt.path(key)[0].preview["flocks"][0]),
                ),
            )
        )
        rig.press("push")
    rig.choose("look_back", "turning")
    rig.clock.advance(1)
    while "better" not in rig.keys():
        rig.choose("next")
    rig.choose("better")
    assert title(rig) == "A better move for Ann" and "cell" in rig.tv().asking.choice.preview and rig.tv().asking.note


def test_a_first_win_brings_stickers_and_one_can_be_worn_while_it_is_earned(rig):
    win_quackville(rig, ("Ann", "bot:5"))
    won = rig.game.id
    rig.choose("stickers")
    assert str(rig.screen().asking.panel.heading).endswith(" stickers for Ann")
    rig.choose("back", "again")
    open_menu(rig, "history", "people", "person Ann")
    assert [str(badge.text) for badge in rig.screen().asking.panel.beaten] == ["Tinker"]
    rig.choose("sticker", "wear star")
    assert "sticker_star" in [player.sticker for player in rig.tv().play.players]
    rig.controller.run(lambda: rig.table.history.delete(won))
    assert {player.sticker for player in rig.tv().play.players} == {""}


def test_a_head_start_is_offered_to_someone_who_keeps_losing(rig):
    for _ in range(4):
        win_quackville(rig)
    rig.choose("even Ben", "yes", "again")
    assert rig.match.record.head_start == [rig.game.names.index("Ben")]


def test_a_puzzle_is_failed_tried_again_and_solved_and_that_is_kept_for_that_person(tmp_path):
    rig = Rig(tmp_path)
    seat_animals(rig, "frog", "owl")
    rig.choose("start", "puzzles feed_the_ducks", "solver Owl", "puzzle 1")
    assert str(rig.screen().asking.note) == "Puzzle 1: Join your flock in 1 drop"
    rig.choose(next(key for key in rig.keys() if key != PUZZLES[0].solution))
    rig.press("push")
    rig.clock.advance(5)
    assert (title(rig), len(rig.match.actions)) == ("Puzzle 1: not this time", 1)
    rig.choose("show")
    assert rig.screen().asking.hinted == PUZZLES[0].solution
    rig.choose(PUZZLES[0].solution, PUZZLES[0].solution)
    assert title(rig) == "That is how puzzle 1 goes. Solve it alone for a tick."
    rig.choose("next")
    rig.choose(PUZZLES[1].solution, PUZZLES[1].solution)
    assert title(rig) == "Puzzle 2 is solved!"
    rig.close()
    rig = Rig(tmp_path)
    assert rig.journal.summaries(None, 9) == []
    for name, solved in (("Owl", 1), ("Frog", 0)):
        rig.choose("start", "puzzles feed_the_ducks", f"solver {name}")
        assert title(rig) == f"Puzzles: {solved} of {len(PUZZLES)} solved", "one that was shown does not count"
        rig.press("back", "back", "back")
    rig.close()


def test_a_longer_puzzle_is_defended(rig):
    number, puzzle = next(pair for pair in enumerate(PUZZLES, 1) if pair[1].moves == 2)
    seat_animals(rig, "frog")
    rig.choose("start", "puzzles feed_the_ducks", f"puzzle {number}", puzzle.solution, puzzle.solution)
    assert str(rig.wait_for_prompt().note) == f"Puzzle {number}: 1 move is left"
    while rig.wait_for_prompt().purpose != "menu":
        rig.choose(rig.wanted_key(Random(1)))
    assert title(rig) == f"Puzzle {number} is solved!"
