"""Awards, feats and charts, against a plain reading of each game's log and positions."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import msgspec
import pytest

from companion.core.match import Match
from companion.core.record import Record
from companion.games.quackville import GAME
from companion.games.quackville.rules.cards import LANDMARKS
from tests.games.quackville.towns import market_with, town
from tests.support.playing import NAMES, new_match, random_play

PRESENTER = GAME.presenter
SUPERLATIVES = ("Biggest", "Cheekiest", "Best customer", "Fullest")


class Reading:
    """From the sentences of the log, and the states between moves. It looks at no event."""

    def __init__(self, match):
        self.states = [*(move.before for move in match.moves), match.state]
        self.first, self.last = self.states[0].players, match.state.players
        self.pay_day, self.taken, self.given, self.earned, throw = (Counter() for _ in range(5))
        for line in map(str, match.log()):
            throw = Counter() if " rolls " in line else throw
            if paid := self._payment(line, match.state):
                payer, payee, card, coins = paid
                throw[payee] += coins * (card != "bank")
                self.pay_day[payee] = max(self.pay_day[payee], throw[payee])
                self.earned[payee, card] += coins * bool(card)
                self.taken[payee] += coins * (payer is not None)
                self.given[payer] += coins
        seen = [*self.states, *(step.state for move in match.moves for step in move.steps)]
        self.purse = {seat: max(state.players[seat].coins for state in seen) for seat in range(len(self.last))}
        self.size = {seat: sum(each.buildings.values()) for seat, each in enumerate(self.last)}
        self.built = [(move.seat, move.action[4:]) for move in match.moves if move.action[4:] in LANDMARKS]

    @staticmethod
    def _payment(line, state):
        """Payer, payee, card and coins. A treat has no card, as it is not the payee's."""
        if found := re.fullmatch(r"(Bank|Town Hall): (\w+) .* gets (\d+) coins?\.", line):
            return None, NAMES.index(found[2]), found[1].lower().replace(" ", "_"), int(found[3])
        if not (found := re.match(r"(\w+) (earns|pays|owes|treats) ?(\w*): (?:\d+ )?(.{5}).* = (\d+) coin", line)):
            return None
        first, verb, second, name, due = found.groups()
        (card,) = (
            card.id for card in state.in_play if name in (card.name.id[:5], card.name.plural_id[:5], f"{card.name.id} ")
        )
        coins = int(due) if verb != "owes" else int((re.findall(r"only (\d+)", line) or [0])[0])
        payer = NAMES.index(first) if verb in ("pays", "owes") else None
        return payer, NAMES.index(second or first), "" if verb == "treats" else card, coins


def some_game(seed):
    """In either market, from the usual start, a head start or a position, and won or finished early."""
    rng = Random(seed)
    seats, market = rng.randint(2, 5), ("classic", "dealt")[seed % 2]
    fields = [{}, {"head_start": [1], "head_start_sizes": [3]}, {}][seed % 3]
    if seed % 3 == 2:
        towns = [town(31, "arcade", "fun_fair", bread_stall=5), *[town(2, woodlot=1)] * (seats - 1)]
        fields = {"start": {"turn": 1, "players": towns, **({"market": market_with()} if market == "dealt" else {})}}
    last_round = rng.choice((2, 6, 999, 999))
    for match in random_play(new_match(GAME, seats, options={"market": market}, **fields), seed, cap=3000):
        if match.state.round >= last_round and not match.over and GAME.rules.leaders(match.state):
            match.end("early")
            break
    assert match.over
    return match


@pytest.fixture(scope="module", params=range(18))
def game(request):
    match = some_game(request.param)
    return match, list(match.history()), Reading(match)


def test_every_award_is_true(game):
    match, history, read = game
    figures = {
        "pay-day": read.pay_day,
        "cheeky": read.taken,
        "customer": read.given,
        "town": read.size,
        "purse": read.purse,
    }
    awards = PRESENTER.awards(history, match.names)
    assert {award.seat for award in awards} == set(read.size)
    for seat, kind, text, picture, _ in awards:
        said, card = [int(number) for number in re.findall(r"\d+", str(text))], picture.partition("/")[2]
        if kind == "first":
            assert (seat, card) == read.built[0]
            assert all(len(each.landmarks) == match.state.dealt for each in read.first)
        elif kind == "best card":
            assert (
                said == [read.earned[seat, card]] == [max(n for (owner, _), n in read.earned.items() if owner == seat)]
            )
            assert str(text).startswith("Best buy") == (not read.first[seat].count(card))
        else:
            assert said == [figures[kind][seat]]
            unbeaten = all(said[0] > figures[kind][other] for other in read.size if other != seat)
            assert str(text).startswith(SUPERLATIVES) == unbeaten


def test_every_feat_is_true(game):
    match, history, read = game
    expected = set()
    for seat, last in enumerate(read.last):
        behind = max(
            len(each.landmarks) - len(state.players[seat].landmarks) for state in read.states for each in state.players
        )
        done = {
            "jackpot": read.pay_day[seat] >= 15,
            "bandit": read.taken[seat] >= 15,
            "saver": read.purse[seat] >= 30,
            "collector": max(last.buildings.values()) >= 5,
            "mayor": len(last.buildings) >= 10,
            "comeback": seat in match.winners and behind >= 2,
        }
        expected |= {(seat, feat) for feat in done if done[feat]}
    assert set(PRESENTER.feats(history, match.winners)) == expected


def test_every_chart_is_true(game):
    match, history, read = game
    race, dice, *earners = PRESENTER.charts(history, match.names)
    rounds = max(state.round for state in read.states if state.phase == "buy")
    assert f"over {rounds} round" in str(race.caption)
    for seat, series in enumerate(race.series):
        spent = sum(
            move.before.town.coins - move.steps[0].state.town.coins
            for move in match.moves
            if move.seat == seat and move.action[4:] in LANDMARKS
        )
        assert len(series.values) == rounds + 1
        assert series.values[-1] - series.values[0] == read.last[seat].coins - read.first[seat].coins + spent
    thrown = Counter(sum(map(int, action.split()[1:])) for action in match.actions if action.startswith("dice"))
    assert {total: times for total, times in enumerate(dice.series[0].values, 1) if times} == thrown
    assert sum(dice.series[1].values) == pytest.approx(thrown.total(), abs=0.1)
    for chart in earners:
        bars = zip(chart.labels, chart.pictures, chart.series[0].values, strict=True)
        assert all(read.earned[NAMES.index(str(name)), picture[11:]] == coins for name, picture, coins in bars)
        assert list(chart.series[0].values) == [coins for _, coins in (+read.earned).most_common(5)]


def test_a_pay_day_is_all_of_one_throw_and_a_starting_card_is_no_buy():
    match = Match(GAME, msgspec.json.decode(Path(__file__).with_name("awards.json").read_bytes(), type=Record))
    awards = [(match.names[award.seat], str(award.text)) for award in PRESENTER.awards(list(match.history()), NAMES)]
    assert [each for each in awards if "Biggest pay-day" in each[1]] == [
        ("Ann", "Biggest pay-day: 7 coins from one throw")
    ]
    assert not [text for name, text in awards if name == "Ed" and "Best buy" in text]
