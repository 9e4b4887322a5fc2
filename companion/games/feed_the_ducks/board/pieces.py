"""Ducks, the crumb and the marks that they leave on the water."""

from collections.abc import Callable

from pygame import Rect, Vector2
from pygame.typing import Point

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.palette import INK, SUN, WHITE
from companion.games.feed_the_ducks.presenter.words import duck_picture
from companion.games.feed_the_ducks.rules.pond import COLOURS

FEATHERS = ("#fffdf6", "#5fc05a", "#dd4439", "#4170e8")
RAFTS = ("#d8d2c6", "#c4eeb0", "#ffc4b8", "#c3d2ff")  # what each colour's largest flock sits on
RIMS = ("#ffffff", "#237a31", "#b5271e", "#2447b2")
CRUMB = "feed_the_ducks/crumb"
_WAKE = (
    '<ellipse cx="48" cy="81" rx="44" ry="12" fill="#0f3d4c" fill-opacity=".22"/>'
    '<path d="M5 78q-3 12 22 15M91 78q3 12-22 15" fill="none" stroke="#fff" stroke-opacity=".7" stroke-width="2.5"'
    ' stroke-linecap="round"/>'
)


def duck(
    canvas: Canvas, seat: int, centre: Point, size: float, left: bool = False, *, tilt: float = 0, zoom: float = 1
) -> None:
    sprite = canvas.sprite(("duck", seat, left), (size, size), _painter(canvas, seat, left))
    canvas.stamp(sprite, centre, tilt=tilt, zoom=zoom)


def landing(canvas: Canvas, seat: int, centre: Point, size: float) -> None:
    """A dashed ring in a duck's colour, where it would end up."""
    ring = (
        f'<circle cx="50" cy="50" r="42" fill="{FEATHERS[seat]}" fill-opacity=".55" stroke="{INK}" stroke-width="7"'
        ' stroke-dasharray="10 16.4" stroke-linecap="round"/>'
    )
    canvas.svg(ring, (0, 0, 100, 100), around(centre, size))


def ripple(canvas: Canvas, centre: Point, size: float, age: float) -> None:
    """A ring that widens and fades as `age` goes from 0 to 1, in a few steps so that each is drawn once."""
    if 0 < age < 1:
        age = round(age * 8) / 8
        ring = (
            f'<ellipse cx="50" cy="35" rx="{14 + 33 * age}" ry="{9 + 23 * age}" fill="none" stroke="{WHITE}"'
            f' stroke-width="3.5" stroke-opacity="{0.9 - 0.8 * age}"/>'
        )
        canvas.svg(ring, (0, 0, 100, 70), around(centre, size, size * 0.7))


def arrowhead(canvas: Canvas, centre: Point, heading: Vector2, size: float) -> None:
    head = f'<path d="M86 50L20 86l14-36-14-36Z" fill="{SUN}" stroke="{INK}" stroke-width="9" stroke-linejoin="round"/>'
    canvas.svg(head, (0, 0, 100, 100), around(centre, size), angle=round(heading.angle_to((1, 0))))


def _painter(canvas: Canvas, seat: int, left: bool) -> Callable[[Rect], None]:
    def paint(rect: Rect) -> None:
        canvas.svg(_WAKE, (-4 if left else 0, 0, 100, 100), rect)
        canvas.picture(duck_picture(seat), rect, flip=left)
        if canvas.preferences.symbols:
            chest = rect.w * (0.58 if left else 0.42), rect.h * 0.7
            canvas.picture(f"feed_the_ducks/symbol_{COLOURS[seat]}", around(chest, rect.w * 0.48))

    return paint
