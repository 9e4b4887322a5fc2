from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.quackville import GAME
from companion.games.quackville.rules.state import price, stock
from tests.support.playing import new_match, random_play

games = given(seats=st.integers(2, 5), seed=st.integers(0, 10**6), market=st.sampled_from(["classic", "dealt"]))
quick = settings(max_examples=16, derandomize=True, deadline=None, database=None)


def random_game(seats, seed, market):
    *_, match = random_play(new_match(GAME, seats, options={"market": market}), seed, cap=500)
    return match.moves[1].before, match


@quick
@games
def test_the_events_account_for_every_coin_and_no_purse_goes_below_zero(seats, seed, market):
    first, match = random_game(seats, seed, market)
    ledger = [town.coins for town in first.players]
    for event, view in match.history():
        data = event.data
        if event.kind == "pay":
            ledger[data["payee"]] += data["paid"]
            if data["payer"] is not None:
                ledger[data["payer"]] -= data["paid"]
            assert data["payer"] != data["payee"]
            assert data["paid"] == data["due"] or ledger[data["payer"]] == 0
        elif event.kind in ("buy", "landmark"):
            ledger[data["seat"]] -= price(view, data["seat"], data["card"])
        assert [town.coins for town in view.players] == ledger
        assert min(ledger) >= 0


@quick
@games
def test_stock_falls_by_one_with_each_purchase_and_never_below_zero(seats, seed, market):
    first, match = random_game(seats, seed, market)
    left = {card: stock(first, card) for card in first.market}
    for event, view in match.history():
        if event.kind in ("buy", "landmark"):
            left[event.data["card"]] -= 1
            assert {card: stock(view, card) for card in first.market} == left
    assert min(left.values()) >= 0


@quick
@games
def test_the_position_at_the_start_of_a_turn_is_a_valid_start(seats, seed, market):
    _, match = random_game(seats, seed, market)
    state = next(move.before for move in reversed(match.moves) if move.before.phase == "roll")
    again = new_match(GAME, seats, options=match.options, start=GAME.rules.position(state)).state
    assert (again.players, again.turn, again.market) == (state.players, state.turn, state.market)
