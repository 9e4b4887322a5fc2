"""A player's panel: name, score, and the card that they have put down."""

from math import cos, pi

import pygame
from pygame import Rect

from companion.core.panels import Player
from companion.display.kit import pieces
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around
from companion.display.kit.palette import PAPER_SHADE, SOFT_INK
from companion.games.hick_hack.board.places import Places
from companion.games.hick_hack.presenter import words
from companion.games.hick_hack.rules.pieces import Score, Tokens, tally

_FLIP_STEPS = 8


def paint_panel(canvas: Canvas, places: Places, seat: int, player: Player, leads: bool) -> None:
    panel = places.panels[seat]
    canvas.card(panel)
    pieces.name_tag(canvas, player, Rect(panel.x + 14, panel.y + 10, panel.w - (80 if leads else 28), 56))
    if leads:
        canvas.picture("crown", around((panel.right - 40, panel.y + 36), 48))
    canvas.box(places.card(seat).inflate(-4, -4), PAPER_SHADE, 12)


def paint_score(canvas: Canvas, places: Places, seat: int, eaten: Tokens, score: Score) -> None:
    """The count that wins is large, and the tie-break small."""
    purse, right = places.purse(seat), places.card(seat).x - 6
    canvas.picture(words.picture("tokens" if score == "tokens" else "token_3"), around(purse, 58))
    figure = purse.x + 38, purse.y - 44, right - purse.x - 38, 88
    canvas.text(str(tally(eaten, score)[0]), figure, 84, weight=HEAVY, lines=1)
    left = places.panels[seat].x + 18
    canvas.text(words.counts(eaten, score)[1], (left, purse.y + 44, right - left, 36), 28, SOFT_INK, lines=1)


def draw_flip(canvas: Canvas, card: str, rect: Rect, progress: float) -> None:
    """Face down at 0, face up at 1, and lifted towards the eye in between."""
    name = words.picture("card_back" if progress < 0.5 else card)
    step = max(1, round(abs(cos(pi * progress)) * _FLIP_STEPS))
    face = canvas.sprite(name, rect.size, lambda whole: canvas.picture(name, whole))
    size = face.width * step // _FLIP_STEPS, round(face.height * (1.25 - 0.25 * step / _FLIP_STEPS))
    canvas.stamp(canvas.store.get((face, size), lambda: pygame.transform.smoothscale(face, size)), rect.center)
