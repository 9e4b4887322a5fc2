"""Each player's jetty: their name and stars, their heap of coins, what the last throw did to it, and their boat."""

from itertools import pairwise

from pygame import Rect

from companion.core.panels import Player
from companion.display.kit.bodies import holder_mark
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around, columns, cut_right
from companion.display.kit.motion import span
from companion.display.kit.palette import DEEP_WATER, INK, WHITE, mix
from companion.display.kit.pieces import cursor_ring, pill, turn_arrow
from companion.display.kit.steady import steady
from companion.games.quackville.board.errands import errand_of
from companion.games.quackville.board.marks import change_chip, chip_width
from companion.games.quackville.board.plan import Island
from companion.games.quackville.board.show import Show
from companion.games.quackville.board.towns import BUILT
from companion.games.quackville.presenter.towns import Receipt, ranking
from companion.games.quackville.rules.cards import picture
from companion.games.quackville.townscape import MOORED
from companion.games.quackville.townscape.heap import COIN, heap

_COINS_LEAVE, _COINS_LAND = (0.02, 0.2), (0.6, 0.92)
_COUNTING_STEPS = 4
_STAR = 34
_HEAP, _PLANKS = (140, 104), (120, 44)


def draw_jetties(canvas: Canvas, show: Show) -> None:
    scene = show.scene
    view = scene.before if scene.progress < BUILT.get(show.kind, 0) else scene.view
    ahead = show.ahead
    if ahead is not None and show.kind != "landmark":
        _crown(canvas, show, ahead)
    _footbridge(canvas, show.plan.islands)
    for seat, island in enumerate(show.plan.islands):
        built, player = view.players[seat].landmarks, scene.players[seat]
        _jetty(canvas, island, MOORED in built)
        carrying = scene.progress < 1 and any(payment.payer == seat for payment in show.flying)
        if seat == view.turn and view.phase != "market" and not carrying:
            _spotlight(canvas, island)
        _plate(canvas, island.plate, player, (len(built), view.goal), seat == view.turn, seat == ahead)
        holder_mark(canvas, player, (island.feet[0] - 50, island.feet[1] - 16), 40)
        _purse(canvas, island, _coins(show, seat))


def draw_receipts(canvas: Canvas, show: Show) -> None:
    """Beside each heap, what the last throw brought and took, and by which card. While browsing, the standings."""
    scene, looked_at = show.scene, show.scene.choice.preview if show.scene.choice else {}
    for seat, island in enumerate(show.plan.islands):
        if "standings" in looked_at:
            pill(canvas, str(ranking(scene.view).index(seat) + 1), island.receipt, size=56)
        elif lines := show.luck(seat).receipts:
            _receipts(canvas, island, scene.players[seat].colour, lines, show.luck(seat).fresh)
        if looked_at.get("town") == seat:
            cursor_ring(canvas, island.plate, island.plate.h / 2)
        if scene.asking:
            canvas.target(f"town {seat}", island.plate)


def _crown(canvas: Canvas, show: Show, seat: int) -> None:
    """Above the town, but beneath the dice and the choices about them."""
    (x, y), throw, asking = show.plan.islands[seat].origin, show.plan.throw, show.scene.asking
    choosing = asking and asking.purpose == "turn" and len(asking.prompt.choices) > 1
    crowded = throw.x < x < throw.right or (choosing and len(show.towns) > 2)
    highest = throw.bottom + 52 if crowded else throw.y + 20
    canvas.picture("crown", around((x, max(y + show.towns[seat].top - 40, highest)), 96))


def _coins(show: Show, seat: int) -> int:
    """A heap shrinks as coins leave it, and grows as they land."""
    old, new = show.scene.before.players[seat].coins, show.scene.view.players[seat].coins
    if old == new or not show.has_reached(seat):
        return old
    when = _COINS_LAND if new > old else _COINS_LEAVE
    if new > old and (carried := [each for each in show.flying if each.payee == seat and each.payer is not None]):
        when = errand_of(show, carried[0].payer).handing_over(seat)
    return old + (new - old) * int(_COUNTING_STEPS * span(show.scene.progress, *when)) // _COUNTING_STEPS


@steady
def _footbridge(canvas: Canvas, islands: tuple[Island, ...]) -> None:
    for here, there in pairwise(islands):
        for x in range(here.heap[0], there.feet[0], _PLANKS[0] - 1):
            canvas.picture(picture("scene_planks"), (x, here.feet[1] - 14, *_PLANKS))


@steady
def _jetty(canvas: Canvas, island: Island, has_boat: bool) -> None:
    (x, y), width = island.feet, (island.heap[0] - island.feet[0]) * 2.3
    canvas.picture(picture("scene_jetty"), around(((x + island.heap[0]) / 2, y - 30), width, 120))
    if has_boat:
        canvas.picture(picture(MOORED), island.mooring)


@steady
def _spotlight(canvas: Canvas, island: Island) -> None:
    (x, y), size = island.feet, island.figure
    canvas.disc((x, y - size * 0.44), size * 0.47, INK)
    canvas.disc((x, y - size * 0.44), size * 0.47 - 5, WHITE)
    turn_arrow(canvas, (x - size * 0.3, y - size * 0.44), size=76)


@steady
def _plate(canvas: Canvas, plate: Rect, player: Player, stars: tuple[int, int], acting: bool, ahead: bool) -> None:
    """`stars`: how many landmarks they have, and how many win."""
    built, goal = stars
    if acting:
        canvas.box(plate.inflate(16, 16), WHITE, plate.h)
        canvas.box(plate.inflate(6, 6), INK, plate.h)
    canvas.box(plate, player.colour, plate.h)
    row, name = cut_right(plate.inflate(-10, -10), goal * _STAR + 8)
    canvas.box(name.union(row), mix(player.colour, WHITE, 0.75), plate.h)
    canvas.box(row, DEEP_WATER, plate.h)
    for index, place in enumerate(columns(row.inflate(-8, 0), goal)):
        earned = index < built
        canvas.picture("star", around(place.center, _STAR + 6 if earned else _STAR - 8), opacity=1 if earned else 0.25)
    words = name.inflate(-20 - 24 * ahead, 10).move(2 + 12 * ahead, 0)
    canvas.text(player.name, words, 30, align="center", lines=1, may_cut=True)
    if ahead:
        canvas.picture("crown", around((plate.x + 14, plate.centery - 4), 54))


@steady
def _purse(canvas: Canvas, island: Island, coins: int) -> None:
    places, (x, y) = heap(coins), island.heap

    def paint(rect: Rect) -> None:
        for across, up in places:
            canvas.picture("coin", around((rect.centerx + across, rect.bottom + up), COIN))

    canvas.stamp(canvas.sprite(("heap", len(places)), _HEAP, paint), (x, y - _HEAP[1] / 2))
    edge = min(max((across + COIN // 2 for across, _ in places), default=0), 26)
    tag = Rect(x + edge + 2, y - 54, min(canvas.measure(str(coins), 44, HEAVY) + 22, 104), 54)
    canvas.box(tag, INK, 18)
    canvas.text(str(coins), tag.inflate(-10, 0), 44, WHITE, weight=HEAVY, align="center", lines=1, may_cut=True)


@steady
def _receipts(canvas: Canvas, island: Island, colour: str, lines: list[Receipt], fresh: bool) -> None:
    """On one slip: the cards and the sum of what was won, and then of what was lost. Old news is smaller."""
    count = sum(len(cards) for cards, _ in lines)
    art, digits = (72, 48) if count == 1 else (58, 44) if len(lines) == 1 else (50, 32)
    art, digits = (art, digits) if fresh else (44, 28)
    chips = [chip_width(canvas, coins, digits) for _, coins in lines]
    slip = around(island.receipt, count * art + sum(chips) + 20, max(art, canvas.text_size(digits) * 1.25) + 12)
    slip.x = max(slip.x, island.feet[0] + 44)
    canvas.box(slip, colour, 26)
    canvas.box(slip.inflate(-8, -8), WHITE, 22)
    left = slip.x + 10.0
    for (cards, coins), chip in zip(lines, chips, strict=True):
        for card_id in cards:
            canvas.picture(picture(card_id), around((left + art / 2, slip.centery), art - 4))
            left += art
        change_chip(canvas, coins, (left + chip / 2, slip.centery), digits)
        left += chip
