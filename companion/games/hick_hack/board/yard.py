"""The farmyard: grass, a fence, the dishes and their food, and the cards of each colour that have been played."""

from collections import Counter
from functools import partial

from pygame import Rect, Vector2

from companion.display.kit import pieces
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around, columns
from companion.display.kit.motion import fly, overshoot, span
from companion.display.kit.palette import INK, PAPER, PAPER_SHADE, mix
from companion.display.kit.steady import steady
from companion.games.hick_hack.board.looks import Look
from companion.games.hick_hack.board.moment import FED, Moment
from companion.games.hick_hack.board.places import FENCE, Places
from companion.games.hick_hack.rules.pieces import ANIMALS
from companion.games.hick_hack.shared.farm import COLOURS, Food
from companion.games.hick_hack.shared.telling import round_of

GRASS, TUFT, EARTH, WOOD = "#9fd27a", "#74b657", "#d9c58c", "#f7ecd0"
_POST = f'<rect width="14" height="46" rx="7" fill="{WOOD}"/>'
_FLIGHT = 0.3  # of a beat, for one piece of food


def draw_yard(moment: Moment) -> None:
    yard = moment.places.yard
    _draw_ground(moment.canvas, moment.places, moment.look)
    pieces.pill(moment.canvas, round_of(moment.view), (yard.centerx, yard.y + 28), PAPER, 30)


def draw_food(moment: Moment) -> None:
    """What lies on the dishes, with its worth, and the new food as it drops."""
    canvas, places, view = moment.canvas, moment.places, moment.view
    fed = moment.scene.event.data["food"] if moment.scene.event and moment.kind == "feed" else []
    uneaten = moment.progress < 0.4 and bool(moment.changes())
    for place, food in enumerate(view.food):
        drop = span(moment.progress, place * 0.08, 0.5 + place * 0.08) if place < len(fed) else 1
        newest = len(food) - 1 - food[::-1].index(fed[place]) if drop < 1 else None
        worth = view.worth((moment.before if drop < 0.6 or uneaten else view).food[place])
        _draw_heap(canvas, places, moment.look, place, food, worth, newest, drop)


@steady
def _draw_heap(
    canvas: Canvas, places: Places, look: Look, place: int, food: Food, worth: int, newest: int | None, drop: float
) -> None:
    for index, piece in enumerate(food):
        fallen = drop if index == newest else 1
        centre = places.piece(place, index, len(food)) - (0, 170 * (1 - overshoot(fallen)))
        canvas.picture(look.food.format(piece), around(centre, look.piece_size), opacity=span(fallen, 0, 0.2))
    if worth:
        centre = Vector2(places.dish(place).center) + Vector2(96, 26)
        canvas.disc(centre, 38, INK)
        canvas.disc(centre, 34, PAPER)
        canvas.text(str(worth), around(centre, 64, 56), 46, weight=HEAVY, align="center", lines=1)


def draw_flights(moment: Moment) -> None:
    """Each piece that is being eaten, on its way to its eater's score."""
    heaps: list[list[int]] = [list(food) for food in moment.before.food]
    for old, new in moment.changes():
        heap, eaten = heaps[new.place], new.food[len(old.food) :]
        for bite, piece in enumerate(eaten):
            index = heap.index(piece)
            heap[index] = 0
            leaves = FED - _FLIGHT - 0.14 * (1 - bite / len(eaten))
            if (flown := span(moment.progress, leaves, leaves + _FLIGHT)) < 1:
                start, end = moment.places.piece(new.place, index, len(heap)), moment.places.score(new.seat)
                centre = fly(start, (end.x + 30, end.centery), flown, 40)
                moment.canvas.picture(moment.look.food.format(piece), around(centre, moment.look.piece_size))


@steady
def draw_tallies(canvas: Canvas, places: Places, played: Counter[str]) -> None:
    for place, colour in enumerate(COLOURS):
        counts, strip = {animal: played[f"{colour}_{animal}"] for animal in ANIMALS}, places.tally(place)
        paint = partial(_paint_played, canvas, colour, counts)
        canvas.stamp(canvas.sprite(("played", colour, *counts.values()), strip.size, paint), strip.center)


@steady
def _draw_ground(canvas: Canvas, places: Places, look: Look) -> None:
    canvas.card(places.yard, GRASS, 36)
    fence = Rect(places.yard.x + 28, places.yard.y + 8, places.yard.w - 56, FENCE - 12)
    for height in (10, 28):
        canvas.box((fence.x, fence.y + height, fence.w, 8), PAPER_SHADE, 4)
    for post in columns(fence.inflate(-24, 0), 31, 40):
        canvas.svg(_POST, (0, 0, 14, 46), post)
    for place, (colour, pen) in enumerate(zip(COLOURS, places.pens, strict=True)):
        dish, ground = places.dish(place), look.pens[place] if look.pens else mix(GRASS, PAPER, 0.22)
        canvas.box(pen, ground, 26)
        tuft = mix(ground, INK, 0.16) if look.pens else TUFT
        for x, y in ((-104, -50 - place % 3 * 40), (100, -170 + place % 2 * 90)):
            x, y = dish.centerx + x, dish.y + y
            canvas.line([(x - 12, y - 12), (x - 5, y), (x, y - 18), (x + 5, y), (x + 13, y - 11)], tuft, 5)
        canvas.box(
            around((dish.centerx, dish.bottom - 32), 216 - 70 * bool(look.pens), 30),
            mix(ground, INK, 0.14) if look.pens else EARTH,
            18,
        )
        canvas.picture(look.dish.format(colour), dish)


def _paint_played(canvas: Canvas, colour: str, counts: dict[str, int], rect: Rect) -> None:
    """A place for each of the colour's five cards. One that has been played lies there, face up."""
    canvas.box(rect, PAPER, 16)
    slots = [(animal, copy) for animal, count in ANIMALS.items() for copy in range(count)]
    for (animal, copy), slot in zip(slots, columns(rect.inflate(-12, -6), len(slots), 2), strict=True):
        if copy < counts[animal]:
            canvas.picture(f"hick_hack/{colour}_{animal}", slot)
        else:
            canvas.picture(f"hick_hack/{animal}", around(slot.center, 40), opacity=0.3)
