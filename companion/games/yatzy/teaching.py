"""How to play, and the guided first game."""

from companion.core.game import Lesson, LessonStep, rule_pages
from companion.core.text import msg

HOW_TO_PLAY = rule_pages(
    "yatzy",
    (
        msg("Three throws"),
        msg("Throw five dice. Keep the ones you like, and throw the others again, up to twice."),
        "/die_5 /die_5 /die_5 /dice",
    ),
    (
        msg("Fill a box"),
        msg("Then fill one free box, with 0 if your dice do not fit it. After 15 turns each, the most points win."),
        "/pencil full_house /trophy",
    ),
    (
        msg("The top half"),
        msg("In Ones to Sixes, each die of that number counts. Get 63 there, three of each, for a bonus of 50."),
        "ones threes sixes sticker_gift",
    ),
    (
        msg("Dice alike"),
        msg("In Pair, Three Alike and Four Alike, just those dice count. Two Pairs needs two different numbers."),
        "pair two_pairs three_alike four_alike",
    ),
    (
        msg("Straights"),
        msg("The Small Straight is 1 to 5, and scores 15. The Large Straight is 2 to 6, and scores 20."),
        "small_straight large_straight",
    ),
    (
        msg("All five dice"),
        msg("A Full House is three and two alike. Chance takes any dice. Five alike are a Yatzy, for 50 points!"),
        "full_house chance yatzy",
    ),
    (
        msg("Tip: mind the bonus"),
        msg("Put three or more alike into the top half. After a bad throw, a 0 in Ones costs little."),
        "fours fives sixes ones",
    ),
)

_BOTH = {
    "ones": 3,
    "twos": 6,
    "threes": 9,
    "fours": 12,
    "sixes": 18,
    "pair": 10,
    "three_alike": 12,
    "small_straight": 15,
}

LESSON = Lesson(
    seats=2,
    start={
        "sheets": [
            _BOTH | {"two_pairs": 14, "four_alike": 8, "chance": 19},
            _BOTH | {"fives": 10, "large_straight": 20, "full_house": 21, "yatzy": 0},
        ]
    },
    steps=(
        LessonStep("roll", msg("A game has 15 turns, and the most points win. Here are your last four. Roll!")),
        LessonStep("dice 5 2 5 6 3"),
        LessonStep("keep 5 5", msg("Keep the dice that you like, and throw the others again. Keep both fives.")),
        LessonStep("dice 1 5 4"),
        LessonStep("keep 5 5 5", msg("A turn has up to three throws. Keep all three fives for the last one.")),
        LessonStep("dice 2 6"),
        LessonStep(
            "score fives", msg("Now fill a box. In Fives, each 5 counts. And 63 in the top six boxes wins 50 more!")
        ),
        LessonStep("roll"),
        LessonStep("dice 4 4 6 6 1"),
        LessonStep(
            "score two_pairs", msg("In Pair, Two Pairs, Three Alike and Four Alike, just the matching dice count.")
        ),
        LessonStep("roll", msg("Each box is filled only once. You have three left. Roll!")),
        LessonStep("dice 3 6 2 5 4"),
        LessonStep(
            "score large_straight", msg("2 to 6 is the Large Straight, 1 to 5 the small one. Fill its box at once!")
        ),
        LessonStep("roll"),
        LessonStep("dice 6 5 6 4 3"),
        LessonStep("score chance", msg("Any throw fits Chance, where all five dice count.")),
        LessonStep("roll"),
        LessonStep("dice 3 6 3 6 6"),
        LessonStep("score full_house", msg("Three of one number and two of another are a Full House. All five count.")),
        LessonStep("roll"),
        LessonStep("dice 1 2 2 4 6"),
        LessonStep("keep 2 2"),
        LessonStep("dice 3 5 1"),
        LessonStep("keep 2 2"),
        LessonStep("dice 2 4 6"),
        LessonStep("score four_alike", msg("Every turn must fill a box. If the dice do not fit, it gets 0.")),
        LessonStep("roll", msg("Your last box is the Yatzy: five dice alike, for 50 points. Good luck!")),
        LessonStep("dice 4 4 1 4 4"),
        LessonStep("keep 4 4 4 4", msg("Nearly! Keep the fours, and throw the last die.")),
        LessonStep("dice 4"),
        LessonStep("score yatzy", msg("Five alike! Fill the last box to win.")),
    ),
)
