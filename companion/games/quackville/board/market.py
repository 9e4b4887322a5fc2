"""The row of stalls: each card's throw, picture and price, and whether it can be had."""

from functools import partial

from pygame import Rect, Vector2

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around, columns
from companion.display.kit.palette import DEEP_WATER, PAPER, SHALLOWS, WOOD, mix
from companion.display.kit.pieces import cursor_ring, pointing_hand
from companion.display.kit.steady import steady
from companion.games.quackville.board.marks import price, stall_front, symbol, total_sign
from companion.games.quackville.board.plan import Plan
from companion.games.quackville.board.show import Show
from companion.games.quackville.presenter.rebus import out_of_reach
from companion.games.quackville.rules.cards import BUILDINGS, CARDS, IN_DICE_ORDER, LANDMARKS, picture
from companion.games.quackville.rules.state import State, one_each, stock

_RADIUS = 14


def draw_stalls(canvas: Canvas, show: Show) -> None:
    _stalls(canvas, show.plan, show.towns, _dice_in_hand(show))


@steady
def _stalls(canvas: Canvas, plan: Plan, view: State, dice: int) -> None:
    for card_id, stall in plan.stalls.items():
        sold_out = not one_each(card_id) and not stock(view, card_id)
        canvas.layer(card_id, sold_out, stall, partial(_stall, canvas, card_id, stall, sold_out))
    for card_id, stall in plan.stalls.items():
        if card_id in BUILDINGS and out_of_reach(BUILDINGS[card_id], dice):
            _unreachable(canvas, stall)
    if plan.folded:
        canvas.layer("folded", tuple(plan.stalls), plan.folded, partial(_tab, canvas, plan, plan.folded))
    hill = plan.stalls["boat_dock"].union(plan.stalls["lighthouse"])
    banner = around((hill.centerx, plan.lane.centery), hill.w, min(plan.lane.h, 84))
    canvas.layer("goal", view.goal, banner, partial(_goal, canvas, banner, view.goal))


def draw_shopping(canvas: Canvas, show: Show) -> None:
    """While someone shops: what is too dear sinks into the water, what they have is ticked, and the cursor's lifts."""
    asking, plan, town = show.scene.asking, show.plan, show.towns.players[show.viewer]
    if not asking:
        return
    keys = {choice.preview.get("card"): choice.key for choice in asking.prompt.choices}
    for card_id, stall in plan.stalls.items():
        canvas.target(keys.get(card_id, f"buy {card_id}"), stall)
    if not keys.keys() & CARDS.keys():
        return
    if plan.folded and (hidden := [key for card, key in keys.items() if card in CARDS and card not in plan.stalls]):
        canvas.target(hidden[0], plan.folded)
    for card_id, stall in plan.stalls.items():
        if one_each(card_id) and town.count(card_id):
            canvas.picture("tick", around(_parts(stall)[2].center, _parts(stall)[2].h + 12))
        elif CARDS[card_id].cost > town.coins and stock(show.towns, card_id):
            canvas.box(stall, DEEP_WATER, _RADIUS, opacity=0.55)
            price(canvas, CARDS[card_id].cost, _parts(stall)[2].center, _parts(stall)[2].h, too_dear=True)
    if pointed := plan.stalls.get(show.card):
        cursor_ring(canvas, pointed, _RADIUS)
    if hinted := plan.stalls.get(asking.hinted.removeprefix("buy ")):
        pointing_hand(canvas, (hinted.centerx, hinted.y + 10))


def _dice_in_hand(show: Show) -> int:
    """The dice under the cursor, or 0 for a town that may throw either number."""
    choice = show.scene.choice
    if choice and choice.roll == "throws":
        return int(choice.preview["dice"])
    return 1 if show.towns.players[show.viewer].most_dice == 1 else 0


def _parts(stall: Rect) -> tuple[Rect, Rect, Rect]:
    """The awning, the picture and the price."""
    coin = 56 if stall.w > 90 else 50 if stall.h > 190 else 42
    awning = Rect(stall.x, stall.y, stall.w, min(stall.w - 14, stall.h * 0.31))
    till = Rect(stall.x, stall.bottom - coin - 5, stall.w, coin)
    room = till.y - awning.bottom
    return awning, around((stall.centerx, awning.bottom + room / 2 + 5), min(stall.w - 4, room + 8)), till


def _stall(canvas: Canvas, card_id: str, stall: Rect, sold_out: bool) -> None:
    awning, art, till = _parts(stall)
    stall_front(canvas, card_id, stall, awning.h, _RADIUS)
    if card_id in LANDMARKS:
        canvas.picture("star", around(awning.center, awning.h * 0.8))
    else:
        totals = BUILDINGS[card_id].rolls
        size = awning.h - 6 if len(totals) == 1 else max(39, stall.w // 2 - 4)
        for index, total in enumerate(totals):
            step = index - (len(totals) - 1) / 2
            total_sign(
                canvas,
                total,
                awning.center + Vector2(step * (stall.w - size - 2), step * max(0, awning.h - size - 4)),
                size,
            )
    if sold_out:
        for y in range(awning.bottom + 14, stall.bottom - 24, 20):
            canvas.box((stall.x + 4, y, stall.w - 8, 17), mix(WOOD, PAPER, 0.35), 5)
        canvas.picture(picture(card_id), art.scale_by(0.7), opacity=0.45)
        return
    canvas.picture(picture(card_id), art)
    symbol(canvas, card_id, (stall.x + 14, art.y + 16))
    price(canvas, CARDS[card_id].cost, till.center, till.h)


@steady
def _unreachable(canvas: Canvas, stall: Rect) -> None:
    awning = _parts(stall)[0]
    canvas.box(awning, DEEP_WATER, _RADIUS, opacity=0.5)
    canvas.picture(picture("lock"), around((awning.right - 12, awning.bottom + 2), 30))


def _tab(canvas: Canvas, plan: Plan, tab: Rect) -> None:
    """The numbers of the half that is out of sight."""
    totals = [total for card in IN_DICE_ORDER if card.id not in plan.stalls for total in card.rolls]
    canvas.box(tab, SHALLOWS, _RADIUS)
    total_sign(canvas, totals[0], (tab.centerx, tab.y + 34), 52)
    canvas.picture(picture("arrow"), around(tab.center, 40), angle=-90)
    total_sign(canvas, totals[-1], (tab.centerx, tab.bottom - 34), 52)


def _goal(canvas: Canvas, rect: Rect, goal: int) -> None:
    """So many landmarks win the trophy."""
    *stars, arrow, trophy = columns(rect, goal + 2, widest=56)
    for star in stars:
        canvas.picture("star", around(star.center, 48))
    canvas.picture(picture("arrow"), around(arrow.move(-4, 0).center, 34))
    canvas.picture("trophy", around(trophy.move(-6, 0).center, 66))
