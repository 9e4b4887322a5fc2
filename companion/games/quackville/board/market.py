"""The market: a balloon in the sky, whose stall comes down over the hills while someone buys or looks."""

import math

from pygame import Rect

from companion.display.kit.bodies import body
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around, columns, cut_left, grid, rows
from companion.display.kit.motion import ease, ease_out, span
from companion.display.kit.palette import INK, PAPER, WOOD, mix
from companion.display.kit.pieces import cursor_ring, pointing_hand
from companion.display.kit.steady import steady
from companion.games.quackville.board.acts import draw_act
from companion.games.quackville.board.card import RADIUS, SMALL_RADIUS, goal_card, large_card, picture_card, small_card
from companion.games.quackville.board.show import Show
from companion.games.quackville.rules.cards import picture
from companion.games.quackville.rules.pool import LANDMARKS_DEALT, STALLS
from companion.games.quackville.rules.state import State

OPENS_SECONDS = 0.3
_CLOSES = 0.2  # the share of a beat in which it steps back
_SHOPPER = 320  # who stands in for the large card while no card is pointed at
_SAVE = "pass"
_CARD_WIDTH, _SHELF_HEIGHT = 440, 216
_AWNING_PIECES, _AWNING_SHAPE = 10, 140 / 160
_BACK, _BOARDS = mix(WOOD, INK, 0.3), mix(WOOD, PAPER, 0.3)


def forward(show: Show) -> float:
    """How far the stall has come down, from 0 to 1. A computer player buys without it."""
    scene = show.scene
    if show.kind in ("deal", "market"):
        return 1 - ease(span(scene.progress, 0.88, 1)) * (show.kind == "market" and scene.progress < 1)
    if scene.asking and scene.asking.purpose == "browse":
        return float(bool(show.card))
    if scene.players[scene.view.turn].holder == "bot" or (scene.asking and scene.asking.prompt.simple):
        return 0
    if scene.event:
        was_open = show.kind in ("buy", "landmark") or (show.kind == "pass" and not scene.event.data["forced"])
        return (1 - ease(scene.progress / (_CLOSES if show.kind != "landmark" else _CLOSES / 2))) * was_open
    return ease_out(scene.rested / OPENS_SECONDS) * (scene.view.phase == "buy")


def draw_balloon(canvas: Canvas, show: Show) -> None:
    canvas.picture(picture("market_balloon"), show.plan.balloon)
    if show.scene.asking and show.scene.view.market:
        canvas.target(f"buy {show.scene.view.market[0]}", show.plan.balloon)


def draw_market(canvas: Canvas, show: Show, down: float) -> None:
    scene, dealing = show.scene, show.kind in ("deal", "market")
    view = scene.view if dealing else scene.before
    whole = show.plan.market.move(0, -round((1 - down) * (show.plan.market.bottom + 20)))
    card, shelves = cut_left(whole, _CARD_WIDTH, 30)
    shelves = Rect(shelves.x, shelves.y + 66, shelves.w, min(2 * _SHELF_HEIGHT + 22, shelves.h - 90))
    wares = view.market if dealing else (_SAVE, *view.market)
    count = len(STALLS) + LANDMARKS_DEALT if dealing else len(wares)
    cells = grid(shelves, math.ceil(count / 2), 2, 8)
    places = {ware: cell.inflate(0, -12).move(0, -6) for ware, cell in zip(wares, cells, strict=False)}
    draw_stall(canvas, Rect(whole.x, shelves.y, whole.w, shelves.h), shelves=2)
    _wares(canvas, view, show.viewer, places, not dealing)
    _point(canvas, show, places)
    if down == 1:
        _featured(canvas, show, Rect(card.x, card.y + (130 if show.recap.dice else 72), card.w, 0), card.bottom)


def _featured(canvas: Canvas, show: Show, top: Rect, bottom: int) -> None:
    scene, rect = show.scene, Rect(top.x, top.y, top.w, bottom - top.y)
    if show.card:
        art = large_card(canvas, scene.view, scene.players, show.viewer, show.card, rect)
        if show.kind == "deal":
            draw_act(canvas, show.card, art.center, art.w * 3 // 4, scene.progress * 2 % 1)
    elif show.kind == "market":
        goal_card(canvas, scene.view, rect)
    elif scene.choice and scene.choice.action == _SAVE:
        picture_card(canvas, scene.players, scene.choice.picture, scene.choice.label, (), rect)
    else:
        canvas.card(rect.inflate(12, 12), PAPER, RADIUS + 6)
        body(canvas, scene.players[show.viewer], (rect.centerx, rect.centery + _SHOPPER / 2), _SHOPPER, "wait")


@steady
def draw_stall(canvas: Canvas, inside: Rect, shelves: int) -> None:
    """Its back, its shelves, and an awning that reaches the top of the screen."""
    back = Rect(inside.x - 22, 0, inside.w + 44, max(1, inside.bottom))
    canvas.box(back, _BACK, 0)
    for shelf in rows(inside, shelves, 8):
        canvas.box((back.x - 10, shelf.bottom - 12, back.w + 20, 20), _BOARDS, 8)
    for place in columns(back.inflate(32, 0), _AWNING_PIECES):
        height = place.w * _AWNING_SHAPE
        canvas.picture(picture("market_awning"), (place.x, inside.y - 8 - height, place.w + 2, height + 2))


@steady
def _wares(canvas: Canvas, view: State, seat: int, places: dict[str, Rect], dims: bool) -> None:
    for ware, place in places.items():
        if ware == _SAVE:
            canvas.box(place, PAPER, SMALL_RADIUS)
            canvas.picture("piggy_bank", around(place.center, place.w - 8))
        else:
            small_card(canvas, view, seat, view.card(ware), place, dims)


def _point(canvas: Canvas, show: Show, places: dict[str, Rect]) -> None:
    asking = show.scene.asking
    choices = asking.prompt.choices if asking else ()
    keys = {choice.preview.get("card") or choice.action: choice.key for choice in reversed(choices)}
    for ware, place in places.items():
        key = keys.get(ware, ware if ware == _SAVE else f"buy {ware}")
        if asking:
            canvas.target(key, place)
        if ware == show.card or (asking and asking.choice and asking.choice.key == key):
            cursor_ring(canvas, place, SMALL_RADIUS)
    for ware, place in places.items():
        if asking and asking.hinted and asking.hinted == keys.get(ware):
            pointing_hand(canvas, (place.centerx, place.y + 14))
