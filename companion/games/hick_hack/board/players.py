"""A player's panel: their animal, name and score, what they won last, and whether they have chosen."""

from pygame import Rect, Vector2

from companion.core.text import Text
from companion.display.kit import pieces
from companion.display.kit.canvas import HEAVY
from companion.display.kit.layout import around
from companion.display.kit.motion import overshoot, span
from companion.display.kit.palette import PAPER_SHADE, SOFT_INK, SUN
from companion.games.hick_hack.board.moment import FED, Moment
from companion.games.hick_hack.board.places import FACE
from companion.games.hick_hack.shared.telling import gains, signed


def draw_panel(moment: Moment, seat: int, footnote: Text | None) -> None:
    canvas, places, player = moment.canvas, moment.places, moment.scene.players[seat]
    panel, score = places.panels[seat], moment.scored.scores[seat]

    def paint() -> None:
        canvas.card(panel)
        canvas.text(player.name, (panel.x + 16, panel.y + 4, panel.w - 32, 52), 38, lines=1, may_cut=True)
        figure = places.score(seat).move(0, 0 if footnote else 6)
        canvas.text(str(score).replace("-", "−"), figure, 84, weight=HEAVY, lines=1)
        if footnote:
            canvas.text(footnote, (figure.x, figure.bottom - 2, figure.w, 34), 28, SOFT_INK, lines=1)

    canvas.layer(("panel", seat), (player.name, score, footnote), panel.inflate(26, 36).move(0, 3), paint)


def draw_player(moment: Moment, seat: int) -> None:
    canvas, view, scene = moment.canvas, moment.view, moment.scene
    panel, face, player = moment.places.panels[seat], moment.places.face(seat), scene.players[seat]
    if seat in _in_turn(moment):
        pieces.turn_marker(canvas, panel, side="top", size=56)
    mood = "" if moment.changes() and moment.progress < 0.35 else player.mood
    pieces.badge(canvas, player, face, FACE, mood, span(moment.progress, 0.35, 1) if mood else 1)
    scored = moment.scored
    if seat in scored.leaders and len(scored.leaders) < len(scene.players):
        canvas.picture("crown", around((panel.right - 22, panel.y + 4), 64), angle=-18)
    if view.phase == "choose" and view.has_chosen[seat]:
        canvas.picture("hick_hack/card_back", around(face + Vector2(-42, 38), 57, 76), angle=12)
    done = [visit for visit in scored.visits if visit.seat == seat and (visit.fate != "waiting" or visit.food)]
    if done and view.phase != "reveal":
        new = any(visit.seat == seat for visit, _ in moment.changes()) and moment.progress >= FED
        zoom = overshoot(span(moment.progress, FED, 0.95)) if new else 1
        beside_score = panel.w >= 300
        centre = (
            Vector2(panel.right - 52, panel.y + 96) if beside_score else Vector2(panel.right - 44, panel.bottom - 6)
        )
        draw_gain(moment, gains(done, view)[seat], centre, zoom)


def draw_gain(moment: Moment, gain: int, centre: Vector2, zoom: float = 1, size: int = 40) -> None:
    def paint(rect: Rect) -> None:
        pieces.pill(moment.canvas, signed(gain), rect.center, SUN if gain > 0 else PAPER_SHADE, size)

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
