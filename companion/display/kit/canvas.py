"""What boards and the shell draw on: shapes, text, mouse targets and caches, all in units."""

import math
import time
from collections.abc import Callable, Hashable, Iterable, Mapping
from copy import copy
from functools import partial
from typing import Literal, NamedTuple

from pygame import FRect, Rect
from pygame.typing import Point, RectLike

from companion.core.game import Games
from companion.core.preferences import Preferences
from companion.core.text import Text
from companion.display.kit import glyphs
from companion.display.kit.palette import INK
from companion.display.kit.shapes import Shapes
from companion.display.kit.sprites import Size, Sprite
from companion.display.kit.strokes import Stroke, blit, flatten
from companion.display.kit.typeset import LEADING, SMALLEST, fit, height_of, width_of
from companion.fonts.names import stand_ins, with_stand_ins
from companion.fonts.shaping import drawable
from companion.language import word

REGULAR, BOLD, HEAVY = 600, 800, 900
UNITS = 1920, 1080
_LARGER = 1.3
_BASELINE = 0.85  # of the size, from the top; it puts capitals and digits in the middle
_MAX_FLAWS = 200

Align = Literal["left", "center", "right"]
VerticalAlign = Literal["top", "center", "bottom"]
_SHARE = {"left": 0, "top": 0, "center": 0.5, "right": 1, "bottom": 1}


class Flaw(NamedTuple):
    kind: Literal["cut", "overflow", "small"]
    text: str


class Target(NamedTuple):
    key: str
    rect: FRect


class Part(NamedTuple):
    """One call of a `steady` function."""

    function: object
    asked: object
    answer: object
    strokes: list[Stroke]
    targets: list[Target]
    inner: list["Part"]


class Canvas(Shapes):
    """It lasts as long as the screen's size and the preferences do."""

    def __init__(self, size: Size, preferences: Preferences, games: Games, units: Point = UNITS) -> None:
        super().__init__(size, min(size[0] / units[0], size[1] / units[1]), games)
        self.preferences = preferences
        self.large = preferences.large_text
        self.rect = Rect(0, 0, round(size[0] / self.scale), round(size[1] / self.scale))
        self.targets: list[Target] = []
        self.flaws: set[Flaw] = set()
        self.covered = False  # bars stand in for words, to see a screen as a child does who cannot read
        self._stand_ins: dict[str, str] = {}
        self._names: tuple[str, ...] = ()
        self.parts: list[Part] = []
        self.parts_before: dict[object, list[Part]] = {}
        self.deadline = math.inf  # on this thread's CPU clock, for laying out steady parts
        self.put_off = 0  # how many of them this frame lacks
        self.has_gained = False  # it has one that the last frame had not

    def is_late(self) -> bool:
        """Never before the frame has got further than the last one."""
        return self.deadline < math.inf and self.has_gained and time.thread_time() > self.deadline

    def start_frame(self) -> None:
        self.put_off, self.has_gained = 0, False
        self.parts_before = {}
        for part in self.parts:
            self.parts_before.setdefault(part.function, []).append(part)
        self.strokes, self.targets, self.parts = [], [], []

    def twin(self) -> "Canvas":
        """Another canvas with the same sprites, on which frames can be tried out."""
        twin = copy(self)
        twin.flaws = set()
        return twin

    def introduce(self, names: Iterable[Text | str], animals: Mapping[str, Text]) -> None:
        """These names are kept apart when shortened, and one that no font can draw is replaced by its animal."""
        before = self._stand_ins, self._names
        self._stand_ins = stand_ins({name: word(each, self.preferences.language) for name, each in animals.items()})
        self._names = tuple(drawable(self.say(name)) for name in names)
        if (self._stand_ins, self._names) != before:
            self.parts = []

    def say(self, text: Text | str) -> str:
        return with_stand_ins(text if isinstance(text, str) else word(text, self.preferences.language), self._stand_ins)

    def text_size(self, size: float) -> int:
        """The size that is really used when there is room."""
        return round(size * _LARGER / 2) * 2 if self.large else round(size)

    def measure(self, text: Text | str, size: float = 32, weight: int = BOLD) -> float:
        """The width on one line, rounded up."""
        return int(width_of(drawable(self.say(text)), self.text_size(size), weight)) + 1

    def fits(self, text: Text | str, room: Point, weight: int = BOLD) -> bool:
        """Whether `text` would be whole in a box of this size, if only at the smallest size."""
        return not fit(drawable(self.say(text)), room[0], room[1], SMALLEST, weight, 99, SMALLEST).cut

    def text(
        self,
        text: Text | str,
        rect: RectLike,
        size: float = 32,
        colour: str = INK,
        *,
        weight: int = BOLD,
        align: Align = "left",
        valign: VerticalAlign = "center",
        lines: int = 99,
        least: int = SMALLEST,
        outline: str = "",
        may_cut: bool = False,
    ) -> FRect:
        """Wraps, then shrinks as far as `least`, then cuts, which is a flaw except for names (`may_cut`).

        One line needs a height of `size`, and each further one 1.2 times that. Returns the room that was used.
        """
        box, words = FRect(rect), drawable(self.say(text))
        others = self._names if words in self._names else ()
        setting = fit(words, box.w, box.h, self.text_size(size), weight, lines, least, others)
        height = height_of(len(setting.lines), setting.size)
        top = box.y + (box.h - height) * _SHARE[valign]
        widths = [width_of(line, setting.size, weight) for line in setting.lines]
        for index, (line, width) in enumerate(zip(setting.lines, widths, strict=True)):
            start = box.x + (box.w - width) * _SHARE[align], top + setting.size * (_BASELINE + index * LEADING)
            if self.covered:
                self._cover(line, start, setting.size, weight, colour)
                continue
            if outline:
                self._write(line, start, setting.size, weight, outline, max(1, round(setting.size * self.scale / 10)))
            self._write(line, start, setting.size, weight, colour, 0)
        used = FRect(box.x + (box.w - max(widths)) * _SHARE[align], top, max(widths), height)
        if words and len(self.flaws) < _MAX_FLAWS:
            if setting.cut and not may_cut:
                self.flaws.add(Flaw("cut", words))
            if setting.size < SMALLEST:
                self.flaws.add(Flaw("small", words))
            if height > box.h + 1 or not self.clip.inflate(4, 4).contains(self.pixels(used)):
                self.flaws.add(Flaw("overflow", words))
        return used

    def label(
        self,
        text: Text | str,
        centre: Point,
        size: float = 32,
        colour: str = INK,
        *,
        weight: int = BOLD,
        outline: str = "",
    ) -> FRect:
        """A number or a word around a point, with no box to fit."""
        box = FRect(0, 0, self.measure(text, size, weight), self.text_size(size))
        box.center = centre[0], centre[1]
        return self.text(text, box, size, colour, weight=weight, align="center", outline=outline)

    def _write(self, line: str, start: Point, size: int, weight: int, colour: str, stroke: int) -> None:
        em, x, y = size * self.scale, round(start[0] * self.scale), round(start[1] * self.scale)
        reach = Rect(0, -em, width_of(line, em, weight), em * 1.4).inflate(em * 0.6, em * 0.5)
        make = partial(glyphs.write, line, (-reach.x, -reach.y), reach.size, em, weight, colour, stroke)
        sprite = self._passing.get((line, size, weight, colour, stroke), partial(Sprite, reach.size, make))
        self._stroke(place := reach.move(x, y), blit, sprite, tuple(place))

    def _cover(self, line: str, start: Point, size: int, weight: int, colour: str) -> None:
        """Numbers stay, as a child knows them."""
        x, y = start[0], start[1]
        for part in line.split(" "):
            if any(letter.isalpha() for letter in part):
                self.box((x, y - size * 0.6, width_of(part, size, weight), size * 0.5), colour, size, opacity=0.35)
            else:
                self._write(part, (x, y), size, weight, colour, 0)
            x += width_of(f"{part} ", size, weight)

    def target(self, key: str, rect: RectLike) -> None:
        """The mouse over `rect` points at the choice with this key. Of two targets, the later one is on top."""
        self.targets.append(Target(key, FRect(rect)))

    def target_at(self, pixel: Point) -> str:
        point = pixel[0] / self.scale, pixel[1] / self.scale
        return next((target.key for target in reversed(self.targets) if target.rect.collidepoint(point)), "")

    def sprite(self, key: Hashable, size: Point, paint: Callable[[Rect], object]) -> Sprite:
        """A transparent picture for `stamp`, painted once for each key by drawing on this canvas, from (0, 0)."""
        rect = Rect(0, 0, size[0], size[1])

        def create() -> Sprite:
            frame = self.strokes, self.clip, self.deadline
            self.strokes, self.clip, self.deadline = [], self.pixels(rect), math.inf
            try:
                paint(rect)
                return Sprite(self.clip.size, partial(flatten, self.strokes, self.clip.size))
            finally:
                self.strokes, self.clip, self.deadline = frame

        return self._store.get(("sprite", key, rect.size), create)
