"""Which game: the boxes stand on a shelf, above the people who will play."""

from collections.abc import Sequence

from pygame import Rect

from companion.core.panels import Player
from companion.core.prompt import Choice
from companion.core.screen import Asking
from companion.display.buttons import page_among
from companion.display.kit.bodies import body, holder_mark
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, cut_left
from companion.display.kit.palette import BLACK, INK, PAPER, SUN, WHITE, WOOD, mix
from companion.display.pages.layouts import draw_page_arrows

_CARDBOARD = "#b8452f", "#1f6fa8", "#2f7446", "#74479f", "#8a5a1c"  # each dark enough for a title in white
_SPINE = 30


def draw_covers(
    canvas: Canvas, asking: Asking, covers: Sequence[Choice], players: Sequence[Player], rect: Rect
) -> None:
    if players:
        strip, rect = cut_bottom(rect, 132, 4)
        _draw_players(canvas, players, strip)
    shelf, room = cut_bottom(rect, 26)
    canvas.card(shelf, WOOD, 13)
    canvas.box((shelf.x, shelf.y, shelf.w, 12), mix(WOOD, SUN, 0.4), 6)
    most = 4 if canvas.large else 5
    if len(covers) > most:
        room = draw_page_arrows(canvas, room)
    cells = columns(room, min(len(covers), most), 12, widest=room.h * 1.05)
    for choice, cell in zip(page_among(asking, covers, most), cells, strict=False):
        chosen = choice is asking.choice
        box = (
            cut_bottom(cell.inflate(-24, 0), cell.h - 14)[0]
            if chosen
            else cut_bottom(cell.inflate(-60, 0), cell.h - 70)[0]
        )
        if chosen:
            canvas.box((box.x - 14, box.y - 14, box.w + 28, box.h + 18), SUN, 30)
        _draw_box(canvas, choice, box, _CARDBOARD[covers.index(choice) % len(_CARDBOARD)])
        canvas.target(choice.key, cell)


def _draw_box(canvas: Canvas, choice: Choice, box: Rect, colour: str) -> None:
    colour = colour if choice.enabled else mix(colour, "#55555f", 0.8)
    canvas.box(box, mix(colour, BLACK, 0.35), 18)
    lid = cut_left(box, _SPINE)[1]
    canvas.box(lid, colour, 18)
    canvas.box(box, INK, 18, width=4)
    title, window = cut_bottom(lid.inflate(-32, -28), 120 if canvas.large else 100, 6)
    canvas.box(window, mix(colour, WHITE, 0.8), 14)
    canvas.picture(choice.picture, around(window.center, min(window.size) - 12), opacity=1 if choice.enabled else 0.4)
    canvas.text(choice.label, title, 48, WHITE, weight=HEAVY, align="center")


def _draw_players(canvas: Canvas, players: Sequence[Player], strip: Rect) -> None:
    for player, cell in zip(players, columns(strip, len(players), 8, widest=330), strict=True):
        room = round(cell.h * 0.7)
        width = min(cell.w - room - 8, canvas.measure(player.name, 36, HEAVY))
        place, name = cut_left(around(cell.center, room + 8 + width, cell.h), room, 8)
        body(canvas, player, place.midbottom, place.h)
        holder_mark(canvas, player, (place.right - 8, place.bottom - 20), 40)
        canvas.text(player.name, name, 36, PAPER, weight=HEAVY, lines=1, may_cut=True)
