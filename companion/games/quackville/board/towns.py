"""Each town: its owner and purse, landmarks on the hill, and buildings in the meadow."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from companion.core.panels import Player
from companion.display.board import Scene
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import pulse, span
from companion.display.kit.palette import ALARM, BEAK, INK, PAPER, SUN, WHITE, mix
from companion.display.kit.pieces import name_tag, pill
from companion.games.quackville.board.flights import LANDS, purses, view_from
from companion.games.quackville.board.marks import plate, symbol
from companion.games.quackville.board.plan import TOWN_GAP, Plan, TownPlan, plate_centre
from companion.games.quackville.rules.cards import BUILDINGS, COLOURS, LANDMARKS, picture
from companion.games.quackville.rules.payout import payments
from companion.games.quackville.rules.state import State, Town

_SKY, _FAR_HILLS, _MEADOW = "#e2f4f7", "#bfe3b0", "#e4f2c4"
_HILLS = (
    f'<path d="M0 18Q14 0 30 12T62 10T100 8V40H0Z" fill="{_FAR_HILLS}"/>'
    f'<path d="M0 32Q25 20 50 26T100 26V40H0Z" fill="{_MEADOW}"/>'
)
_LANE = "#f3e2b8"
_CLOUD = f'<path d="M10 25a9 9 0 0 1 2-17a13 13 0 0 1 24-1a9 9 0 0 1 13 3a7.5 7.5 0 0 1 2 15Z" fill="{WHITE}"/>'
_FLOWER = (
    '<path d="M12 23V10M11 23L5 15M13 23l6-8" stroke="#9ccb80" stroke-width="2.5" stroke-linecap="round"/>'
    f'<circle cx="12" cy="7" r="5.5" fill="{WHITE}"/><circle cx="12" cy="7" r="2.5" fill="{SUN}"/>'
)
_FLOWERS = ((0.06, 0.3), (0.94, 0.42), (0.1, 0.88), (0.88, 0.9), (0.82, 0.2))
_RADIUS = 26


class _Marks(NamedTuple):
    turn: bool
    crown: bool
    lit: tuple[str, ...]


def draw_towns(canvas: Canvas, scene: Scene[State], plan: Plan) -> None:
    event = scene.event
    view = view_from(scene, LANDS)
    built = [len(town.landmarks) for town in view.players]
    leader = built.index(max(built)) if built.count(max(built)) == 1 else None
    set_off = _set_off(scene)
    for seat, (town, player, place) in enumerate(zip(view.players, scene.players, plan.towns, strict=True)):
        marks = _Marks(seat == view.turn, seat == leader, tuple(card for owner, card in set_off if owner == seat))
        _town(canvas, seat, replace(town, coins=0), replace(player, note=None), place, marks)
    shown = purses(scene)
    for seat, (purse, place) in enumerate(zip(shown, plan.towns, strict=True)):
        canvas.layer(("purse", seat), purse.coins, place.purse, partial(_purse, canvas, place.purse, purse.coins))
    if event and event.kind == "pay":
        seat, card_id = event.data["payee"], event.data["card"]
        zoom = 1.12 + 0.28 * pulse(span(scene.progress, 0, 0.5))
        _glow(canvas, view.players[seat], card_id, plan.towns[seat].places[card_id], zoom)
    for purse, place in zip(shown, plan.towns, strict=True):
        if purse.change:
            _change(canvas, place.purse, purse.change)


def _town(canvas: Canvas, seat: int, town: Town, player: Player, plan: TownPlan, marks: _Marks) -> None:
    """The marks change with every turn, so they stay out of the layer."""
    room = plan.rect.inflate(TOWN_GAP - 2, 38).move(0, -6)
    canvas.layer(("town", seat), (town, player, plan), room, partial(_paint, canvas, town, player, plan))
    if marks.turn:
        _mark_turn(canvas, plan.rect)
    if marks.crown:
        canvas.picture("crown", around((plan.name.x + 12, plan.name.y - 4), 44), angle=24)
    for card_id in marks.lit:
        _glow(canvas, town, card_id, plan.places[card_id], 1)


def _purse(canvas: Canvas, rect: Rect, coins: int) -> None:
    canvas.box(rect.inflate(0, -6), WHITE, rect.h / 2)
    canvas.picture("coin", around((rect.x + rect.h * 0.45, rect.centery), rect.h * 0.76))
    digits = Rect(rect.x + rect.h * 0.84, rect.y, rect.w - rect.h * 0.84 - 6, rect.h)
    canvas.text(str(coins), digits, 44, weight=HEAVY, align="center", lines=1, may_cut=True)


def _change(canvas: Canvas, purse: Rect, change: int) -> None:
    text, colour = f"{change:+}".replace("-", "−"), COLOURS["green"] if change > 0 else ALARM
    size = canvas.measure(text, 40) + 48, 72
    chip = canvas.sprite(("change", change), size, lambda rect: pill(canvas, text, rect.center, colour, 40))
    canvas.stamp(chip, (purse.centerx + 8, purse.bottom + 24))


def _paint(canvas: Canvas, town: Town, player: Player, plan: TownPlan) -> None:
    rect, meadow = plan.rect, plan.meadow
    canvas.box(rect.move(0, 7), mix(player.colour, INK, 0.35), _RADIUS)
    canvas.box(rect, _SKY, _RADIUS)
    canvas.box(meadow, _MEADOW, _RADIUS)
    canvas.box((meadow.x, meadow.y, meadow.w, 2 * _RADIUS), _MEADOW, 0)
    hills = plan.places["arcade"].h * 0.7
    canvas.svg(_HILLS, (0, 0, 100, 40), (rect.x + 2, meadow.y - hills + 3, rect.w - 4, hills))
    _scenery(canvas, plan)
    canvas.box(rect, player.colour, _RADIUS, width=4)
    name_tag(canvas, player, plan.name, 40)
    for card_id, place in plan.places.items():
        if card_id in LANDMARKS:
            canvas.picture(picture(card_id), place, opacity=1 if town.count(card_id) else 0.26)
        elif town.count(card_id):
            _building(canvas, town, card_id, place)


def _scenery(canvas: Canvas, plan: TownPlan) -> None:
    rect = plan.rect
    if rect.w > 500:
        canvas.svg(_CLOUD, (0, 0, 60, 26), (plan.purse.x - 130, rect.y + 22, 96, 42))
    for across, down in _FLOWERS:
        spot = rect.x + rect.w * across, plan.meadow.y + plan.meadow.h * down
        canvas.svg(_FLOWER, (0, 0, 24, 24), around(spot, 26))
    for y in {plate_centre(place)[1] for card_id, place in plan.places.items() if card_id in BUILDINGS}:
        canvas.box((rect.x + 2, y - 12, rect.w - 4, 24), _LANE, 0)


def _building(canvas: Canvas, town: Town, card_id: str, place: Rect, zoom: float = 1) -> None:
    card, count = BUILDINGS[card_id], town.count(card_id)
    canvas.picture(picture(card_id), place, zoom=zoom)
    plate(canvas, card, plate_centre(place))
    symbol(canvas, card, (place.x + 8, place.y + 12))
    if count > 1:
        corner = Rect(place.right - 34, place.y, 38, 30)
        canvas.text(f"×{count}", corner, 28, INK, weight=HEAVY, align="center", outline=WHITE, lines=1)


def _mark_turn(canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect.inflate(14, 18).move(0, 2), SUN, _RADIUS + 7, width=11)
    x, y = rect.centerx, rect.top - 4
    canvas.polygon([(x - 16, y - 12), (x + 16, y - 12), (x, y + 8)], INK, rounding=6)
    canvas.polygon([(x - 16, y - 12), (x + 16, y - 12), (x, y + 8)], SUN, rounding=3)


def _set_off(scene: Scene[State]) -> list[tuple[int, str]]:
    """The cards that the dice on the table work, until something else happens."""
    event, view = scene.event, scene.view
    if (event and event.kind not in ("dice", "pay")) or view.phase not in ("keep", "buy"):
        return []
    return sorted({(payment.payee, payment.card) for payment, _ in payments(view, sum(view.dice))})


def _glow(canvas: Canvas, town: Town, card_id: str, place: Rect, zoom: float) -> None:
    halo = place.inflate(8, 34).move(0, 13)
    if zoom > 1:
        halo.inflate_ip(place.w * 0.2, place.h * 0.2)
    canvas.box(halo, SUN if zoom > 1 else mix(SUN, PAPER, 0.45), 16)
    canvas.box(halo, BEAK, 16, width=4 if zoom > 1 else 2)
    _building(canvas, town, card_id, place, zoom)
