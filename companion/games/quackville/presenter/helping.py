"""The Helper's few choices: all sensible, each of another kind, and in an order that tells nothing."""

from msgspec.structs import replace

from companion.core.prompt import Choice, Prompt
from companion.core.text import msg
from companion.games.quackville.presenter.blunders import warning
from companion.games.quackville.rules.cards import LANDMARKS, picture
from companion.games.quackville.rules.odds import income
from companion.games.quackville.rules.state import State, affordable, price, still_to_pay, unbuilt, winning_cards

EVERYTHING = "market"  # the key of the choice that opens all the rest
_OFFERS = 3
_MOST_ROUNDS = 10  # to look ahead, as towns grow faster than their income today suggests
_GROWTH = 1.5
_GOOD_ENOUGH = 0.2  # of the best building's profit
_SMALL_PROFIT = 2  # coins; with no more in sight, saving is as good
_USUAL_GAIN = 0.1  # of a town's income, from a landmark that changes its throws


def few_choices(view: State, whole: Prompt) -> Prompt:
    sound = [choice.key for choice in whole.choices if not warning(view, choice.key)]
    keys = offers(view) if view.phase == "buy" else sound
    few = tuple(choice for choice in whole.choices if choice.key in keys)
    if view.phase != "buy" and few == whole.choices:
        return replace(whole, remember="", simple=True)
    again = tuple(replace(each, key=f"{each.key} again") if each in few else each for each in whole.choices)
    label, drawing = (msg("The whole market"), picture("market")) if view.phase == "buy" else (msg("More"), "more")
    rest = Choice(EVERYTHING, label, opens=replace(whole, choices=again), group="market", picture=drawing)
    return Prompt(whole.title, (*few, rest), cursor=len(few), simple=True)


def offers(view: State) -> list[str]:
    """Up to three actions at the market: the best of each kind that is worth its price."""
    if winning := winning_cards(view, view.turn):
        return [f"buy {winning[0]}"]
    rounds = _rounds_left(view)
    best: dict[str, tuple[float, str]] = {}
    for card_id in affordable(view, view.turn):
        kind, profit = _kind(view, card_id), _gain(view, card_id) * rounds
        if kind != "landmark":
            profit -= price(view, view.turn, card_id)
        if profit > 0 and (kind not in best or profit > best[kind][0]):
            best[kind] = profit, f"buy {card_id}"
    landmark = [best.pop("landmark")[1]] if "landmark" in best else []
    most = max((profit for profit, _ in best.values()), default=0)
    buildings = [action for profit, action in sorted(best.values(), reverse=True) if profit >= _GOOD_ENOUGH * most]
    saving = ["pass"] if not landmark and (most < _SMALL_PROFIT or _is_near_a_landmark(view)) else []
    return [*landmark, *saving, *buildings][:_OFFERS]


def _kind(view: State, card_id: str) -> str:
    if card_id in LANDMARKS:
        return "landmark"
    colour = view.buildings[card_id].colour
    return "taker" if colour in ("red", "purple") else colour


def _gain(view: State, card_id: str) -> float:
    """The coins a round that the card adds to the roller's town."""
    before = income(view, view.turn)
    gain = income(view.with_town(view.turn, view.town.with_card(card_id)), view.turn) - before
    if card := LANDMARKS.get(card_id):
        if card.power == "two dice" and not gain and _rounds_left(view) == _MOST_ROUNDS:
            return 0  # so early, a die that no card needs can wait
        return gain or (card.pays / 2 if card.power in ("savings", "comfort") else _USUAL_GAIN * before + 0.01)
    return gain


def _rounds_left(view: State) -> float:
    """Until the town that is ahead should win."""
    seats = range(len(view.players))
    lacking = [min(max(still_to_pay(view, seat) - view.players[seat].coins, 0), 1000) for seat in seats]
    return min(_MOST_ROUNDS, *(1 + lacking[seat] / (1 + _GROWTH * income(view, seat)) for seat in seats))


def _is_near_a_landmark(view: State) -> bool:
    """Whether half the price of a useful one is saved, and the rest should come within two rounds."""
    coins, soon = view.town.coins, 2 * income(view, view.turn)
    prices = {card_id: price(view, view.turn, card_id) for card_id in unbuilt(view, view.turn)}
    return any(cost - coins <= min(coins, soon) and _gain(view, card_id) for card_id, cost in prices.items())
