"""The boxed game's offers and duels, in a bubble over the yard that they are about."""

from pygame import Rect, Vector2

from companion.display.kit import dice, pieces
from companion.display.kit.canvas import HEAVY
from companion.display.kit.layout import around, columns
from companion.display.kit.palette import INK, PAPER, PAPER_SHADE, SOFT_INK, SUN
from companion.games.hick_hack.board.animals import draw_animal
from companion.games.hick_hack.board.moment import Moment
from companion.games.hick_hack.board.players import draw_gain
from companion.games.hick_hack.boxed.rules.pieces import VALUES
from companion.games.hick_hack.boxed.rules.state import View
from companion.games.hick_hack.shared.farm import Visit, is_fox, visits_to

_PRIZE_WIDTH = 190


def is_on_show(moment: Moment) -> bool:
    return moment.view.phase in ("ask", "duel") or moment.kind in ("share", "throw", "duel")


def draw_quarrel(moment: Moment, view: View) -> None:
    event, places = moment.scene.event, moment.places
    seats = event.data["seats"] if event and "dice" in event.data else sorted(view.rivals)
    here = visits_to(view.visits, view.yard)
    rivals = [visit for visit in here if visit.seat in seats]
    prey = [visit for visit in here if not is_fox(visit.card)] if is_fox(rivals[0].card) else []
    prize_width = _PRIZE_WIDTH if prey else 0
    bubble = Rect(
        0,
        places.yard.y + 12,
        min(places.meadow.w, 560 * len(rivals) + prize_width),
        places.meadow.bottom - places.yard.y - 46,
    )
    bubble.centerx = places.pens[view.yard].centerx
    bubble.clamp_ip(places.yard.inflate(-24, 0))
    moment.canvas.box(places.pens[view.yard], INK, 26, width=6)
    _draw_bubble(moment, bubble, places.pens[view.yard].centerx)
    if prey:
        _draw_prey(moment, prey, Rect(bubble.right - prize_width, bubble.y, prize_width, bubble.h).inflate(-24, -28))
    room = Rect(bubble.x, bubble.y, bubble.w - prize_width, bubble.h).inflate(-28, -28)
    for visit, cell in zip(rivals, columns(room, len(rivals), 14), strict=True):
        sharing = bool(view.split)
        won = event is not None and event.kind == "duel" and visit.seat in event.data["best"]
        moment.canvas.box(cell, SUN if won else PAPER_SHADE, 22)
        player = moment.scene.players[visit.seat]
        pieces.name_tag(moment.canvas, player, Rect(cell.x + 10, cell.y + 8, cell.w - 20, 88), 36)
        below = Rect(cell.x + 8, cell.y + 98, cell.w - 16, cell.h - 106)
        (_draw_share if sharing else _draw_throw)(moment, view, visit, below)
        if sharing and not event and view.rivals[view.agreed] == visit.seat:
            pieces.turn_marker(moment.canvas, cell.inflate(-16, -16).inflate(14, 14), 18, "top", 56)


def _draw_bubble(moment: Moment, bubble: Rect, points_at: int) -> None:
    canvas, tip = moment.canvas, Vector2(points_at, bubble.bottom + 34)
    canvas.card(bubble, PAPER, 32, rim=INK, width=5)
    canvas.polygon([tip + Vector2(-36, -36), tip + Vector2(36, -36), tip], INK, rounding=3)
    canvas.polygon([tip + Vector2(-36, -41), tip + Vector2(36, -41), tip - Vector2(0, 5)], PAPER)


def _draw_prey(moment: Moment, prey: list[Visit], rect: Rect) -> None:
    step = min(110, (rect.h - 190) / max(1, len(prey) - 1))
    for index, bird in enumerate(prey):
        picture = f"{moment.look.animal(bird.card)}_scared"
        moment.canvas.picture(
            picture, around((rect.centerx, rect.centery - 34 + step * (index - (len(prey) - 1) / 2)), 124)
        )
    draw_gain(moment, sum(VALUES[bird.card] for bird in prey), Vector2(rect.centerx, rect.bottom - 34))


def _draw_share(moment: Moment, view: View, visit: Visit, rect: Rect) -> None:
    """The bird, the corn that it would get, and a heart once its owner has agreed."""
    size, share = min(rect.h, max(rect.w * 0.42, 108)), view.shares()[visit.seat]
    draw_animal(moment, visit, around((rect.x + size / 2, rect.centery), size))
    room = Rect(rect.x + size, rect.y, rect.w - size, rect.h)
    step = min(70, (room.w - 66) / max(1, len(share) - 1))
    for index, cube in enumerate(share):
        centre = room.centerx + step * (index - (len(share) - 1) / 2), room.centery - 48
        moment.canvas.picture(moment.look.food.format(cube), around(centre, moment.look.piece_size))
    draw_gain(moment, sum(share), Vector2(room.centerx, room.centery + 42), size=48)
    if visit.seat in view.rivals[: view.agreed]:
        moment.canvas.picture("hick_hack_boxed/heart", around((rect.x + 30, rect.y + 28), 64), angle=12)


def _draw_throw(moment: Moment, view: View, visit: Visit, rect: Rect) -> None:
    """The animal and its die, over their sum."""
    canvas, scene = moment.canvas, moment.scene
    size = min(rect.h - 60, rect.w / 2)
    animal, die = (around((rect.centerx + side * rect.w / 4, rect.y + size / 2), size) for side in (-1, 1))
    draw_animal(moment, visit, animal)
    if moment.kind == "throw":
        dice.throw_dice(canvas, (visit.die,), die.move(-size / 2, -size), die, moment.progress)
    elif moment.kind == "duel":
        dice.dice(canvas, (visit.die,), die)
    elif scene.shaking:
        dice.shaking_dice(canvas, 1, die, scene.seconds + visit.seat)
    else:
        dice.die(canvas, 0, die.center, size * 0.8)
    strength, line = VALUES[visit.card], Rect(rect.x, rect.bottom - 60, rect.w, 60)
    if moment.kind == "duel":
        canvas.text(
            f"{strength} + {visit.die} = {strength + visit.die}", line, 56, weight=HEAVY, align="center", lines=1
        )
    else:
        canvas.text(f"{strength} + ?", line, 56, SOFT_INK, weight=HEAVY, align="center", lines=1)
