"""Hick Hack's prompts, headlines and charts."""

from collections import Counter
from collections.abc import Sequence

from companion.core.panels import Chart, Series
from companion.core.presenter import Names, Presenter, Telling
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.sketch import Sketch
from companion.core.text import Text, msg, plain
from companion.games.hick_hack.presenter import hints, sketches, telling, words
from companion.games.hick_hack.rules import ahead, play
from companion.games.hick_hack.rules.pieces import COLOURS, ROUNDS, colour_of, tally, trough_of
from companion.games.hick_hack.rules.state import View


class HickHackPresenter(Presenter[View]):
    def prompt(self, view: View, seat: int, names: Names) -> Prompt:
        """It never looks at `view.choice`, so opening a hand again does not show what was chosen."""
        choices = tuple(_card(view, seat, card, copies) for card, copies in Counter(view.hand).items())
        return Prompt(msg("{name}, choose a card", name=names[seat]), choices, private=True)

    def tell(self, event: Event, view: View, names: Names) -> Telling:
        return telling.tell(event, view, names)

    def headline(self, view: View, waiting: tuple[int, ...], names: Names) -> Text:
        if len(waiting) == 1:
            return msg("{name} is choosing a card", name=names[waiting[0]])
        return msg("{names} are choosing cards", names=tuple(names[seat] for seat in waiting))

    def standing(self, view: View, seat: int) -> Text:
        return words.full_amount(view.eaten[seat], view.score)

    def summary(self, view: View) -> Text:
        return msg("Round {round} of {rounds}", round=view.round, rounds=ROUNDS)

    def sketch(self, view: View, choice: Choice | None, event: Event | None) -> Sketch | None:
        if choice and "card" in choice.preview:
            card = choice.preview["card"]
            return sketches.card(card, view.troughs[trough_of(card)])
        if choice and "trough" in choice.preview:
            return sketches.trough(choice.preview["trough"], view.troughs[choice.preview["trough"]])
        if event and "trough" in event.data:
            return sketches.visit(event.data["trough"])
        return None

    def browse(self, view: View, seat: int | None, names: Names) -> Prompt:
        """The troughs, the scores and the cards played, for a table with the TV off."""
        troughs = (_trough(view, trough) for trough in range(len(COLOURS)))
        players = (_player(view, other, names[other]) for other in range(len(view.eaten)))
        return Prompt(msg("Troughs and scores"), (*troughs, *players))

    def reason(self, view: View, seat: int, action: str, names: Names) -> Text:
        return hints.reason(view, action.split()[-1])

    def charts(self, history: Sequence[tuple[Event, View]], names: Names) -> tuple[Chart, ...]:
        if not any(event.kind == "reveal" for event, _ in history):
            return ()
        return _race(history, names), _harvest(history)


def _card(view: View, seat: int, card: str, copies: int) -> Choice:
    food = view.troughs[trough_of(card)]
    name = words.CARD_NAMES[card]
    return Choice(
        key=play(seat, card),
        label=name if copies == 1 else msg("{card} ×{copies}", card=name, copies=copies),
        action=play(seat, card),
        group=colour_of(card),
        detail=words.full_amount(food, view.score) if food else msg("Empty trough"),
        explanation=hints.explanation(view, card),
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
        preview={"trough": trough},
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
        preview={"seat": seat},
    )


def _race(history: Sequence[tuple[Event, View]], names: Names) -> Chart:
    first = next(view for event, view in history if event.kind == "reveal")
    views = [first, *(view for event, view in history if event.kind in ("clear", "win"))]
    series = tuple(
        Series(plain(name), tuple(tally(view.eaten[seat], view.score)[0] for view in views), seat)
        for seat, name in enumerate(names)
    )
    leaders = ahead(views[-1])
    caption = msg(
        "The most food went to {names}: {food}.",
        names=tuple(names[seat] for seat in leaders),
        food=words.full_amount(views[-1].eaten[leaders[0]], first.score),
    )
    return Chart(msg("The race for food"), "lines", series, caption)


def _harvest(history: Sequence[tuple[Event, View]]) -> Chart:
    taken: list[list[int]] = [[] for _ in COLOURS]
    stolen: list[int] = []
    for event, _ in history:
        tokens = [token for _, token in event.data.get("bites", ())]
        if tokens:
            taken[event.data["trough"]] += tokens
            stolen += tokens if event.kind == "steal" else []
    score = history[-1][1].score
    pecked = sum(tally(tokens, score)[0] for tokens in taken) - tally(stolen, score)[0]
    caption = msg(
        "The foxes took {stolen}, and the chickens ate {pecked}.",
        stolen=words.amount(stolen, score),
        pecked=words.tokens(pecked) if score == "tokens" else words.grains(pecked),
    )
    series = Series(msg("Food eaten"), tuple(tally(tokens, score)[0] for tokens in taken))
    labels = msg("Red"), msg("Yellow"), msg("Green"), msg("Blue"), msg("Purple"), msg("Black")
    pictures = tuple(words.picture(f"{colour}_trough") for colour in COLOURS)
    return Chart(msg("Where the food was eaten"), "bars", (series,), caption, labels, pictures)
