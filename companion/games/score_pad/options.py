"""What can be set for a game in cardboard. Each has its usual values, and takes any other number that is typed."""

from companion.core.game import Option
from companion.core.sums import LARGEST
from companion.core.text import Text, msg, plain, plural
from companion.core.tray import COUNTS, SIDES
from companion.games.score_pad.state import MOST_ROUNDS


def _usual(*numbers: int) -> dict[str | int, Text]:
    return {number: plain(number) for number in numbers}


OPTIONS = (
    Option("wins", msg("Who wins"), {"highest": msg("Highest score"), "lowest": msg("Lowest score")}, picture="crown"),
    Option(
        "rounds",
        msg("Rounds"),
        {0: msg("No limit"), **_usual(*range(1, 13))},
        detail=msg("The game ends after so many."),
        numbers=range(1, MOST_ROUNDS + 1),
        picture="turn",
    ),
    Option(
        "target",
        msg("Target"),
        {0: msg("No target"), **_usual(50, 100, 200, 500, 1000, 5000, 10_000)},
        detail=msg("The game ends with the round in which someone gets there."),
        numbers=range(1, LARGEST + 1),
        picture="flag",
    ),
    Option(
        "dice", msg("Dice"), {0: msg("No dice"), **_usual(*COUNTS)}, detail=msg("ROLL throws them."), picture="dice"
    ),
    Option("sides", msg("Sides of a die"), _usual(6, 4, 8, 10, 12, 20), numbers=SIDES, picture="die_6"),
    Option(
        "timer",
        msg("Sand timer"),
        {
            **{60 * minutes: plural("{n} minute", "{n} minutes", minutes) for minutes in (1, 2, 3, 5, 10)},
            **{seconds: plural("{n} second", "{n} seconds", seconds) for seconds in (10, 30, 45, 90)},
            0: msg("No timer"),
        },
        detail=msg("How many seconds it runs."),
        numbers=range(5, 3601),
        picture="clock",
    ),
)
