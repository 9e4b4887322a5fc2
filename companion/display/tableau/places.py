"""The players at their places, and what they stand on: a lily pad, or the jetty of a race."""

from pygame import Rect, Vector2

from companion.core.panels import Player
from companion.core.tableau import Track
from companion.display.kit.bodies import holder_mark
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around, cut_top
from companion.display.kit.palette import INK, PAPER, RIPPLE, SOFT_INK, SUN, WOOD, mix
from companion.display.kit.pieces import pill, turn_marker
from companion.display.kit.steady import steady
from companion.display.pond import lily_pad
from companion.display.tableau.layout import Place

PLANK, DARK_WOOD = "#d9a868", mix(WOOD, INK, 0.35)
_TRAY, _PLANKS = mix(WOOD, INK, 0.55), 20
_RIPPLE = f'<ellipse cx="50" cy="15" rx="46" ry="12" fill="none" stroke="{RIPPLE}" stroke-width="4" opacity=".6"/>'


@steady
def draw_ground(canvas: Canvas, place: Place, goal: int) -> None:
    if place.afloat:
        lily_pad(canvas, around(place.feet, place.size * 0.86, place.size * 0.26))
    if place.tray:
        canvas.card(place.tray, _TRAY, 22, rim=WOOD, width=8)
    if place.jetty:
        jetty, size = place.jetty, place.size
        whole = Rect(jetty.x, jetty.y - size // 2, jetty.w + 20, size // 2 + jetty.h * 3 // 2)
        within = jetty.move(-whole.x, -whole.y)
        sprite = canvas.sprite(("jetty", goal), whole.size, lambda _: _draw_jetty(canvas, within, size, goal))
        canvas.stamp(sprite, whole.center)


def _draw_jetty(canvas: Canvas, jetty: Rect, size: int, goal: int) -> None:
    for post in range(6):
        foot = _along(jetty, post / 5), jetty.bottom + jetty.h * 0.24
        canvas.svg(_RIPPLE, (0, 0, 100, 30), around(foot, jetty.h * 0.9, jetty.h * 0.27))
        canvas.box((foot[0] - jetty.h / 8, jetty.y + 8, jetty.h / 4, foot[1] - jetty.y - 4), DARK_WOOD, 8)
    canvas.box(jetty, WOOD, 12)
    deck = cut_top(jetty, jetty.h * 0.72)[0]
    canvas.box(deck, PLANK, 12)
    for plank in range(_PLANKS + 1):
        canvas.box((_along(jetty, plank / _PLANKS) - 1, deck.y, 3, deck.h), WOOD, 0)
    side = min(size * 0.62, 130)
    canvas.picture("flag", around((_along(jetty, 1) + side * 0.3, deck.centery - side * 0.42), side))
    pill(canvas, str(goal), (jetty.right - 44, jetty.bottom - 14), PAPER)


def _along(jetty: Rect, share: float) -> float:
    return jetty.x + 50 + (jetty.w - 150) * min(1, max(0, share))


def feet_of(place: Place, track: Track | None, seat: int) -> Vector2:
    if not (place.jetty and track):
        return Vector2(place.feet)
    return Vector2(_along(place.jetty, track.places[seat] / track.goal), place.feet[1])


def draw_gain(canvas: Canvas, jetty: Rect, goal: int, start: float, end: float) -> None:
    """The stretch that a player may be about to win, paved with gold."""
    left, right = _along(jetty, start / goal), _along(jetty, end / goal)
    if right > left:
        canvas.box((left, jetty.y + 4, right - left + 4, jetty.h * 0.72 - 8), SUN, 6)
        canvas.picture("coin", around((right, jetty.y + 2), min(64, jetty.h * 0.8)))


@steady
def draw_plate(canvas: Canvas, player: Player, rect: Rect, acting: bool) -> None:
    canvas.card(rect, rim=player.colour)
    name, note = (
        cut_top(rect.inflate(-24, -14), rect.h * 0.46) if player.note and rect.h > 80 else (rect.inflate(-24, -8), None)
    )
    canvas.text(player.name, name, 36, weight=HEAVY, align="center", lines=1, may_cut=True)
    if note and player.note:
        canvas.text(player.note, note, 32, SOFT_INK, align="center", lines=1, may_cut=True)
    holder_mark(canvas, player, (rect.right - 6, rect.y + 6), 44)
    if acting:
        turn_marker(canvas, rect, size=48)


@steady
def draw_column_head(canvas: Canvas, player: Player, rect: Rect, acting: bool) -> None:
    """Their name on a score sheet, on which they stand."""
    tag = rect.inflate(-6, -6)
    canvas.box(tag, INK if acting else mix(player.colour, PAPER, 0.7), 14)
    colour = PAPER if acting else INK
    canvas.text(player.name, tag.inflate(-8, 0), 36, colour, weight=HEAVY, align="center", lines=1, may_cut=True)
    holder_mark(canvas, player, (rect.right - 14, rect.y - 26), 40)
