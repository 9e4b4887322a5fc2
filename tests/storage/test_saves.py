"""Whose result a seat's result is."""

import pytest

from companion.core.errors import Refused
from companion.core.match import Match
from companion.core.record import Handover, Record
from companion.core.seats import Sitter
from companion.games import GAMES
from companion.storage.saves import match_of, save_of

ROUND = ["roll 1", "dice 6", "pass"] * 2


def drawn_after_four_rounds():
    record = Record(game="quackville", seats=["Ann", "bot:3"], actions=ROUND * 4, ended="draw")
    return Match(GAMES["quackville"], record)


@pytest.mark.parametrize("from_snapshot", [False, True])
@pytest.mark.parametrize(
    ("covered", "person", "level"),
    [((), 7, None), ((3,), 7, None), ((2,), 7, None), ((1,), None, "5"), ((0, 1), 7, None), ((0, 3), None, "5")],
    ids=["never", "at the end", "half", "most", "at the start", "back too late"],
)
def test_a_result_belongs_to_whoever_made_most_of_the_moves(covered, person, level, from_snapshot):
    match = drawn_after_four_rounds()
    if from_snapshot:
        match = Match(match.game, match.record, match.state)
    match.handovers = [Handover(round * len(ROUND), 0, bot) for round, bot in zip(covered, ("5", None), strict=False)]
    save = save_of(match, 1, (Sitter("Ann", person=7), match.sitters[1]))
    assert [(placing.person, placing.level) for placing in save.placings] == [(person, level), (None, "3")]


def test_a_game_whose_package_is_gone_says_so():
    with pytest.raises(Refused, match="“quackville” is not installed"):
        match_of(save_of(drawn_after_four_rounds(), 1), {})
