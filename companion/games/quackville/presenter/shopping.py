"""The market as choices: what can be bought now, and all of it to look through."""

from functools import lru_cache

from msgspec.structs import replace

from companion.core.prompt import Choice, Prompt
from companion.core.text import Text, msg, plural
from companion.games.quackville.presenter.prompts import coins
from companion.games.quackville.rules.cards import BUILDINGS, CARDS, Building, numbers, picture
from companion.games.quackville.rules.odds import Odds, card_odds, rounded
from companion.games.quackville.rules.state import State, affordable, obstacle, one_each, stock


def buy_prompt(view: State, name: str) -> Prompt:
    save = Choice(
        "pass",
        msg("Save my coins"),
        "pass",
        group="save",
        detail=plural("You have {n} coin.", "You have {n} coins.", view.town.coins),
        explanation=msg("Buy nothing now, and keep your coins for something bigger."),
        picture="piggy_bank",
    )
    cards = [_offered(card, _prospect(view, view.turn, card)) for card in affordable(view, view.turn)]
    return Prompt(msg("{name}, buy something?", name=name), (save, *cards))


def market(view: State, seat: int | None) -> Prompt:
    """Every card, as this seat sees it; an onlooker sees it as the player whose turn it is."""
    viewer = view.turn if seat is None else seat
    buying = view.phase == "buy" and seat == view.turn
    not_now = None if buying else msg("You can buy after your own roll.")
    choices = [
        _shelved(card, _prospect(view, viewer, card), stock(view, card), obstacle(view, viewer, card) or not_now)
        for card in CARDS
    ]
    return Prompt(msg("The market"), tuple(choices))


@lru_cache(maxsize=128)  # with its wording, which a throw would otherwise wait for
def _offered(card_id: str, prospect: Text) -> Choice:
    return replace(_card(card_id, prospect), action=f"buy {card_id}")


@lru_cache(maxsize=512)  # every phone has its own market, and most of it is the same from move to move
def _shelved(card_id: str, prospect: Text, left: int, reason: Text | None) -> Choice:
    card, choice = CARDS[card_id], _card(card_id, prospect)
    supply = plural("{n} left", "{n} left", left)
    detail = msg("{price}, {left}. {effect}", price=coins(card.cost), left=supply, effect=card.effect)
    facts = {**choice.preview, "cost": card.cost, "effect": card.effect, "left": left}
    if isinstance(card, Building):
        facts |= {"rolls": list(card.rolls), "arcade": card.arcade}
    return replace(choice, action=None if reason else choice.key, reason=reason, detail=detail, preview=facts)


def _card(card_id: str, prospect: Text) -> Choice:
    card, building = CARDS[card_id], BUILDINGS.get(card_id)
    return Choice(
        f"buy {card_id}",
        card.name,
        group=building.colour if building else "landmarks",
        detail=msg("{price} · {about}", price=coins(card.cost), about=prospect if building else card.effect),
        explanation=_explanation(building) if building else card.effect,
        picture=picture(card_id),
        preview={"card": card_id, "odds": prospect},
    )


def _explanation(card: Building) -> Text:
    about = msg("It works on {numbers}. {effect}", numbers=numbers(card), effect=card.effect)
    if card.arcade:
        return msg("{about} With the Arcade it pays 1 more.", about=about)
    return msg("{about} You can own only one.", about=about) if one_each(card.id) else about


def _prospect(view: State, seat: int, card_id: str) -> Text:
    if card_id not in BUILDINGS:
        return msg("Build {goal} landmarks to win.", goal=view.goal)
    return _odds(card_odds(view, seat, BUILDINGS[card_id]), "boat_dock" in view.players[seat].landmarks)


@lru_cache(maxsize=256)
def _odds(odds: Odds, has_dock: bool) -> Text:
    percent = round(100 * odds.chance)
    if not odds.per_round and odds.dice == 2 and not has_dock:
        return msg("{percent}% chance, but only with two dice", percent=percent)
    if not odds.per_round:
        return msg("{percent}% chance, but no coins for you yet", percent=percent)
    return msg("{percent}% chance, about {coins} a round", percent=percent, coins=coins(rounded(odds.per_round)))
