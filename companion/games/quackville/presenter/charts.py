"""The pictures of a finished game."""

from collections import Counter
from collections.abc import Sequence

from companion.core.panels import Chart, Series
from companion.core.presenter import Names
from companion.core.rules import Event
from companion.core.text import msg, plain, plural
from companion.games.quackville.presenter.words import coins
from companion.games.quackville.rules.cards import picture
from companion.games.quackville.rules.odds import CHANCES
from companion.games.quackville.rules.state import State, price

History = Sequence[tuple[Event, State]]

_BEST_SHOWN = 5


def game_charts(history: History, names: Names) -> tuple[Chart, ...]:
    drawn = (_race(history, names), _dice(history), _earners(history, names))
    return tuple(chart for chart in drawn if chart)


def _race(history: History, names: Names) -> Chart | None:
    if not history:
        return None
    rounds = {view.round - (event.kind == "turn" and view.turn == view.starter): view for event, view in history}
    views = [history[0][1], *rounds.values()]
    series = tuple(
        Series(plain(name), tuple(_progress(view, seat) for view in views), seat)
        for seat, name in enumerate(names[: len(views[0].players)])
    )
    caption = plural(
        "Coins saved or spent on landmarks, over {n} round.",
        "Coins saved or spent on landmarks, over {n} rounds.",
        len(rounds),
    )
    return Chart(msg("The race"), "lines", series, caption)


def _progress(view: State, seat: int) -> float:
    town = view.players[seat]
    return town.coins + sum(price(view, seat, card_id) for card_id in town.landmarks)


def _dice(history: History) -> Chart | None:
    throws = [view.dice for event, view in history if event.kind == "dice"]
    if not throws:
        return None
    totals = range(1, 6 * max(map(len, throws)) + 1)
    thrown = Counter(map(sum, throws))
    expected = {total: sum(CHANCES[len(dice)].get(total, 0) for dice in throws) for total in totals}
    lucky = max(sorted(thrown), key=lambda total: thrown[total] - expected[total])
    caption = plural(
        "The {total} came up {n} time; about {expected} would be usual.",
        "The {total} came up {n} times; about {expected} would be usual.",
        thrown[lucky],
        total=lucky,
        expected=round(expected[lucky], 1),
    )
    series = (
        Series(msg("Thrown"), tuple(thrown[total] for total in totals)),
        Series(msg("Expected"), tuple(round(expected[total], 2) for total in totals)),
    )
    return Chart(msg("The dice"), "bars", series, caption, tuple(map(plain, totals)))


def _earners(history: History, names: Names) -> Chart | None:
    earned: Counter[tuple[int, str]] = Counter()
    for event, _ in history:
        if event.kind == "pay" and event.data["paid"] and event.data["payee"] == event.data["owner"]:
            earned[event.data["payee"], event.data["card"]] += event.data["paid"]
    if not (best := earned.most_common(_BEST_SHOWN)):
        return None
    (owner, card_id), most = best[0]
    return Chart(
        msg("The best buildings"),
        "bars",
        (Series(msg("Coins earned"), tuple(total for _, total in best)),),
        msg(
            "The {card} earned {name} {coins}.",
            card=history[-1][1].card(card_id).name,
            name=names[owner],
            coins=coins(most),
        ),
        labels=tuple(plain(names[seat]) for (seat, _), _ in best),
        pictures=tuple(picture(card) for (_, card), _ in best),
    )
