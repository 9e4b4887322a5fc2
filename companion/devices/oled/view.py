"""A laid-out OLED screen, and how its long texts scroll: one at a time, a few times over, and then they rest."""

from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from companion.devices.oled import HEIGHT, WIDTH
from companion.devices.oled.lettering import SMALL, line

PASSES = 3


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Motion(NamedTuple):
    """It waits, moves by `stride` pixels at each `tick`, and waits again at the end."""

    stride: int
    tick: float
    wait: float


SIDEWAYS = Motion(stride=4, tick=0.11, wait=1.2)
UPWARDS = Motion(stride=SMALL.pitch, tick=1.8, wait=2.4)


class Scroller:
    """A picture that is wider or higher than its area."""

    def __init__(self, picture: Image.Image, area: Area, ellipsis: bool = False) -> None:
        self._picture = picture
        self._area = area
        self._ellipsis = ellipsis
        self._sideways = picture.width > area.width
        self._motion = SIDEWAYS if self._sideways else UPWARDS
        self._travel = picture.width - area.width if self._sideways else picture.height - area.height
        self._steps = -(-self._travel // self._motion.stride)
        self.seconds = 2 * self._motion.wait + self._steps * self._motion.tick

    def step_at(self, seconds: float) -> int:
        return max(0, min(self._steps, int((seconds - self._motion.wait) / self._motion.tick)))

    def next_change(self, seconds: float) -> float:
        step = self.step_at(seconds)
        return self.seconds if step == self._steps else self._motion.wait + (step + 1) * self._motion.tick

    def draw(self, image: Image.Image, step: int) -> None:
        left, top, width, height = self._area
        offset = min(step * self._motion.stride, self._travel)
        x, y = (offset, 0) if self._sideways else (0, offset)
        image.paste(self._picture.crop((x, y, x + width, y + height)), (left, top))
        if not self._sideways:
            thumb = max(4, height * height // self._picture.height)
            start = top + (height - thumb) * offset // self._travel
            image.paste(255, (left + width - 1, start, left + width, start + thumb))
        elif self._ellipsis and step == 0:
            self._draw_ellipsis(image)

    def _draw_ellipsis(self, image: Image.Image) -> None:
        """It follows the last letter that fits whole."""
        left, top, width, height = self._area
        dots = line("...", SMALL)
        last = width - dots.width - 1
        gaps = (x for x in range(last, last - 12, -1) if not self._picture.crop((x, 0, x + 1, height)).getbbox())
        cut = left + next(gaps, last)
        image.paste(0, (cut, top, left + width, top + height))
        image.paste(dots, (cut + 1, top))


class Film(NamedTuple):
    """Pictures that are drawn over a view one after another, before anything in it scrolls."""

    ends: tuple[float, ...]  # when each is over, in seconds
    draw: Callable[[Image.Image, int], None]


class View:
    def __init__(self) -> None:
        self.still = Image.new("1", (WIDTH, HEIGHT))
        self.scrollers: list[Scroller] = []  # in the order in which they move
        self.texts: list[str] = []  # all that it says
        self.film: Film | None = None

    def image(self, seconds: float = 0.0) -> Image.Image:
        image = self.still.copy()
        moving, since = self._moving(seconds)
        for scroller in self.scrollers:
            scroller.draw(image, scroller.step_at(since) if scroller is moving else 0)
        if self.film and seconds < self.film.ends[-1]:
            self.film.draw(image, bisect_right(self.film.ends, seconds))
        return image

    def next_change(self, seconds: float) -> float | None:
        """How long the image stays as it is at `seconds`; None once it rests."""
        if self.film and seconds < self.film.ends[-1]:
            return self.film.ends[bisect_right(self.film.ends, seconds)] - seconds
        moving, since = self._moving(seconds)
        return moving.next_change(since) - since if moving else None

    def _moving(self, seconds: float) -> tuple[Scroller | None, float]:
        seconds -= self.film.ends[-1] if self.film else 0
        for scroller in self.scrollers * PASSES:
            if seconds < scroller.seconds:
                return scroller, seconds
            seconds -= scroller.seconds
        return None, 0.0
