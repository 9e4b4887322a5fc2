"""What a player is asked about the dice: to roll, or what to do with a throw. Each choice shows what it would do."""

from collections import Counter
from itertools import product

from companion.core.prompt import Choice, Prompt
from companion.core.sums import as_gain
from companion.core.text import Text, msg, plural
from companion.games.quackville.presenter.rebus import AGAIN, ARROW, Row, pictures
from companion.games.quackville.presenter.words import coins
from companion.games.quackville.rules.cards import picture
from companion.games.quackville.rules.odds import CHANCES, expected_gain, rounded
from companion.games.quackville.rules.payout import gains, payments
from companion.games.quackville.rules.state import State
from companion.games.quackville.rules.turn import ADD, second_thoughts

_EARNERS_SHOWN = 3


def roll_prompt(view: State, name: str) -> Prompt:
    if view.town.most_dice == 1:
        only = Choice("roll 1", msg("Roll"), "roll 1", picture=picture("one_die"), roll="throws", preview={"dice": 1})
        return Prompt(msg("{name}, roll the die!", name=name), (only,), remember="dice")
    one = _throwing(view, "roll 1", 1, msg("One die"), picture("one_die"))
    two = _throwing(view, "roll 2", 2, msg("Two dice"), "dice")
    return Prompt(msg("{name}, roll one die or two!", name=name), (one, two), remember="dice")


def keep_prompt(view: State, name: str) -> Prompt:
    total, others = view.total, second_thoughts(view)
    choices = [_counting(view, "keep", total, msg("Keep the {total}", total=total))]
    if "reroll" in others:
        caution = msg("Only the new throw counts, even if it is worse.")
        choices.append(_throwing(view, "reroll", view.dice_count, msg("Roll again"), picture("again"), caution))
    if ADD in others:
        choices.append(_counting(view, ADD, total + 1, msg("Make it {total}", total=total + 1)))
    if others == ["reroll"]:
        return Prompt(msg("{name}, keep the {total} or roll again?", name=name, total=total), tuple(choices))
    return Prompt(msg("{name}, keep the {total} or change it?", name=name, total=total), tuple(choices))


def outcome(change: int) -> Text:
    if change < 0:
        return plural("You lose {n} coin.", "You lose {n} coins.", -change)
    return plural("You get {n} coin.", "You get {n} coins.", change) if change else msg("You get nothing.")


def earners(view: State, dice: int) -> list[str]:
    """The roller's cards that a throw of so many dice can make pay, the best first."""
    earned: Counter[str] = Counter()
    for (total, odds), added in product(CHANCES[dice].items(), range(1 + view.town.may_add(dice))):
        for payment, _ in payments(view, total + added):
            if payment.payee == view.turn and payment.paid:
                earned[payment.card] += round(36 * odds) * payment.paid
    return [card_id for card_id, _ in earned.most_common()]


def _throwing(view: State, action: str, dice: int, label: Text, drawing: str, caution: Text | None = None) -> Choice:
    average, cards = coins(rounded(expected_gain(view, dice))), earners(view, dice)[:_EARNERS_SHOWN]
    signs: tuple[Row, Row] = (("dice", (0,) * dice),), (ARROW, *pictures(cards or ["no_coin"]))
    if cards:
        names = tuple(view.card(card_id).name for card_id in cards)
        spoken = msg("{choice}. That can pay you for: {cards}.", choice=label, cards=names)
    else:
        spoken = msg("{choice}. None of your cards pays for that.", choice=label)
    return Choice(
        action,
        label,
        action,
        detail=msg("About {coins} a throw", coins=average),
        explanation=caution,
        picture=drawing,
        preview={"dice": dice, "rebus": signs},
        roll="throws",
        spoken=spoken,
    )


def _counting(view: State, action: str, total: int, label: Text) -> Choice:
    change = gains(view, total)[view.turn]
    result, drawing = outcome(change), "coin" if change > 0 else picture("lost_coin" if change else "no_coin")
    then: Row = (ARROW, ("coins", change)) if change > 0 else (ARROW, ("picture", drawing))
    if change < 0:
        then = (ARROW, ("text", as_gain(change)), ("picture", "coin"))
    if view.earns_extra_turn:
        result, then = msg("{result} And another turn!", result=result), (*then, AGAIN)
    paid = [payment._asdict() for payment, _ in payments(view, total)]
    preview = {"total": total, "payments": paid, "rebus": ((("totals", (total,)),), then)}
    spoken = msg("{choice}. {result}", choice=label, result=result)
    return Choice(action, label, action, detail=result, picture=drawing, preview=preview, spoken=spoken)
