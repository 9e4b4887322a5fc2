"""Draws whole Screens, and keeps the little that animation needs: when the beat and the panel changed."""

import logging
import math
from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import Any

import msgspec
import pygame
from pygame import Rect, Surface

from companion.core.game import Games
from companion.core.panels import Podium, Ranking, Seating
from companion.core.screen import Play, Screen
from companion.core.text import Text
from companion.display import bar, notices
from companion.display.board import Board, Scene
from companion.display.kit.canvas import UNITS, Canvas
from companion.display.kit.layout import around, cut_bottom
from companion.display.kit.motion import clamp
from companion.display.kit.strokes import Frames
from companion.display.pages.layouts import draw_tray_of_cards
from companion.display.pages.page import draw_message, draw_page
from companion.display.plain_board import PlainBoard
from companion.display.pond import paint_pond

log = logging.getLogger(__name__)

_USUAL_MARGIN = 5
_TALLEST = 0.8  # of the width; an upright screen gets a band across its middle
_SIMPLE_HEIGHT = 440
_DIMMED = 70, 70, 70


class _Since:
    """When a value last changed."""

    def __init__(self) -> None:
        self._value: object = None
        self.moment = -math.inf

    def see(self, value: object, now: float) -> None:
        if value != self._value:
            self._value, self.moment = value, now


def _names_on(screen: Screen) -> list[Text | str]:
    asking = screen.asking
    panel = asking.panel if asking else None
    if asking and asking.layout == "faces":
        return [choice.label for choice in asking.prompt.choices]
    if isinstance(panel, Ranking):
        return [rank.player.name for rank in panel.ranks]
    players = panel.players if isinstance(panel, Seating | Podium) else screen.play.players if screen.play else ()
    return [player.name for player in players]


class Painter:
    """Call `show` with each new Screen, and `draw` for as long as it returns True.

    A `forgiving` painter puts the plain board in the place of one that raises.
    """

    canvas: Canvas
    screen: Screen
    covered = False  # see `Canvas.covered`
    changed: list[Rect]  # the pixels that the last frame painted

    def __init__(self, surface: Surface, games: Games, forgiving: bool = True) -> None:
        self.surface = surface
        self._games, self._forgiving = games, forgiving
        self.start_afresh()

    def start_afresh(self) -> None:
        """The next Screen is drawn as if it were the first."""
        self._beat, self._panel = _Since(), _Since()
        self._board: Board[Any] | None = None
        self._views: tuple[Any, Any] | None = None
        self._playing: tuple[int, str] | None = None

    def show(self, screen: Screen, now: float) -> None:
        if not hasattr(self, "canvas") or self.canvas.preferences != screen.preferences:
            self._new_canvas(screen)
        play, asking = screen.play, screen.asking
        playing = (play.id, play.game) if play and (not asking or asking.layout == "board") else None
        if playing != self._playing:
            self._playing, self._board = playing, None
            self.canvas.forget_layers()
            self._lay_backdrop(partial(paint_pond, self.canvas))
        self.screen, self._views = screen, None
        self.canvas.covered = self.covered
        self.canvas.introduce(_names_on(screen), screen.stand_ins)
        self._beat.see(play and play.beat and (play.id, play.beat.serial), now)
        self._panel.see(asking and asking.panel, now)

    def draw(self, now: float) -> bool:
        """Returns whether something is still moving."""
        screen = self.screen
        self.canvas.start_frame()
        if screen.play and self._playing:
            moving = self._draw_game(screen.play, now)
        else:
            moving = draw_page(self.canvas, screen, self._safe, self._age(self._panel, now), now)
        self.changed = self._frames.finish()
        if screen.asleep:
            self.changed = [self.surface.get_rect()]
            self._frames.spoil()
            self.surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return moving and not screen.asleep

    def draw_headline(self) -> None:
        """The least that can be shown, for when `draw` has failed."""
        self.canvas.start_frame()
        draw_message(self.canvas, self.screen, self._safe)
        self._frames.spoil()
        self.changed = self._frames.finish()

    def _new_canvas(self, screen: Screen) -> None:
        # A TV that needs a wider margin enlarges what is left, so the same layout is drawn smaller.
        clear = 1 - screen.preferences.margin / 50
        wider = max(1, (1 - _USUAL_MARGIN / 50) / clear)
        self.canvas = Canvas(self.surface, screen.preferences, self._games, (UNITS[0] * wider, UNITS[1] * wider))
        whole = self.canvas.rect
        self._safe = whole.inflate(-round(whole.w * (1 - clear)), -round(whole.h * (1 - clear)))
        self._safe = around(whole.center, self._safe.w, min(self._safe.h, self._safe.w * _TALLEST))
        self._board = None
        self._frames = self.canvas.frames = Frames(self.surface)
        self._lay_backdrop(partial(paint_pond, self.canvas))

    def _lay_backdrop(self, draw: Callable[[], None]) -> None:
        self.canvas.start_frame()
        draw()
        self._frames.keep_as_background()
        self._frames.spoil()

    def _age(self, since: _Since, now: float) -> float:
        return math.inf if self.screen.preferences.reduced_motion else now - since.moment

    def _draw_game(self, play: Play, now: float) -> bool:
        screen, canvas = self.screen, self.canvas
        bar_rect, area = cut_bottom(self._safe, bar.height(canvas), 16)
        try:
            moving = self._draw_board(play, area, now)
        except Exception:
            if not self._forgiving or isinstance(self._board, PlainBoard):
                raise
            log.exception("The board of %s failed, so the plain one takes its place", play.game)
            self._board = PlainBoard(canvas)
            canvas.forget_layers()
            self._frames.spoil()
            self.canvas.start_frame()
            moving = self._draw_board(play, area, now)
        drawn = {target.key for target in canvas.targets}
        on_board = bool(screen.asking and all(choice.key in drawn for choice in screen.asking.prompt.choices))
        if screen.asking and screen.asking.prompt.simple and not on_board:
            draw_tray_of_cards(canvas, screen.asking, cut_bottom(area, _SIMPLE_HEIGHT)[0])
            on_board = True
        bar.draw_bar(canvas, screen, bar_rect, on_board)
        notices.draw_tab(canvas, screen, bar_rect)
        return moving

    def _draw_board(self, play: Play, area: Rect, now: float) -> bool:
        screen, beat = self.screen, play.beat
        if self._board is None:
            name = self._games[play.game].board
            self._board = resolve_name(name)(self.canvas) if name else PlainBoard(self.canvas)
            self._lay_backdrop(partial(self._board.draw_backdrop, area))
        if self._views is None:
            self._views = (play.view, play.view) if isinstance(self._board, PlainBoard) else self._read_views(play)
        progress = clamp(self._age(self._beat, now) / beat.seconds) if beat and beat.seconds else 1
        shaking = screen.shaking and not screen.preferences.reduced_motion
        view, before = self._views
        event = beat.event if beat else None
        large = self.canvas.large
        rested = 0 if beat else self._age(self._beat, now)
        scene = Scene(
            area, play, view, before, event, progress, screen.asking, shaking, now, screen.looking, large, rested
        )
        self.surface.set_clip(self.canvas.pixels(area.inflate(128, 96)))
        try:
            moving = self._board.draw(scene)
        finally:
            self.surface.set_clip(None)
        return self._board.draw_over(scene) or moving or progress < 1 or shaking

    def _read_views(self, play: Play) -> tuple[Any, Any]:
        """Views that came through the socket are plain JSON."""
        shape = self._games[play.game].rules.view_type
        view = msgspec.convert(play.view, shape, str_keys=True)
        return view, msgspec.convert(play.beat.before, shape, str_keys=True) if play.beat else view
