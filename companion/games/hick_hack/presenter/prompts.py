"""A hand to choose from, with what is true of each card, and the troughs and scores to look through."""

from collections import Counter

from companion.core.presenter import Names
from companion.core.prompt import Choice, Prompt
from companion.core.text import Text, msg, plain
from companion.games.hick_hack.presenter import words
from companion.games.hick_hack.rules.pieces import tally
from companion.games.hick_hack.rules.state import View
from companion.games.hick_hack.shared.farm import COLOURS, colour_of, is_fox, place_of, play
from companion.games.hick_hack.shared.telling import place_preview


def hand(view: View, seat: int, names: Names) -> Prompt:
    """It never looks at `view.choice`, so opening a hand again does not show what was chosen."""
    choices = tuple(_card(view, seat, card, copies) for card, copies in Counter(view.hand).items())
    return Prompt(msg("{name}, choose a card", name=names[seat]), choices, private=True)


def overview(view: View, names: Names) -> Prompt:
    """The troughs, the scores and the cards played, for a table with the TV off."""
    troughs = (_trough(view, trough) for trough in range(len(COLOURS)))
    players = (_player(view, other, names[other]) for other in range(len(view.eaten)))
    return Prompt(msg("Troughs and scores"), (*troughs, *players))


def _card(view: View, seat: int, card: str, copies: int) -> Choice:
    food = view.troughs[place_of(card)]
    name = words.CARD_NAMES[card]
    return Choice(
        key=play(seat, card),
        label=name if copies == 1 else msg("{card} ×{copies}", card=name, copies=copies),
        action=play(seat, card),
        group=colour_of(card),
        detail=words.full_amount(food, view.score) if food else msg("Empty trough"),
        explanation=_explanation(view, card),
        picture=words.picture(card),
        preview={"card": card, "copies": copies},
        roll="confirms",
    )


def _trough(view: View, trough: int) -> Choice:
    colour, played = COLOURS[trough], view.cards_played()
    return Choice(
        key=f"trough {colour}",
        label=words.TROUGH_NAMES[trough],
        group="troughs",
        detail=words.full_amount(view.troughs[trough], view.score),
        explanation=msg(
            "Played so far: {chickens} of its 3 chickens and {foxes} of its 2 foxes.",
            chickens=played[f"{colour}_chicken"],
            foxes=played[f"{colour}_fox"],
        ),
        picture=words.picture(f"{colour}_trough"),
        preview=place_preview(view, trough, view.troughs[trough]),
    )


def _player(view: View, seat: int, name: str) -> Choice:
    cards = tuple(words.CARD_NAMES[past.cards[seat]] for past in view.played)
    return Choice(
        key=f"seat {seat}",
        label=plain(name),
        group="players",
        detail=words.full_amount(view.eaten[seat], view.score),
        explanation=msg("Played so far: {cards}.", cards=cards) if cards else msg("No cards played yet."),
        picture=words.picture("token_3"),
        preview={"seat": seat, "score": view.worth(view.eaten[seat], ())},
    )


def reason(view: View, card: str) -> Text:
    name, heap = words.CARD_NAMES[card], view.troughs[place_of(card)]
    if len(view.hand) == 1:
        return msg("{card}: it is your last card.", card=name)
    if not heap:
        return msg("{card}: its trough is empty, but your other cards can wait.", card=name)
    food, (chickens, foxes) = words.amount(heap, view.score), unseen_at(view, place_of(card))
    if not foxes and (is_fox(card) or not chickens):
        return msg("{card}: nobody can stop it taking {food}.", card=name, food=food)
    if is_fox(card):
        return msg("{card}: it takes {food}, unless the other fox comes.", card=name, food=food)
    if not foxes:
        return msg("{card}: {food} in the trough, and no fox can come.", card=name, food=food)
    if tally(heap, view.score)[0] < max(tally(other, view.score)[0] for other in view.troughs):
        return msg("{card}: {food} here, while a fuller trough tempts the foxes.", card=name, food=food)
    return msg("{card}: no trough has more than its {food}.", card=name, food=food)


def unseen_at(view: View, trough: int) -> tuple[int, int]:
    """How many chickens and how many foxes of this colour other players might hold."""
    unseen = view.unseen()
    return unseen[f"{COLOURS[trough]}_chicken"], unseen[f"{COLOURS[trough]}_fox"]


def _explanation(view: View, card: str) -> Text:
    chickens, foxes = unseen_at(view, place_of(card))
    if is_fox(card):
        habit = msg("A lone fox takes all the food. Two foxes brawl and get none.")
    else:
        habit = msg("Chickens share the food, unless a lone fox chases them off.")
    return msg(
        "{habit} Not seen yet in this colour: chickens {chickens}, foxes {foxes}.",
        habit=habit,
        chickens=chickens,
        foxes=foxes,
    )
