"""What never changes: the sky, the far shore and the pond."""

from random import Random

from pygame import Rect

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.palette import WATER
from companion.games.quackville.rules.cards import picture

_ZENITH, _HAZE, _FAR_WATER = "#74c3ee", "#fdf3d6", "#72c6da"
_CLOUDS = ((0.36, 0.09, 190), (0.56, 0.22, 130), (0.76, 0.07, 190), (0.02, 0.3, 130), (0.97, 0.27, 130))
_SHORE = 480, 160
_RIPPLES = 22


def draw_scenery(canvas: Canvas, area: Rect) -> None:
    screen, horizon = canvas.rect.inflate(8, 8), area.bottom - 350
    canvas.gradient((screen.x, screen.y, screen.w, horizon - screen.y + 2), _ZENITH, _HAZE)
    canvas.picture(picture("scene_sun"), around((area.x - 30, area.y - 10), 260))
    for across, down, width in _CLOUDS:
        canvas.picture(picture("scene_cloud"), around((screen.w * across, screen.h * down), width))
    for index, x in enumerate(range(screen.x, screen.right, _SHORE[0] - 2)):
        canvas.picture(picture("scene_shore"), (x, horizon - _SHORE[1] + 3, *_SHORE), flip=index % 3 == 1)
    canvas.gradient((screen.x, horizon, screen.w, screen.bottom - horizon), _FAR_WATER, WATER)
    rng = Random(4)
    for index in range(_RIPPLES):
        place = screen.w * (index + rng.random()) / _RIPPLES, rng.randrange(horizon + 20, screen.bottom)
        canvas.picture(picture("scene_ripple"), around(place, 100), opacity=0.25)
    _plant(canvas, screen, horizon)


def _plant(canvas: Canvas, screen: Rect, horizon: int) -> None:
    canvas.picture(picture("scene_swimmer"), around((screen.centerx, horizon + 50), 100))
    for x in (screen.x + 56, screen.right - 56):
        canvas.picture(picture("scene_pad"), around((x, horizon + 120 + x % 70), 90))
    for across in (0.22, 0.5, 0.81):
        canvas.picture(picture("scene_pad"), around((screen.w * across, screen.bottom - 30), 110))
    for inset, tall in ((30, 300), (78, 190)):
        for x, flip in ((screen.x + inset, False), (screen.right - inset, True)):
            canvas.picture(picture("scene_reeds"), around((x, screen.bottom - tall / 2), tall), flip=flip)
