"""The top left corner, which holds whoever is to move and what they can take in hand, and a helper's large cards."""

from functools import partial

from pygame import Rect

from companion.core.prompt import Choice
from companion.core.screen import Asking
from companion.display.kit.canvas import Canvas
from companion.display.kit.dice import dice, waiting_dice
from companion.display.kit.layout import around, columns, cut_bottom, cut_left, cut_right, rows
from companion.display.kit.palette import PAPER, SHALLOWS
from companion.display.kit.pieces import animal, cursor_ring, pointing_hand
from companion.games.quackville.board.card import draw_rule
from companion.games.quackville.board.marks import price, stall_front
from companion.games.quackville.board.show import Show
from companion.games.quackville.presenter.shopping import WHOLE_MARKET
from companion.games.quackville.rules.cards import CARDS, picture

_RADIUS = 22
_REACTION = 0.04  # of the beat; after the streets' faces, so that one frame need not read all their pictures


def draw_corner(canvas: Canvas, show: Show) -> None:
    scene, corner = show.scene, show.plan.corner
    seat, asking = scene.view.turn, scene.asking
    hand, home = cut_right(corner.inflate(-16, 0), 150)
    size = min(home.w + 10, 200)
    canvas.picture(picture("lily_pad"), around((home.centerx, home.centery + size * 0.42), size * 1.1, size * 0.7))
    mood = scene.players[seat].mood if scene.progress >= _REACTION else ""
    animal(canvas, scene.players[seat], home.center, size, mood, scene.progress if mood else 1)
    held = [choice for choice in asking.prompt.choices if _is_held(choice)] if asking else []
    if scene.choice and "faces" in scene.choice.preview:
        faces = (*scene.choice.preview["faces"], 0, 0)[: scene.choice.preview["dice"]]
        for face, place in zip(faces, rows(hand, len(faces)), strict=True):
            dice(canvas, (face,), place)
    elif asking and held and not scene.shaking:
        for choice, place in zip(held, rows(hand.inflate(-12, -16), len(held), 24, tallest=160), strict=True):
            _option(canvas, show, asking, choice, place, alone=len(held) == 1 and bool(choice.roll))
    elif scene.view.phase == "roll" and not scene.event and not scene.shaking:
        waiting_dice(canvas, 1, around(hand.center, hand.w - 12))
    elif show.kind in ("pass", "again"):
        drawing = "piggy_bank" if show.kind == "pass" else picture("again")
        canvas.picture(drawing, around(hand.center, hand.w - 12))


def offers_few(show: Show) -> bool:
    asking = show.scene.asking
    return bool(asking and asking.prompt.simple and asking.prompt.index(WHOLE_MARKET) is not None)


def draw_few(canvas: Canvas, show: Show) -> None:
    """A helper's piggy bank and cards, in place of the market. The throw that stays on show moves to the corner."""
    asking, plan = show.scene.asking, show.plan
    assert asking
    tray = plan.corner.union(plan.lane).inflate(0, -12)
    save, *cards, more = asking.prompt.choices
    home, tray = cut_left(tray, 190, 16)
    throw, face = cut_bottom(home, 84)
    animal(canvas, show.scene.players[show.viewer], face.center, min(face.size))
    dice(canvas, show.recap.dice, throw)
    bank, tray = cut_left(tray, 200, 26)
    door, tray = cut_right(tray.inflate(-12, 0).move(-6, 0), 130, 26)
    places = [bank, *columns(tray, len(cards), 26, widest=420), around(door.center, door.w, 150)]
    for choice, place in zip((save, *cards, more), places, strict=True):
        key = choice.key, show.towns, show.scene.players
        canvas.layer(("few", place.x), key, place, partial(_large_choice, canvas, show, choice, place))
        _point(canvas, asking, choice, place)


def _is_held(choice: Choice) -> bool:
    return bool(choice.roll) or choice.action in ("pass", "keep")


def _option(canvas: Canvas, show: Show, asking: Asking, choice: Choice, place: Rect, alone: bool) -> None:
    if alone:
        waiting_dice(canvas, 1, around(place.center, place.w + 12))
        canvas.target(choice.key, place)
        return
    canvas.box(place, PAPER if choice == asking.choice else SHALLOWS, _RADIUS)
    inner = around(place.center, min(place.size) - 12)
    if choice.action == "keep":
        dice(canvas, show.scene.view.dice, place.inflate(-12, -12))
        canvas.picture("tick", around((place.right - 22, place.bottom - 22), 48))
    elif choice.action in ("pass", "reroll"):
        canvas.picture("piggy_bank" if choice.action == "pass" else picture("again"), inner)
    else:
        dice(canvas, (0,) * choice.preview["dice"], around(place.center, place.w, 84))
    _point(canvas, asking, choice, place)


def _point(canvas: Canvas, asking: Asking, choice: Choice, place: Rect) -> None:
    canvas.target(choice.key, place)
    if choice == asking.choice:
        cursor_ring(canvas, place, _RADIUS)
    if choice.key == asking.hinted:
        pointing_hand(canvas, (place.centerx, place.y + 30))


def _large_choice(canvas: Canvas, show: Show, choice: Choice, place: Rect) -> None:
    if not (card_id := choice.preview.get("card")):
        canvas.box(place, PAPER, _RADIUS)
        canvas.picture(choice.picture, around(place.center, min(place.size) - 16))
        return
    stall_front(canvas, card_id, place, 22, _RADIUS)
    rule, art = cut_bottom(place.inflate(-20, -24), place.h * 0.46, 2)
    canvas.picture(choice.picture, around(art.center, art.h + 12))
    price(canvas, CARDS[card_id].cost, (art.right - 40, art.centery + 8), 72)
    draw_rule(canvas, show, card_id, rule)
