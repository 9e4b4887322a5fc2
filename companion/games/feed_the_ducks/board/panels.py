"""A player's panel: who they are, their ducks, and their largest flock against the goal."""

from typing import NamedTuple

from pygame import Rect

from companion.core.panels import Player
from companion.core.screen import Play
from companion.core.text import Text, msg, plural
from companion.display.kit.canvas import HEAVY, REGULAR, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, cut_left, cut_top
from companion.display.kit.palette import INK, PAPER, PAPER_SHADE, RIPPLE, SOFT_INK, SUN, mix
from companion.display.kit.pieces import cursor_ring, name_tag
from companion.games.feed_the_ducks.board.pieces import CRUMB, FEATHERS, duck
from companion.games.feed_the_ducks.presenter.words import goal_words, progress
from companion.games.feed_the_ducks.rules.pond import NAMES
from companion.games.feed_the_ducks.rules.state import State


class Standing(NamedTuple):
    """All that a panel shows, so that it is painted again only when this changes."""

    player: Player
    seat: int
    flock: int
    goal: int
    figure: Text
    note: Text
    mark: str  # the picture of whoever has the crumb or has won
    lit: bool


def read_standing(play: Play, view: State, seat: int, lit: bool) -> Standing:
    acting = seat == view.turn and view.phase in ("place", "drop", "pick") and not play.over
    mark = "crown" if view.phase == "over" and seat in view.united else CRUMB if acting else ""
    flock, goal = len(view.flocks[seat]), view.goals[seat]
    return Standing(play.players[seat], seat, flock, goal, progress(view, seat), _note(view, seat), mark, lit)


def draw_panel(canvas: Canvas, rect: Rect, standing: Standing) -> None:
    seat, mark = standing.seat, standing.mark
    canvas.card(rect, mix(PAPER, SUN, 0.3) if mark else PAPER, 30, rim=SUN if mark else "", width=8)
    if standing.lit:
        cursor_ring(canvas, rect, 30)
    head, body = cut_top(rect.inflate(-40, -36), 72, 6)
    if mark:
        head.w -= 56
        canvas.picture(mark, around((head.right + 30, head.centery), 58))
    name_tag(canvas, standing.player, head, 40)
    words, body = cut_bottom(body, 68, 4)
    beads, body = cut_bottom(body, 24, 8)
    portrait, figure = cut_left(body, body.h, 14)
    canvas.disc(portrait.center, portrait.h / 2, RIPPLE)
    duck(canvas, seat, portrait.center, portrait.h * 0.86)
    canvas.text(standing.figure, figure, 56, weight=HEAVY, lines=1)
    for index, bead in enumerate(columns(beads, standing.goal, 4)):
        if index < standing.flock:
            canvas.box(bead, FEATHERS[seat], 12)
            canvas.box(bead, INK, 12, width=3)
        else:
            canvas.disc(bead.center, 5, mix(PAPER_SHADE, SOFT_INK, 0.4))
    canvas.text(standing.note, words, 28, SOFT_INK, weight=REGULAR)


def _note(view: State, seat: int) -> Text:
    if view.phase == "place":
        return plural("{n} duck left", "{n} ducks left", view.unplaced(seat))
    if view.last and view.last.seat == seat and view.crumb is not None and view.phase == "drop":
        return msg("Dropped the last crumb, on {cell}", cell=NAMES[view.crumb])
    return goal_words(view, seat)
