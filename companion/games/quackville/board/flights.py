"""What flies across the streets: coins, and a card that has been bought."""

from pygame import Vector2
from pygame.typing import Point

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import ease_out, fly, pulse, span
from companion.games.quackville.board.show import BUILT, Show
from companion.games.quackville.board.streets import purse_centre
from companion.games.quackville.rules.cards import CARDS, picture

_MOST_COINS = 12  # in the air at once, for all payments together
_FLIGHT = 0.6
_STARS = 6


def draw_flights(canvas: Canvas, show: Show) -> None:
    progress, plan = show.scene.progress, show.plan
    if progress >= 1:
        return
    for payment in show.flying:
        card, purse = plan.streets[payment.payee].places[payment.card].center, purse_centre(show, payment.payee)
        way: list[Point] = [card, purse]
        if payment.payer is not None:
            way.insert(0, purse_centre(show, payment.payer))
        _coins(canvas, way, min(payment.paid, max(1, _MOST_COINS // len(show.flying))), progress)
    if show.kind == "buy":
        seat, stall = show.scene.view.turn, plan.stalls[show.card]
        place = plan.streets[seat].places[show.card]
        _coins(canvas, [purse_centre(show, seat), stall.center], CARDS[show.card].cost, span(progress, 0, BUILT))
        if 0 < (flown := span(progress, 0.1, BUILT)) < 1:
            zoom = 0.45 + 0.55 * round(pulse(flown) * 6) / 6
            canvas.picture(picture(show.card), around(fly(stall.center, place.center, flown), 200), zoom=zoom)
        sparkle(canvas, place.center, place.w, span(progress, BUILT - 0.1, 1))


def sparkle(canvas: Canvas, centre: Point, reach: float, progress: float) -> None:
    for index in range(_STARS if 0 < progress < 1 else 0):
        offset = Vector2(0, reach * (0.4 + 0.5 * ease_out(progress))).rotate(360 * index / _STARS)
        canvas.picture("star", around(centre + offset, 36), zoom=round(pulse(progress) * 4) / 4)


def _coins(canvas: Canvas, way: list[Point], count: int, progress: float) -> None:
    """They leave one after another, and hop from each point of the way to the next."""
    for index in range(count):
        start = 0.05 + 0.3 * index / count
        if 0 < (flown := span(progress, start, start + _FLIGHT)) < 1:
            leg, part = divmod(flown * (len(way) - 1), 1)
            centre = fly(way[int(leg)], way[int(leg) + 1], part, 30 + 22 * (index % 3))
            canvas.picture("coin", around(centre, 60))
