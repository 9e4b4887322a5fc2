"""Quackville on the TV: the towns above, and beneath them the dice and the market."""

from companion.display.board import Board, Scene
from companion.games.quackville.board.flights import MAKES_ROOM, draw_flights, view_from
from companion.games.quackville.board.market import draw_market
from companion.games.quackville.board.plan import plan_board
from companion.games.quackville.board.stage import draw_stage
from companion.games.quackville.board.towns import draw_towns
from companion.games.quackville.rules.state import State


class QuackvilleBoard(Board[State]):
    def draw(self, scene: Scene[State]) -> bool:
        plan = plan_board(scene.area, view_from(scene, MAKES_ROOM))
        draw_towns(self.canvas, scene, plan)
        draw_market(self.canvas, scene, plan)
        draw_stage(self.canvas, scene, plan.stage)
        draw_flights(self.canvas, scene, plan)
        return False
