"""Quackville on the TV: a hill town for each player, side by side on one pond."""

from dataclasses import replace

from pygame import Rect

from companion.display.board import Board, Scene
from companion.display.kit.bodies import body
from companion.games.quackville.board.animals import draw_animals
from companion.games.quackville.board.choices import draw_choices
from companion.games.quackville.board.coins import draw_coins
from companion.games.quackville.board.jetties import draw_jetties, draw_receipts
from companion.games.quackville.board.market import draw_balloon, draw_market, forward
from companion.games.quackville.board.moments import draw_moment, draw_props
from companion.games.quackville.board.scenery import draw_scenery
from companion.games.quackville.board.show import Show, read_scene
from companion.games.quackville.board.throw import draw_moving_dice, draw_thrown
from companion.games.quackville.board.towns import draw_towns
from companion.games.quackville.rules.state import State


class QuackvilleBoard(Board[State]):
    _show: Show | None = None

    def draw_backdrop(self, area: Rect) -> None:
        draw_scenery(self.canvas, area)

    def draw(self, scene: Scene[State]) -> bool:
        """Nothing keeps to the board's area: the stall comes down from the top of the screen."""
        return False

    def draw_ahead(self, scene: Scene[State]) -> None:
        show, view = self._read(scene), scene.view
        island, player = show.plan.islands[view.turn], scene.players[view.turn]
        for pose in ("shake", "throw", "cheer"):
            body(self.canvas, player, island.feet, island.figure, pose)
        draw_props(self.canvas)
        if view.phase == "buy" and player.holder != "bot":
            draw_market(self.canvas, read_scene(replace(scene, before=view)), 1)

    def draw_over(self, scene: Scene[State]) -> bool:
        canvas, show = self.canvas, self._read(scene)
        draw_balloon(canvas, show)
        draw_towns(canvas, show)
        draw_jetties(canvas, show)
        draw_receipts(canvas, show)
        draw_animals(canvas, show)
        if down := forward(show):
            draw_market(canvas, show, down)
        draw_choices(canvas, show)
        draw_thrown(canvas, show, aside=down)
        draw_moment(canvas, show)
        draw_coins(canvas, show)
        draw_moving_dice(canvas, show)
        return scene.lively

    def _read(self, scene: Scene[State]) -> Show:
        if not (self._show and self._show.scene.play is scene.play and self._show.scene.asking is scene.asking):
            self._show = read_scene(scene)
        return self._show._replace(scene=scene)
