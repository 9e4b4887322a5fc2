"""Ducks, the crumb and the marks that they leave on the water."""

from collections.abc import Callable

from pygame import Rect, Vector2
from pygame.typing import Point

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.palette import INK, SHALLOWS, WHITE
from companion.games.feed_the_ducks.presenter.words import duck_picture
from companion.games.feed_the_ducks.rules.pond import COLOURS

FEATHERS = ("#fffdf6", "#5fc05a", "#dd4439", "#4170e8")
CRUMB = "feed_the_ducks/crumb"
_WAKE = (
    '<ellipse cx="48" cy="81" rx="44" ry="12" fill="#0f3d4c" fill-opacity=".22"/>'
    '<path d="M5 78q-3 12 22 15M91 78q3 12-22 15" fill="none" stroke="#fff" stroke-opacity=".7" stroke-width="2.5"'
    ' stroke-linecap="round"/>'
)


def duck(
    canvas: Canvas, seat: int, centre: Point, size: float, left: bool = False, *, angle: float = 0, zoom: float = 1
) -> None:
    canvas.stamp(canvas.sprite(("duck", seat, left), (size, size), _painter(canvas, seat, left, True)), centre,
                 angle=angle, zoom=zoom)  # fmt: skip


def ghost(canvas: Canvas, seat: int, centre: Point, size: float, left: bool, over_a_duck: bool) -> None:
    """A duck that is not there yet, in a dashed ring so that it is never taken for a real one."""
    if over_a_duck:
        canvas.disc(centre, size / 2, SHALLOWS)
    ring = (
        f'<circle cx="50" cy="50" r="46" fill="{FEATHERS[seat]}" fill-opacity=".45" stroke="{WHITE}" stroke-width="5"'
        ' stroke-dasharray="8 10" stroke-linecap="round"/>'
    )
    canvas.svg(ring, (0, 0, 100, 100), around(centre, size))
    small = size * 0.74
    sprite = canvas.sprite(("ghost", seat, left), (small, small), _painter(canvas, seat, left, False))
    canvas.stamp(sprite, centre, opacity=0.8)


def ripple(canvas: Canvas, centre: Point, size: float, age: float) -> None:
    """A ring that widens and fades as `age` goes from 0 to 1, in a few steps so that each is drawn once."""
    if 0 < age < 1:
        age = round(age * 8) / 8
        ring = (
            f'<ellipse cx="50" cy="35" rx="{14 + 33 * age}" ry="{9 + 23 * age}" fill="none" stroke="{WHITE}"'
            f' stroke-width="3.5" stroke-opacity="{0.9 - 0.8 * age}"/>'
        )
        canvas.svg(ring, (0, 0, 100, 70), around(centre, size, size * 0.7))


def arrow(canvas: Canvas, start: Vector2, end: Vector2, colour: str, width: float) -> None:
    back = (start - end).normalize() * width * 1.8
    points = [start, end, end + back.rotate(42), end, end + back.rotate(-42)]
    canvas.line(points, INK, width)
    canvas.line(points, colour, width * 0.55)


def _painter(canvas: Canvas, seat: int, left: bool, afloat: bool) -> Callable[[Rect], None]:
    def paint(rect: Rect) -> None:
        if afloat:
            canvas.svg(_WAKE, (-4 if left else 0, 0, 100, 100), rect)
        canvas.picture(duck_picture(seat), rect, flip=left)
        if canvas.preferences.symbols:
            chest = rect.w * (0.58 if left else 0.42), rect.h * 0.7
            canvas.picture(f"feed_the_ducks/symbol_{COLOURS[seat]}", around(chest, rect.w * 0.48))

    return paint
