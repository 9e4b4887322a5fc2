"""A hand to choose from and the offer to share, with what is true of each; and the yards and scores to look through."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.core.presenter import Names
from companion.core.prompt import Choice, Prompt
from companion.core.text import Text, msg, plain
from companion.games.hick_hack.boxed.presenter import words
from companion.games.hick_hack.boxed.presenter.telling import score_sum
from companion.games.hick_hack.boxed.rules.odds import duel_chances
from companion.games.hick_hack.boxed.rules.pieces import VALUES, in_order, is_fleet, plays, plays_pairs, points
from companion.games.hick_hack.boxed.rules.state import View
from companion.games.hick_hack.shared.farm import COLOURS, colour_of, is_fox, place_of, play, visits_to
from companion.games.hick_hack.shared.telling import place_preview


def hand(view: View, seat: int, names: Names) -> Prompt:
    """The title may be shown or spoken to all, so it is the same for every hand. It never looks at `view.choice`."""
    name = names[seat]
    title = (
        msg("{name}, choose two cards", name=name)
        if plays_pairs(view.seats)
        else msg("{name}, choose a card", name=name)
    )
    cards = {card: _card(view, seat, card) for card in view.hand}
    if len(plays(view.hand, view.seats)[0]) == 1:
        return Prompt(title, tuple(cards.values()), private=True)

    def first(card: str) -> Choice:
        seconds = (_second(cards[other], seat, card) for other in cards if colour_of(other) != colour_of(card))
        opens = Prompt(msg("{name}, and a second card", name=name), tuple(seconds), private=True)
        return replace(cards[card], key=f"first {card}", action=None, opens=opens)

    return Prompt(title, tuple(map(first, cards)), private=True)


def offer(view: View, seat: int, names: Names) -> Prompt:
    share, prize = words.points(sum(view.shares()[seat])), words.points(sum(view.yards[view.yard]))
    sharing = Choice(
        "share",
        msg("Share"),
        "share",
        detail=msg("You get {share}", share=share),
        explanation=msg("If everyone agrees, the corn is split as shown."),
        spoken=msg("Share, and get {share}.", share=share),
        picture=words.picture("share"),
        preview={"place": view.yard},
    )
    fighting = Choice(
        "fight",
        msg("Fight"),
        "fight",
        detail=msg("{prize} or nothing", prize=prize),
        explanation=msg("Each adds a die to their bird. You would win {odds} duels in 10.", odds=duel_odds(view, seat)),
        spoken=msg("Fight with the dice, for {prize} or nothing.", prize=prize),
        picture=words.picture("duel"),
        preview={"place": view.yard},
    )
    return Prompt(msg("{name}, share or fight?", name=names[seat]), (sharing, fighting))


def overview(view: View, names: Names) -> Prompt:
    """The yards and the scores, for a table with the TV off."""
    yards = (_yard(view, yard) for yard in range(len(COLOURS)))
    players = (_player(view, seat, name) for seat, name in enumerate(names))
    return Prompt(msg("Yards and scores"), (*yards, *players))


def _card(view: View, seat: int, card: str) -> Choice:
    name, copies, corn = words.card_name(card), view.hand.count(card), sum(view.yards[place_of(card)])
    return Choice(
        key=play(seat, card),
        label=name if copies == 1 else msg("{card} ×{copies}", card=name, copies=copies),
        action=play(seat, card),
        group=colour_of(card),
        detail=msg("{food} of corn", food=words.points(corn)) if corn else msg("No corn"),
        explanation=explanation(view, card),
        picture=words.animal_picture(card),
        preview={"card": card, "copies": copies},
        roll="confirms",
    )


def _second(choice: Choice, seat: int, first: str) -> Choice:
    """A pair can be picked in either order. Its keys say which, and its action is the same."""
    card = choice.preview["card"]
    action = play(seat, *in_order((first, card)))
    return replace(choice, key=play(seat, first, card), action=action, preview={**choice.preview, "with": first})


def _yard(view: View, yard: int) -> Choice:
    birds, foxes = unseen_in(view, yard)
    prey = [visit.card for visit in visits_to(view.visits, yard) if not is_fox(visit.card)]
    return Choice(
        key=f"yard {COLOURS[yard]}",
        label=words.YARDS[yard],
        group="yards",
        detail=msg("{food} of corn", food=words.points(sum(view.yards[yard]))),
        explanation=msg("In hands or in the deck: birds {birds}, foxes {foxes}.", birds=birds, foxes=foxes),
        picture=words.picture(f"{COLOURS[yard]}_bowl"),
        preview={
            **place_preview(view, yard, view.yards[yard]),
            "prey": points((), prey),
            "shares": list(map(sum, view.split)),
        },
    )


def _player(view: View, seat: int, name: str) -> Choice:
    cards = tuple(words.card_name(visit.card) for visit in view.visits if visit.seat == seat)
    parts = score_sum(view, seat)
    return Choice(
        key=f"seat {seat}",
        label=plain(name),
        group="players",
        detail=words.points(view.scores[seat]),
        explanation=msg("{parts} Last played: {cards}.", parts=parts, cards=cards) if cards else parts,
        picture=words.picture("cube_3"),
        preview={"seat": seat, "score": view.scores[seat]},
    )


def reason_for_cards(view: View, cards: Sequence[str]) -> Text:
    first, *second = (_reason(view, card) for card in cards)
    return msg("{one} {other}", one=first, other=second[0]) if second else first


def reason_for_answer(view: View, seat: int, answer: str) -> Text:
    share, prize = words.points(sum(view.shares()[seat])), words.points(sum(view.yards[view.yard]))
    if answer == "share":
        return msg(
            "Share: {share} without a throw. You would win {odds} duels in 10.", share=share, odds=duel_odds(view, seat)
        )
    return msg(
        "Fight: you win {odds} duels in 10, for {prize} in place of {share}.",
        odds=duel_odds(view, seat),
        prize=prize,
        share=share,
    )


def duel_odds(view: View, seat: int) -> int:
    """Out of ten."""
    chances = duel_chances(tuple(VALUES[visit.card] for visit in view.contenders()))
    return round(10 * chances[view.rivals.index(seat)])


def explanation(view: View, card: str) -> Text:
    if is_fox(card):
        habit = msg("A fox eats the birds in its yard, and never the corn.")
    elif is_fleet(card):
        habit = msg("Alone it eats everything, in company one cob worth 1. A fox that eats it loses 2 points.")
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
