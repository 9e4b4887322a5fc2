"""A hand that everyone may see: each card above its own place."""

from pygame import Rect, Vector2

from companion.core.prompt import Choice
from companion.display.kit import pieces
from companion.display.kit.layout import around, columns, rows
from companion.display.kit.palette import INK, PAPER, SUN, WHITE
from companion.games.hick_hack.board.cards import face_of
from companion.games.hick_hack.board.moment import Moment
from companion.games.hick_hack.shared.farm import COLOURS, place_of

_WIDTH, _CHOSEN_WIDTH = 192, 236


def draw_open_hand(moment: Moment) -> bool:
    """Returns whether there is one."""
    asking = moment.scene.asking
    offered = [choice for choice in asking.prompt.choices if "card" in choice.preview] if asking else []
    # The first of a pair is also what the table's own way back shows.
    first = next((choice.preview["with"] for choice in offered if "with" in choice.preview), None)
    for place in range(len(COLOURS)):
        here = [each for each in offered if place_of(each.preview["card"]) == place and each.preview["card"] != first]
        for choice, rect in zip(here, _spread(moment.places.stage(place), len(here)), strict=True):
            _draw_choice(moment, choice, rect)
    taken = {place_of(card) for card in (*(each.preview["card"] for each in offered), first) if card}
    for rest in (choice for choice in asking.prompt.choices if choice.group == "others") if asking else ():
        _draw_rest(moment, rest, moment.places.stage(max(set(range(len(COLOURS))) - taken)))
    if first:
        _draw_chosen(moment, first)
    for choice in offered:
        if asking and choice.key == asking.hinted:
            _point_at(moment, choice)
    return bool(offered)


def _draw_choice(moment: Moment, choice: Choice, rect: Rect) -> None:
    canvas = moment.canvas
    if choice == moment.scene.choice:
        canvas.box(rect.inflate(26, 26), INK, rect.w / 8 + 13)
        canvas.box(rect.inflate(18, 18), SUN, rect.w / 8 + 9)
    canvas.stamp(face_of(moment, choice.preview["card"], rect), rect.center)
    canvas.target(choice.key, rect)
    if choice.preview["copies"] > 1:
        pieces.pill(canvas, f"×{choice.preview['copies']}", (rect.right - 26, rect.bottom - 14), PAPER)


def _draw_rest(moment: Moment, choice: Choice, stage: Rect) -> None:
    """The cards that a helper does not offer lie face down, smaller, at a place that is free."""
    canvas, rect = moment.canvas, _card_in(stage, _WIDTH * 2 // 3)
    if choice == moment.scene.choice:
        canvas.card(rect.inflate(26, 26), SUN, rect.w / 8 + 13, rim=INK, width=4)
    canvas.picture(choice.picture, around(rect.center, rect.h))
    canvas.picture("more", around(rect.midbottom, 72))
    canvas.target(choice.key, rect)


def _draw_chosen(moment: Moment, card: str) -> None:
    """The first of a pair: larger than any other, and ticked."""
    canvas, rect = moment.canvas, _card_in(moment.places.stage(place_of(card)).inflate(0, -20), _CHOSEN_WIDTH)
    canvas.card(rect.inflate(20, 20), WHITE, rect.w / 8 + 10)
    canvas.stamp(face_of(moment, card, rect), rect.center)
    canvas.picture("tick", around(Vector2(rect.bottomright) - (24, 24), 96))


def _point_at(moment: Moment, choice: Choice) -> None:
    """From the side, at the animal, as a card's colour and number are along its top."""
    for key, rect in moment.canvas.targets:
        if key == choice.key:
            size = min(96, rect.h * 0.5)
            centre = rect.x + rect.w * 0.2 - size / 2, rect.y + rect.h * 0.68
            moment.canvas.picture("hand", around(centre, size), angle=90)


def _spread(stage: Rect, count: int) -> list[Rect]:
    """Side by side, in two rows if they are more than two."""
    if count > 2 and stage.h > 220:
        upper, lower = rows(stage, 2)
        return _spread(upper, count - count // 2) + _spread(lower, count // 2)
    return [_card_in(cell, _WIDTH) for cell in columns(stage.inflate(-12, 0), count, 10)]


def _card_in(cell: Rect, widest: int) -> Rect:
    width = min(cell.w, widest, (cell.h - 16) * 0.75)
    return around(cell.center, width, width * 4 / 3)
