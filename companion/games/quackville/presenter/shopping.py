"""The market as choices: what can be bought now, and all of it to look through."""

from msgspec.structs import replace

from companion.core.prompt import Choice, Prompt
from companion.core.text import Text, msg, plural
from companion.games.quackville.presenter.describing import explanation, in_brief, rule
from companion.games.quackville.presenter.rebus import rebus
from companion.games.quackville.presenter.recap import rare_from
from companion.games.quackville.presenter.words import coins
from companion.games.quackville.rules.cards import DIE_FACES, Building, Card, picture
from companion.games.quackville.rules.odds import card_odds, rivals_dice, rounded
from companion.games.quackville.rules.state import State, affordable, obstacle, one_each, price, stock


def buy_prompt(view: State, name: str) -> Prompt:
    cards = (_card(view, view.turn, view.card(card_id)) for card_id in affordable(view, view.turn))
    return Prompt(msg("{name}, buy something?", name=name), (_save(view), *cards))


def shelves(view: State, seat: int | None) -> tuple[Choice, ...]:
    """Every card on sale, and then those that towns only start with, as this seat or else the roller sees them."""
    viewer = view.turn if seat is None else seat
    buying = view.phase == "buy" and seat == view.turn
    not_now = None if buying else msg("You can buy after your own roll.")
    owned = (card_id for town in view.players for card_id in (*town.buildings, *town.landmarks))
    cards, rivals = map(view.card, dict.fromkeys((*view.market, *owned))), rivals_dice(view, viewer)
    return tuple(
        _shelved(view, viewer, card, obstacle(view, viewer, card.id) or not_now, _odds(view, viewer, card, rivals))
        for card in cards
    )


def _save(view: State) -> Choice:
    have = plural("You have {n} coin.", "You have {n} coins.", view.town.coins)
    if bank := view.town.having("savings"):
        have = msg("{have} {card}: you get {more} more.", have=have, card=bank.name, more=bank.pays)
    return Choice(
        "pass",
        msg("Save my coins"),
        "pass",
        group="save",
        detail=have,
        explanation=msg("Buy nothing now, and keep your coins for something bigger."),
        picture="piggy_bank",
        spoken=msg("Save your coins for something bigger. {have}", have=have),
    )


def _card(view: State, seat: int, card: Card) -> Choice:
    cost, effect = price(view, seat, card.id), in_brief(view, seat, card)
    if isinstance(card, Building):
        detail = msg("{effect} · costs {cost}", effect=effect, cost=cost)
    else:  # a landmark's parts are whole sentences
        detail = msg("{effect} Costs {cost}.", effect=effect, cost=cost)
    return Choice(
        f"buy {card.id}",
        card.name,
        f"buy {card.id}",
        group=_group(view, card),
        detail=detail,
        explanation=explanation(view, card),
        picture=picture(card.id),
        preview={"card": card.id, "cost": cost},
        spoken=msg("{card}. {effect} It costs {price}.", card=card.name, effect=rule(view, card), price=coins(cost)),
    )


def _group(view: State, card: Card) -> str:
    if card.id not in view.market:
        return "not on sale"
    if isinstance(card, Building):
        return "one die" if card.rolls[0] <= DIE_FACES else "two dice"
    return "landmarks"


def _shelved(view: State, seat: int, card: Card, reason: Text | None, odds: Text) -> Choice:
    """With all that a phone needs to draw the card, and the odds for those who ask."""
    choice, town = _card(view, seat, card), view.players[seat]
    facts = {
        **choice.preview,
        "on_sale": card.id in view.market,
        "left": stock(view, card.id),
        "owned": one_each(card) and town.count(card.id) > 0,
        "too_dear": choice.preview["cost"] > town.coins,
        "odds": odds,
        "rule": rule(view, card),
        "rebus": rebus(view, seat, card.id),
    }
    if isinstance(card, Building):
        facts |= {"rolls": card.rolls, "colour": card.colour, "star": card.star, "rare": rare_from(card)}
    if card.id not in view.market:
        return replace(choice, action=None, reason=reason, detail=rule(view, card), spoken=None, preview=facts)
    if isinstance(card, Building):
        detail = msg("{detail} · {odds}", detail=choice.detail or "", odds=odds)
    else:
        detail = msg("{detail} {odds}", detail=choice.detail or "", odds=odds)
    return replace(choice, action=None if reason else choice.action, reason=reason, detail=detail, preview=facts)


def _odds(view: State, seat: int, card: Card, rivals: list[int]) -> Text:
    if not isinstance(card, Building):
        if view.dealt:
            return msg("Each landmark that you build costs more than the last.")
        return plural("Build {n} landmark to win.", "Build {n} landmarks to win.", view.goal)
    odds = card_odds(view, seat, card, rivals)
    percent = round(100 * odds.chance)
    if not odds.per_round and odds.dice > view.players[seat].most_dice:
        return msg("{percent}% chance, but only with two dice", percent=percent)
    if not odds.per_round:
        return msg("{percent}% chance, but no coins for you yet", percent=percent)
    return msg("{percent}% chance, about {coins} a round", percent=percent, coins=coins(rounded(odds.per_round)))
