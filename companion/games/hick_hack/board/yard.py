"""The farmyard: grass, a fence, the troughs, and under each the cards of its colour that have been played."""

from collections import Counter
from functools import partial

from pygame import Rect

from companion.core.text import msg
from companion.display.kit import pieces
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around, columns
from companion.display.kit.palette import PAPER, PAPER_SHADE
from companion.games.hick_hack.board.places import Places
from companion.games.hick_hack.presenter import words
from companion.games.hick_hack.rules.pieces import ANIMALS, COLOURS, ROUNDS

GRASS, TUFT, EARTH, FENCE = "#9fd27a", "#74b657", "#d9c58c", "#f7ecd0"


def paint_yard(canvas: Canvas, places: Places) -> None:
    yard = places.yard
    canvas.card(yard, GRASS, 36)
    _paint_fence(canvas, Rect(yard.x + 28, yard.y + 18, yard.w - 56, 72))
    for index, colour in enumerate(COLOURS):
        trough = places.trough(index)
        for x, y in ((-112, -60 - index % 3 * 34), (96, -130 + index % 2 * 90)):
            x, y = trough.centerx + x, trough.y + y
            canvas.line([(x - 12, y - 12), (x - 5, y), (x, y - 18), (x + 5, y), (x + 13, y - 11)], TUFT, 5)
        canvas.box(around((trough.centerx, trough.bottom - 52), 256, 64), EARTH, 32)
        canvas.picture(words.picture(f"{colour}_trough"), trough)


def draw_progress(canvas: Canvas, places: Places, played: Counter[str], round: int) -> None:
    """The round and the cards played. They change, so they stay out of the yard's layer, which is dear to repaint."""
    for index, colour in enumerate(COLOURS):
        counts, strip = {animal: played[f"{colour}_{animal}"] for animal in ANIMALS}, places.tally(index)
        paint = partial(_paint_played, canvas, colour, counts)
        canvas.stamp(canvas.sprite(("played", colour, *counts.values()), strip.size, paint), strip.center)
    sign = msg("Round {round} of {rounds}", round=round, rounds=ROUNDS)
    pieces.pill(canvas, sign, (places.yard.centerx, places.yard.y + 32), PAPER)


def _paint_fence(canvas: Canvas, rect: Rect) -> None:
    for height in (20, 46):
        canvas.box((rect.x, rect.y + height, rect.w, 11), PAPER_SHADE, 5)
    for post in columns(rect.inflate(-24, 0), 25, 46):
        canvas.box(post, FENCE, 10)


def _paint_played(canvas: Canvas, colour: str, counts: dict[str, int], rect: Rect) -> None:
    """A place for each of the colour's five cards. One that has been played lies there, face up."""
    canvas.box(rect, PAPER, 16)
    slots = [(animal, copy) for animal, count in ANIMALS.items() for copy in range(count)]
    for (animal, copy), slot in zip(slots, columns(rect.inflate(-12, -6), len(slots), 2), strict=True):
        if copy < counts[animal]:
            canvas.picture(words.picture(f"{colour}_{animal}"), slot)
        else:
            canvas.picture(words.picture(animal), around(slot.center, 40), opacity=0.3)
