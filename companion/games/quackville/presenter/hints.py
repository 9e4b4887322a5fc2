"""One true line on a suggested move. It claims an advantage only where the figures show one."""

from companion.core.text import Text, msg, plural
from companion.games.quackville.presenter.prompts import outcome
from companion.games.quackville.presenter.words import coins
from companion.games.quackville.rules.cards import BUILDINGS, LANDMARKS, numbers
from companion.games.quackville.rules.odds import CHANCES, card_odds, expected_gain, rounded
from companion.games.quackville.rules.payout import gains
from companion.games.quackville.rules.state import State


def hint_reason(view: State, action: str) -> Text:
    verb, _, what = action.partition(" ")
    if verb == "roll":
        return _dice(view, int(what))
    if verb == "buy":
        return _landmark(view, what) if what in LANDMARKS else _building(view, what)
    return _saving(view) if verb == "pass" else _throw(view, keep=verb == "keep")


def _dice(view: State, dice: int) -> Text:
    if "boat_dock" not in view.town.landmarks:
        return msg("Just roll: every card with that number may pay.")
    these, those = _mean(view, dice), _mean(view, 3 - dice)
    choice = msg("One die") if dice == 1 else msg("Two dice")
    if these > those:
        return msg("{dice}: about {more} a throw, not {fewer}.", dice=choice, more=coins(these), fewer=those)
    if dice == 2 and "fun_fair" in view.town.landmarks:
        return msg("Two dice: one throw in six is a double, for another turn.")
    if _rivals_gain(view, dice) < _rivals_gain(view, 3 - dice):
        return msg("{dice}: the other towns earn less from it.", dice=choice)
    return msg("{dice}: about {coins} a throw.", dice=choice, coins=coins(these))


def _throw(view: State, keep: bool) -> Text:
    total, average = sum(view.dice), _mean(view, view.dice_count)
    result = outcome(gains(view, total)[view.turn])
    if not keep:
        return msg("Roll again, for about {coins}. If you keep it: {result}", coins=coins(average), result=result)
    if view.earns_extra_turn:
        return msg("Keep the double: it gives you another turn.")
    return msg("Keep it. {result} A new throw brings about {average}.", result=result, average=average)


def _saving(view: State) -> Text:
    for card in LANDMARKS.values():
        if card.id not in view.town.landmarks and (short := card.cost - view.town.coins) > 0:
            return plural(
                "Save up: the {card} needs {n} more coin.",
                "Save up: the {card} needs {n} more coins.",
                short,
                card=card.name,
            )
    return msg("Save your coins for a later turn.")


def _landmark(view: State, card_id: str) -> Text:
    card = LANDMARKS[card_id]
    if len(view.town.landmarks) + 1 == view.goal:
        return msg("The {card} wins you the game!", card=card.name)
    return msg("{card}: a step towards the win. {effect}", card=card.name, effect=card.effect)


def _building(view: State, card_id: str) -> Text:
    card = BUILDINGS[card_id]
    odds = card_odds(view, view.turn, card)
    for partner in BUILDINGS.values():
        if card_id in partner.per and view.town.count(partner.id):
            more = coins(partner.pays * view.town.count(partner.id))
            return msg(
                "{card}: your {partner} will pay {coins} more.", card=card.name, partner=partner.name, coins=more
            )
    if not odds.per_round:
        return msg(
            "{card}: for later, on {numbers}. {effect}", card=card.name, numbers=numbers(card), effect=card.effect
        )
    pays = coins(odds.pays) if card.colour in ("blue", "green") else msg("up to {coins}", coins=coins(odds.pays))
    return msg(
        "{card}: {coins} on {numbers}, about {average} a round.",
        card=card.name,
        coins=pays,
        numbers=numbers(card),
        average=rounded(odds.per_round),
    )


def _mean(view: State, dice: int) -> float:
    return rounded(expected_gain(view, dice))


def _rivals_gain(view: State, dice: int) -> float:
    rivals = view.others(view.turn)
    return rounded(sum(odds * gains(view, total)[seat] for total, odds in CHANCES[dice].items() for seat in rivals))
