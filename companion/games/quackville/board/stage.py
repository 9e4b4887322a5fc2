"""The corner that holds what matters now: the dice, a card in large, or a new landmark."""

from functools import partial

from pygame import Rect, Vector2

from companion.core.screen import Asking
from companion.core.text import Text, msg, plural
from companion.display.board import Scene
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.dice import dice, shaking_dice
from companion.display.kit.layout import around, cut_bottom, cut_left, cut_right, cut_top
from companion.display.kit.motion import overshoot, span
from companion.display.kit.palette import DEEP_WATER, INK, PAPER, SUN
from companion.display.kit.pieces import cursor_ring, pill
from companion.games.quackville.board.flights import rise
from companion.games.quackville.board.marks import GOLD, PALE_GOLD, TINTS, plate, plate_width, price, symbol
from companion.games.quackville.rules.cards import BUILDINGS, CARDS, COLOURS, picture
from companion.games.quackville.rules.state import State, one_each, stock

_RAYS = "".join(f'<path d="M0 0L-13-99H13Z" transform="rotate({turn})" fill="{SUN}"/>' for turn in range(0, 360, 30))
_UNTHROWN = (0, 0)


def draw_stage(canvas: Canvas, scene: Scene[State], rect: Rect) -> None:
    event, preview = scene.event, scene.choice.preview if scene.choice else {}
    if event and event.kind == "landmark":
        _new_landmark(canvas, rect, event.data["card"], scene.progress)
    elif card_id := event.data["card"] if event and event.kind == "buy" else preview.get("card"):
        shown = card_id, stock(scene.view, card_id), preview.get("odds")
        canvas.layer("card", shown, rect, partial(_large_card, canvas, rect, *shown))
    else:
        _dice_corner(canvas, scene, rect)


def _dice_corner(canvas: Canvas, scene: Scene[State], rect: Rect) -> None:
    foot, pond = cut_bottom(rect, 76, 2)
    canvas.layer("caption", caption := _caption(scene), foot, partial(_write_caption, canvas, caption, foot))
    canvas.layer("lily pad", None, pond, partial(canvas.picture, picture("lily_pad"), pond))
    view, preview = scene.view, scene.choice.preview if scene.choice else {}
    tray = around(pond.center, min(pond.w * 0.76, pond.h * 1.6), pond.h * 0.8).move(0, -6)
    if scene.shaking:
        shaking_dice(canvas, preview.get("dice", view.dice_count), tray, scene.seconds)
    elif "faces" in preview:
        dice(canvas, (*preview["faces"], 0)[: preview["dice"]], tray)
    elif scene.asking and scene.asking.prompt.path("roll 1"):
        _dice_choices(canvas, scene.asking, pond, tray)
    elif scene.event and scene.event.kind == "tumble":
        dice(canvas, tuple(scene.event.data["dice"]), tray, scene.progress * 0.75)
    else:
        canvas.layer("throw", view.dice, pond, partial(_last_throw, canvas, view.dice, pond, tray))


def _last_throw(canvas: Canvas, faces: tuple[int, ...], pond: Rect, tray: Rect) -> None:
    dice(canvas, faces or _UNTHROWN[:1], tray)
    if faces:
        pill(canvas, str(sum(faces)), (pond.right - 62, pond.bottom - 50), PAPER, 56)


def _write_caption(canvas: Canvas, caption: Text, rect: Rect) -> None:
    canvas.box(rect, DEEP_WATER, 22, opacity=0.75)
    canvas.text(caption, rect.inflate(-24, -6), 28, PAPER, align="center", may_cut=True)


def _caption(scene: Scene[State]) -> Text:
    """What just happened, unless a beat is saying so."""
    view, log = scene.view, scene.play.log
    if log and not scene.event:
        return log[-1]
    return msg("Round {round}\n{goal} landmarks win", round=view.round, goal=view.goal)


def _dice_choices(canvas: Canvas, asking: Asking, pond: Rect, tray: Rect) -> None:
    choices = asking.prompt.choices
    if len(choices) == 1:
        dice(canvas, _UNTHROWN[:1], tray)
        canvas.target(choices[0].key, pond)
        return
    row = around(pond.center, pond.w - 28, pond.w * 0.32)
    for choice, place in zip(choices, cut_left(row, row.h, 22), strict=True):
        chosen = choice == asking.choice
        if chosen:
            canvas.box(place, PAPER, 24)
            cursor_ring(canvas, place)
        dice(canvas, _UNTHROWN[: choice.preview["dice"]], place if chosen else place.scale_by(0.75))
        canvas.target(choice.key, place)


def _large_card(canvas: Canvas, rect: Rect, card_id: str, left: int, odds: Text | str | None) -> None:
    card, building = CARDS[card_id], BUILDINGS.get(card_id)
    colour = COLOURS[building.colour] if building else GOLD
    canvas.box(rect, PAPER, 24)
    head, body = cut_top(rect.inflate(-28, -20), 56, 4)
    cost, head = cut_right(head, 56, 6)
    price(canvas, card.cost, cost.center, 56)
    if building:
        number, head = cut_left(head, plate_width(building) * 1.3, 10)
        plate(canvas, building, number.center, 1.3)
    canvas.text(card.name, head, 44, weight=HEAVY, lines=1)
    if odds:
        foot, body = cut_bottom(body, 72, 2)
        canvas.box(foot, TINTS[building.colour] if building else PALE_GOLD, 16)
        canvas.text(canvas.say(odds).replace(", ", ",\n", 1), foot.inflate(-16, -4), 28, align="center")
    art, words = cut_left(body, min(body.h, body.w * 0.36), 10)
    if not one_each(card_id):
        supply, art = cut_bottom(art, 34)
        canvas.text(plural("{n} left", "{n} left", left), supply, 28, colour, align="center", lines=1)
    canvas.picture(picture(card_id), around(art.center, min(art.size)))
    canvas.text(card.effect, words, 32)
    if building:
        symbol(canvas, building, (art.x + 10, art.y + 14))
    if building and building.arcade:
        canvas.picture(picture("arcade_badge"), around((art.right - 14, art.y + 18), 40))
    canvas.box(rect, colour, 24, width=6)


def _new_landmark(canvas: Canvas, rect: Rect, card_id: str, progress: float) -> None:
    foot, sky = cut_bottom(rect, 64)
    art = around(Vector2(sky.center) + Vector2(0, 8), sky.h - 20)

    def paint() -> None:
        canvas.box(rect, PALE_GOLD, 24)
        canvas.svg(_RAYS, (-70, -45, 140, 100), rect.inflate(-10, -10), opacity=0.5)
        canvas.text(CARDS[card_id].name, foot.inflate(-24, -8), 44, INK, weight=HEAVY, align="center", lines=1)
        canvas.box(rect, GOLD, 24, width=6)

    canvas.layer("card", card_id, rect, paint)
    rise(canvas, card_id, art, overshoot(span(progress, 0, 0.6)))
