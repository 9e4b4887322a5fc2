"""What can be said for each player after a game, and the feats that earn a sticker."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from companion.core.game import Feat
from companion.core.presenter import Award
from companion.core.text import Text, msg, plural
from companion.games.quackville.presenter.charts import History
from companion.games.quackville.presenter.recap import payments_in
from companion.games.quackville.presenter.words import coins
from companion.games.quackville.rules.cards import picture
from companion.games.quackville.rules.state import State

_BIG_PAY_DAY, _BIG_HAUL, _FULL_PURSE, _MANY_COPIES, _MANY_KINDS, _FAR_BEHIND = 15, 15, 30, 5, 10, 2

FEATS = (
    Feat("jackpot", msg("Jackpot"), msg("Get 15 coins from one throw."), picture("sticker_jackpot")),
    Feat("bandit", msg("Bandit"), msg("Take 15 coins from the others in one game."), picture("sticker_bandit")),
    Feat("saver", msg("Super saver"), msg("Have 30 coins at once."), picture("sticker_saver")),
    Feat("collector", msg("Collector"), msg("Own 5 of one building."), picture("sticker_collector")),
    Feat("mayor", msg("Mayor"), msg("Own 10 different buildings."), picture("sticker_mayor")),
    Feat("comeback", msg("Comeback"), msg("Win after being two landmarks behind."), picture("sticker_comeback")),
)


@dataclass
class _Career:
    """What one seat did in a game."""

    earnings: Counter[str] = field(default_factory=Counter)  # by its own card
    pay_day: Counter[str] = field(default_factory=Counter)  # what its best throw, or a rival's, paid it, by card
    bought: set[str] = field(default_factory=set)  # kinds of card that it did not start with
    taken: int = 0  # from other purses
    given: int = 0
    fullest_purse: int = 0
    furthest_behind: int = 0  # in landmarks
    first_landmark: str = ""  # if it was the first of the whole game


def find_awards(history: History) -> tuple[Award, ...]:
    if not history:
        return ()
    careers, view = _careers(history), history[-1][1]
    return tuple(award for seat in range(len(careers)) for award in _awards(seat, careers, view))


def find_feats(history: History, winners: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
    earned = []
    for seat, career in enumerate(_careers(history) if history else ()):
        buildings = history[-1][1].players[seat].buildings
        done = {
            "jackpot": career.pay_day.total() >= _BIG_PAY_DAY,
            "bandit": career.taken >= _BIG_HAUL,
            "saver": career.fullest_purse >= _FULL_PURSE,
            "collector": max(buildings.values(), default=0) >= _MANY_COPIES,
            "mayor": len(buildings) >= _MANY_KINDS,
            "comeback": seat in winners and career.furthest_behind >= _FAR_BEHIND,
        }
        earned += [(seat, feat.id) for feat in FEATS if done[feat.id]]
    return tuple(earned)


def _careers(history: History) -> list[_Career]:
    first = history[0][1].players
    careers = [_Career() for _ in first]
    for event, view in history:
        seat, most_built = event.data["seat"], max(len(town.landmarks) for town in view.players)
        if event.kind in ("buy", "landmark") and not first[seat].count(event.data["card"]):
            careers[seat].bought.add(event.data["card"])
        given = len(first) * view.dealt  # on Market Day, everyone starts with one
        if event.kind == "landmark" and sum(len(town.landmarks) for town in view.players) == given + 1:
            careers[seat].first_landmark = event.data["card"]
        for payment in payments_in([event]):
            if payment.payee == payment.owner:
                careers[payment.payee].earnings[payment.card] += payment.paid
            if payment.payer is not None:
                careers[payment.payee].taken += payment.paid
                careers[payment.payer].given += payment.paid
        for career, town in zip(careers, view.players, strict=True):
            career.fullest_purse = max(career.fullest_purse, town.coins)
            career.furthest_behind = max(career.furthest_behind, most_built - len(town.landmarks))
    for seat, paid in _pay_days(history):
        careers[seat].pay_day = max(careers[seat].pay_day, paid, key=Counter.total)
    return careers


def _pay_days(history: History) -> Iterator[tuple[int, Counter[str]]]:
    """What each throw paid each seat. A throw's payments follow each other, and a Bank's comes after a pass."""
    previous = ""
    for kind, run in groupby((event for event, _ in history), lambda event: event.kind):
        days: defaultdict[int, Counter[str]] = defaultdict(Counter)
        for payment in payments_in(run) if previous != "pass" else ():
            days[payment.payee][payment.card] += payment.paid
        yield from days.items()
        previous = kind


def _awards(seat: int, careers: list[_Career], view: State) -> Iterator[Award]:
    """A superlative goes only to a seat that beat all the others. The rest get the plain fact, which is worth less."""
    career, town = careers[seat], view.players[seat]

    def award(kind: str, figures: list[int], great: int, drawing: str, best: Text, fact: Text) -> Award:
        top = all(figures[seat] > figure for other, figure in enumerate(figures) if other != seat)
        return Award(seat, kind, best if top else fact, drawing, (top + min(figures[seat], great) / great) / 2)

    if career.pay_day.total():
        what = msg("{coins} from one throw", coins=coins(career.pay_day.total()))
        best, fact = msg("Biggest pay-day: {what}", what=what), msg("A fine pay-day: {what}", what=what)
        drawing = picture(career.pay_day.most_common(1)[0][0])
        yield award("pay-day", [each.pay_day.total() for each in careers], _BIG_PAY_DAY, drawing, best, fact)
    if career.earnings.total():
        yield _best_card(seat, career, view)
    if career.taken:
        what = msg("{coins} from the others", coins=coins(career.taken))
        best, fact = msg("Cheekiest: {what}", what=what), msg("Cheeky: {what}", what=what)
        yield award("cheeky", [each.taken for each in careers], _BIG_HAUL, picture("sticker_bandit"), best, fact)
    if career.given:
        what = msg("{coins} for the others", coins=coins(career.given))
        best, fact = msg("Best customer: {what}", what=what), msg("Good customer: {what}", what=what)
        yield award("customer", [each.given for each in careers], 2 * _BIG_HAUL, picture("snack_hut"), best, fact)
    if career.first_landmark:
        text = msg("First to build: the {card}", card=view.card(career.first_landmark).name)
        yield Award(seat, "first", text, picture(career.first_landmark), 0.6)
    sizes = [sum(each.buildings.values()) for each in view.players]
    what = plural("{n} building", "{n} buildings", sum(town.buildings.values()))
    best, fact = msg("Biggest town: {what}", what=what), msg("A cosy town: {what}", what=what)
    yield award("town", sizes, 20, picture("corner_shop"), best, fact)
    what = msg("{coins} at once", coins=coins(career.fullest_purse))
    best, fact = msg("Fullest purse: {what}", what=what), msg("In the purse: {what}", what=what)
    yield award("purse", [each.fullest_purse for each in careers], 2 * _FULL_PURSE, "piggy_bank", best, fact)


def _best_card(seat: int, career: _Career, view: State) -> Award:
    ((card_id, earned),) = career.earnings.most_common(1)
    name = view.card(card_id).name
    if card_id in career.bought:
        text = msg("Best buy: the {card} earned {coins}", card=name, coins=coins(earned))
    else:
        text = msg("Hard at work: the {card} earned {coins}", card=name, coins=coins(earned))
    return Award(seat, "best card", text, picture(card_id), min(1, earned / 30) / 2)
