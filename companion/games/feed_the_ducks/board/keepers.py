"""The players, who stand on their panels and throw the crumbs."""

from pygame import Rect, Vector2

from companion.core.panels import Player
from companion.display.board import Scene
from companion.display.kit.bodies import body, hands, idle_pose, react
from companion.display.kit.canvas import Canvas
from companion.display.kit.motion import span
from companion.display.kit.pieces import holder_mark
from companion.games.feed_the_ducks.board.panels import acting, cut_head
from companion.games.feed_the_ducks.board.pieces import duck
from companion.games.feed_the_ducks.board.sight import ARRIVED
from companion.games.feed_the_ducks.rules.state import State


def draw_keeper(canvas: Canvas, rect: Rect, seat: int, scene: Scene[State]) -> None:
    """The player and one of their ducks, both facing the pond. Whoever drops a crumb throws it."""
    player, (feet, size, left) = scene.players[seat], _stand(canvas, rect)
    dropping = scene.event is not None and scene.event.kind == "drop"
    duck(canvas, seat, feet + Vector2(-0.68 if left else 0.68, -0.26) * size, size * 0.58, left)
    if dropping and scene.progress < ARRIVED:
        throwing = seat == acting(scene) and scene.progress < 0.4
        body(canvas, player, feet, size, "throw" if throwing else "stand", left=left)
    elif player.mood:
        react(canvas, player, feet, size, player.mood, span(scene.progress, ARRIVED * dropping, 1), left=left)
    else:
        body(canvas, player, feet, size, idle_pose(scene.rested, seat, seat == acting(scene)), left=left)
    holder_mark(canvas, player, feet + Vector2(0.28 if left else -0.28, -0.08) * size, 48)


def draw_keeper_ahead(canvas: Canvas, rect: Rect, player: Player) -> None:
    feet, size, left = _stand(canvas, rect)
    for pose in ("throw", "cheer", "sulk"):
        body(canvas, player, feet, size, pose, left=left)


def hand_of(canvas: Canvas, rect: Rect) -> Vector2:
    feet, size, left = _stand(canvas, rect)
    return hands(feet, size, left=left)


def _stand(canvas: Canvas, rect: Rect) -> tuple[Vector2, int, bool]:
    """Where their feet are, their size, and whether they face left."""
    head, left = cut_head(canvas, rect)[0], rect.x > canvas.rect.centerx
    return Vector2(head.centerx + head.w * (0.22 if left else -0.22), head.bottom - 12), round(head.h * 1.16), left
