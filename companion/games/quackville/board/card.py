"""A card: small on the market's shelf, or large with its rule."""

from collections.abc import Sequence

from pygame import Rect

from companion.core.text import Text, plural
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, cut_right, cut_top
from companion.display.kit.palette import INK, PAPER, WHITE, WOOD, ink_on, mix
from companion.display.kit.pieces import badge
from companion.display.kit.steady import steady
from companion.games.quackville.board.marks import card_face, colours, price_tag, symbol, total_signs
from companion.games.quackville.board.rebus import Players, draw_rebus
from companion.games.quackville.presenter.rebus import Row, out_of_reach, rebus
from companion.games.quackville.rules.cards import Building, Card, picture
from companion.games.quackville.rules.state import State, one_each, price, stock

RADIUS, SMALL_RADIUS = 26, 16
_AWNING = 58


def _is_starred(view: State, card: Card) -> bool:
    """The Arcade's star is shown only where there is an Arcade to build."""
    return isinstance(card, Building) and card.star and "arcade" in view.market


def small_card(canvas: Canvas, view: State, seat: int, card: Card, rect: Rect, dims: bool) -> None:
    """With `dims`, it is pale if this seat cannot buy it."""
    town, cost = view.players[seat], price(view, seat, card.id)
    owned, sold_out = town.count(card.id), not stock(view, card.id)
    done = one_each(card) and owned > 0
    too_dear, starred = dims and cost > town.coins, _is_starred(view, card)
    locked = isinstance(card, Building) and town.most_dice == 1 and out_of_reach(card, 1)

    def paint(rect: Rect) -> None:
        card_face(canvas, card, rect, _AWNING, SMALL_RADIUS)
        top, till = (rect.centerx, rect.y + _AWNING / 2), (rect.right - 32, rect.bottom - 36)
        if isinstance(card, Building):
            total_signs(canvas, card, top, 48)
        else:
            canvas.picture("star", around(top, 48))
        size = min(rect.w - 6, rect.h - _AWNING - 44)
        art = around((rect.centerx, rect.y + _AWNING + 8 + size / 2), size)
        canvas.picture(picture(card.id), art, opacity=0.35 if sold_out and not done else 1)
        symbol(canvas, card, (rect.x + 16, art.y + 16))
        if starred:
            canvas.picture(picture("arcade_badge"), around((rect.right - 19, art.y + 16), 32))
        if locked:
            canvas.picture(picture("lock"), around((rect.x + 16, rect.y + _AWNING - 6), 30))
        if done:
            canvas.picture("tick", around(till, 58))
        elif sold_out:
            for y in range(art.y + 16, art.bottom - 10, 30):
                canvas.box((rect.x + 4, y, rect.w - 8, 18), mix(WOOD, PAPER, 0.3), 5)
        else:
            if too_dear:
                canvas.box(rect, mix(WOOD, INK, 0.5), SMALL_RADIUS, opacity=0.5)
            price_tag(canvas, cost, till, 56, too_dear)
        for index in range(0 if done else owned):
            step = min(26, (rect.w - 100) / max(1, owned - 1))
            canvas.picture(picture(card.id), around((rect.x + 22 + step * index, rect.bottom - 28), 36))

    key = "card", card.id, view.dealt, cost, owned, sold_out, too_dear, starred, locked
    canvas.stamp(canvas.sprite(key, rect.size, paint), rect.center)


@steady
def large_card(canvas: Canvas, view: State, players: Players, seat: int, card_id: str, rect: Rect) -> Rect:
    """Returns where its picture is."""
    card, town, cost = view.card(card_id), view.players[seat], price(view, seat, card_id)
    canvas.card(rect.inflate(12, 12), PAPER, RADIUS + 6)
    card_face(canvas, card, rect, 78, RADIUS)
    head, body = cut_top(rect.inflate(-28, -12), 68, 22)
    till, name = cut_right(head, 68, 6)
    canvas.text(card.name, name, 44, ink_on(colours(card)[0]), weight=HEAVY, lines=2)
    if one_each(card) and town.count(card_id):
        canvas.picture("tick", till)
    elif card_id in view.market:
        price_tag(canvas, cost, till.center, till.w, too_dear=cost > town.coins and view.phase != "market")
    signs, room = cut_bottom(body.inflate(0, -12), body.h * 0.43, 6)
    art = around(room.center, min(room.h + 10, 240))
    canvas.picture(picture(card_id), art)
    symbol(canvas, card, (room.x + 20, room.y + 20), 40)
    if _is_starred(view, card):
        canvas.picture(picture("arcade_badge"), around((room.right - 28, room.y + 28), 56))
    if not one_each(card) and view.phase != "market":
        left = plural("{n} left", "{n} left", stock(view, card_id))
        canvas.text(left, cut_right(room, (room.w - art.w) / 2)[0], 28, align="right", valign="bottom")
        if owned := town.count(card_id):
            badge(canvas, players[seat], (room.x + 24, room.bottom - 24), 48)
            canvas.text(f"×{owned}", (room.x + 50, room.bottom - 46, 60, 44), 32, weight=HEAVY, lines=1)
    draw_rebus(canvas, players, rebus(view, seat, card_id), signs)
    return art


@steady
def picture_card(
    canvas: Canvas, players: Players, drawing: str, label: Text | str, signs: Sequence[Row], rect: Rect
) -> None:
    """A large card for what is no building: saving, a throw, or the way to more."""
    canvas.card(rect.inflate(12, 12), PAPER, RADIUS + 6)
    words, room = cut_bottom(rect.inflate(-24, -24), 100, 4)
    canvas.text(label, words, 40, weight=HEAVY, align="center")
    if signs:
        place, room = cut_bottom(room, min(room.h * 0.45, 100 * len(signs)), 8)
        draw_rebus(canvas, players, signs, place)
    canvas.picture(drawing, around(room.center, min(*room.size, 280)))


def goal_card(canvas: Canvas, view: State, rect: Rect) -> None:
    """So many more landmarks win the trophy."""
    canvas.card(rect.inflate(12, 12), WHITE, RADIUS + 6)
    stars, rest = cut_top(rect.inflate(-40, -80), 130)
    for place in columns(stars, view.goal - len(view.town.landmarks), widest=130):
        canvas.picture("star", around(place.center, min(place.size)))
    arrow, trophy = cut_top(rest, 110)
    canvas.picture(picture("arrow"), around(arrow.center, 90), angle=-90)
    canvas.picture("trophy", around(trophy.center, min(trophy.h, 240)))
