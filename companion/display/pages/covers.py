"""Which game: the boxes stand on a shelf, above the people who will play."""

from collections.abc import Sequence

from pygame import Rect

from companion.core.panels import Player
from companion.core.prompt import Choice
from companion.core.screen import Asking
from companion.display.buttons import button_face
from companion.display.kit.bodies import body, holder_mark
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, cut_left, cut_top
from companion.display.kit.palette import BLACK, INK, PAPER, SUN, WHITE, WOOD, mix
from companion.display.pages.layouts import draw_page_arrows

_CARDBOARD = "#b8452f", "#1f6fa8", "#2f7446", "#74479f", "#8a5a1c"  # each dark enough for a title in white
_SPINE = 18


def draw_covers(
    canvas: Canvas, asking: Asking, covers: Sequence[Choice], players: Sequence[Player], rect: Rect
) -> None:
    if players:
        strip, rect = cut_bottom(rect, 96, 2)
        _draw_players(canvas, players, strip)
    shelf, room = cut_bottom(rect, 26)
    canvas.card(shelf, WOOD, 13)
    canvas.box((shelf.x, shelf.y, shelf.w, 12), mix(WOOD, SUN, 0.4), 6)
    boxes = [choice for choice in covers if not choice.part_of]
    most = 4 if canvas.large else 6
    if len(boxes) > most:
        room = draw_page_arrows(canvas, room)
    meant = asking.choice and (asking.choice.part_of or asking.choice.key)
    first = next((index for index, box in enumerate(boxes) if box.key == meant), 0) // most * most
    cells = columns(room, min(len(boxes), most), 4, widest=room.h * 0.9)
    for choice, cell in zip(boxes[first:], cells, strict=False):
        chosen = choice.key == meant
        box = cut_bottom(cell.inflate(-16 if chosen else -28, 0), cell.h - (14 if chosen else 56))[0]
        if chosen:
            canvas.box((box.x - 14, box.y - 14, box.w + 28, box.h + 18), SUN, 30)
        canvas.target(choice.key, cell)
        _draw_box(canvas, asking, [choice, *(each for each in covers if each.part_of == choice.key)], box)


def _draw_box(canvas: Canvas, asking: Asking, editions: Sequence[Choice], box: Rect) -> None:
    """The lid shows the edition under the cursor, and has a tab for each."""
    cover, shown = editions[0], next((each for each in editions if each is asking.choice), editions[0])
    colour = _CARDBOARD[sum(cover.key.encode()[:4]) % len(_CARDBOARD)]  # its own, wherever it stands
    canvas.box(box, mix(colour, BLACK, 0.35), 18)
    lid = cut_left(box, _SPINE)[1]
    canvas.box(lid, colour, 18)
    canvas.box(box, INK, 18, width=4)
    facts, inner = cut_bottom(lid.inflate(-20, -24), 54 + canvas.text_size(28), 2)
    for fact, place in zip(shown.facts, columns(facts, len(shown.facts) or 1, 2), strict=False):
        picture, figure = cut_top(place, 48)
        canvas.picture(fact.picture, around(picture.center, 48))
        canvas.text(fact.text, figure, 30, WHITE, weight=HEAVY, align="center", lines=1)
    for edition in reversed(editions) if len(editions) > 1 else ():
        tab, inner = cut_bottom(inner, canvas.text_size(28) + 14, 4)
        button_face(canvas, asking, edition, tab, PAPER if edition is shown else mix(colour, WHITE, 0.6), 14)
        canvas.text(edition.value or edition.label, tab.inflate(-12, -4), 28, INK, align="center", lines=1)
    lines = 1 if canvas.measure(cover.label, 36, HEAVY) <= inner.w else 2
    title, window = cut_bottom(inner, lines * canvas.text_size(40) + 10, 4)
    canvas.box(window, mix(colour, WHITE, 0.8), 14)
    canvas.picture(shown.picture, around(window.center, min(window.size) - 12))
    canvas.text(cover.label, title, 44, WHITE, weight=HEAVY, align="center")


def _draw_players(canvas: Canvas, players: Sequence[Player], strip: Rect) -> None:
    for player, cell in zip(players, columns(strip, len(players), 8, widest=330), strict=True):
        room = round(cell.h * 0.7)
        width = min(cell.w - room - 8, canvas.measure(player.name, 36, HEAVY))
        place, name = cut_left(around(cell.center, room + 8 + width, cell.h), room, 8)
        body(canvas, player, place.midbottom, place.h)
        holder_mark(canvas, player, (place.right - 8, place.bottom - 20), 40)
        canvas.text(player.name, name, 36, PAPER, weight=HEAVY, lines=1, may_cut=True)
