"""A card's own doings when it pays, such as a turning wheel or a puff of smoke."""

import math

from pygame import Vector2
from pygame.typing import Point

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import ease_out, pulse, span
from companion.games.quackville.townscape.acts import act_of

_PROPS = 3


def draw_act(canvas: Canvas, card_id: str, centre: Point, size: int, progress: float) -> None:
    """The card's own doings, for a drawing of this size."""
    act = act_of(card_id)
    source = Vector2(centre) + Vector2(act.x, act.y) * size
    for index in range(_PROPS if act.motion in ("rise", "burst", "circle") else 1):
        offset, angle, part = Vector2(), 0.0, span(progress, 0.12 * index, 0.7 + 0.12 * index)
        match act.motion:
            case "rise":
                offset = Vector2(0.2 * math.sin(part * 5 + index * 2.1), -0.9 * part)
            case "burst":
                offset = Vector2((index - 1) * 0.75 * ease_out(part), -0.75 * pulse(part * 0.85))
            case "circle":
                offset = Vector2(0.6, 0).rotate(420 * progress + 120 * index).elementwise() * Vector2(1, 0.6)
            case "toss":
                offset, angle = Vector2(0, -0.9 * pulse(part)), 45 * round(8 * part)
            case "turn":
                part, angle = progress, -270 * progress % 45
            case "knock":
                part, angle = progress, 24 * round(2.5 * pulse(progress * 3 % 1))
        if 0 < part < 1:
            canvas.picture(act.picture, around(source + offset * size, size * act.size), angle=angle)
