"""Choices that are not on the market's shelves: about the dice, and a helper's few."""

from pygame import Rect

from companion.core.prompt import Choice
from companion.core.screen import Asking
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around, columns, cut_right
from companion.display.kit.palette import PAPER
from companion.display.kit.pieces import cursor_ring, pointing_hand
from companion.display.kit.steady import steady
from companion.games.quackville.board.card import RADIUS, large_card, picture_card
from companion.games.quackville.board.market import draw_stall
from companion.games.quackville.board.rebus import Players, draw_row
from companion.games.quackville.board.show import Show


def draw_choices(canvas: Canvas, show: Show) -> None:
    asking = show.scene.asking
    if not asking or asking.purpose != "turn":
        return
    choices = [choice for choice in asking.prompt.choices if choice.action or choice.opens or choice.preview]
    if len(choices) == 1 and choices[0].roll:
        island = show.plan.islands[show.viewer]
        canvas.target(choices[0].key, around((island.feet[0], island.feet[1] - island.figure / 2), island.figure))
    elif asking.prompt.simple:
        _offers(canvas, show, asking, choices)
    elif show.scene.view.phase != "buy":
        options = [choice for choice in choices if choice.preview]
        width = 320 if any("total" in choice.preview for choice in options) else 132 if len(options) < 3 else 108
        for choice, place in zip(options, show.plan.options(len(options), width), strict=True):
            _option(canvas, show.scene.players, choice, place)
            _point(canvas, asking, choice, place)


def _offers(canvas: Canvas, show: Show, asking: Asking, choices: list[Choice]) -> None:
    """A helper's few as large cards, and the way to all the rest as a small one."""
    scene, room = show.scene, show.plan.market.inflate(-24, 0)
    room = Rect(room.x, room.y + 130, room.w, min(room.h - 156, 540))
    if scene.view.phase == "buy":
        draw_stall(canvas, room.inflate(24, 56), shelves=1)
    offers = [choice for choice in choices if not choice.opens]
    door, row = cut_right(room, 220, 40) if len(offers) < len(choices) else (Rect(), room)
    places = dict(zip((choice.key for choice in offers), columns(row, len(offers), 44, 440), strict=True))
    for choice in choices:
        place = places.get(choice.key) or around(door.center, door.w, 310)
        if card_id := choice.preview.get("card"):
            large_card(canvas, scene.view, scene.players, show.viewer, card_id, place)
        else:
            picture_card(canvas, scene.players, choice.picture, choice.label, choice.preview.get("rebus", ()), place)
        _point(canvas, asking, choice, place.inflate(12, 12))


@steady
def _option(canvas: Canvas, players: Players, choice: Choice, place: Rect) -> None:
    """Its picture or, for a number that is known, what it would bring."""
    canvas.card(place, PAPER, RADIUS)
    inner = place.inflate(-20, -20)
    if "total" in choice.preview:
        draw_row(canvas, players, tuple(sign for row in choice.preview["rebus"] for sign in row), inner)
    else:
        canvas.picture(choice.picture, around(inner.center, min(inner.size)))


def _point(canvas: Canvas, asking: Asking, choice: Choice, place: Rect) -> None:
    canvas.target(choice.key, place)
    if choice == asking.choice:
        cursor_ring(canvas, place, RADIUS)
    if choice.key == asking.hinted:
        pointing_hand(canvas, (place.centerx, place.y + 36))
