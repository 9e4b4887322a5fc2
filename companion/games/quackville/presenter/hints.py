"""One true line on a suggested move. It claims an advantage only where the figures show one."""

from companion.core.text import Text, msg, plural
from companion.games.quackville.presenter.describing import rule
from companion.games.quackville.presenter.prompts import outcome
from companion.games.quackville.presenter.words import coins
from companion.games.quackville.rules.cards import Building, Landmark, numbers
from companion.games.quackville.rules.odds import CHANCES, card_odds, expected_gain, rounded
from companion.games.quackville.rules.payout import gains
from companion.games.quackville.rules.state import State, price, unbuilt, winning_cards


def hint_reason(view: State, action: str) -> Text:
    verb, _, what = action.partition(" ")
    if verb == "roll":
        return _dice(view, int(what))
    if verb == "buy":
        card = view.card(what)
        return _landmark(view, card) if isinstance(card, Landmark) else _building(view, card)
    return _saving(view) if verb == "pass" else _throw(view, verb)


def _dice(view: State, dice: int) -> Text:
    if view.town.most_dice == 1:
        return msg("Just roll: every card with that number may pay.")
    these, those = _mean(view, dice), _mean(view, 3 - dice)
    choice = msg("One die") if dice == 1 else msg("Two dice")
    if these > those:
        return msg("{dice}: about {more} a throw, not {fewer}.", dice=choice, more=coins(these), fewer=those)
    if dice == 2 and view.town.having("doubles"):
        return msg("Two dice: one throw in six is a double, for another turn.")
    if _rivals_gain(view, dice) < _rivals_gain(view, 3 - dice):
        return msg("{dice}: the other towns earn less from it.", dice=choice)
    return msg("{dice}: about {coins} a throw.", dice=choice, coins=coins(these))


def _throw(view: State, verb: str) -> Text:
    result, average = outcome(gains(view, view.total)[view.turn]), _mean(view, view.dice_count)
    if verb == "add":
        added = outcome(gains(view, view.total + 1)[view.turn])
        return msg(
            "Make it {total}. {added} If you keep it: {result}", total=view.total + 1, added=added, result=result
        )
    if verb == "reroll":
        return msg("Roll again, for about {coins}. If you keep it: {result}", coins=coins(average), result=result)
    if view.rerolled or not view.town.having("reroll"):
        added = outcome(gains(view, view.total + 1)[view.turn])
        return msg("Keep it. {result} With 1 more: {added}", result=result, added=added)
    if view.earns_extra_turn:
        return msg("Keep the double: it gives you another turn.")
    return msg("Keep it. {result} A new throw brings about {average}.", result=result, average=average)


def _saving(view: State) -> Text:
    if bank := view.town.having("savings"):
        return msg("{card}: buy nothing, and you get {coins}.", card=bank.name, coins=coins(bank.pays))
    for card_id in unbuilt(view, view.turn):
        if (short := price(view, view.turn, card_id) - view.town.coins) <= 0:
            continue
        if view.dealt:
            return plural(
                "Save up: a landmark needs {n} more coin.", "Save up: a landmark needs {n} more coins.", short
            )
        name = view.card(card_id).name
        return plural(
            "Save up: the {card} needs {n} more coin.", "Save up: the {card} needs {n} more coins.", short, card=name
        )
    return msg("Save your coins for a later turn.")


def _landmark(view: State, card: Landmark) -> Text:
    if card.id in winning_cards(view, view.turn):
        return msg("The {card} wins you the game!", card=card.name)
    return msg("{card}: a step towards the win. {effect}", card=card.name, effect=rule(view, card))


def _building(view: State, card: Building) -> Text:
    town, odds = view.town, card_odds(view, view.turn, card)
    for partner in map(view.buildings.__getitem__, town.buildings):
        if partner != card and (card.id in partner.per or (partner.effect == "per kind" and not town.count(card.id))):
            more = coins(partner.pays * town.count(partner.id))
            return msg(
                "{card}: your {partner} will pay {coins} more.", card=card.name, partner=partner.name, coins=more
            )
    if not odds.per_round or card.effect == "top up":
        return msg("{card}. {effect}", card=card.name, effect=rule(view, card))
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
