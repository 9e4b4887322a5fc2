"""The players from head to foot: standing, walking, cheering and sulking."""

import math

from pygame import Vector2
from pygame.typing import Point

from companion.art.bodies import Pose, body_name
from companion.core.panels import Mood, Player
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import clamp, ease, pulse
from companion.display.kit.palette import INK
from companion.display.kit.pieces import holder_mark
from companion.display.kit.steady import steady

__all__ = ["IDLE_SECONDS", "Pose", "body", "hands", "holder_mark", "idle_pose", "react", "walk"]

IDLE_SECONDS = 3
_POSES: dict[Mood, Pose] = {"": "stand", "cheer": "cheer", "wince": "sulk", "wait": "wait"}
_SHADOW = f'<ellipse cx="50" cy="10" rx="50" ry="10" fill="{INK}" opacity=".22"/>'
_STRIDE = 0.4  # of the size
_MOST_STEPS = 8


@steady
def body(
    canvas: Canvas,
    player: Player,
    feet: Point,
    size: float,
    pose: Pose = "stand",
    *,
    left: bool = False,
    lift: float = 0,
) -> None:
    """Draws them in a square of `size`, of which they fill about half the width. `lift` raises them off their shadow.

    They face right unless `left`. Someone who is away is pale.
    """
    canvas.svg(_SHADOW, (0, 0, 100, 20), around((feet[0], feet[1] - size * 0.01), size * 0.52, size * 0.1))
    square = around((feet[0], feet[1] - size * 0.47 - lift), size)
    name = body_name(player.picture, pose, player.colour, player.sticker)
    canvas.picture(name, square, flip=left, opacity=0.45 if player.away else 1)


def hands(feet: Point, size: float, *, left: bool = False) -> Vector2:
    """The middle of what they carry or throw, which may be about 0.3 of `size` wide."""
    return Vector2(feet) + Vector2(-0.2 if left else 0.2, -0.34) * size


def react(
    canvas: Canvas, player: Player, feet: Point, size: float, mood: Mood, progress: float = 1, *, left: bool = False
) -> None:
    """In the pose of this mood. As `progress` goes to 1, a cheer jumps twice and a wince shivers."""
    lift = size * 0.12 * pulse(progress * 2 % 1) if mood == "cheer" else 0
    shiver = size * 0.04 * math.sin(progress * 8 * math.pi) * (1 - progress) if mood == "wince" else 0
    body(canvas, player, (feet[0] + shiver, feet[1]), size, _POSES[mood], left=left, lift=lift)


def walk(
    canvas: Canvas, player: Player, start: Point, end: Point, size: float, progress: float, *, carrying: bool = False
) -> Vector2:
    """Draws them on their way from `start` to `end`, facing it. Returns where their `hands` are."""
    steps = clamp(progress) * min(_MOST_STEPS, math.ceil(Vector2(start).distance_to(end) / (size * _STRIDE)))
    poses: tuple[Pose, Pose] = ("carry_1", "carry_2") if carrying else ("walk_1", "walk_2")
    feet, left, lift = Vector2(start).lerp(end, ease(progress)), end[0] < start[0], size * 0.05 * pulse(steps % 1)
    body(canvas, player, feet, size, poses[0.25 < steps % 1 < 0.75], left=left, lift=lift)
    return hands(feet, size, left=left) - (0, lift)


def idle_pose(rested: float, seat: int, acting: bool = False) -> Pose:
    """Until `rested` reaches IDLE_SECONDS, whoever is to act waves, and the others fold their arms for a while."""
    if acting:
        return "wave" if 0 < rested < 2 and int(rested / 0.4) % 2 == 0 else "stand"
    return "wait" if 0 < rested - 0.6 - seat * 0.7 % 1.3 < 1 else "stand"
