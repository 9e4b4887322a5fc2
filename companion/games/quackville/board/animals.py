"""The animals on their jetties: they wait, throw, carry coins, cheer and sulk."""

from pygame import Vector2

from companion.core.panels import Player
from companion.display.kit.bodies import Pose, body, hands, idle_pose, react, walk
from companion.display.kit.canvas import Canvas
from companion.display.kit.dice import waiting_dice
from companion.display.kit.layout import around
from companion.display.kit.motion import fly, pulse, span
from companion.display.kit.steady import steady
from companion.games.quackville.board.errands import Errand, errand_of
from companion.games.quackville.board.plan import Island
from companion.games.quackville.board.show import Show

_LOAD = ((-13, 4), (13, 4), (0, -16))  # coins in two arms
_COIN = 46


def draw_animals(canvas: Canvas, show: Show) -> None:
    scene = show.scene
    errands = {seat: errand_of(show, seat) for seat in {each.payer for each in show.flying} if scene.progress < 1}
    for seat, (island, player) in enumerate(zip(show.plan.islands, scene.players, strict=True)):
        if seat in errands:
            continue
        if player.mood and scene.progress < 1 and show.has_reached(seat):
            react(canvas, player, island.feet, island.figure, player.mood, scene.progress)
        else:
            _stand(canvas, island, player, _pose(show, seat))
    _held(canvas, show)
    for payer, errand in errands.items():
        if payer is not None:
            _carry(canvas, show, payer, errand)


def dice_in_hand(show: Show) -> int:
    choice = show.scene.choice
    return int(choice.preview.get("dice", 1)) if choice else show.scene.view.dice_count


def _pose(show: Show, seat: int) -> Pose:
    """An animal stays glad or cross until the turn is over."""
    scene = show.scene
    acting = seat == scene.view.turn
    if acting and (scene.shaking or scene.view.phase == "dice"):
        return "throw" if show.kind == "tumble" else "shake"
    if (mood := scene.players[seat].mood) and show.has_reached(seat):
        return "cheer" if mood == "cheer" else "sulk" if mood == "wince" else "wait"
    if acting and show.kind == "buy":
        return "cheer"
    if change := show.luck(seat).change:
        return "cheer" if change > 0 else "sulk"
    waiting_for_a_person = not scene.event and scene.players[scene.view.turn].holder != "bot"
    return idle_pose(scene.rested, seat, acting) if waiting_for_a_person else "stand"


@steady
def _stand(canvas: Canvas, island: Island, player: Player, pose: Pose) -> None:
    body(canvas, player, island.feet, island.figure, pose)


def _held(canvas: Canvas, show: Show) -> None:
    """The dice that wait to be thrown, or the piggy bank of someone who saves."""
    scene, island = show.scene, show.plan.islands[show.scene.view.turn]
    hand = hands(island.feet, island.figure)
    if scene.event and show.kind == "pass" and not scene.event.data["forced"]:
        canvas.picture("piggy_bank", around(hand + Vector2(6, -40 * pulse(scene.progress)), 100))
    elif scene.view.phase == "roll" and not scene.event and not scene.shaking:
        count = dice_in_hand(show) if scene.choice else 1
        waiting_dice(canvas, count, around(hand + Vector2(4 - 14 * (count - 1), 4), 62 * count, 66))


def _carry(canvas: Canvas, show: Show, payer: int, errand: Errand) -> None:
    progress, player, size = show.scene.progress, show.scene.players[payer], show.plan.islands[payer].figure
    leg = errand.leg_at(progress)
    if leg.payee is None and progress >= leg.arrives:
        body(canvas, player, leg.end, size, "sulk")
        return
    walked = span(progress, leg.begins, leg.arrives)
    held = walk(canvas, player, leg.start, leg.end, size, walked, carrying=leg.payee is not None)
    if leg.payee is not None:
        paid = sum(each.paid for each in show.flying if (each.payer, each.payee) == (payer, leg.payee))
        heap = show.plan.islands[leg.payee].heap_top
        dropped = span(progress, *errand.handing_over(leg.payee))
        for offset in _LOAD[:paid]:
            canvas.picture("coin", around(fly(held + offset, heap, dropped, 40), _COIN))
