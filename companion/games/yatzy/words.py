"""Each box's name, picture and rule."""

from companion.core.dice import Numbers
from companion.core.dice_presenter import addition
from companion.core.text import msg
from companion.games.yatzy.boxes import UPPER, counted, score

NAMES = {
    "ones": msg("Ones"),
    "twos": msg("Twos"),
    "threes": msg("Threes"),
    "fours": msg("Fours"),
    "fives": msg("Fives"),
    "sixes": msg("Sixes"),
    "pair": msg("Pair"),
    "two_pairs": msg("Two Pairs"),
    "three_alike": msg("Three Alike"),
    "four_alike": msg("Four Alike"),
    "small_straight": msg("Small Straight"),
    "large_straight": msg("Large Straight"),
    "full_house": msg("Full House"),
    "chance": msg("Chance"),
    "yatzy": msg("Yatzy"),
}
RULES = {
    **{box: msg("Every {face} counts, also towards the bonus.", face=face) for box, face in UPPER.items()},
    "pair": msg("Two dice of one number count."),
    "two_pairs": msg("Two pairs of different numbers count."),
    "three_alike": msg("Three dice of one number count."),
    "four_alike": msg("Four dice of one number count."),
    "small_straight": msg("1, 2, 3, 4 and 5 score 15."),
    "large_straight": msg("2, 3, 4, 5 and 6 score 20."),
    "full_house": msg("Three of one number and two of another all count."),
    "chance": msg("All five dice count, whatever they show."),
    "yatzy": msg("Five dice of one number score 50."),
}


def picture(box: str) -> str:
    return f"yatzy/{box}"


def faces(dice: Numbers) -> str:
    """In rising order, and never broken over two lines."""
    return "\xa0".join(map(str, sorted(dice)))


def reckoning(box: str, dice: Numbers) -> str:
    """Where a box's points come from, as in "5 + 5 = 10"."""
    return str(score(box, dice)) if box == "yatzy" else addition(counted(box, dice))
