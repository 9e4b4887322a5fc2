"""Small phrases that several screens share."""

from companion.core.text import Text, msg, plain, plural
from companion.games.quackville.rules.cards import BUILDINGS, LANDMARKS, Building
from companion.games.quackville.rules.state import Town

_COUNTED = {
    "reed_bed": plural("{n} Reed Bed", "{n} Reed Beds", 1),
    "duck_farm": plural("{n} Duck Farm", "{n} Duck Farms", 1),
    "bread_stall": plural("{n} Bread Stall", "{n} Bread Stalls", 1),
    "snack_hut": plural("{n} Snack Hut", "{n} Snack Huts", 1),
    "corner_shop": plural("{n} Corner Shop", "{n} Corner Shops", 1),
    "woodlot": plural("{n} Woodlot", "{n} Woodlots", 1),
    "dairy": plural("{n} Dairy", "{n} Dairies", 1),
    "carpenter": plural("{n} Carpenter", "{n} Carpenters", 1),
    "quarry": plural("{n} Quarry", "{n} Quarries", 1),
    "diner": plural("{n} Diner", "{n} Diners", 1),
    "orchard": plural("{n} Orchard", "{n} Orchards", 1),
    "fruit_market": plural("{n} Fruit Market", "{n} Fruit Markets", 1),
}


def coins(count: float) -> Text:
    if count % 1:
        return msg("{fraction} coins", fraction=count)
    return plural("{n} coin", "{n} coins", int(count))


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")


def counted(card: Building, count: int) -> Text:
    """As in "2 Diners". Nobody has more than one of a purple card."""
    if words := _COUNTED.get(card.id):
        return Text(words.id, {"n": count}, words.plural_id)
    return msg("the {card}", card=card.name)


def earners(card: Building, town: Town) -> Text:
    """All that goes into a payment: "2 Diners and the Arcade", "1 Dairy with 3 Duck Farms"."""
    cards = counted(card, town.count(card.id))
    if card.per:
        partners = tuple(counted(BUILDINGS[other], town.count(other)) for other in card.per if town.count(other))
        return msg("{cards} with {partners}", cards=cards, partners=partners)
    if card.arcade and "arcade" in town.landmarks:
        return msg("{cards} and the {arcade}", cards=cards, arcade=LANDMARKS["arcade"].name)
    return cards


def rolls(card: Building) -> Text:
    """The totals that work the card, as in "2 or 3"."""
    first, *rest = card.rolls
    return msg("{first} or {second}", first=first, second=rest[0]) if rest else plain(first)
