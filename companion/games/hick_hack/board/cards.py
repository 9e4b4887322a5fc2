"""The cards: face down under the countdown, turned over large, and in an open hand."""

from math import cos, pi

from pygame import Rect, Vector2

from companion.display.kit import pieces
from companion.display.kit.canvas import HEAVY
from companion.display.kit.layout import around, columns
from companion.display.kit.motion import overshoot, span
from companion.display.kit.palette import DEEP_WATER, INK, PAPER, SUN, WHITE, mix
from companion.display.kit.sprites import Sprite
from companion.games.hick_hack.board.moment import Moment
from companion.games.hick_hack.shared.farm import COLOURS, Visit, colour_of, place_of

_FLIP, _RIPPLE = 0.18, 0.18  # shares of the beat: for one card to turn, and from the first card to the last
_FLIP_STEPS = 6
_BACK = "card_back"


def card_of(moment: Moment, visit: Visit) -> Rect:
    """Where this visit's card is turned over."""
    cards = [other.card for other in moment.view.visits if other.seat == visit.seat]
    return moment.places.big_cards(visit.seat, len(cards))[cards.index(visit.card)]


def draw_reveal(moment: Moment, cards_each: int) -> None:
    """Each seat's cards on a tray of their owner's colour, first under the countdown and then turning over.

    Under the countdown every seat shows `cards_each` backs, so that no number of cards tells anything early.
    """
    canvas, places, view = moment.canvas, moment.places, moment.view
    count = moment.scene.event.data.get("n") if moment.scene.event else None
    canvas.box(places.yard, DEEP_WATER, 36)
    for seat, player in enumerate(moment.scene.players):
        tray = places.tray(seat)
        canvas.box(tray, mix(player.colour, WHITE, 0.6), 30)
        below = places.big_cards(seat, cards_each)[0].bottom
        pieces.badge(canvas, player, (tray.centerx, (below + tray.bottom) / 2), min(190, tray.bottom - below - 24))
    if count:
        for seat in (seat for seat, chosen in enumerate(view.has_chosen) if chosen):
            for rect in places.big_cards(seat, cards_each):
                canvas.stamp(_face(moment, _BACK, rect), rect.center)
        _draw_count(moment, count)
        return
    for index, visit in enumerate(view.visits):
        begins = _RIPPLE * index / len(view.visits)
        _draw_flip(moment, visit.card, card_of(moment, visit), span(moment.progress, begins, begins + _FLIP))


def _draw_count(moment: Moment, count: int) -> None:
    def paint(rect: Rect) -> None:
        moment.canvas.disc(rect.center, 130, INK)
        moment.canvas.disc(rect.center, 122, SUN)
        moment.canvas.text(str(count), rect.inflate(0, -60), 200, weight=HEAVY, align="center")

    yard, zoom = moment.places.yard, 0.8 + 0.2 * overshoot(span(moment.progress, 0, 0.5))
    moment.stamp(("count", count), (260, 260), paint, (yard.centerx, yard.y + 210), zoom=zoom)


def draw_open_hand(moment: Moment) -> bool:
    """The cards of a hand that everyone may see, each above its own place. Returns whether there is one."""
    canvas, asking = moment.canvas, moment.scene.asking
    choices = (
        {choice.preview["card"]: choice for choice in asking.prompt.choices if "card" in choice.preview}
        if asking
        else {}
    )
    if not asking or not choices:
        return False
    first = next(iter(choices.values())).preview.get("with")
    for place in range(len(COLOURS)):
        here, stage = (
            [card for card in (first, *choices) if card and place_of(card) == place],
            moment.places.stage(place),
        )
        for card, rect in zip(here, _spread(stage, len(here)), strict=True):
            canvas.stamp(_face(moment, card, rect), rect.center)
            if card == first:
                _draw_tick(moment, Vector2(rect.midbottom))
                continue
            choice = choices[card]
            canvas.target(choice.key, rect)
            if choice == moment.scene.choice:
                pieces.cursor_ring(canvas, rect.inflate(-4, -4), rect.w / 8)
            if choice.preview["copies"] > 1:
                pieces.pill(canvas, f"×{choice.preview['copies']}", (rect.right - 26, rect.bottom - 14), PAPER)
            if choice.key == asking.hinted:
                pieces.pointing_hand(canvas, (rect.centerx, rect.y + 34), 84)
    return True


def _spread(stage: Rect, count: int) -> list[Rect]:
    """Side by side, in two rows if they are more than two."""
    if count > 2:
        upper, lower = (Rect(stage.x, stage.y + half * stage.h // 2, stage.w, stage.h // 2) for half in (0, 1))
        return _spread(upper, count - count // 2) + _spread(lower, count // 2) if stage.h > 220 else _row(stage, count)
    return _row(stage, count)


def _row(stage: Rect, count: int) -> list[Rect]:
    cells = columns(stage.inflate(-12, 0), count, 10)
    return [
        around(cell.center, width, width * 4 / 3)
        for cell in cells
        for width in [min(cell.w, 204, (cell.h - 16) * 0.75)]
    ]


def _draw_tick(moment: Moment, centre: Vector2) -> None:
    moment.canvas.disc(centre, 40, INK)
    moment.canvas.disc(centre, 35, SUN)
    moment.canvas.line([centre + Vector2(step) for step in ((-17, 0), (-5, 14), (18, -14))], INK, 10)


def _face(moment: Moment, card: str, rect: Rect) -> Sprite:
    """A card with a number is put together from its colour, its animal and that number."""
    canvas, look = moment.canvas, moment.look

    def paint(whole: Rect) -> None:
        if card == _BACK or not look.number(card):
            canvas.picture(f"hick_hack/{card}", whole)
            return
        unit = whole.w / 96
        canvas.picture(f"hick_hack_boxed/{colour_of(card)}_card", whole)
        canvas.picture(look.animal(card), around((48 * unit, 81 * unit), 74 * unit))
        box, ink = (
            around((68 * unit, 23 * unit), 48 * unit, 36 * unit),
            INK if colour_of(card) == "yellow" else WHITE,
        )
        canvas.text(look.number(card), box, max(28, 34 * unit), ink, weight=HEAVY, align="center", lines=1)

    return canvas.sprite(("card", card), rect.size, paint)


def _draw_flip(moment: Moment, card: str, rect: Rect, progress: float) -> None:
    """Face down at 0, and face up at 1."""
    face = _face(moment, _BACK if progress < 0.5 else card, rect)
    step = max(1, round(abs(cos(pi * progress)) * _FLIP_STEPS))
    moment.canvas.stamp(face, rect.center, narrow=step / _FLIP_STEPS)
