"""What a Screen shows, worked out once for all its frames and all parts of the board."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Vector2

from companion.display.board import Scene
from companion.games.quackville.board.plan import Plan, plan_board
from companion.games.quackville.presenter.recap import Recap, changes, payments_in, read_recap
from companion.games.quackville.presenter.towns import Receipt, leader, receipts
from companion.games.quackville.rules.payout import Payment, payments
from companion.games.quackville.rules.state import State
from companion.games.quackville.townscape import MOORED, Townscape, townscapes
from companion.games.quackville.townscape.lots import Lot

_TURN_ENDS = "buy", "landmark", "pass"
_RIPPLE_SECONDS = 0.03


class Luck(NamedTuple):
    """What the last throw did to one town."""

    receipts: list[Receipt]  # they stay until the next throw
    lit: set[str]  # the cards that paid, until the turn is over
    change: int  # of its purse, likewise
    fresh: bool  # the turn is not over


class Show(NamedTuple):
    scene: Scene[State]
    plan: Plan
    towns: tuple[Townscape, ...]  # after the event
    towns_before: tuple[Townscape, ...]
    lucks: tuple[Luck, ...]
    lucks_before: tuple[Luck, ...]
    ahead: int | None  # before the event
    recap: Recap  # while a throw may still be changed, with what it would pay
    flying: tuple[Payment, ...]  # the part of the recap that this beat shows
    bought: tuple[int, str] | None  # who has built what since the last throw
    kind: str  # of the event
    card: str  # the one under the cursor, or being dealt or bought

    @property
    def viewer(self) -> int:
        """The seat for whom the market is drawn."""
        asking = self.scene.asking
        return asking.seat if asking and asking.seat is not None else self.scene.view.turn

    def has_reached(self, seat: int) -> bool:
        """A beat ripples through the towns from the one whose turn it is, so that no frame has to paint them all."""
        beat, delay = self.scene.play.beat, 1 + (seat - self.scene.view.turn) % len(self.towns)
        return not beat or self.scene.progress >= min(1, _RIPPLE_SECONDS * delay / (beat.seconds or 1))

    def during(self, start: float, end: float) -> bool:
        """Whether the beat is between these points. With Less motion it is at all of them."""
        return start <= self.scene.progress < end or self.scene.rested == math.inf

    def luck(self, seat: int) -> Luck:
        return (self.lucks if self.has_reached(seat) else self.lucks_before)[seat]

    def lot(self, seat: int, card_id: str) -> Lot:
        """Where this town's card stands, from the town's origin."""
        if card_id != MOORED:
            return self.towns[seat].lot(card_id)
        island = self.plan.islands[seat]
        x, y = island.mooring.center
        return Lot(card_id, island.mooring.w, ((x - island.origin[0], y - island.origin[1]),))

    def place(self, seat: int, card_id: str, copy: int = -1) -> Vector2:
        """The middle of that copy on the screen."""
        copies = self.lot(seat, card_id).copies
        return Vector2(self.plan.islands[seat].origin) + copies[copy % len(copies)]


def read_scene(scene: Scene[State]) -> Show:
    event, view, beat = scene.event, scene.view, scene.play.beat
    shown = event.data if event else scene.choice.preview if scene.choice else {}
    recap = read_recap(scene.play.recap)
    if view.phase == "keep" and not event:
        total = shown.get("total", view.total)
        due = tuple(payment for payment, _ in payments(view, total))
        recap = Recap(view.turn, view.dice, due, total - sum(view.dice))
    plan, kind = plan_board(scene.area, len(view.players), scene.large), event.kind if event else ""
    towns = townscapes(view, plan.room)
    before = townscapes(scene.before, plan.room) if kind in ("buy", "landmark") else towns
    flying = tuple(each for each in payments_in(beat.events or (beat.event,)) if each.paid) if beat else ()
    over = view.phase not in ("keep", "buy") or any(each.kind in _TURN_ENDS for each in scene.play.recap)
    earlier = [payment for payment in recap.payments if payment not in flying]
    lucks = _lucks(view, recap.payments, flying if over else recap.payments)
    lucks_before = _lucks(view, earlier, () if over and kind not in _TURN_ENDS else earlier)
    built = (each.data for each in scene.play.recap if each.kind in ("buy", "landmark"))
    bought = next(((data["seat"], data["card"]) for data in built), None)
    card = "" if kind == "pay" else shown.get("card", "")
    return Show(
        scene, plan, towns, before, lucks, lucks_before, leader(scene.before), recap, flying, bought, kind, card
    )


def _lucks(view: State, paid: Sequence[Payment], fresh: Sequence[Payment]) -> tuple[Luck, ...]:
    def luck(seat: int) -> Luck:
        lit = {payment.card for payment in fresh if payment.owner == seat and payment.paid}
        return Luck(receipts(paid, seat), lit, changes(fresh).get(seat, 0), bool(fresh))

    return tuple(map(luck, range(len(view.players))))
