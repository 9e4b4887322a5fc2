"""The standings and each town, as things to look through. They are what the OLED has in place of the TV's streets."""

from companion.core.presenter import Names
from companion.core.prompt import Choice
from companion.core.text import Text, msg
from companion.games.quackville.presenter.words import coins, counted
from companion.games.quackville.rules.cards import picture
from companion.games.quackville.rules.state import State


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


def standings(view: State, names: Names) -> Choice:
    detail = msg("{things}", things=tuple(names[seat] for seat in ranking(view)))
    initials = [name[:2] for name in names]
    return Choice(
        "standings",
        msg("Who is ahead?"),
        group="towns",
        detail=detail,
        picture="trophy",
        preview={"standings": initials},
    )


def town(view: State, seat: int, name: str | None) -> Choice:
    """With no name, it is the viewer's own. The OLED draws its buildings."""
    return Choice(
        f"town {seat}",
        msg("{name}’s town", name=name) if name else msg("My town"),
        group="rivals" if name else "towns",
        detail=holdings(view, seat),
        picture=picture("cover"),
        preview={"town": seat},
    )
