"""The cards: face down under the countdown, and then turned over."""

from math import cos, pi

from pygame import Rect

from companion.core.panels import Player
from companion.display.kit.bodies import Pose, body
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import overshoot, span
from companion.display.kit.palette import DEEP_WATER, INK, SUN, WHITE, mix
from companion.display.kit.sprites import Sprite
from companion.display.kit.steady import steady
from companion.games.hick_hack.board.moment import Moment
from companion.games.hick_hack.board.places import BODY, Places
from companion.games.hick_hack.shared.farm import Visit, colour_of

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
    _draw_trays(canvas, places, moment.scene.players, cards_each, "stand" if count else "wave")
    if count:
        for seat in (seat for seat, chosen in enumerate(view.has_chosen) if chosen):
            for rect in places.big_cards(seat, cards_each):
                canvas.stamp(face_of(moment, _BACK, rect), rect.center)
        _draw_count(moment, count)
        return
    for index, visit in enumerate(view.visits):
        begins = _RIPPLE * index / len(view.visits)
        _draw_flip(moment, visit.card, card_of(moment, visit), span(moment.progress, begins, begins + _FLIP))


@steady
def _draw_trays(canvas: Canvas, places: Places, players: tuple[Player, ...], cards_each: int, pose: Pose) -> None:
    canvas.card(places.yard, DEEP_WATER, 36)
    for seat, player in enumerate(players):
        tray = places.tray(seat)
        canvas.box(tray, mix(player.colour, WHITE, 0.6), 30)
        below = places.big_cards(seat, cards_each)[0].bottom
        size = min(BODY, tray.bottom - below)
        body(canvas, player, (tray.centerx, (below + tray.bottom + size * 0.9) / 2), size, pose)


def _draw_count(moment: Moment, count: int) -> None:
    def paint(rect: Rect) -> None:
        moment.canvas.disc(rect.center, 130, INK)
        moment.canvas.disc(rect.center, 122, SUN)
        moment.canvas.text(str(count), rect.inflate(0, -60), 200, weight=HEAVY, align="center")

    yard, zoom = moment.places.yard, 0.8 + 0.2 * overshoot(span(moment.progress, 0, 0.5))
    moment.stamp(("count", count), (260, 260), paint, (yard.centerx, yard.y + 210), zoom=zoom)


def face_of(moment: Moment, card: str, rect: Rect) -> Sprite:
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
    face = face_of(moment, _BACK if progress < 0.5 else card, rect)
    step = max(1, round(abs(cos(pi * progress)) * _FLIP_STEPS))
    moment.canvas.stamp(face, rect.center, narrow=step / _FLIP_STEPS)
