"""The boxes of a sheet, and what five dice score in each."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement

from companion.core.dice import FACES, Numbers

DICE = 5
BONUS, BONUS_FROM = 50, 63

UPPER = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
LOWER = (
    "pair",
    "two_pairs",
    "three_alike",
    "four_alike",
    "small_straight",
    "large_straight",
    "full_house",
    "chance",
    "yatzy",
)
BOXES = (*UPPER, *LOWER)
STRAIGHTS = {"small_straight": (1, 2, 3, 4, 5), "large_straight": (2, 3, 4, 5, 6)}
HANDS = tuple(combinations_with_replacement(FACES, DICE))  # every throw, in rising order

_YATZY = 50
_ALIKE = {
    "pair": (2,),
    "two_pairs": (2, 2),
    "three_alike": (3,),
    "four_alike": (4,),
    "full_house": (3, 2),
    "yatzy": (5,),
}

Sheet = Mapping[str, int]  # the boxes that are filled


def counted(box: str, dice: Numbers) -> Numbers:
    """The dice that count in a box, in rising order; () if they do not fit it."""
    hand = tuple(sorted(dice))
    if box in UPPER:
        return tuple(face for face in hand if face == UPPER[box])
    if box not in _ALIKE:
        return hand if STRAIGHTS.get(box, hand) == hand else ()
    counts, found = Counter(hand), list[int]()
    for size in _ALIKE[box]:
        if not (face := max((face for face in counts if counts[face] >= size and face not in found), default=0)):
            return ()
        found += [face] * size
    return tuple(sorted(found))


def score(box: str, dice: Numbers) -> int:
    fitting = counted(box, dice)
    return _YATZY if box == "yatzy" and fitting else sum(fitting)


@cache
def scores(box: str) -> Numbers:
    """What each of `HANDS` scores in a box."""
    return tuple(score(box, hand) for hand in HANDS)


def free_boxes(sheet: Sheet) -> tuple[str, ...]:
    return tuple(box for box in BOXES if box not in sheet)


def upper_sum(sheet: Sheet) -> int:
    return sum(sheet.get(box, 0) for box in UPPER)


def lacking(sheet: Sheet) -> int:
    """What the upper boxes still need for the bonus."""
    return max(0, BONUS_FROM - upper_sum(sheet))


def total(sheet: Sheet) -> int:
    return sum(sheet.values()) + (0 if lacking(sheet) else BONUS)
