"""Each event as a sentence, a pause and a sound. What is common is quick, and what is rare gets its moment."""

from collections.abc import Sequence

from companion.core.panels import Mood
from companion.core.presenter import Names, Telling
from companion.core.rules import Event
from companion.core.text import Text, msg, plural
from companion.games.quackville.presenter.describing import rule
from companion.games.quackville.presenter.recap import changes, highlight, in_short, payments_in
from companion.games.quackville.presenter.sums import payment_line
from companion.games.quackville.presenter.words import coins
from companion.games.quackville.rules.cards import Building
from companion.games.quackville.rules.payout import Payment
from companion.games.quackville.rules.state import State

_FLIGHT_SECONDS, _MOMENT_SECONDS, _INTRODUCTION_SECONDS = 1.0, 1.9, 3.0


def tell(event: Event, view: State, names: Names) -> Telling:
    seat = event.data["seat"]
    name = names[seat]
    match event.kind:
        case "deal":
            card = view.card(event.data["card"])
            caption = msg("{card}. {effect}", card=card.name, effect=rule(view, card))
            return Telling(None, _INTRODUCTION_SECONDS, "build", caption=caption, introduces=card.id)
        case "market":
            return _opening(view)
        case "tumble":
            return Telling(None, 1.0, "dice", caption=msg("{name} is rolling…", name=name), starts_recap=True)
        case "dice":
            return Telling(_throw(view.dice, name), 0.4)
        case "keep":
            return Telling(msg("{name} keeps the {total}.", name=name, total=sum(view.dice)), 0)
        case "add":
            return Telling(
                msg(
                    "{name} uses the Clock Tower: {dice} + 1 = {total}.",
                    name=name,
                    dice=sum(view.dice),
                    total=view.total,
                ),
                0.6,
            )
        case "reroll":
            return Telling(msg("{name} uses the Lighthouse to roll again.", name=name), 0)
        case "pay":
            (payment,) = payments_in([event])
            return _flight([payment], view, payment_line(payment, view, names))
        case "nothing":
            return Telling(msg("Nobody earns anything."), 0.5)
    return _tell_turns_end(event, view, seat, name)


def _tell_turns_end(event: Event, view: State, seat: int, name: str) -> Telling:
    cheer: dict[int, Mood] = {seat: "cheer"}
    match event.kind:
        case "buy":
            card = view.card(event.data["card"])
            text = msg(
                "{name} buys the {card} for {price}.", name=name, card=card.name, price=coins(event.data["price"])
            )
            return Telling(text, 0.9, "build")
        case "landmark":
            text = msg("{name} builds the {card}!", name=name, card=view.card(event.data["card"]).name)
            return Telling(text, 2.4, "landmark", moods=cheer)
        case "nearly":
            gasps: dict[int, Mood] = dict.fromkeys(view.others(seat), "wince")
            return Telling(msg("{name} has one landmark to go!", name=name), 2.0, "nearly", moods=gasps | cheer)
        case "pass" if event.data["forced"]:
            return Telling(msg("{name} cannot buy anything.", name=name), 0.8)
        case "pass":
            return Telling(msg("{name} saves up.", name=name), 0.6)
        case "again":
            text = msg("A double! The Fun Fair gives {name} another turn.", name=name)
            return Telling(text, 1.5, "quack", moods=cheer)
        case "win":
            text = plural(
                "{name} has built {n} landmark and wins!",
                "{name} has built {n} landmarks and wins!",
                view.goal,
                name=name,
            )
            return Telling(text, 2.0, moods=cheer)
    return Telling(None, 0)


def tell_payments(events: Sequence[Event], view: State, names: Names) -> Telling:
    payments = payments_in(events)
    return _flight(payments, view, in_short(payments, names))


def _opening(view: State) -> Telling:
    cards = tuple(view.card(card_id).name for card_id in view.market)
    caption = plural(
        "The market is open! Roll one die or two, and build {n} more landmark.",
        "The market is open! Roll one die or two, and build {n} more landmarks.",
        view.goal - len(view.town.landmarks),
    )
    return Telling(msg("Today’s market: {cards}.", cards=cards), _INTRODUCTION_SECONDS, "quack", caption=caption)


def _throw(dice: tuple[int, ...], name: str) -> Text:
    if len(dice) == 1:
        return msg("{name} rolls a {total}.", name=name, total=dice[0])
    return msg("{name} rolls {first}+{second} = {total}.", name=name, first=dice[0], second=dice[1], total=sum(dice))


def _flight(payments: Sequence[Payment], view: State, text: Text) -> Telling:
    """Coins that fly at once: all from the bank, all for red cards, or all for one purple card."""
    card, from_bank = view.card(payments[0].card), payments[0].payer is None
    together = "bank" if from_bank else "red" if isinstance(card, Building) and card.colour == "red" else card.id
    moods: dict[int, Mood] = {seat: "cheer" if coins > 0 else "wince" for seat, coins in changes(payments).items()}
    if not moods:
        return Telling(text, _FLIGHT_SECONDS / 2, together=together)
    if highlight(payments):
        return Telling(text, _MOMENT_SECONDS, "jackpot" if from_bank else "steal", together=together, moods=moods)
    return Telling(text, _FLIGHT_SECONDS, "coins" if from_bank else "pay", together=together, moods=moods)
