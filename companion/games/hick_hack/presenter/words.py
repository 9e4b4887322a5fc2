"""What the cards, troughs and counts are called. Each is a whole phrase, so that other languages can inflect it."""

from collections.abc import Sequence

from companion.core.text import Text, msg, plural
from companion.games.hick_hack.rules.pieces import Score

CARD_NAMES = {
    "red_chicken": msg("Red chicken"),
    "red_fox": msg("Red fox"),
    "yellow_chicken": msg("Yellow chicken"),
    "yellow_fox": msg("Yellow fox"),
    "green_chicken": msg("Green chicken"),
    "green_fox": msg("Green fox"),
    "blue_chicken": msg("Blue chicken"),
    "blue_fox": msg("Blue fox"),
    "purple_chicken": msg("Purple chicken"),
    "purple_fox": msg("Purple fox"),
    "black_chicken": msg("Black chicken"),
    "black_fox": msg("Black fox"),
}
TROUGH_NAMES = (
    msg("Red trough"),
    msg("Yellow trough"),
    msg("Green trough"),
    msg("Blue trough"),
    msg("Purple trough"),
    msg("Black trough"),
)
AT_TROUGH = (
    msg("At the red trough"),
    msg("At the yellow trough"),
    msg("At the green trough"),
    msg("At the blue trough"),
    msg("At the purple trough"),
    msg("At the black trough"),
)


def tokens(count: int) -> Text:
    return plural("{n} token", "{n} tokens", count)


def grains(count: int) -> Text:
    return plural("{n} grain", "{n} grains", count)


def counts(heap: Sequence[int], score: Score) -> tuple[Text, Text]:
    """The count that wins, and the one that breaks a tie."""
    both = tokens(len(heap)), grains(sum(heap))
    return both if score == "tokens" else (both[1], both[0])


def amount(heap: Sequence[int], score: Score) -> Text:
    return counts(heap, score)[0]


def full_amount(heap: Sequence[int], score: Score) -> Text:
    first, second = counts(heap, score)
    return msg("{first}, {second}", first=first, second=second)


def picture(name: str) -> str:
    return f"hick_hack/{name}"
