"""Each event as a sentence, a pause and a sound."""

from companion.core.presenter import Names, Telling
from companion.core.rules import Event
from companion.core.text import Text, msg
from companion.games.quackville.presenter.prompts import coins
from companion.games.quackville.rules.cards import CARDS
from companion.games.quackville.rules.state import State


def tell(event: Event, view: State, names: Names) -> Telling:
    name = names[event.data["seat"]]
    match event.kind:
        case "tumble":
            return Telling(None, 0.8, "dice", caption=msg("{name} is rolling…", name=name))
        case "dice":
            return Telling(_throw(view.dice, name), 1.1)
        case "keep":
            return Telling(msg("{name} keeps the {total}.", name=name, total=sum(view.dice)), 0)
        case "reroll":
            return Telling(msg("{name} uses the Lighthouse to roll again.", name=name), 0)
        case "pay":
            return _payment(event, names)
        case "nothing":
            return Telling(msg("Nobody earns anything."), 1.2)
        case "buy" | "landmark":
            return _purchase(event, name)
        case "pass" if event.data["forced"]:
            return Telling(msg("{name} cannot buy anything.", name=name), 1.5)
        case "pass":
            return Telling(msg("{name} saves up.", name=name), 1.1)
        case "again":
            return Telling(msg("A double! The Fun Fair gives {name} another turn.", name=name), 1.6, "quack")
        case "win":
            return Telling(msg("{name} has built {goal} landmarks and wins!", name=name, goal=view.goal), 2.0)
    return Telling(None, 0)


def _throw(dice: tuple[int, ...], name: str) -> Text:
    if len(dice) == 1:
        return msg("{name} rolls a {total}.", name=name, total=dice[0])
    return msg("{name} rolls {first}+{second} = {total}.", name=name, first=dice[0], second=dice[1], total=sum(dice))


def _purchase(event: Event, name: str) -> Telling:
    card = CARDS[event.data["card"]]
    if event.kind == "landmark":
        return Telling(msg("{name} builds the {card}!", name=name, card=card.name), 2.4, "landmark")
    text = msg("{name} buys the {card} for {price}.", name=name, card=card.name, price=coins(card.cost))
    return Telling(text, 1.8, "build")


def _payment(event: Event, names: Names) -> Telling:
    data = event.data
    payee, card, paid = names[data["payee"]], CARDS[data["card"]].name, coins(data["paid"])
    if data["payer"] is None:
        return Telling(msg("{payee} gets {coins} from the {card}.", payee=payee, coins=paid, card=card), 1.7, "coins")
    payer = names[data["payer"]]
    if not data["paid"]:
        return Telling(msg("{payer} has no coins to pay {payee} for the {card}.", payer=payer, payee=payee, card=card))
    text = msg("{payer} pays {payee} {coins} for the {card}.", payer=payer, payee=payee, coins=paid, card=card)
    if data["paid"] < data["due"]:
        text = msg(
            "{payer} can pay {payee} only {coins} for the {card}.", payer=payer, payee=payee, coins=paid, card=card
        )
    return Telling(text, 2.0, "pay")
