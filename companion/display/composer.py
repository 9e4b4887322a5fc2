"""Lays whole Screens out as strokes, and keeps the little that animation needs: when the beat and the panel changed."""

import math
from pkgutil import resolve_name
from typing import Any, NamedTuple

import msgspec
from pygame import Rect

from companion.core.game import Games
from companion.core.panels import Podium, Ranking, Seating
from companion.core.screen import Play, Screen
from companion.core.text import Text
from companion.display import bar, notices
from companion.display.board import Board, Scene
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import cut_bottom
from companion.display.kit.motion import clamp
from companion.display.kit.strokes import Stroke
from companion.display.pages.layouts import draw_tray_of_cards
from companion.display.pages.page import draw_message, draw_page
from companion.display.tableau.board import TableauBoard

_SIMPLE_HEIGHT = 440
_ENDING_SECONDS = 0.06


class _Since(NamedTuple):
    """When a value last changed."""

    value: object = None
    moment: float = -math.inf

    def seeing(self, value: object, now: float) -> "_Since":
        return self if value == self.value else _Since(value, now)


class Layout(NamedTuple):
    strokes: list[Stroke]
    moving: bool


class Composer:
    screen: Screen

    def __init__(self, canvas: Canvas, safe: Rect, pond: list[Stroke], games: Games) -> None:
        self.canvas, self._safe, self._games = canvas, safe, games
        self._bar, self._area = cut_bottom(safe, bar.height(canvas), 16)
        self._pond = pond
        self._beat = self._panel = _Since()
        self.playing: tuple[int, str] | None = None  # the game whose board is on show
        self._board: Board[Any] | None = None
        self._backdrop: list[Stroke] = []
        self._views: tuple[Any, Any] | None = None

    def show(self, screen: Screen, now: float) -> None:
        play, asking = screen.play, screen.asking
        playing = (play.id, play.game) if play and (not asking or asking.layout == "board") else None
        if playing != self.playing:
            self.playing, self._board = playing, None
        self.screen, self._views = screen, None
        self.canvas.introduce(_names_on(screen), screen.stand_ins)
        self._beat = self._beat.seeing(play and play.beat and (play.id, play.beat.serial), now)
        self._panel = self._panel.seeing(asking and asking.panel, now)

    def follow(self, other: "Composer") -> None:
        """Takes up its Screen, and its animations where they are."""
        self.show(other.screen, 0)
        self._beat, self._panel = other._beat, other._panel
        if isinstance(other._board, TableauBoard):
            self.give_up_board()

    def beat_is_ending(self, now: float) -> bool:
        beat = self.screen.play and self.screen.play.beat
        return bool(beat and abs(self._beat.moment + beat.seconds - now) < _ENDING_SECONDS)

    def lay_out(self, now: float, deadline: float = math.inf) -> Layout:
        """A board's steady parts may be put off after the `deadline`."""
        if play := self.playing and self.screen.play:
            board = self._board_of(play)
            self.canvas.start_frame()
            self.canvas.deadline = deadline
            try:
                moving = self._draw_game(board, self._scene(play, now))
            finally:
                self.canvas.deadline = math.inf
            return Layout(self._backdrop + self.canvas.strokes, moving)
        self.canvas.start_frame()
        moving = draw_page(self.canvas, self.screen, self._safe, self._age(self._panel, now))
        return Layout(self._pond + self.canvas.strokes, moving)

    def lay_out_ahead(self, now: float) -> list[Stroke]:
        """What the board thinks that the next move may need."""
        steady = self.canvas.parts
        self.canvas.start_frame()
        if play := self.playing and self.screen.play:
            self._board_of(play).draw_ahead(self._scene(play, now))
        self.canvas.parts = steady  # or the next frame would be laid out from nothing
        return self.canvas.strokes

    def lay_out_headline(self) -> list[Stroke]:
        self.canvas.start_frame()
        draw_message(self.canvas, self.screen, self._safe)
        return self._pond + self.canvas.strokes

    def give_up_board(self) -> bool:
        """Puts the tableau in the place of the game's own. Returns whether there was one."""
        if not self.playing or isinstance(self._board, TableauBoard):
            return False
        self._board, self._backdrop, self._views = TableauBoard(self.canvas), self._pond, None
        return True

    def _age(self, since: _Since, now: float) -> float:
        return math.inf if self.screen.preferences.reduced_motion else now - since.moment

    def _board_of(self, play: Play) -> Board[Any]:
        if self._board is None:
            name = self._games[play.game].board if play.game in self._games else ""
            self._board = resolve_name(name)(self.canvas) if name else TableauBoard(self.canvas)
            self.canvas.start_frame()
            self._board.draw_backdrop(self._area)
            self._backdrop = self.canvas.strokes or self._pond
        return self._board

    def _scene(self, play: Play, now: float) -> Scene[Any]:
        screen, beat, age = self.screen, play.beat, self._age(self._beat, now)
        if self._views is None:
            self._views = (play.view, play.view) if isinstance(self._board, TableauBoard) else self._read_views(play)
        return Scene(
            self._area,
            play,
            *self._views,
            event=beat.event if beat else None,
            progress=clamp(age / beat.seconds) if beat and beat.seconds else 1,
            asking=screen.asking,
            shaking=screen.shaking and not screen.preferences.reduced_motion,
            seconds=now,
            looking=screen.looking,
            large=self.canvas.large,
            rested=0 if beat and age < math.inf else age,
        )

    def _read_views(self, play: Play) -> tuple[Any, Any]:
        """Views that came through the socket are plain JSON."""
        shape = self._games[play.game].rules.view_type
        view = msgspec.convert(play.view, shape, str_keys=True)
        return view, msgspec.convert(play.beat.before, shape, str_keys=True) if play.beat else view

    def _draw_game(self, board: Board[Any], scene: Scene[Any]) -> bool:
        screen, canvas = self.screen, self.canvas
        with canvas.clipped(scene.area.inflate(128, 96)):
            moving = board.draw(scene)
        moving = board.draw_over(scene) or moving or scene.progress < 1 or scene.shaking
        drawn = {target.key for target in canvas.targets}
        offers = scene.offers
        on_board = bool(offers) and all(choice.key in drawn for choice in offers)
        if screen.asking and screen.asking.prompt.simple and offers and not on_board:
            draw_tray_of_cards(canvas, screen.asking, offers, cut_bottom(scene.area, _SIMPLE_HEIGHT)[0])
            on_board = True
        bar.draw_bar(canvas, screen, self._bar, on_board)
        notices.draw_tab(canvas, screen, self._bar)
        return moving


def _names_on(screen: Screen) -> list[Text | str]:
    asking = screen.asking
    panel = asking.panel if asking else None
    if asking and asking.layout == "faces":
        return [choice.label for choice in asking.prompt.choices]
    if isinstance(panel, Ranking):
        return [rank.player.name for rank in panel.ranks]
    players = panel.players if isinstance(panel, Seating | Podium) else screen.play.players if screen.play else ()
    return [player.name for player in players]
