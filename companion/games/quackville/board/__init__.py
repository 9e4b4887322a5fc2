"""Quackville on the TV: a row of stalls in dice order above a street for each town, so that a throw lights a column."""

from companion.display.board import Board, Scene
from companion.games.quackville.board.card import draw_card
from companion.games.quackville.board.corner import draw_corner, draw_few, offers_few
from companion.games.quackville.board.flights import draw_flights
from companion.games.quackville.board.market import draw_shopping, draw_stalls
from companion.games.quackville.board.moments import draw_moment, hides_the_board
from companion.games.quackville.board.show import read_scene
from companion.games.quackville.board.streets import draw_buildings, draw_owners, draw_streets
from companion.games.quackville.board.throw import draw_beam, draw_moving_dice, draw_takings, draw_thrown
from companion.games.quackville.rules.state import State


class QuackvilleBoard(Board[State]):
    def draw(self, scene: Scene[State]) -> bool:
        canvas, show = self.canvas, read_scene(scene)
        if hides_the_board(show):
            return False
        few = offers_few(show)
        draw_streets(canvas, show)
        if few:
            draw_few(canvas, show)
        else:
            draw_stalls(canvas, show)
            draw_corner(canvas, show)
        draw_beam(canvas, show, from_stalls=not few)
        draw_buildings(canvas, show)
        draw_owners(canvas, show)
        draw_takings(canvas, show)
        if not few:
            draw_thrown(canvas, show)
            draw_shopping(canvas, show)
            if show.card and scene.asking:
                draw_card(canvas, show)
        return False

    def draw_over(self, scene: Scene[State]) -> bool:
        show = read_scene(scene)
        draw_moment(self.canvas, show)
        draw_flights(self.canvas, show)
        draw_moving_dice(self.canvas, show)
        return False
