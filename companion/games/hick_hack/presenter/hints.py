"""What is true of a card in this position, from the hand and the cards played: for hints and explanations."""

from companion.core.text import Text, msg
from companion.games.hick_hack.presenter import words
from companion.games.hick_hack.rules.pieces import tally
from companion.games.hick_hack.rules.state import View
from companion.games.hick_hack.shared.farm import colour_of, is_fox, place_of


def reason(view: View, card: str) -> Text:
    name, heap = words.CARD_NAMES[card], view.troughs[place_of(card)]
    if len(view.hand) == 1:
        return msg("{card}: it is your last card.", card=name)
    if not heap:
        return msg("{card}: its trough is empty, but your other cards can wait.", card=name)
    food, unseen = words.amount(heap, view.score), view.unseen()
    foxes, chickens = (unseen[f"{colour_of(card)}_{animal}"] for animal in ("fox", "chicken"))
    if not foxes and (is_fox(card) or not chickens):
        return msg("{card}: nobody can stop it taking {food}.", card=name, food=food)
    if is_fox(card):
        return msg("{card}: it takes {food}, unless the other fox comes.", card=name, food=food)
    if not foxes:
        return msg("{card}: {food} in the trough, and no fox can come.", card=name, food=food)
    if tally(heap, view.score)[0] < max(tally(other, view.score)[0] for other in view.troughs):
        return msg("{card}: {food} here, while a fuller trough tempts the foxes.", card=name, food=food)
    return msg("{card}: no trough has more than its {food}.", card=name, food=food)


def explanation(view: View, card: str) -> Text:
    unseen = view.unseen()
    foxes, chickens = (unseen[f"{colour_of(card)}_{animal}"] for animal in ("fox", "chicken"))
    if is_fox(card):
        habit = msg("A lone fox takes all the food. Two foxes brawl and get none.")
    else:
        habit = msg("Chickens share the food, unless a lone fox chases them off.")
    return msg("{habit} Not seen yet in this colour: chickens {chickens}, foxes {foxes}.", habit=habit,
               chickens=chickens, foxes=foxes)  # fmt: skip
