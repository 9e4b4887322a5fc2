"""A player's panel: their animal, name and score, what they won last, and whether they have chosen."""

from pygame import Rect, Vector2

from companion.core.sums import as_gain, signed
from companion.core.text import Text
from companion.display.kit import pieces
from companion.display.kit.bodies import body, hands, idle_pose, react
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import overshoot, span
from companion.display.kit.palette import PAPER_SHADE, SOFT_INK, SUN
from companion.display.kit.steady import steady
from companion.games.hick_hack.board.moment import FED, Moment
from companion.games.hick_hack.board.places import BODY, Places
from companion.games.hick_hack.shared.telling import gains


@steady
def draw_panel(canvas: Canvas, places: Places, seat: int, name: str, score: int, footnote: Text | None) -> None:
    canvas.card(places.panels[seat])
    canvas.text(name, places.name(seat), 38, lines=1, may_cut=True)
    figure = places.score(seat).move(0, 0 if footnote else 6)
    canvas.text(signed(score), figure, 84, weight=HEAVY, lines=1)
    if footnote:
        canvas.text(footnote, (figure.x, figure.bottom - 2, figure.w, 34), 28, SOFT_INK, lines=1)


def draw_player(moment: Moment, seat: int) -> None:
    canvas, view, scene, panel = moment.canvas, moment.view, moment.scene, moment.places.panels[seat]
    if seat in _in_turn(moment):
        pieces.turn_marker(canvas, panel, side="top", size=56)
    _draw_body(moment, seat)
    scored = moment.scored
    if seat in scored.leaders and len(scored.leaders) < len(scene.players):
        canvas.picture("crown", around((panel.right - 22, panel.y + 4), 64), angle=-18)
    done = [visit for visit in scored.visits if visit.seat == seat and (visit.fate != "waiting" or visit.food)]
    if done and view.phase != "reveal":
        new = any(visit.seat == seat for visit, _ in moment.changes()) and moment.progress >= FED
        zoom = overshoot(span(moment.progress, FED, 0.95)) if new else 1
        beside_score = panel.w >= 340
        centre = (
            Vector2(panel.right - 52, panel.y + 96) if beside_score else Vector2(panel.right - 44, panel.bottom - 6)
        )
        draw_gain(moment, gains(done, view)[seat], centre, zoom)


def _draw_body(moment: Moment, seat: int) -> None:
    """Whoever has chosen holds their card, face down."""
    canvas, scene, feet = moment.canvas, moment.scene, moment.places.feet(seat)
    player = scene.players[seat]
    if moment.view.phase == "choose" and moment.view.has_chosen[seat]:
        body(canvas, player, feet, BODY, "carry_2")
        canvas.picture("hick_hack/card_back", around(hands(feet, BODY) + Vector2(-14, 6), 57, 76), angle=-12)
    elif moment.kind == "throw" and scene.event and seat in scene.event.data["seats"]:
        body(canvas, player, feet, BODY, "shake")
    elif player.mood and not (moment.changes() and moment.progress < 0.35):
        react(canvas, player, feet, BODY, player.mood, span(moment.progress, 0.7, 1))
    else:
        body(canvas, player, feet, BODY, idle_pose(scene.rested, seat, _in_turn(moment) == (seat,)))
    pieces.holder_mark(canvas, player, feet + Vector2(-42, -18), 46)


def draw_gain(moment: Moment, gain: int, centre: Vector2, zoom: float = 1, size: int = 40) -> None:
    def paint(rect: Rect) -> None:
        pieces.pill(moment.canvas, as_gain(gain), rect.center, SUN if gain > 0 else PAPER_SHADE, size)

    moment.stamp(("gain", gain, size), (200, 96), paint, centre, zoom=zoom)


def _in_turn(moment: Moment) -> tuple[int, ...]:
    """Whoever has the box or is called to it; else all who have yet to choose."""
    scene = moment.scene
    asked = scene.asking.seat if scene.asking else None
    if scene.looking is not None:
        return (scene.looking,)
    if asked is not None and asked in scene.play.waiting:
        return (asked,)
    return () if scene.event else scene.play.waiting
