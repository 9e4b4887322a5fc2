"""A payment's line in the log, with the sum that explains it."""

from companion.core.presenter import Names
from companion.core.text import Text, msg, plural
from companion.games.quackville.presenter.words import coins, counted
from companion.games.quackville.rules.cards import Building, Landmark
from companion.games.quackville.rules.payout import Payment, helpers, times
from companion.games.quackville.rules.state import State


def payment_line(payment: Payment, view: State, names: Names) -> Text:
    """`view` is the one just after the payment."""
    card, payee = view.card(payment.card), names[payment.payee]
    if isinstance(card, Landmark):
        return _landmark_line(card, payee)
    why = msg("{sum} = {coins}", sum=_sum(card, payment, view), coins=coins(payment.due))
    if payment.owner != payment.payee:
        return msg("{host} treats {guest}: {sum}.", host=names[payment.owner], guest=payee, sum=why)
    if payment.payer is None:
        return msg("{payee} earns: {sum}.", payee=payee, sum=why)
    payer = names[payment.payer]
    if payment.paid == payment.due:
        return msg("{payer} pays {payee}: {sum}.", payer=payer, payee=payee, sum=why)
    if payment.paid:
        return msg(
            "{payer} owes {payee}: {sum}, but can pay only {paid}.",
            paid=payment.paid,
            payer=payer,
            payee=payee,
            sum=why,
        )
    return msg("{payer} owes {payee}: {sum}, but has none.", payer=payer, payee=payee, sum=why)


def _landmark_line(card: Landmark, name: str) -> Text:
    if card.power == "savings":
        return msg("{card}: {name} buys nothing, and gets {coins}.", card=card.name, name=name, coins=coins(card.pays))
    return msg("{card}: {name} earns nothing, and gets {coins}.", card=card.name, name=name, coins=coins(card.pays))


def _sum(card: Building, payment: Payment, view: State) -> Text:
    town, cards = view.players[payment.owner], counted(card, payment.copies)
    if payment.owner != payment.payee:
        return msg("{cards} × {pays}", cards=cards, pays=card.treat)
    if card.effect == "top up":
        had = town.coins - payment.paid
        return msg("{card}, {full} − {had} in the purse", card=card.name, full=card.pays, had=had)
    if things := _counted_things(card, payment, view):
        total = msg("{cards} × {things} × {pays}", cards=cards, things=things, pays=card.pays)
    else:
        total = msg("{cards} × {pays}", cards=cards, pays=card.pays)
    for landmark in helpers(card, town, view.landmarks):
        more = landmark.pays * payment.copies
        total = msg("{sum} + {more} ({landmark})", sum=total, more=more, landmark=landmark.name)
    return total


def _counted_things(card: Building, payment: Payment, view: State) -> Text | None:
    town = view.players[payment.owner]
    count = times(card, town, view.town)
    if card.effect == "per landmark":
        return plural("{n} landmark", "{n} landmarks", count)
    if card.effect == "per kind":
        return plural("{n} kind of building", "{n} kinds of building", count)
    partners = [counted(view.buildings[other], town.count(other)) for other in card.per if town.count(other)]
    if len(partners) == 2:
        return msg("({first} + {second})", first=partners[0], second=partners[1])
    return partners[0] if partners else None
