"""What is true of a card or an answer in this position, from what this seat can see: for hints and explanations."""

from collections.abc import Sequence

from companion.core.text import Text, msg
from companion.games.hick_hack.boxed.presenter import words
from companion.games.hick_hack.boxed.rules.odds import duel_chances
from companion.games.hick_hack.boxed.rules.pieces import VALUES, is_fleet
from companion.games.hick_hack.boxed.rules.state import View
from companion.games.hick_hack.shared.farm import COLOURS, is_fox, place_of


def reason_for_cards(view: View, cards: Sequence[str]) -> Text:
    first, *second = (_reason(view, card) for card in cards)
    return msg("{one} {other}", one=first, other=second[0]) if second else first


def reason_for_answer(view: View, seat: int, answer: str) -> Text:
    share, prize = words.points(sum(view.shares()[seat])), words.points(sum(view.yards[view.yard]))
    if answer == "share":
        return msg(
            "Share: {share} without a throw. You would win {odds} duels in 10.", share=share, odds=duel_odds(view, seat)
        )
    return msg("Fight: you win {odds} duels in 10, for {prize} in place of {share}.", odds=duel_odds(view, seat),
               prize=prize, share=share)  # fmt: skip


def duel_odds(view: View, seat: int) -> int:
    """Out of ten."""
    chances = duel_chances(tuple(VALUES[visit.card] for visit in view.contenders()))
    return round(10 * chances[view.rivals.index(seat)])


def explanation(view: View, card: str) -> Text:
    if is_fox(card):
        habit = msg("A fox eats the birds in its yard, and never the corn.")
    elif is_fleet(card):
        habit = msg("Alone it eats everything, in company one small cube. A fox that eats it loses 2 points.")
    else:
        habit = msg("A bird eats the corn, unless a fox eats the bird.")
    birds, foxes = unseen_in(view, place_of(card))
    return msg("{habit} Not seen in this colour: birds {birds}, foxes {foxes}.", habit=habit, birds=birds, foxes=foxes)


def unseen_in(view: View, yard: int) -> tuple[int, int]:
    """How many birds and how many foxes of this colour other players might hold."""
    foxes = [is_fox(card) for card in view.unseen(COLOURS[yard])]
    return foxes.count(False), foxes.count(True)


def _reason(view: View, card: str) -> Text:
    name, corn = words.card_name(card), sum(view.yards[place_of(card)])
    food, richest = words.points(corn), corn == max(map(sum, view.yards))
    birds, foxes = unseen_in(view, place_of(card))
    if is_fox(card):
        if corn and birds:
            return msg("{card}: {food} of corn may tempt a bird.", card=name, food=food)
        return msg("{card}: it makes room for a new card.", card=name)
    if not corn:
        return msg("{card}: it makes room for a new card.", card=name)
    if not foxes:
        return msg("{card}: {food}, and no fox can come.", card=name, food=food)
    if is_fleet(card):
        return msg("{card}: {food} if it is alone, and a fox would be sorry.", card=name, food=food)
    if richest:
        return msg("{card}: no yard has more than its {food}.", card=name, food=food)
    return msg("{card}: {food}, while a richer yard tempts the foxes.", card=name, food=food)
