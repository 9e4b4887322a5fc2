"""The market's tiles: each card's number, picture, price and stock."""

from functools import partial

from pygame import Rect

from companion.core.screen import Asking
from companion.display.board import Scene
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around, cut_bottom
from companion.display.kit.palette import DEEP_WATER, INK, PAPER, PAPER_SHADE, mix
from companion.display.kit.pieces import cursor_ring, pointing_hand
from companion.games.quackville.board.flights import LEAVES, view_from
from companion.games.quackville.board.marks import GOLD, PALE_GOLD, TINTS, plate, price, symbol
from companion.games.quackville.board.plan import SAVE, Plan
from companion.games.quackville.rules.cards import BUILDINGS, COLOURS, LANDMARKS, STOCK, Building, Landmark, picture
from companion.games.quackville.rules.state import State, obstacle, one_each, stock

_RADIUS = 16
_EDGE = 5


def draw_market(canvas: Canvas, scene: Scene[State], plan: Plan) -> None:
    view, asking = view_from(scene, LEAVES), scene.asking
    can_save = bool(asking and asking.prompt.index(SAVE) is not None)
    for name, tile in plan.tiles.items():
        key = can_save if name == SAVE else stock(view, name)
        canvas.layer(name, key, tile, partial(_tile, canvas, view, name, tile, can_save))
        if can_save or name != SAVE:
            canvas.target(SAVE if name == SAVE else f"buy {name}", tile)
    if asking and scene.choice and (name := scene.choice.key.removeprefix("buy ")) in plan.tiles:
        _shopping(canvas, view, asking, plan, name)


def _shopping(canvas: Canvas, view: State, asking: Asking, plan: Plan, pointed: str) -> None:
    """What cannot be bought sinks into the water, and the tile under the cursor lifts."""
    for name, tile in plan.tiles.items():
        if name != SAVE and obstacle(view, view.turn if asking.seat is None else asking.seat, name):
            canvas.box(tile, DEEP_WATER, _RADIUS, opacity=0.5)
    lifted = plan.tiles[pointed].inflate(10, 14)
    canvas.box(lifted.inflate(24, 24), DEEP_WATER, _RADIUS + 12)
    _tile(canvas, view, pointed, lifted, can_save=True)
    cursor_ring(canvas, lifted, _RADIUS)
    if hinted := plan.tiles.get(asking.hinted.removeprefix("buy ")):
        pointing_hand(canvas, (hinted.centerx, hinted.y + 10))


def _tile(canvas: Canvas, view: State, name: str, tile: Rect, can_save: bool) -> None:
    if name == SAVE:
        _save(canvas, tile, can_save)
    elif name in LANDMARKS:
        _landmark(canvas, LANDMARKS[name], tile)
    else:
        _building(canvas, BUILDINGS[name], tile, stock(view, name), len(view.players))


def _blank(canvas: Canvas, tile: Rect, colour: str, edge: str) -> Rect:
    face = Rect(tile.x, tile.y, tile.w, tile.h - _EDGE)
    canvas.box(tile, edge, _RADIUS)
    canvas.box(face, colour, _RADIUS)
    return face


def _save(canvas: Canvas, tile: Rect, can_save: bool) -> None:
    if can_save:
        _blank(canvas, tile, PAPER, mix(PAPER_SHADE, INK, 0.3))
    canvas.picture("piggy_bank" if can_save else picture("market"), around(tile.center, tile.w - 10))


def _building(canvas: Canvas, card: Building, tile: Rect, left: int, players: int) -> None:
    colour = COLOURS[card.colour]
    face = _blank(canvas, tile, TINTS[card.colour], colour)
    size = min(face.w - 14, face.h - 70)
    art = around((face.centerx, face.centery - 2), size)
    canvas.picture(picture(card.id), art, opacity=1 if left else 0.25)
    plate(canvas, card, (face.centerx, face.y + 20))
    symbol(canvas, card, (face.x + 15, art.y + 14))
    price(canvas, card.cost, (face.x + 25, face.bottom - 23), 40)
    for index in range(players if one_each(card.id) else STOCK):
        pip = face.right - 42 + index % 3 * 13, face.bottom - 29 + index // 3 * 13
        canvas.disc(pip, 5.5, colour, width=0 if index < left else 1.5)
    if card.arcade:
        canvas.picture(picture("arcade_badge"), around((face.right - 18, art.y + 16), 32))


def _landmark(canvas: Canvas, card: Landmark, tile: Rect) -> None:
    name, rest = cut_bottom(_blank(canvas, tile, PALE_GOLD, GOLD).inflate(-8, -10), 34)
    canvas.picture(picture(card.id), around((rest.centerx + 16, rest.centery), min(rest.h, rest.w - 44)))
    price(canvas, card.cost, (rest.x + 26, rest.y + 25), 48)
    canvas.text(card.name, name, 28, align="center", lines=1)
