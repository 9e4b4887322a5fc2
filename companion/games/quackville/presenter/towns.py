"""The standings and each town, as things to look through. They are what the OLED has in place of the TV's islands."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from companion.core.presenter import Names
from companion.core.prompt import Choice
from companion.core.text import Text, msg
from companion.games.quackville.presenter.words import coins, counted
from companion.games.quackville.rules.cards import picture
from companion.games.quackville.rules.payout import Payment
from companion.games.quackville.rules.state import State

Receipt = tuple[tuple[str, ...], int]  # cards, and the coins won or lost by them


def standing(view: State, seat: int) -> Text:
    town = view.players[seat]
    return msg("{coins}, {built}/{goal} built", built=len(town.landmarks), goal=view.goal, coins=coins(town.coins))


def holdings(view: State, seat: int) -> Text:
    """The standing, and then every card."""
    town = view.players[seat]
    buildings = (counted(card, town.count(card.id)) for card in view.in_play if town.count(card.id))
    cards = (*buildings, *(view.card(card_id).name for card_id in town.landmarks))
    return msg("{standing} · {cards}", standing=standing(view, seat), cards=cards) if cards else standing(view, seat)


def ranking(view: State) -> list[int]:
    """The seats, from the one that is ahead."""
    return sorted(range(len(view.players)), key=lambda seat: view.players[seat].merit, reverse=True)


def leader(view: State) -> int | None:
    """The one town that is ahead, once somebody has built a landmark."""
    first, second = (view.players[seat] for seat in ranking(view)[:2])
    return ranking(view)[0] if first.merit > second.merit and len(first.landmarks) > view.dealt else None


def receipts(payments: Sequence[Payment], seat: int) -> list[Receipt]:
    """What these payments brought this seat, and what they took."""
    won: Counter[str] = Counter()
    lost: Counter[str] = Counter()
    for payment in payments:
        won[payment.card] += payment.paid * (payment.payee == seat)
        lost[payment.card] += payment.paid * (payment.payer == seat)
    return [(tuple(+sums), sign * sums.total()) for sums, sign in ((won, 1), (lost, -1)) if sums.total()]


def standings(view: State, names: Names) -> Choice:
    detail = msg("{things}", things=tuple(names[seat] for seat in ranking(view)))
    initials = [name[:2] for name in names]
    return Choice(
        "standings",
        msg("Who is ahead?"),
        group="towns",
        detail=detail,
        picture="trophy",
        preview={"standings": initials, "ahead": leader(view)},
    )


def town(view: State, seat: int, name: str | None, postcard: dict[str, Any]) -> Choice:
    """With no name, it is the viewer's own. The OLED draws its buildings, and a phone its postcard."""
    return Choice(
        f"town {seat}",
        msg("{name}’s town", name=name) if name else msg("My town"),
        group="rivals" if name else "towns",
        detail=holdings(view, seat),
        picture=picture("cover"),
        preview={"town": seat, "postcard": postcard},
    )
