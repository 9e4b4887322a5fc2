"""Coins in the air: from the buildings that earned them to a heap, and from a heap to the market."""

from pygame.typing import Point

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import fly, span
from companion.games.quackville.board.show import Show
from companion.games.quackville.board.towns import BUILT

_MOST_COINS, _MOST_SPENT = 12, 5  # at once, for all payments together, and for a purchase
_FLIGHT = 0.5
_COIN = 52


def draw_coins(canvas: Canvas, show: Show) -> None:
    scene = show.scene
    if scene.progress >= 1:
        return
    for payment in show.flying:
        count = min(payment.paid, max(2, _MOST_COINS // len(show.flying))) * (payment.payer is None)
        for index in range(count):
            start, copy = 0.1 + 0.3 * index / count, show.place(payment.owner, payment.card, index)
            flown = span(scene.progress, start, start + _FLIGHT)
            _coin(canvas, copy, show.plan.islands[payment.payee].heap_top, flown, 70 + 20 * (index % 3))
    if show.kind in BUILT:
        count = min(scene.before.town.coins - scene.view.town.coins, _MOST_SPENT)
        for index in range(count):
            flown = span(scene.progress - 0.2 * index / count, 0, 0.45 if show.kind == "buy" else 0.2)
            _coin(canvas, show.plan.islands[scene.view.turn].heap_top, show.plan.balloon.center, flown, 30 * index)


def _coin(canvas: Canvas, start: Point, end: Point, flown: float, height: float) -> None:
    if 0 < flown < 1:
        canvas.picture("coin", around(fly(start, end, flown, height), _COIN))
