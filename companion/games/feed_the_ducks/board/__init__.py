"""Feed the Ducks on the TV: the pond in the middle, and a panel for each player around it."""

from functools import partial

from pygame import Vector2

from companion.display.board import Board, Scene
from companion.display.kit.layout import around
from companion.display.kit.motion import ease_out, span
from companion.display.kit.pieces import pointing_hand
from companion.games.feed_the_ducks.board import water
from companion.games.feed_the_ducks.board.ducks import Ducks
from companion.games.feed_the_ducks.board.panels import draw_panel, read_standing
from companion.games.feed_the_ducks.board.plan import Plan, make_plan
from companion.games.feed_the_ducks.board.sight import Sight, read_sight
from companion.games.feed_the_ducks.presenter.prompts import flock_key
from companion.games.feed_the_ducks.rules import drop_action
from companion.games.feed_the_ducks.rules.pond import CELL_NAMED, drops
from companion.games.feed_the_ducks.rules.state import State

_STARS = 14


class DuckBoard(Board[State]):
    def draw(self, scene: Scene[State]) -> bool:
        plan, sight = make_plan(scene.area, len(scene.players)), read_sight(scene)
        dropping = scene.event is not None and scene.event.kind == "drop" and scene.progress < 1
        settled = scene.before if dropping else scene.view  # shading and scores wait for the ducks
        self.canvas.layer("pond", plan, plan.pond, partial(water.draw_pond, self.canvas, plan))
        for seat, rect in enumerate(plan.panels):
            lit = sight.flocks == (seat,) and scene.choice is not None
            standing = read_standing(scene.play, settled, seat, lit)
            self.canvas.layer(seat, standing, rect.inflate(44, 44), partial(draw_panel, self.canvas, rect, standing))
            self.canvas.target(flock_key(seat), rect)
        water.draw_marks(self.canvas, plan, settled, sight.flocks, trails=not dropping)
        Ducks(self.canvas, plan, scene).draw(sight)
        self._offer(plan, scene, sight)
        if scene.event and scene.event.kind == "win":
            self._celebrate(plan, scene.view, scene.progress)
        return False

    def _offer(self, plan: Plan, scene: Scene[State], sight: Sight) -> None:
        """Mouse targets, and the hand of a hint. While a drop is staged, a click on another cell stages that one."""
        if scene.asking is None:
            return
        size = plan.column, plan.row
        keys = [choice.key for choice in scene.asking.prompt.choices]
        if sight.staged and scene.view.phase == "drop":
            keys = [drop_action(cell) for cell in drops(scene.view.pond, scene.view.crumb)]
        for key in keys:
            verb, _, name = key.partition(" ")
            if verb in ("drop", "rim"):
                place = plan.at(CELL_NAMED[name])
                self.canvas.target(key, around(place, *size))
                if key == scene.asking.hinted:
                    pointing_hand(self.canvas, place, plan.row * 0.9)

    def _celebrate(self, plan: Plan, view: State, progress: float) -> None:
        flock = view.flocks[view.united[0]]
        middle = sum((plan.at(cell) for cell in flock), Vector2()) / len(flock)
        for star in range(_STARS):
            flown = span(progress, star % 3 * 0.2, 0.55 + star % 3 * 0.2)
            if 0 < flown < 1:
                place = middle + Vector2(0, -plan.row * (1.2 + 2.2 * ease_out(flown))).rotate(star * 360 / _STARS)
                self.canvas.picture("star", around(place, plan.row * 0.6), zoom=round(min(1, 3 - 3 * flown) * 5) / 5)
