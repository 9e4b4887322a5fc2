"""The market as choices: what can be bought now, a helper's few, and all of it to look through."""

from msgspec.structs import replace

from companion.core.prompt import Choice, Prompt
from companion.core.text import Text, msg, plural
from companion.games.quackville.presenter.rebus import rebus
from companion.games.quackville.presenter.recap import rare_from
from companion.games.quackville.presenter.words import coins, rolls
from companion.games.quackville.rules.cards import (
    BUILDINGS,
    CARDS,
    DIE_FACES,
    LANDMARKS,
    MARKET,
    Building,
    numbers,
    picture,
)
from companion.games.quackville.rules.odds import card_odds, rounded, takings, worth_a_round
from companion.games.quackville.rules.state import State, affordable, obstacle, one_each, stock

SAVE, WHOLE_MARKET = "pass", "market"
_SUGGESTIONS = 3
_USUAL_ROUNDS_LEFT = 12


def buy_prompt(view: State, name: str) -> Prompt:
    cards = sorted(affordable(view, view.turn), key=MARKET.index)
    choices = (_save(view), *(_card(view, view.turn, card_id) for card_id in cards))
    return Prompt(msg("{name}, buy something?", name=name), choices)


def helpers_prompt(view: State, name: str) -> Prompt:
    """The piggy bank and three sensible cards, with the cursor on the best. The last choice opens the whole market."""
    whole, picks = buy_prompt(view, name), suggestions(view)
    few = (_save(view), *(_card(view, view.turn, card_id) for card_id in picks))
    keys = {choice.key for choice in few}
    again = tuple(replace(each, key=f"{each.key} again") if each.key in keys else each for each in whole.choices)
    opens = replace(whole, choices=again)
    more = Choice(WHOLE_MARKET, msg("The whole market"), opens=opens, group="market", picture=picture("market"))
    return Prompt(whole.title, (*few, more), cursor=1 if picks else 0, simple=True)


def suggestions(view: State) -> list[str]:
    """Up to three cards that are worth their price, the best first: landmarks, then what earns most."""
    within_reach = affordable(view, view.turn)
    landmarks = [card_id for card_id in reversed(LANDMARKS) if card_id in within_reach]
    if landmarks and len(view.town.landmarks) + 1 == view.goal:
        return landmarks[:_SUGGESTIONS]
    earning = {card: worth_a_round(view, view.turn, BUILDINGS[card]) for card in within_reach if card in BUILDINGS}
    profit = {card: coins * _USUAL_ROUNDS_LEFT - CARDS[card].cost for card, coins in earning.items() if coins}
    return [*landmarks[: _SUGGESTIONS - 1], *sorted(profit, key=profit.__getitem__, reverse=True)][:_SUGGESTIONS]


def shelves(view: State, seat: int | None) -> tuple[Choice, ...]:
    """Every card, as this seat sees it; an onlooker sees it as the player whose turn it is."""
    viewer = view.turn if seat is None else seat
    buying = view.phase == "buy" and seat == view.turn
    not_now = None if buying else msg("You can buy after your own roll.")
    return tuple(_shelved(view, viewer, card_id, obstacle(view, viewer, card_id) or not_now) for card_id in MARKET)


def _save(view: State) -> Choice:
    return Choice(
        SAVE,
        msg("Save my coins"),
        "pass",
        group="save",
        detail=plural("You have {n} coin.", "You have {n} coins.", view.town.coins),
        explanation=msg("Buy nothing now, and keep your coins for something bigger."),
        picture="piggy_bank",
    )


def _card(view: State, seat: int, card_id: str) -> Choice:
    card, building = CARDS[card_id], BUILDINGS.get(card_id)
    pays = takings(view, seat, building) if building else 0
    effect = _spoken_effect(building, pays) if building else card.effect
    return Choice(
        f"buy {card_id}",
        card.name,
        f"buy {card_id}",
        group="landmarks" if not building else "one die" if building.rolls[0] <= DIE_FACES else "two dice",
        detail=msg("{effect} · costs {cost}", effect=_effect(building, pays) if building else effect, cost=card.cost),
        explanation=_explanation(building) if building else card.effect,
        picture=picture(card_id),
        preview={"card": card_id},
        spoken=msg("{card}. {effect} It costs {price}.", card=card.name, effect=effect, price=coins(card.cost)),
    )


def _shelved(view: State, seat: int, card_id: str, reason: Text | None) -> Choice:
    """With all that a phone needs to draw the card, and the odds for those who ask."""
    card, choice, odds = CARDS[card_id], _card(view, seat, card_id), _odds(view, seat, card_id)
    facts = {"card": card_id, "cost": card.cost, "left": stock(view, card_id), "odds": odds}
    facts["rebus"] = rebus(view, seat, card_id)
    if isinstance(card, Building):
        facts |= {"rolls": card.rolls, "colour": card.colour, "rare": rare_from(card)}
    detail = msg("{detail} · {odds}", detail=choice.detail or "", odds=odds)
    return replace(choice, action=None if reason else choice.action, reason=reason, detail=detail, preview=facts)


def _effect(card: Building, pays: int) -> Text:
    """Short enough for the OLED."""
    if card.colour == "blue":
        return msg("+{pays} on any {numbers}", pays=pays, numbers=numbers(card))
    if card.colour == "red":
        return msg("+{pays} on their {numbers}", pays=pays, numbers=numbers(card))
    return msg("+{pays} on your {numbers}", pays=pays, numbers=numbers(card))


def _spoken_effect(card: Building, pays: int) -> Text:
    if card.colour == "blue":
        return msg("When anyone rolls {rolls}, you get {coins}.", rolls=rolls(card), coins=coins(pays))
    if card.colour == "red":
        return msg("When someone else rolls {rolls}, they pay you {coins}.", rolls=rolls(card), coins=coins(pays))
    return msg("When you roll {rolls}, you get {coins}.", rolls=rolls(card), coins=coins(pays))


def _explanation(card: Building) -> Text:
    about = msg("It works on {numbers}. {effect}", numbers=numbers(card), effect=card.effect)
    if card.arcade:
        return msg("{about} With the Arcade it pays 1 more.", about=about)
    return msg("{about} You can own only one.", about=about) if one_each(card.id) else about


def _odds(view: State, seat: int, card_id: str) -> Text:
    if card_id not in BUILDINGS:
        return msg("Build {goal} landmarks to win.", goal=view.goal)
    odds = card_odds(view, seat, BUILDINGS[card_id])
    percent = round(100 * odds.chance)
    if not odds.per_round and odds.dice > view.players[seat].most_dice:
        return msg("{percent}% chance, but only with two dice", percent=percent)
    if not odds.per_round:
        return msg("{percent}% chance, but no coins for you yet", percent=percent)
    return msg("{percent}% chance, about {coins} a round", percent=percent, coins=coins(rounded(odds.per_round)))
