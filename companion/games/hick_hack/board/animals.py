"""The animals' play: running in, pecking, chasing and brawling. Their last poses stay until the next reveal."""

from math import sin, tau
from typing import NamedTuple

from pygame import Rect, Vector2

from companion.display.kit import pieces
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import ease, fly, overshoot, pulse, span
from companion.display.kit.palette import INK, PAPER
from companion.display.kit.steady import steady
from companion.games.hick_hack.board.cards import card_of
from companion.games.hick_hack.board.moment import Moment
from companion.games.hick_hack.board.places import Stand
from companion.games.hick_hack.board.players import draw_gain
from companion.games.hick_hack.shared.farm import Visit, is_fox, visits_to

_KNOWN = 0.4  # the progress of settling from which an animal shows its fate


class Pose(NamedTuple):
    shift: Vector2
    tilt: float = 0
    opacity: float = 1
    angle: float = 0  # in which it stays


_STILL = Pose(Vector2())


def draw_animals(moment: Moment) -> None:
    settling = {(old.seat, old.card): old for old, _ in moment.changes()}
    for visit in moment.view.visits:
        stand, old = moment.places.stand(moment.view.visits, visit), settling.get((visit.seat, visit.card))
        progress = moment.progress if old else 1
        shown = old if old and progress < _KNOWN else visit
        pose = _running(moment, visit, stand) if moment.kind == "run" else _acting(moment, visit, stand, progress)
        if stand.name and (moment.kind != "run" or moment.progress > 0.7):
            _draw_name(moment.canvas, moment.scene.players[visit.seat].name, stand, stand.name)
        draw_animal(moment, shown, stand.animal, pose)
        if shown.fate == "eaten":
            puff = overshoot(span(progress, _KNOWN, 0.6))
            moment.canvas.picture("hick_hack_boxed/feathers", stand.animal.scale_by(0.8), zoom=puff)
        if moment.kind != "run" or moment.progress > 0.7:
            pieces.badge(moment.canvas, moment.scene.players[visit.seat], stand.owner.center, stand.owner.w)
        if shown.fate != "waiting" or shown.food:
            size = 48 if stand.name else 36 if stand.owner.w > 68 else 28
            draw_gain(
                moment, moment.view.worth(visit.food, visit.prey), stand.gain, overshoot(span(progress, 0.5, 0.7)), size
            )
    brawls = {new.place for _, new in moment.changes() if _brawls(new)}
    for place in brawls if 0.08 < moment.progress < _KNOWN + 0.1 else ():
        shake = moment.progress * tau * 9
        centre = moment.places.stage(place).center + Vector2(sin(shake) * 22, sin(shake * 1.7) * 12)
        moment.canvas.picture("hick_hack/brawl", around(centre, 300), angle=12 * round(sin(shake * 0.8)))


def draw_animal(moment: Moment, visit: Visit, rect: Rect, pose: Pose = _STILL) -> None:
    """In the pose of its fate, and with its number if it has one."""
    rect = rect.move(pose.shift)
    moment.canvas.picture(moment.look.pose(visit), rect, angle=pose.angle, tilt=pose.tilt, opacity=pose.opacity)
    number = moment.look.number(visit.card)
    if number and pose.opacity > 0.5 and rect.w >= 96:
        _draw_number(moment.canvas, number, rect)


@steady
def _draw_number(canvas: Canvas, number: str, animal: Rect) -> None:
    radius = max(24, min(32, animal.w * 0.17))
    centre = Vector2(animal.x + animal.w * 0.3, animal.bottom - radius - animal.h * 0.1)
    canvas.disc(centre, radius, INK)
    box = around(centre, 2 * radius, 1.5 * radius)
    canvas.text(number, box, radius * 1.35, PAPER, weight=HEAVY, align="center", lines=1)


@steady
def _draw_name(canvas: Canvas, name: str, stand: Stand, rect: Rect) -> None:
    canvas.box(stand.owner.union(rect).inflate(0, -24), PAPER, 34)
    canvas.text(name, rect, 36, lines=1, may_cut=True)


def _brawls(visit: Visit) -> bool:
    """Foxes that are beaten with no throw of the dice."""
    return visit.fate == "beaten" and not visit.die


def _running(moment: Moment, visit: Visit, stand: Stand) -> Pose:
    run = span(moment.progress, 0, 0.9)
    stride = sin(run * tau * 3)
    place = fly(card_of(moment, visit).center, stand.animal.center, run)
    return Pose(place - stand.animal.center - Vector2(0, abs(stride) * 26), 10 * stride)


def _acting(moment: Moment, visit: Visit, stand: Stand, progress: float) -> Pose:
    act = span(progress, 0.02, _KNOWN)
    if visit.fate == "eaten":
        fox = next(other for other in visits_to(moment.view.visits, visit.place) if other.prey)
        jaws = Vector2(moment.places.stand(moment.view.visits, fox).animal.center) - stand.animal.center
        return Pose(jaws * 0.2 * pulse(act), 14 * sin(act * tau * 3), 1 - 0.72 * ease(span(progress, _KNOWN, 0.55)))
    if visit.fate == "chased":
        flight = span(progress, 0.15, 0.8)
        if flight == 1:
            return Pose(Vector2(), angle=12)
        return Pose(Vector2(40, -70) * pulse(flight), 12 * ease(flight) + 18 * sin(flight * tau * 4))
    if is_fox(visit.card):
        return Pose(Vector2(24, -56) * pulse(act), -18 * pulse(act))
    dip = abs(sin(span(progress, 0.02, 0.55) * tau * 1.5))
    return Pose(Vector2(0, 26 * dip), -36 * dip)
