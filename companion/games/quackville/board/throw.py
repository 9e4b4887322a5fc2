"""The throw: dice that rattle in a hand, tumble to the middle, and then stay on a cloud until the next."""

from pygame import Rect, Vector2

from companion.core.panels import Player
from companion.display.kit.bodies import hands
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.dice import dice, shaking_dice, throw_dice
from companion.display.kit.layout import around
from companion.display.kit.motion import ease, span
from companion.display.kit.palette import PAPER, WHITE
from companion.display.kit.pieces import badge
from companion.display.kit.steady import steady
from companion.games.quackville.board.animals import dice_in_hand
from companion.games.quackville.board.plan import Plan
from companion.games.quackville.board.show import Show

_IN_HAND, _LANDED, _ON_SHOW = 130, 250, 106
_LEAVES = 0.55  # of the beat in which the dice lie still, they set off for their cloud
_SIZES = 4  # on that way


def draw_thrown(canvas: Canvas, show: Show, aside: float) -> None:
    """The cloud drifts `aside`, all the way at 1, to make room for the market."""
    recap, plan = show.recap, show.plan
    if recap.dice and not (show.kind == "dice" and show.scene.progress < 1):
        place = _cloud_place(plan, recap.dice, recap.added)
        place.x += round((plan.area.x - place.x) * aside)
        _cloud(canvas, place, show.scene.players[recap.thrower], recap.dice, recap.added)


def draw_moving_dice(canvas: Canvas, show: Show) -> None:
    scene, stage = show.scene, show.plan.stage
    island = show.plan.islands[scene.view.turn]
    hand = hands(island.feet, island.figure) + Vector2(30, -70)
    if scene.shaking:
        shaking_dice(canvas, dice_in_hand(show), _row(hand, dice_in_hand(show), _IN_HAND), scene.seconds)
    elif scene.event and show.kind == "tumble":
        faces = tuple(scene.event.data["dice"])
        start, end = _row(hand, len(faces), _IN_HAND), _row(Vector2(stage), len(faces), _LANDED)
        throw_dice(canvas, faces, start, end, scene.progress, swerve=(0, -420))
    elif show.kind == "dice" and scene.progress < 1:
        faces, gone = scene.view.dice, ease(span(scene.progress, _LEAVES, 1))
        size = _LANDED + (_ON_SHOW - _LANDED) * round(gone * _SIZES) / _SIZES
        resting = _resting(_cloud_place(show.plan, faces, 0), faces)
        dice(canvas, faces, _row(Vector2(stage).lerp(resting.center, gone), len(faces), size))
    elif scene.choice and "faces" in scene.choice.preview:
        faces = (*scene.choice.preview["faces"], 0, 0)[: scene.choice.preview["dice"]]
        dice(canvas, faces, _row(Vector2(stage), len(faces), _LANDED))


def _row(centre: Vector2, count: int, size: float) -> Rect:
    return around(centre, size * count, size)


def _cloud_place(plan: Plan, faces: tuple[int, ...], added: int) -> Rect:
    width = 90 + _ON_SHOW * len(faces) + 108 * (added or len(faces) > 1)
    return around(plan.throw.center, width, plan.throw.h)


def _resting(place: Rect, faces: tuple[int, ...]) -> Rect:
    return Rect(place.x + 80, place.centery - _ON_SHOW // 2, _ON_SHOW * len(faces), _ON_SHOW)


@steady
def _cloud(canvas: Canvas, place: Rect, thrower: Player, faces: tuple[int, ...], added: int) -> None:
    """Who threw, what, and the number that it counts as."""
    resting = _resting(place, faces)
    words = Rect(resting.right, place.y, place.right - resting.right - 10, place.h)
    for index, x in enumerate(range(place.x + 66, place.right - 40, 76)):
        canvas.disc((x, place.centery + (-14 if index % 2 == 0 else 12)), 54, WHITE)
    canvas.box(place, WHITE, place.h / 2)
    badge(canvas, thrower, (place.x + 46, place.centery), 72)
    dice(canvas, faces, resting)
    if words:
        canvas.text(f"={sum(faces) + added}", words, 56, weight=HEAVY, align="center", lines=1)
    if added:
        canvas.box(around((resting.right - 4, place.bottom - 8), 60, 40), PAPER, 20)
        canvas.label(f"+{added}", (resting.right - 4, place.bottom - 8), 32, weight=HEAVY)
