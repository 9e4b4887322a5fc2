"""What one frame shows, worked out once from the scene for all parts of the board."""

from typing import NamedTuple

from companion.core.panels import Mood
from companion.display.board import Scene
from companion.games.quackville.board.plan import Plan, plan_board
from companion.games.quackville.presenter.recap import Recap, changes, payments_in, read_recap
from companion.games.quackville.rules.cards import BUILDINGS, DIE_FACES
from companion.games.quackville.rules.payout import Payment, payments
from companion.games.quackville.rules.state import State

BUILT = 0.8  # the progress of a purchase at which the card stands in its street


class Show(NamedTuple):
    scene: Scene[State]
    plan: Plan
    towns: State  # as they stand: a card that is still in the air is not in them
    recap: Recap  # with the Lighthouse, what keeping the throw would pay
    flying: tuple[Payment, ...]  # the part of the recap that this beat shows
    card: str  # the one under the cursor, or being bought

    @property
    def kind(self) -> str:
        return self.scene.event.kind if self.scene.event else ""

    @property
    def viewer(self) -> int:
        """The seat for whom the market is drawn."""
        asking = self.scene.asking
        return asking.seat if asking and asking.seat is not None else self.scene.view.turn

    def mood(self, seat: int) -> Mood:
        """An animal keeps its face for as long as the throw stays on show."""
        change = changes(self.recap.payments).get(seat, 0)
        return self.scene.players[seat].mood or ("cheer" if change > 0 else "wince" if change < 0 else "")


def read_scene(scene: Scene[State]) -> Show:
    event, view, beat = scene.event, scene.view, scene.play.beat
    buying = event is not None and event.kind in ("buy", "landmark")
    card = event.data["card"] if event and buying else scene.choice.preview.get("card", "") if scene.choice else ""
    recap = read_recap(scene.play.recap)
    if view.phase == "keep" and not event:
        recap = recap._replace(payments=tuple(payment for payment, _ in payments(view, sum(view.dice))))
    half = None
    if scene.large:
        thrown = event.data["dice"] if event and event.kind == "tumble" else recap.dice
        half = int((BUILDINGS[card].rolls[0] if card in BUILDINGS else sum(thrown)) > DIE_FACES)
    towns = scene.before if buying and scene.progress < BUILT else view
    flying = payments_in(beat.events or (beat.event,)) if beat else ()
    return Show(scene, plan_board(scene.area, len(view.players), half), towns, recap, flying, card)
