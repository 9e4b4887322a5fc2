"""The animals' play: running in, pecking, chasing and brawling. The last pose of each tells its story when still."""

from math import sin, tau
from typing import NamedTuple

from pygame import Vector2

from companion.core.panels import Player
from companion.display.board import Scene
from companion.display.kit import pieces
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import ease, fly, pulse, span
from companion.games.hick_hack.board.places import ANIMAL, Places
from companion.games.hick_hack.presenter import words
from companion.games.hick_hack.rules.pieces import COLOURS, is_fox, trough_of, visitors
from companion.games.hick_hack.rules.state import View

RUN_STARTS = 0.45  # of the reveal; the cards flip before that
_STEP_UP = 64  # to the rim of a trough that has been emptied
_BRAWL = 0.14, 0.6


class Pose(NamedTuple):
    picture: str
    place: Vector2
    angle: float = 0
    opacity: float = 1


def draw_animals(canvas: Canvas, places: Places, scene: Scene[View]) -> None:
    cards = scene.view.played[-1].cards
    kind = scene.event.kind if scene.event else ""
    for seat in sorted(range(len(cards)), key=lambda seat: places.animal(cards, seat).y):
        pose = _running(places, scene, seat) if kind == "reveal" else _at_trough(places, scene, seat)
        opacity = pose.opacity * (1 - scene.progress if kind == "clear" else 1)
        crowd = sum(trough_of(card) == trough_of(cards[seat]) for card in cards)
        size = ANIMAL if crowd == 1 else 148 if crowd == 2 else 120
        if opacity > 0:
            canvas.picture(words.picture(pose.picture), around(pose.place, size), angle=pose.angle, opacity=opacity)
        if opacity > 0.5:
            _draw_owner(canvas, scene.players[seat], pose.place + Vector2(-0.3, 0.3) * size)
    if scene.event and kind == "brawl" and _BRAWL[0] < scene.progress < _BRAWL[1]:
        shake = scene.progress * tau * 9
        centre = places.stage(scene.event.data["trough"]) + Vector2(sin(shake) * 22, sin(shake * 1.7) * 12 - 10)
        canvas.picture(words.picture("brawl"), around(centre, 270), angle=12 * round(sin(shake * 0.8)))


def _draw_owner(canvas: Canvas, player: Player, centre: Vector2) -> None:
    canvas.stamp(canvas.sprite(player, (60, 60), lambda rect: pieces.badge(canvas, player, rect.center, 54)), centre)


def _running(places: Places, scene: Scene[View], seat: int) -> Pose:
    cards = scene.view.played[-1].cards
    run = span(scene.progress, RUN_STARTS, 0.95)
    place = fly(places.card(seat).center, places.animal(cards, seat), run)
    stride = sin(run * tau * 3)
    return Pose(cards[seat].partition("_")[2], place - (0, abs(stride) * 26), 10 * stride, span(run, 0, 0.1))


def _at_trough(places: Places, scene: Scene[View], seat: int) -> Pose:
    past = scene.view.played[-1]
    index, home = trough_of(past.cards[seat]), places.animal(past.cards, seat)
    foxes, chickens = visitors(past.cards, COLOURS[index])
    on_stage = scene.event is not None and scene.event.data.get("trough") == index
    progress = scene.progress if on_stage else float(index < scene.view.settled)
    if len(foxes) != 1 or is_fox(past.cards[seat]):
        home.y += _STEP_UP * ease(span(progress, 0.4, 0.9)) * (len(foxes) < 2 or bool(chickens))
    if is_fox(past.cards[seat]):
        return _brawling(home, places.stage(index), progress) if len(foxes) > 1 else _pouncing(home, progress)
    if len(foxes) == 1:
        return _fleeing(home, progress)
    return _pecking(home, progress, fed=len(chickens) <= len(past.troughs[index]))


def _pecking(home: Vector2, progress: float, fed: bool) -> Pose:
    dip = abs(sin(span(progress, 0.1, 0.7) * tau * 1.5))
    return Pose("chicken_happy" if fed and progress > 0.7 else "chicken", home + Vector2(0, 26 * dip), -42 * dip)


def _pouncing(home: Vector2, progress: float) -> Pose:
    leap = pulse(span(progress, 0.04, 0.4))
    return Pose("fox", home + Vector2(50, -56) * leap, -18 * leap)


def _fleeing(home: Vector2, progress: float) -> Pose:
    flight = span(progress, 0.12, 0.75)
    if not flight:
        return Pose("chicken", home)
    place = home + Vector2(14, -44) * ease(flight) + Vector2(50, -110) * pulse(flight)
    return Pose("chicken_scared", place, 12 + 18 * sin(flight * tau * 4))


def _brawling(home: Vector2, ring: Vector2, progress: float) -> Pose:
    if progress < _BRAWL[1]:
        return Pose("fox", fly(home, ring, span(progress, 0, _BRAWL[0]), 30), opacity=float(progress <= _BRAWL[0]))
    thrown = span(progress, _BRAWL[1], 0.8)
    return Pose("fox_dizzy", fly(ring, home, thrown, 70), 12 * thrown)
