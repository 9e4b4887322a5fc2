"""What moves across the board: coins, a bought card and a rising landmark."""

from typing import NamedTuple

from pygame import Rect, Vector2
from pygame.typing import Point

from companion.display.board import Scene
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import ease, ease_out, fly, pulse, span
from companion.games.quackville.board.plan import Plan, TownPlan
from companion.games.quackville.rules.cards import picture
from companion.games.quackville.rules.state import State

# A purchase happens step by step, so that no frame has to paint everything anew. These are shares of its beat.
MAKES_ROOM, LEAVES, LANDS = 0.05, 0.1, 0.8
_MOST_COINS = 10
_FLIGHT = 0.5
_STARS = 8


class Purse(NamedTuple):
    coins: int
    change: int  # what this beat does to it, or what keeping the throw would


def view_from(scene: Scene[State], step: float) -> State:
    """The view before a purchase until its beat reaches this step."""
    buying = scene.event and scene.event.kind in ("buy", "landmark")
    return scene.before if buying and scene.progress < step else scene.view


def purses(scene: Scene[State]) -> list[Purse]:
    """A purse goes down as coins leave it, and up as they land."""
    promised = scene.choice.preview.get("gains") if scene.choice else None
    shown = []
    for seat, (old, new) in enumerate(zip(scene.before.players, scene.view.players, strict=True)):
        change = new.coins - old.coins
        flights = _coin_flights(abs(change), scene.progress)
        moved = sum(flown >= 1 if change > 0 else flown > 0 for flown in flights)
        coins = old.coins + change * moved // max(1, len(flights))
        shown.append(Purse(coins, promised[seat] if promised else change))
    return shown


def draw_flights(canvas: Canvas, scene: Scene[State], plan: Plan) -> None:
    if not scene.event or "card" not in scene.event.data or scene.progress >= 1:
        return
    data, progress = scene.event.data, scene.progress
    if scene.event.kind == "pay":
        payee = plan.towns[data["payee"]]
        start = payee.places[data["card"]].midtop if data["payer"] is None else _coin_of(plan.towns[data["payer"]])
        _coins(canvas, start, _coin_of(payee), data["paid"], progress)
        return
    seat, card_id = data["seat"], data["card"]
    town, tile = plan.towns[seat], plan.tiles[card_id]
    place = town.places.get(card_id, tile)  # until the town has made room, the card has not left
    if progress < LANDS and scene.event.kind == "landmark":
        rise(canvas, card_id, place, ease(span(progress, LEAVES, LANDS - 0.1)))
    elif LEAVES <= progress < LANDS:
        flown = span(progress, LEAVES, LANDS)
        centre = fly(tile.center, place.center, flown, 60)
        canvas.picture(picture(card_id), around(centre, place.w), zoom=1 + 0.4 * pulse(flown))
    _coins(canvas, _coin_of(town), tile.center, scene.before.town.coins - scene.view.town.coins, progress)
    _sparkle(canvas, place, span(progress, LANDS - 0.15, 1))


def rise(canvas: Canvas, card_id: str, place: Rect, risen: float) -> None:
    """A landmark that comes up out of the ground."""
    if risen <= 0:
        return
    clip = canvas.surface.get_clip()
    canvas.surface.set_clip(canvas.pixels(place.union(place.move(0, -place.h))).clip(clip))
    canvas.picture(picture(card_id), place.move(0, place.h * (1 - risen)))
    canvas.surface.set_clip(clip)


def _coin_flights(amount: int, progress: float) -> list[float]:
    """How far each coin has flown. They leave one after another."""
    count = min(amount, _MOST_COINS)
    starts = [0.08 + index * min(0.1, 0.3 / count) for index in range(count)]
    return [span(progress, start, start + _FLIGHT) for start in starts]


def _coin_of(town: TownPlan) -> Point:
    return town.purse.x + town.purse.h * 0.45, town.purse.centery


def _coins(canvas: Canvas, start: Point, end: Point, amount: int, progress: float) -> None:
    """They dip on the way, since the purses are at the top of the screen."""
    for index, flown in enumerate(_coin_flights(amount, progress)):
        if 0 < flown < 1:
            centre = fly(start, end, flown, -30) + Vector2(index % 3 - 1, 0) * 44 * pulse(flown)
            canvas.picture("coin", around(centre, 54), zoom=0.72 + 0.28 * pulse(flown))


def _sparkle(canvas: Canvas, place: Rect, progress: float) -> None:
    for index in range(_STARS if 0 < progress < 1 else 0):
        offset = Vector2(0, place.w * (0.4 + 0.4 * ease_out(progress))).rotate(360 * index / _STARS)
        canvas.picture("star", around(place.center + offset, 30), zoom=pulse(progress))
