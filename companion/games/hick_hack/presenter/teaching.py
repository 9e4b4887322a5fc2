"""The how-to-play pages and the guided first game."""

from companion.core.game import Lesson, LessonStep, rule_pages
from companion.core.text import msg

HOW_TO_PLAY = rule_pages(
    "hick_hack",
    (
        msg("Gather the most food"),
        msg("Send your animals to the troughs. After six rounds, the most tokens win. In a tie, count the grains."),
        "chicken token_1 token_2 token_3",
    ),
    (
        msg("Choose in secret"),
        msg("Everyone picks one card. Then all the cards flip, and each animal runs to the trough with its symbol."),
        "card_back red_chicken red_trough",
    ),
    (
        msg("Chickens share"),
        msg("One chicken eats everything. Several take turns, and whoever has eaten least so far goes first."),
        "blue_chicken blue_chicken blue_trough",
    ),
    (
        msg("A fox takes it all"),
        msg("One fox chases the chickens away and takes all the food in the trough."),
        "fox chicken_scared green_trough",
    ),
    (
        msg("Two foxes brawl"),
        msg("Two foxes at one trough fight and get nothing. Any chickens there eat in peace."),
        "fox brawl fox_dizzy chicken_happy",
    ),
    (
        msg("The food piles up"),
        msg("Every trough gets a new token each round. Food that nobody takes stays where it is."),
        "token_1 token_2 yellow_trough",
    ),
    (
        msg("Tip: be hard to guess"),
        msg("Every fox can see the fullest trough. A chicken often eats better at a quiet one."),
        "purple_chicken purple_trough",
    ),
    (
        msg("Tip: count the cards"),
        msg("Each colour has three chickens and two foxes. Once both foxes are played, no fox can go there."),
        "black_fox black_fox black_chicken",
    ),
)

LESSON = Lesson(
    seats=2,
    start={
        "round": 3,
        "hands": [
            ["red_chicken", "green_fox", "blue_fox", "yellow_chicken"],
            ["purple_chicken", "green_chicken", "blue_fox", "yellow_chicken"],
        ],
        "troughs": {"red": [2, 1], "yellow": [1], "green": [1], "purple": [1]},
    },
    steps=(
        LessonStep("play 0 red_chicken", msg("The most tokens win. The red trough has two: send your red chicken!")),
        LessonStep("play 1 purple_chicken"),
        LessonStep("feed 1 2 3 1 1 2", msg("Every round, each trough gets one more token. A game has six rounds.")),
        LessonStep("play 0 green_fox", msg("A fox chases chickens away and takes everything. Try your green fox.")),
        LessonStep("play 1 green_chicken"),
        LessonStep("feed 1 1 2 3 1 2"),
        LessonStep("play 0 blue_fox", msg("Play your blue fox, and see what happens when two foxes meet.")),
        LessonStep("play 1 blue_fox"),
        LessonStep("feed 2 3 1 1 2 2"),
        LessonStep(
            "play 0 yellow_chicken", msg("A last card plays itself. Chickens share, and the hungriest goes first.")
        ),
        LessonStep("play 1 yellow_chicken"),
    ),
)
