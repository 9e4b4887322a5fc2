"""Small phrases that several screens share."""

from companion.core.text import Text, msg, plain, plural
from companion.games.quackville.rules.cards import Building


def coins(count: float) -> Text:
    if count % 1:
        return msg("{fraction} coins", fraction=count)
    return plural("{n} coin", "{n} coins", int(count))


def counted(card: Building, count: int) -> Text:
    """As in "2 Diners"."""
    return msg("{count} {cards}", count=count, cards=Text(card.name.id, {"n": count}, card.name.plural_id))


def rolls(card: Building) -> Text:
    """The totals that work the card, as in "2 or 3"."""
    first, *rest = card.rolls
    return msg("{first} or {second}", first=first, second=rest[0]) if rest else plain(first)
