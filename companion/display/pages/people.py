"""Panels about people: who sits at the table, and the hall of fame."""

from pygame import Rect

from companion.core.panels import Player, Ranking, Seating
from companion.display.kit.canvas import HEAVY, REGULAR, Align, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from companion.display.kit.palette import INK, PAPER, PAPER_SHADE, SOFT_INK, SUN, WATER, mix
from companion.display.kit.pieces import badge


def draw_seating(canvas: Canvas, panel: Seating, rect: Rect) -> None:
    canvas.card(rect, radius=32)
    count, inner = len(panel.players), rect.inflate(-48, -40)
    seats, head = cut_bottom(inner, min(count * (136 if canvas.large else 112), inner.h - 190), 12)
    _draw_game(canvas, panel, head)
    places = columns(seats, count, 12, 340) if seats.h < count * 56 else rows(seats, count, 8)
    for seat, (player, place) in enumerate(zip(panel.players, places, strict=True)):
        canvas.box(place, mix(PAPER, player.colour, 0.16), 26)
        if seat == panel.marked:
            canvas.box(place, SUN, 26)
            canvas.box(place, INK, 26, width=4)
        _draw_person(canvas, player, canvas.say(player.note or ""), place.inflate(-16, -8))


def _draw_game(canvas: Canvas, panel: Seating, rect: Rect) -> None:
    """Its picture stands above the words while there is room, and then beside them."""
    align: Align = "center"
    if rect.h > 330:
        words, cover = cut_bottom(rect, 100 + canvas.text_size(32) * min(len(panel.lines), 3))
    else:
        (cover, words), align = cut_left(rect, min(rect.h, rect.w * 0.24), 16), "left"
    canvas.picture(panel.picture or "logo", around(cover.center, min(cover.size)))
    title, lines = cut_top(words, 64)
    canvas.text(panel.title, title, 56, WATER, weight=HEAVY, align=align)
    said = "\n".join(map(canvas.say, panel.lines))
    canvas.text(said, lines, 32, SOFT_INK, weight=REGULAR, align=align, valign="top")


def _draw_person(canvas: Canvas, player: Player, note: str, rect: Rect) -> None:
    place, words = cut_left(rect, min(rect.h, rect.w * 0.3), 14)
    badge(canvas, player, place.center, place.w)
    if note:
        words, line = cut_top(words, min(words.h * 0.55, words.h - 28))
        canvas.text(note, line, 32, INK, weight=REGULAR, valign="top")
    canvas.text(player.name, words, 48, weight=HEAVY, lines=1, may_cut=True)


def draw_ranking(canvas: Canvas, panel: Ranking, rect: Rect) -> None:
    canvas.card(rect, radius=32)
    head, rest = cut_top(rect.inflate(-56, -44), 92, 10)
    cup, words = cut_left(head, head.h, 18)
    canvas.picture("trophy", cup)
    canvas.text(panel.heading, words, 56, WATER, weight=HEAVY)
    if not panel.ranks:
        canvas.picture("logo", around(rest.center, min(rest.size) * 0.7))
    for index, rank in enumerate(panel.ranks):
        place, rest = cut_top(rest, min(130, rest.h / (len(panel.ranks) - index)))
        place = place.inflate(0, -8)
        canvas.box(place, mix(PAPER, SUN, 0.5) if index == 0 else PAPER_SHADE, 26)
        figure, person = cut_right(place.inflate(-24, -8), place.w * 0.28, 12)
        canvas.text(rank.figure, figure.move(-12, 0), 48, weight=HEAVY, align="right")
        _draw_person(canvas, rank.player, canvas.say(rank.detail), person)
