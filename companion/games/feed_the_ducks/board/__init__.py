"""Feed the Ducks on the TV: the pond in the middle, and a panel for each player around it."""

from pygame import Rect, Vector2

from companion.core.screen import Asking
from companion.display.board import Board, Scene
from companion.display.kit.layout import around
from companion.display.kit.motion import ease_out, fly, span
from companion.display.kit.palette import PAPER
from companion.display.kit.pieces import cursor_ring, pointing_hand
from companion.games.feed_the_ducks.board.ducks import LANDED, Ducks
from companion.games.feed_the_ducks.board.flocks import draw_flocks
from companion.games.feed_the_ducks.board.keepers import draw_keeper, draw_keeper_ahead, hand_of
from companion.games.feed_the_ducks.board.panels import draw_panel
from companion.games.feed_the_ducks.board.pieces import CRUMB
from companion.games.feed_the_ducks.board.plan import Plan, make_plan
from companion.games.feed_the_ducks.board.sight import read_sight
from companion.games.feed_the_ducks.board.water import draw_lanes, draw_marks, draw_pond
from companion.games.feed_the_ducks.presenter.prompts import WHOLE_POND, flock_key
from companion.games.feed_the_ducks.presenter.words import art
from companion.games.feed_the_ducks.rules import drop_action
from companion.games.feed_the_ducks.rules.pond import drops
from companion.games.feed_the_ducks.rules.state import State

_STARS = 14


class DuckBoard(Board[State]):
    def draw(self, scene: Scene[State]) -> bool:
        canvas, plan = self.canvas, make_plan(scene.area, len(scene.players), scene.large)
        sight = read_sight(scene, canvas.preferences.hints)
        draw_pond(canvas, plan)
        draw_marks(canvas, plan, sight)
        draw_flocks(canvas, plan, sight)
        draw_lanes(canvas, plan, sight)
        Ducks(canvas, plan, scene, sight).draw()
        for seat, rect in enumerate(plan.panels):
            draw_panel(canvas, rect, seat, scene, sight)
            draw_keeper(canvas, rect, seat, scene)
            canvas.target(flock_key(seat), rect)
        if scene.event and scene.event.kind == "drop" and scene.view.crumb is not None and scene.progress < LANDED:
            hand = hand_of(canvas, plan.panels[scene.event.data["seat"]])
            place = fly(hand, plan.at(scene.view.crumb), scene.progress / LANDED, plan.row)
            canvas.picture(CRUMB, around(place, plan.duck_size * 0.72), tilt=scene.progress / LANDED * 360)
        self._offer(plan, scene)
        if scene.event and scene.event.kind == "win":
            self._celebrate(plan, scene.view, scene.progress)
        return scene.lively

    def draw_ahead(self, scene: Scene[State]) -> None:
        plan = make_plan(scene.area, len(scene.players), scene.large)
        for rect, player in zip(plan.panels, scene.players, strict=True):
            draw_keeper_ahead(self.canvas, rect, player)

    def _offer(self, plan: Plan, scene: Scene[State]) -> None:
        """Mouse targets, and the hand of a hint."""
        if scene.asking is None:
            return
        for key, cell in _cells_on_offer(scene.view, scene.asking).items():
            self.canvas.target(key, around(plan.at(cell), plan.column, plan.row))
            if key == scene.asking.hinted:
                pointing_hand(self.canvas, plan.at(cell), plan.row * 0.9)
        if scene.asking.prompt.simple:
            self._offer_whole_pond(plan.corner, scene.asking)

    def _offer_whole_pond(self, rect: Rect, asking: Asking) -> None:
        self.canvas.card(rect, PAPER, 28)
        self.canvas.picture(art("whole_pond"), rect.inflate(-16, -16))
        self.canvas.target(WHOLE_POND, rect)
        if asking.choice and asking.choice.key == WHOLE_POND:
            cursor_ring(self.canvas, rect, 28)
        if asking.hinted == WHOLE_POND:
            pointing_hand(self.canvas, rect.midtop)

    def _celebrate(self, plan: Plan, view: State, progress: float) -> None:
        flock = view.flocks[view.united[0]]
        middle = sum((plan.at(cell) for cell in flock), Vector2()) / len(flock)
        for star in range(_STARS):
            flown = span(progress, star % 3 * 0.2, 0.55 + star % 3 * 0.2)
            if 0 < flown < 1:
                place = middle + Vector2(0, -plan.row * (1.2 + 2.2 * ease_out(flown))).rotate(star * 360 / _STARS)
                self.canvas.picture("star", around(place, plan.row * 0.6), zoom=round(min(1, 3 - 3 * flown) * 5) / 5)


def _cells_on_offer(view: State, asking: Asking) -> dict[str, int]:
    """By the keys that choose them. While a drop is staged, a click on another cell stages that one."""
    if asking.purpose == "staged" and view.phase == "drop":
        return {drop_action(cell): cell for cell in drops(view.pond, view.crumb)}
    aimed = (choice for choice in asking.prompt.choices if choice.opens or (choice.action and view.phase == "drop"))
    return {choice.key: choice.preview["cell"] for choice in aimed if "cell" in choice.preview}
