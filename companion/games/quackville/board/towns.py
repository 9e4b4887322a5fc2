"""The islands: their ground, every building, and the light on those that the last throw made pay."""

from pygame import Rect, Vector2

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import ease, pulse, span
from companion.display.kit.steady import steady
from companion.games.quackville.board.acts import draw_act
from companion.games.quackville.board.marks import number_sign
from companion.games.quackville.board.show import Show
from companion.games.quackville.rules.cards import Building, picture
from companion.games.quackville.townscape import Townscape
from companion.games.quackville.townscape.ground import DRAWINGS, OWNER, Ground, Patch
from companion.games.quackville.townscape.lots import Lot, Point

# In a purchase: when the town makes room, and when the card stands in it.
MAKES_ROOM = {"buy": (0.36, 0.62), "landmark": (0.56, 0.66)}
BUILT = {"buy": 0.72, "landmark": 0.8}
_RIPPLE = 0.04  # when all towns change their scale, each does so this much later, or one frame would paint them all
_PROUD = 1.28  # how much larger what has paid is
_MOST_ACTS = 2  # of one card in one town


def draw_towns(canvas: Canvas, show: Show) -> None:
    """What paid is drawn last and larger, so that it stands out from its town."""
    buildings, paying = show.scene.view.buildings, []
    for seat, island in enumerate(show.plan.islands):
        town, lit = _standing(show, seat), show.luck(seat).lit
        hopping = {payment.card for payment in show.flying if payment.owner == seat}
        _ground(canvas, town.ground, island.origin, show.scene.players[seat].colour)
        _lots(canvas, [lot for lot in town.lots if lot.card not in lit], island.origin, buildings, show.plan.room.sign)
        paying += [(lot, island.origin, lot.card in hopping) for lot in town.lots if lot.card in lit]
    if show.bought and show.scene.progress >= BUILT.get(show.kind, 0):
        _newest(canvas, show.lot(*show.bought), show.plan.islands[show.bought[0]].origin)
    for lot, origin, hops in paying:
        _lit(canvas, lot, origin, show.scene.progress if hops else 1, buildings.get(lot.card), show.plan.room.sign)


def _copies(canvas: Canvas, lot: Lot, origin: Point) -> None:
    """Those in the back row first."""
    name, count = picture(lot.card), len(lot.copies)
    for index in (*range(1, count, 2), *range(0, count, 2)):
        x, y = lot.copies[index]
        canvas.picture(name, around((origin[0] + x, origin[1] + y), lot.size))


def _standing(show: Show, seat: int) -> Townscape:
    """The town at this moment: during a purchase its buildings move over, and the new one is not there yet."""
    old, new, progress, buyer = show.towns_before[seat], show.towns[seat], show.scene.progress, show.scene.view.turn
    if old is new or progress >= BUILT[show.kind]:
        return new
    start, end = MAKES_ROOM[show.kind]
    if progress < start + _RIPPLE * ((seat - buyer) % len(show.towns)):
        return old
    if seat != buyer:
        return new
    were, moved = {lot.card: lot for lot in old.lots}, ease(span(progress, start, end))
    return new._replace(lots=tuple(_between(were[lot.card], lot, moved) for lot in new.lots if lot.card in were))


def _between(old: Lot, new: Lot, moved: float) -> Lot:
    def along(start: Point, end: Point) -> Point:
        x, y = Vector2(start).lerp(end, moved if old.size == new.size else 1)
        return round(x), round(y)

    sign = along(old.sign, new.sign) if old.sign and new.sign else None
    return new._replace(copies=tuple(map(along, old.copies, new.copies)), sign=sign)


@steady
def _ground(canvas: Canvas, ground: Ground, origin: Point, owner: str) -> None:
    """The hill is one picture, as coins and dice fly across it all the time."""
    whole = Rect(ground.beach[1:]).unionall([Rect(mound[:4]) for mound in ground.mounds])

    def lay(patch: Patch) -> None:
        paints = ((d, owner, 0.5) if fill == OWNER else (d, fill, 1) for d, fill in DRAWINGS[patch.drawing])
        paths = "".join(f'<path d="{d}" fill="{fill}" opacity="{opacity}"/>' for d, fill, opacity in paints)
        canvas.svg(paths, (0, 0, 100, 100), Rect(patch[1:]).move(-whole.x, -whole.y))

    def paint(_: Rect) -> None:
        lay(ground.beach)
        for mound in ground.mounds:
            canvas.box(Rect(mound[:4]).move(-whole.x, -whole.y), mound.colour, mound.radius)
        for lane in ground.lanes:
            lay(lane)

    canvas.stamp(canvas.sprite((ground.mounds, ground.lanes, owner), whole.size, paint), whole.move(origin).center)
    for name, x, y, size in ground.plants:
        canvas.picture(name, around((origin[0] + x, origin[1] + y), size))


@steady
def _lots(canvas: Canvas, lots: list[Lot], origin: Point, cards: dict[str, Building], sign: int) -> None:
    for lot in lots:
        _copies(canvas, lot, origin)
    for lot in lots:
        if lot.sign:
            number_sign(canvas, cards[lot.card], Vector2(origin) + lot.sign, sign)


@steady
def _newest(canvas: Canvas, lot: Lot, origin: Point) -> None:
    """What was just bought twinkles until the next throw."""
    for across, up, size in ((-0.4, 0.36, 0.5), (0.42, 0.46, 0.36)):
        place = Vector2(origin) + lot.copies[-1] + Vector2(across, -up) * lot.size
        canvas.picture(picture("prop_sparkle"), around(place, min(lot.size, 110) * size))


@steady
def _halo(canvas: Canvas, middles: list[Point], origin: Point, size: int) -> None:
    for name, across in (("scene_halo", 1.42), ("scene_spot", 1.1)):
        for middle in middles:
            canvas.picture(picture(name), around(Vector2(origin) + middle, size * across))


@steady
def _lit(canvas: Canvas, lot: Lot, origin: Point, progress: float, card: Building | None, sign: int) -> None:
    """In a halo. As `progress` goes to 1 they hop, one after another, and do their act."""
    size, count = round(lot.size * _PROUD) if card else lot.size, len(lot.copies)
    middles = [(x, y - (size - lot.size) // 2) for x, y in lot.copies]
    _halo(canvas, middles, origin, size)
    lifts = (round(size * 0.2 * pulse(span(progress - 0.2 * index / count, 0, 0.25))) for index in range(count))
    copies = tuple((x, y - lift) for (x, y), lift in zip(middles, lifts, strict=True))
    _copies(canvas, lot._replace(size=size, copies=copies), origin)
    if card and lot.sign:
        number_sign(canvas, card, Vector2(origin) + lot.sign, sign, lit=True)
    for middle in copies[::2][:_MOST_ACTS]:
        draw_act(canvas, lot.card, Vector2(origin) + middle, size, progress)
