"""What a box comes to, if it is played for the least total. There are only 512, so each is worked out when asked."""

from collections import Counter, defaultdict
from functools import cache
from itertools import product

from companion.core.dice import FACES, Numbers
from companion.games.shut_the_box.rules import dice_for, ways, without

Endings = dict[int, float]  # the chance of each total that can be left open

_THROWS = {
    dice: {total: count / len(FACES) ** dice for total, count in Counter(map(sum, product(FACES, repeat=dice))).items()}
    for dice in (1, 2)
}


def throws(open: Numbers) -> dict[int, float]:
    """The chance of each total of the next throw."""
    return _THROWS[dice_for(open)]


def chance_to_go_on(open: Numbers) -> float:
    return sum(chance for total, chance in throws(open).items() if ways(open, total))


@cache
def expected(open: Numbers) -> float:
    """The least total that these tiles leave on average, from before a throw."""
    return sum(
        chance * min((expected(without(open, tiles)) for tiles in ways(open, total)), default=sum(open))
        for total, chance in throws(open).items()
    )


def losses(open: Numbers, total: int) -> dict[Numbers, float]:
    """Each way to make the total, the best first, with how much more it leaves on average than the best."""
    left = sorted((expected(without(open, tiles)), tiles) for tiles in ways(open, total))
    return {tiles: average - left[0][0] for average, tiles in left}


@cache
def endings(open: Numbers) -> Endings:
    found: Endings = defaultdict(float)
    for total, chance in throws(open).items():
        best = next(iter(losses(open, total)), None)
        for left, share in (endings(without(open, best)) if best else {sum(open): 1.0}).items():
            found[left] += chance * share
    return dict(found)
