"""The OLED's pictures: a whole hand, the places with their food, and the reveal, for those who cannot read yet."""

from collections.abc import Callable, Iterator, Sequence

from companion.core.prompt import Choice
from companion.core.rules import Event
from companion.core.sketch import BAND_HEIGHT, FULL_WIDTH, Box, Label, Line, Pixels, Sketch
from companion.games.hick_hack.shared.farm import Farm, colour_of, is_fox, place_of

Shape = Line | Box | Pixels | Label
Numbering = Callable[[str], str]  # the digit on a card, if it has one

_CARD_WIDTH, _CARD_HEIGHT = 21, 29


def _side_by_side(drawings: str) -> tuple[tuple[str, ...], ...]:
    return tuple(zip(*(row.split() for row in drawings.strip().splitlines()), strict=True))


_SYMBOLS = _side_by_side("""
    .###...###. .....#..... ....###.... .....#..... .....#..... ...####....
    #####.##### .....#..... ...#####... .....#..... ....###.... ..###......
    ########### ....###.... ...#####... ....###.... ...#####... .###.......
    ########### ########### .##.###.##. ...#####... ..###.###.. ####.......
    ########### .#########. ########### ..#######.. .###...###. ####.......
    .#########. ..#######.. ########### .#########. .###...###. ####.......
    ..#######.. ...#####... ####.#.#### .######.##. ..###.###.. #####.....#
    ...#####... ..#######.. .##..#..##. .######.##. ...#####... .######.###
    ....###.... ..###.###.. ....###.... ..###..##.. ....###.... ..########.
    .....#..... .##.....##. ...#####... ...#####... .....#..... ...#####...
""")
_BIRD, _FOX, _FLEET_BIRD = _side_by_side("""
    ........#.#.#.. ##...........## ...............
    .........###... ###.........### ..........###..
    ........#####.. #.##.......##.# #........##.###
    ........##.#### #..#########..# ##.......####..
    #.......#####.. ############### .###....####...
    ##......####... ############### ..##########...
    ###....######.. ###..#####..### ...########....
    #############.. ####.#####.#### ....######.....
    ####.####.###.. ############### ##....#.#......
    .####....####.. .#############. .....#...#.....
    ..##########... ...#########... ###.#.....#....
    ....######..... .....#...#..... ...#......#....
    .....#..#...... ......#.#...... ##........##...
    .....##.##..... .......#....... ...............
""")


def of_moment(
    view: Farm, hand: Sequence[str], choice: Choice | None, event: Event | None, digit: Numbering = lambda card: ""
) -> Sketch | None:
    """The hand while a card is picked, the countdown and the reveal, or else the symbol of the place in question."""
    about = choice.preview if choice else event.data if event else {}
    if "card" in about:
        return Sketch(FULL_WIDTH, tuple(_hand(view, hand, about["card"], about.get("with", ""), digit)))
    if "n" in about:
        return Sketch(FULL_WIDTH, (Label((FULL_WIDTH // 2, BAND_HEIGHT // 2), str(about["n"]), 44),))
    if event and not choice and event.kind in ("reveal", "run", "snatch", "settle"):
        return Sketch(FULL_WIDTH, tuple(_revealed(view, digit)))
    return Sketch(23, (Pixels((0, 22), _SYMBOLS[about["place"]], 2),)) if "place" in about else None


def _hand(view: Farm, hand: Sequence[str], pointed: str, first: str, digit: Numbering) -> Iterator[Shape]:
    """Each card, over the food at its place. The one under the cursor is lit.

    While a second card is picked, the first is ticked, and the others of its colour are blank.
    """
    for index, (card, left) in enumerate(_in_a_row(hand)):
        twin = index != hand.index(card)
        frame, *face = _card(card, digit(card), left, lit=card == pointed and not twin)
        yield frame
        if card == first and not twin:
            yield from (*face, Line(((left + 5, 33), (left + 8, 36), (left + 14, 30)), 2))
        elif colour_of(card) != colour_of(first):
            yield from (*face, Label((left + 10, 34), str(view.worth(view.food[place_of(card)])), 9))


def _revealed(view: Farm, digit: Numbering) -> Iterator[Shape]:
    """The cards in seat order. Once its fate is known, a card has its gain beneath it, and is lit if that is any."""
    for visit, (card, left) in zip(view.visits, _in_a_row([visit.card for visit in view.visits]), strict=True):
        gain = view.worth(visit.food, visit.prey)
        yield from _card(card, digit(card), left, lit=gain > 0)
        if visit.fate != "waiting" or visit.food:
            yield Label((left + 10, 34), f"{gain:+}" if gain else "0", 9)


def _in_a_row(cards: Sequence[str]) -> list[tuple[str, int]]:
    """Each card with its left edge."""
    start = (FULL_WIDTH - _CARD_WIDTH * len(cards)) // 2
    return [(card, start + _CARD_WIDTH * index) for index, card in enumerate(cards)]


def _card(card: str, digit: str, left: int, lit: bool = False) -> Iterator[Shape]:
    yield Box((left, 0, left + _CARD_WIDTH - 1, _CARD_HEIGHT - 1), lit, 2)
    yield Pixels((left + (2 if digit else 5), 2), _SYMBOLS[place_of(card)], lit=not lit)
    yield Pixels((left + 3, 13), _FOX if is_fox(card) else _FLEET_BIRD if "fleet" in card else _BIRD, lit=not lit)
    if digit:
        yield Label((left + 16, 7), digit, 9, lit=not lit)
