import re

import pytest

from companion.devices.oled.sketches import picture
from companion.games.feed_the_ducks import GAME
from companion.games.feed_the_ducks.presenter.sketches import SHAPES, centre
from companion.games.feed_the_ducks.rules.pond import CELL_NAMED, CELLS, LETTERS, NAMES
from companion.paths import picture_file
from tests.games.feed_the_ducks import ponds
from tests.games.feed_the_ducks.ponds import COLOURS, PLACES, SETUP, after, ducks_in, legal, position
from tests.support.playing import NAMES as PEOPLE
from tests.support.playing import new_match, random_play

PRESENTER = GAME.presenter


def prompt_of(state):
    return PRESENTER.prompt(state, state.turn, PEOPLE)


def test_cells_are_offered_down_each_column_with_the_swims_that_they_cause():
    state = new_match(GAME, actions=[SETUP, "drop e5", "drop c4"]).state
    choices = prompt_of(state).choices
    assert [str(choice.label) for choice in choices] == sorted(action.split()[1] for action in legal(state))
    for choice in choices:
        assert (choice.group, choice.staged) == (str(choice.label)[0], True)
        ducks = ducks_in(state)
        for start, end in choice.preview["swims"]:
            ducks[NAMES[end]] = ducks.pop(NAMES[start])
        assert ducks == ponds.plain_swim(ducks_in(state), str(choice.label))


def test_a_tie_is_decided_by_name_and_told():
    match = new_match(GAME, 4, start=position(3, **ponds.TIE), actions=["drop e5"])
    assert [str(choice.label) for choice in prompt_of(match.state).choices] == ["Ann wins", "Ben wins"]
    match.play("winner 1")
    assert [" ".join(str(line).split()) for line in match.log()] == [
        "Di drops the crumb on e5, and 2 ducks swim. Flocks: Ann 5 + 1 = 6 and Ben 5 + 1 = 6.",
        "Ann and Ben join their flocks at once!",
        "Di names the winner: Ben!",
    ]


def test_browsing_explains_each_goal():
    state = new_match(GAME, 3, start=position(**ponds.SEVEN)).state
    assert str(PRESENTER.standing(state, 0)) == "6 of 7"
    assert str(PRESENTER.browse(state, None, PEOPLE).choices[0].detail) == "6 of 7. Join 7 of 8 ducks to win."


def test_the_sketch_has_every_cell_with_a_shape_for_each_colour_and_one_cursor():
    state = ponds.played_states(4, 1)[3]
    choice = prompt_of(state).choices[0]
    sketch = PRESENTER.sketch(state, choice, None)
    image = picture(sketch)
    assert len(set(SHAPES)) == 4
    for cell in CELLS:
        x, y = centre(cell)
        assert 3 <= x < sketch.width - 3 and 3 <= y < 61
        ground = image.getpixel((x - 3, y - 3))
        assert bool(ground) == (cell == choice.preview["cell"])
        around = range(-2, 3)
        shape = tuple("".join(".#"[image.getpixel((x + i, y + j)) != ground] for i in around) for j in around)
        assert shape in SHAPES or shape[2][2] == "#"
        assert (LETTERS[SHAPES.index(shape)] if shape in SHAPES else ".") == state.pond[cell]


def apart(ducks, colour):
    places = [PLACES[cell] for cell in ducks if ducks[cell] == colour]
    return sum(3 * (x - u) ** 2 + (y - v) ** 2 for x, y in places for u, v in places)


def claims(state, cell):
    """Each form of reason, with a check of it by the plain rules."""
    me, old = COLOURS[state.turn], ducks_in(state)
    new, goals = ponds.plain_swim(old, cell), dict(zip(COLOURS, state.goals, strict=False))

    def whole(ducks, colour):
        return ponds.plain_flock(ducks, colour) >= goals[colour]

    def sizes(colour):
        return ponds.plain_flock(old, colour), ponds.plain_flock(new, colour)

    def can_join(colour):
        return any(whole(ponds.plain_swim(new, answer), colour) for answer in ponds.plain_drops(new, cell))

    return {
        r"joins your flock and wins": lambda: whole(new, me),
        r"ends the game: (\w+) joins up": lambda colour: whole(new, colour),
        r"stops (\w+) from joining up": lambda colour: (
            any(whole(ponds.plain_swim(old, threat), colour) for threat in ponds.plain_drops(old, None))
            and not can_join(colour)
        ),
        r"grows your flock from (\d+) to (\d+)": lambda a, b: sizes(me) == (int(a), int(b)) and int(a) < int(b),
        r"flock of (\w+) from (\d+) to (\d+)": lambda who, a, b: sizes(who) == (int(a), int(b)) and int(a) > int(b),
        r"draws your ducks closer": lambda: apart(new, me) < apart(old, me),
        r"pulls the ducks of (\w+) apart": lambda colour: apart(new, colour) > apart(old, colour),
        r"no rival can join up": lambda: not any(can_join(colour) for colour in goals if colour != me),
        r"closes six lines": lambda: cell in CELL_NAMED,
    }


def test_every_reason_for_a_drop_is_true():
    seen = set()
    for state in [*ponds.played_states(2, 3)[::5], *ponds.played_states(3, 3)[::5]]:
        endings = [action for action in legal(state) if after(state, action).united]
        for action in legal(state)[::6] + endings:
            said = str(PRESENTER.reason(state, state.turn, action, COLOURS)).lower()
            ((form, check),) = [item for item in claims(state, action.split()[1]).items() if re.search(item[0], said)]
            assert check(*re.search(form, said).groups()), said
            seen.add(form)
    assert len(seen) >= 8


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("place b1 white", "Here your duck starts beside another of yours."),
        ("place e9 green", "Here a duck of Ben has no friend beside it."),
        ("place i2 green", "Try a duck of Ben here."),
    ],
)
def test_reasons_for_placing(action, reason):
    state = new_match(GAME, options={"setup": "placed"}, actions=["place a1 white", "place i1 green"]).state
    assert str(PRESENTER.reason(state, 0, action, PEOPLE)) == reason


def test_the_charts_follow_the_flocks_to_the_winning_one():
    *_, match = random_play(new_match(GAME), seed=1)
    race, swimmers = PRESENTER.charts(list(match.history()), PEOPLE)
    assert race.series[match.winners[0]].values[-1] == 12
    assert sum(swimmers.series[0].values) == sum(len(move.steps[0].state.last.swims) for move in match.moves[1:])


def test_the_pages_fit_and_their_pictures_exist():
    for page in GAME.how_to_play:
        assert len(str(page.body)) <= 220
        assert all(picture_file(name, {GAME.id: GAME}).stem == name.split("/")[-1] for name in page.pictures)


def test_a_drop_warns_exactly_when_it_hands_over_the_game():
    warned = 0
    for state in ponds.played_states(2, 3)[::2]:
        for choice in prompt_of(state).choices[::3]:
            result = after(state, choice.action)
            loses = state.turn not in result.united if result.united else bool(ponds.wins_in_one(result))
            assert bool(choice.warning) == loses
            assert choice.preview["flocks"] == result.flocks
            warned += loses
    assert warned > 10
