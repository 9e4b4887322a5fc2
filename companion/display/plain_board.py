"""The board of a game that brings none: the players, the position in a line, the log and the choices."""

from typing import Any

from pygame import Rect

from companion.core.screen import Asking
from companion.display import buttons
from companion.display.board import Board, Scene
from companion.display.kit.canvas import HEAVY, REGULAR
from companion.display.kit.layout import around, columns, cut_left, cut_right, cut_top, grid
from companion.display.kit.palette import INK, PAPER, SOFT_INK
from companion.display.kit.pieces import badge, turn_marker

_LOG_LINE = 76
_ACROSS, _DOWN = 3, 4


class PlainBoard(Board[Any]):
    def draw(self, scene: Scene[Any]) -> bool:
        top, rest = cut_top(scene.area, 170, 28)
        for seat, rect in enumerate(columns(top, len(scene.players), 28, widest=520)):
            self._draw_player(scene, seat, rect)
        log, table = cut_right(rest, 640, 28)
        self._draw_log(scene, log)
        if scene.asking and len(scene.asking.prompt.choices) > 2 and not scene.asking.prompt.simple:
            table, choices = cut_top(table, 200, 24)
            self._draw_choices(scene.asking, choices)
        self.canvas.card(table)
        side = min(table.h - 40, 300)
        cover, words = cut_left(table.inflate(-60, -24), side, 30)
        self.canvas.picture(f"{scene.play.game}/cover", around(cover.center, side))
        self.canvas.text(scene.play.summary or scene.play.title, words, 72, weight=HEAVY, align="center")
        return False

    def _draw_player(self, scene: Scene[Any], seat: int, rect: Rect) -> None:
        canvas, player = self.canvas, scene.players[seat]
        canvas.card(rect, rim=player.colour)
        if seat in scene.play.waiting:
            turn_marker(canvas, rect, side="top", size=56)
        place, words = cut_left(rect.inflate(-32, -28), min(120, rect.w * 0.3), 12)
        badge(canvas, player, place.center, place.w, player.mood)
        if seat in scene.play.winners:
            canvas.picture("crown", around((place.centerx, place.y + 6), 64))
        if player.note:
            words, note = cut_top(words, 62)
            canvas.text(player.note, note, 36, SOFT_INK, valign="top")
        canvas.text(player.name, words, 44, weight=HEAVY, lines=1, may_cut=True)

    def _draw_log(self, scene: Scene[Any], rect: Rect) -> None:
        self.canvas.card(rect)
        heading, rest = cut_top(rect.inflate(-64, -36), 64, 8)
        self.canvas.text(scene.play.title, heading, 44, weight=HEAVY)
        lines = scene.play.log[-(rest.h // _LOG_LINE) :]
        for index, line in enumerate(lines, 1):
            place, rest = cut_top(rest, _LOG_LINE)
            newest = index == len(lines)
            colour, weight = (INK, HEAVY) if newest else (SOFT_INK, REGULAR)
            self.canvas.text(line, place, 32, colour, weight=weight, may_cut=True)

    def _draw_choices(self, asking: Asking, rect: Rect) -> None:
        shown = buttons.page_of(asking, _ACROSS * _DOWN)
        for choice, cell in zip(shown, grid(rect, _ACROSS, _DOWN, 14), strict=False):
            buttons.button_face(self.canvas, asking, choice, cell, PAPER, 24)
            buttons.button_words(self.canvas, choice, cell, 40, "center")
