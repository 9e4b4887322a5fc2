"""A card's rule in words, worked out from its effect."""

from functools import cache, lru_cache

from companion.core.text import Text, msg
from companion.games.quackville.presenter.words import coins, rolls
from companion.games.quackville.rules.cards import Building, Card, Landmark, numbers
from companion.games.quackville.rules.odds import takings
from companion.games.quackville.rules.state import State, one_each


def rule(view: State, card: Card) -> Text:
    """When it works and what it does then, true of any town. It is printed on the card and read aloud."""
    return _rule(card.id, view.dealt)


def explanation(view: State, card: Card) -> Text:
    """The rule with its small print."""
    return _explanation(card.id, view.dealt, view.market)


# Every seat's phone gets every card's words after every move, so they are put together only once.
@cache
def _rule(card_id: str, dealt: bool) -> Text:
    view = State((), dealt=dealt)
    card = view.card(card_id)
    return (
        _power(card) if isinstance(card, Landmark) else msg("{when} {what}", when=_when(card), what=_what(view, card))
    )


@lru_cache(64)
def _explanation(card_id: str, dealt: bool, market: tuple[str, ...]) -> Text:
    view, about = State((), dealt=dealt), _rule(card_id, dealt)
    if isinstance(card := view.card(card_id), Landmark):
        return about
    for other in map(view.card, market):
        if isinstance(other, Landmark) and other.helps(card):
            about = msg("{about} {landmark}: each pays {more} more.", about=about, landmark=other.name, more=other.pays)
    return msg("{about} You can own only one.", about=about) if one_each(card) else about


def in_brief(view: State, seat: int, card: Card) -> Text:
    """For the OLED: what one more copy would bring this seat now, and what that depends on."""
    if isinstance(card, Landmark):
        return rule(view, card)
    pays, totals = takings(view, seat, card), numbers(card)
    if card.effect == "top up":
        return msg("Purse up to {pays} on your {numbers}", pays=card.pays, numbers=totals)
    if card.colour == "blue":
        now = msg("+{pays} on any {numbers}", pays=pays, numbers=totals)
    elif card.colour == "red":
        now = msg("+{pays} on their {numbers}", pays=pays, numbers=totals)
    else:
        now = msg("+{pays} on your {numbers}", pays=pays, numbers=totals)
    return msg("{now} ({why})", now=now, why=why) if (why := _depends_on(view, card)) else now


def _depends_on(view: State, card: Building) -> Text | None:
    match card.effect:
        case "per card":
            return msg("{pays} per {cards}", pays=card.pays, cards=tuple(view.card(other).name for other in card.per))
        case "per landmark":
            return msg("{pays} per landmark", pays=card.pays)
        case "per kind":
            return msg("{pays} per kind", pays=card.pays)
        case "from richest":
            return msg("from the richest")
    if card.colour == "purple":
        return msg("{pays} from each", pays=card.pays)
    return msg("+{treat} for the others", treat=card.treat) if card.treat else None


def _when(card: Building) -> Text:
    if card.colour == "blue":
        return msg("Anyone rolls {rolls}?", rolls=rolls(card))
    if card.colour == "red":
        return msg("Someone else rolls {rolls}?", rolls=rolls(card))
    return msg("You roll {rolls}?", rolls=rolls(card))


def _what(view: State, card: Building) -> Text:
    pay = coins(card.pays)
    match card.effect, card.colour:
        case "top up", _:
            return msg("Your purse fills up to {coins}.", coins=pay)
        case "from richest", _:
            return msg("The richest of the others pays you {coins}.", coins=pay)
        case "flat", "purple":
            return msg("Everyone pays you {coins}.", coins=pay)
        case "flat", "red":
            return msg("They pay you {coins}.", coins=pay)
        case "per landmark", "red":
            return msg("They pay you {coins} for each of their landmarks.", coins=pay)
        case "per landmark", _:
            return msg("You get {coins} for each of your landmarks.", coins=pay)
        case "per kind", _:
            return msg("You get {coins} for each kind of building that you have.", coins=pay)
        case "per card", _:
            partners = tuple(view.card(other).name for other in card.per)
            return msg("You get {coins} for each {cards} that you have.", coins=pay, cards=partners)
    if card.treat:
        return msg("You get {coins}, and everyone else gets {treat}.", coins=pay, treat=card.treat)
    return msg("You get {coins}.", coins=pay)


def _power(card: Landmark) -> Text:
    return {
        "two dice": msg("Choose between one die and two."),
        "star bonus": msg("Your cards with a star pay {more} more.", more=card.pays),
        "blue bonus": msg("Your blue cards pay {more} more.", more=card.pays),
        "doubles": msg("A double gives you another turn."),
        "reroll": msg("Throw again if you like, once a turn."),
        "add": msg("You roll one die? Add 1 to it if you like."),
        "savings": msg("You buy nothing? You get {coins}.", coins=coins(card.pays)),
        "comfort": msg("Your throw pays you nothing? You get {coins}.", coins=coins(card.pays)),
    }[card.power]
