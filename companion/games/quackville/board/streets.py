"""Each town as a street: its owner and purse, a lot for every building, and a hill for its landmarks."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from pygame import Rect, Vector2

from companion.core.panels import Mood, Player
from companion.core.text import Text
from companion.display.kit.canvas import HEAVY, Align, Canvas
from companion.display.kit.layout import around, cut_top
from companion.display.kit.motion import span
from companion.display.kit.palette import INK, SUN, WHITE, mix
from companion.display.kit.pieces import badge, turn_marker
from companion.display.kit.steady import steady
from companion.games.quackville.board.plan import TALL, Street
from companion.games.quackville.board.show import Show
from companion.games.quackville.rules.cards import LANDMARKS, picture
from companion.games.quackville.rules.state import State, Town

_MEADOW, _ROAD, _POND, _PAD = "#d5ebb0", "#f3e2b8", "#2b7f98", "#1d6078"
_TUFT = '<path d="M12 23V9M10 23L4 13M14 23l6-10" stroke="#a9d384" stroke-width="3" stroke-linecap="round"/>'
_FLOWER = f'{_TUFT}<circle cx="12" cy="7" r="5.5" fill="#f4fbe6"/><circle cx="12" cy="7" r="2.5" fill="#ffe08a"/>'
_RADIUS = 22
_COINS_LEAVE, _COINS_LAND = (0.05, 0.35), (0.6, 0.95)


def draw_streets(canvas: Canvas, show: Show) -> None:
    for street, player, town in zip(show.plan.streets, show.scene.players, show.towns.players, strict=True):
        _street(canvas, street, player.name, player.colour, town.landmarks, show.plan.large)


def draw_buildings(canvas: Canvas, show: Show) -> None:
    for street, town in zip(show.plan.streets, show.towns.players, strict=True):
        _houses(canvas, street, town.buildings)


def draw_owners(canvas: Canvas, show: Show) -> None:
    scene, view, large = show.scene, show.towns, show.plan.large
    turn_marker(canvas, show.plan.streets[view.turn].rect.inflate(-4, -4), _RADIUS - 2, size=64)
    for seat, street in enumerate(show.plan.streets):
        moved = scene.progress if scene.players[seat].mood else 1
        _face(canvas, street, large, scene.players[seat], show.mood(seat), moved)
        _purse(canvas, street, large, _coins(show, seat))
        if len(view.players[seat].landmarks) == view.goal - 1:
            canvas.picture(picture("finish_flag"), _next_plot(view.players[seat], street).scale_by(0.8))
    if (ahead := leader(view)) is not None:
        face = _owner(show.plan.streets[ahead], large).face
        canvas.picture("crown", around(face.topleft + Vector2(0.2, 0.04) * face.w, face.w * 0.56), angle=24)


def leader(view: State) -> int | None:
    """The one town that is ahead, once it has a landmark."""
    merits = [town.merit for town in view.players]
    best = max(merits)
    return merits.index(best) if best[0] and merits.count(best) == 1 else None


def purse_centre(show: Show, seat: int) -> Vector2:
    return Vector2(_owner(show.plan.streets[seat], show.plan.large).coin.center)


class _Owner(NamedTuple):
    face: Rect
    name: Rect
    coin: Rect
    coins: Rect


def _owner(street: Street, large: bool) -> _Owner:
    panel = street.owner.inflate(-16, -8)
    if street.rect.h >= TALL:
        size = min(panel.h - 50, panel.w - 104)
        face = Rect(panel.x, panel.centery - (size + 48) // 2, size, size)
        purse = Rect(face.right, face.centery - 56, panel.right - face.right, 120)
        coin, coins = cut_top(purse, 52)
        return _Owner(face, Rect(panel.x + 4, face.bottom + 2, panel.w, 46), around(coin.center, 52), coins)
    size = min(panel.h, 108 if large else 92)
    face = Rect(panel.x, panel.centery - size // 2, size, size)
    line = 38 if large else 32
    name = Rect(face.right + 8, panel.centery - line - 7, panel.right - face.right + 2, line)
    coin = Rect(name.x, name.bottom + 3, 46, 46)
    return _Owner(face, name, coin, Rect(coin.right + 6, name.bottom - 2, name.w - 52, 56))


def _coins(show: Show, seat: int) -> int:
    """A purse goes down as coins leave it, and up as they land."""
    old, new = show.scene.before.players[seat].coins, show.scene.view.players[seat].coins
    return old + int(
        (new - old) * round(100 * span(show.scene.progress, *(_COINS_LAND if new > old else _COINS_LEAVE))) // 100
    )


@steady
def _street(canvas: Canvas, street: Street, name: Text | str, colour: str, built: tuple[str, ...], large: bool) -> None:
    ground = street, name, colour, large
    canvas.layer(("street", street.road), ground, street.rect, partial(_ground, canvas, *ground))
    for card_id in built:
        _landmark(canvas, card_id, street.places[card_id])


@steady
def _houses(canvas: Canvas, street: Street, buildings: Mapping[str, int]) -> None:
    for card_id, count in buildings.items():
        if place := street.places.get(card_id):
            house = canvas.sprite((card_id, count), place.size, partial(_house, canvas, card_id, count))
            canvas.stamp(house, place.center)


@steady
def _face(canvas: Canvas, street: Street, large: bool, player: Player, mood: Mood, progress: float) -> None:
    face = _owner(street, large).face
    badge(canvas, player, face.center, face.w, mood, progress)


@steady
def _purse(canvas: Canvas, street: Street, large: bool, coins: int) -> None:
    face, name, _, digits = _owner(street, large)
    align: Align = "center" if name.y > face.centery else "left"
    canvas.text(str(coins), digits, digits.h - 4, weight=HEAVY, align=align, lines=1, may_cut=True)


def _ground(canvas: Canvas, street: Street, owner: Text | str, colour: str, large: bool) -> None:
    """A meadow that ends at the water, where a lily pad waits for each landmark."""
    rect, shore = street.rect, street.places["boat_dock"].x - 6
    canvas.box(rect, _POND, _RADIUS)
    canvas.box((rect.x, rect.y, shore - rect.x, rect.h), _MEADOW, _RADIUS)
    canvas.box((rect.x + _RADIUS, street.road - 11, shore - rect.x - _RADIUS, 22), _ROAD, 0)
    for index, (card_id, place) in enumerate(street.places.items()):
        if card_id in LANDMARKS:
            canvas.disc(place.center, place.w / 2 - 3, _PAD)
            canvas.picture(picture(card_id), place.scale_by(0.72), opacity=0.25)
        else:
            spot = around((place.centerx + (index % 3 - 1) * 6, place.bottom - place.h * 0.4), place.w * 0.3)
            canvas.svg(_FLOWER if index % 3 else _TUFT, (0, 0, 24, 24), spot)
    canvas.box(street.owner.union(street.takings).inflate(-6, 0).move(-3, 0), mix(colour, WHITE, 0.78), _RADIUS)
    face, name, coin, _ = _owner(street, large)
    align: Align = "center" if name.y > face.centery else "left"
    canvas.text(owner, name, name.h - 2, align=align, lines=1, may_cut=True)
    canvas.picture("coin", coin)


def _landmark(canvas: Canvas, card_id: str, place: Rect) -> None:
    def paint(rect: Rect) -> None:
        canvas.disc(rect.center, rect.w / 2, WHITE)
        canvas.disc(rect.center, rect.w / 2 - 4, SUN)
        canvas.picture(picture(card_id), rect.scale_by(0.96))

    canvas.stamp(canvas.sprite(("built", card_id), place.size, paint), place.center)


def _house(canvas: Canvas, card_id: str, count: int, rect: Rect) -> None:
    canvas.picture(picture(card_id), rect)
    if count > 1:
        size = 32 if rect.w > 100 else 28
        tag = Rect(0, 0, min(rect.w, canvas.text_size(size) * 1.5), canvas.text_size(size) + 2).move_to(
            bottomright=rect.bottomright
        )
        canvas.box(tag, INK, 12)
        canvas.text(f"×{count}", tag, size, WHITE, weight=HEAVY, align="center", lines=1)


def _next_plot(town: Town, street: Street) -> Rect:
    return next(street.places[card_id] for card_id in LANDMARKS if card_id not in town.landmarks)
