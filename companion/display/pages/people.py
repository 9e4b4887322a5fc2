"""Panels about people: who sits at the table, and the hall of fame."""

from pygame import Rect

from companion.core.panels import Player, Ranking, Seating
from companion.display.kit.bodies import Pose, body, holder_mark
from companion.display.kit.canvas import HEAVY, REGULAR, Align, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from companion.display.kit.palette import INK, PAPER, PAPER_SHADE, SOFT_INK, SUN, WATER, mix
from companion.display.kit.pieces import badge

_NOTE = 132  # its height, beneath someone who stands


def draw_seating(canvas: Canvas, panel: Seating, rect: Rect) -> None:
    """They stand side by side where their names and notes have room beneath them, and else each has a row."""
    canvas.card(rect, radius=32)
    count, inner = len(panel.players), rect.inflate(-48, -40)
    seats, head = cut_bottom(inner, min(480, inner.h - 190), 12)
    places = columns(seats, count, 8, 340)
    standing = seats.h >= 400 and all(_fits_beneath(canvas, player, places[0].w - 12) for player in panel.players)
    if not standing:
        seats, head = cut_bottom(inner, min(count * (136 if canvas.large else 112), inner.h - 190), 12)
        places = columns(seats, count, 12, 340) if seats.h < count * 56 else rows(seats, count, 8)
    _draw_game(canvas, panel, head)
    for seat, (player, place) in enumerate(zip(panel.players, places, strict=True)):
        canvas.box(place, SUN if seat == panel.marked else mix(PAPER, player.colour, 0.16), 26)
        if seat == panel.marked:
            canvas.box(place, INK, 26, width=4)
        if standing:
            _draw_standing(canvas, player, place.inflate(-12, -8), "wave" if seat == panel.marked else "stand")
        else:
            _draw_person(canvas, player, canvas.say(player.note or ""), place.inflate(-16, -8))


def _fits_beneath(canvas: Canvas, player: Player, width: int) -> bool:
    return canvas.fits(player.name, (width, 56), HEAVY) and canvas.fits(player.note or "", (width, _NOTE), REGULAR)


def _draw_standing(canvas: Canvas, player: Player, rect: Rect, pose: Pose) -> None:
    note, rest = cut_bottom(rect, _NOTE)
    name, above = cut_bottom(rest, 60, 6)
    body(canvas, player, above.midbottom, min(above.h, above.w * 1.3), pose)
    holder_mark(canvas, player, (above.right - 28, above.y + 32), 52)
    canvas.text(player.name, name, 48, weight=HEAVY, align="center", lines=1)
    canvas.text(player.note or "", note, 32, weight=REGULAR, align="center", valign="top")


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
        canvas.box(place, mix(PAPER, SUN, 0.5) if rank.place == 1 else PAPER_SHADE, 26)
        figure, person = cut_right(place.inflate(-24, -8), place.w * 0.28, 12)
        if any(each.place for each in panel.ranks):
            number, person = cut_left(person, 56, 6)
            canvas.text(str(rank.place or ""), number, 44, SOFT_INK, weight=HEAVY, align="center", lines=1)
        canvas.text(rank.figure, figure.move(-12, 0), 48, weight=HEAVY, align="right")
        _draw_person(canvas, rank.player, canvas.say(rank.detail), person)
