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
from companion.games.hick_hack.shared.farm import COUNT_FROM, Visit, colour_of

_FLIP, _RIPPLE = 0.18, 0.18  # shares of the beat: for one card to turn, and from the first card to the last
_DEALING = 0.4  # of a beat, for all the trays to come or go
_FLIP_STEPS = 6
_BACK = "card_back"


def card_of(moment: Moment, visit: Visit) -> Rect:
    """Where this visit's card is turned over."""
    cards = [other.card for other in moment.view.visits if other.seat == visit.seat]
    return moment.places.big_cards(visit.seat, len(cards))[cards.index(visit.card)]


def draw_reveal(moment: Moment, cards_each: int) -> None:
    """Each seat's cards on a tray of their owner's colour, first under the countdown and then turning over.

    The trays cover the yard one after another, and leave it so when the animals run. Under the countdown every seat
    shows `cards_each` backs, so that no number of cards tells anything early.
    """
    canvas, places, view, players = moment.canvas, moment.places, moment.view, moment.scene.players
    count = moment.scene.event.data.get("n") if moment.scene.event else None
    for seat, player in enumerate(players):
        dealt = moment.progress > _DEALING * (seat + 1) / len(players)
        if (count == COUNT_FROM and not dealt) or (moment.kind == "run" and dealt):
            continue
        _draw_tray(canvas, places, seat, player, cards_each, "stand" if count else "wave")
        for rect in places.big_cards(seat, cards_each) if count and view.has_chosen[seat] else ():
            canvas.stamp(face_of(moment, _BACK, rect), rect.center)
        for index, visit in enumerate(view.visits):
            if visit.seat == seat and not count:
                begins = _RIPPLE * index / len(view.visits)
                turned = 1 if moment.kind == "run" else span(moment.progress, begins, begins + _FLIP)
                _draw_flip(moment, visit.card, card_of(moment, visit), turned)
    if count:
        _draw_count(moment, count)


def draw_countdown_ahead(moment: Moment, cards_each: int) -> None:
    """It starts with the last choice, which nothing announces."""
    back = moment.places.big_cards(0, cards_each)[0]
    moment.canvas.stamp(face_of(moment, _BACK, back), back.center)
    _draw_count(moment, COUNT_FROM)
    for seat, player in enumerate(moment.scene.players):
        _draw_tray(moment.canvas, moment.places, seat, player, cards_each, "stand")
        body(moment.canvas, player, back.center, BODY, "carry_2")


@steady
def _draw_tray(canvas: Canvas, places: Places, seat: int, player: Player, cards_each: int, pose: Pose) -> None:
    tray, below = places.tray(seat), places.big_cards(seat, cards_each)[0].bottom
    with canvas.clipped(places.share_of_yard(seat)):
        canvas.box(places.yard, DEEP_WATER, 36)
    canvas.box(tray, mix(player.colour, WHITE, 0.6), 30)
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
