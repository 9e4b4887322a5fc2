"""The how-to-play pages and the guided first game."""

from companion.core.game import Lesson, LessonStep, rule_pages
from companion.core.text import msg

HOW_TO_PLAY = rule_pages(
    "hick_hack_boxed",
    (
        msg("Corn and birds are points"),
        msg("Each round, every yard gets a cob of corn worth 1, 2 or 3. After 13 rounds, the most points win."),
        "cube_1 cube_2 cube_3 red_bowl",
    ),
    (
        msg("Choose in secret"),
        msg("Pick a card, and its animal runs to the yard with its symbol. Two or three players pick two colours."),
        "hick_hack/card_back bird_4 blue_bowl",
    ),
    (
        msg("A bird eats the corn"),
        msg("A bird that is alone in its yard eats all the corn there. Uneaten corn stays for the next round."),
        "bird_3_happy cube_3 yellow_bowl",
    ),
    (
        msg("A fox eats the birds"),
        msg("It scores their numbers, and leaves the corn. A fox that finds no bird gets nothing."),
        "hick_hack/fox bird_5_scared feathers",
    ),
    (
        msg("Share or fight"),
        msg(
            "When birds meet, the table offers a split. If one would rather fight, or the cobs are too few, they duel."
        ),
        "bird_4 share bird_6",
    ),
    (
        msg("A duel"),
        msg("Each adds a die to their card’s number, and the highest takes all. Foxes duel for birds too."),
        "hick_hack/fox duel hick_hack/fox",
    ),
    (
        msg("The fleet bird"),
        msg("Alone, it eats everything. In company it snatches a cob worth 1. A fox must eat it, and loses 2 points."),
        "fleet cube_1 hick_hack/fox_dizzy",
    ),
    (
        msg("Tip: go where they are not"),
        msg("A rich yard tempts the birds, and so the foxes. Send your fox there, and your birds somewhere quiet."),
        "hick_hack/fox green_bowl bird_6_happy",
    ),
)

LESSON = Lesson(
    seats=2,
    start={
        "round": 11,
        "hands": [["red_bird_4", "green_fox_5"], ["green_bird_6", "purple_bird_3"]],
        "yards": {"red": [3, 2], "yellow": [1], "green": [2, 2], "blue": [3, 1, 2], "purple": [1]},
    },
    steps=(
        LessonStep(
            "play 0 red_bird_4 green_fox_5",
            msg("Birds eat corn, and foxes eat birds. Send your red bird and your green fox!"),
        ),
        LessonStep(
            "play 1 green_bird_6 purple_bird_3",
            msg("Corn is worth its number, and so is a bird that your fox eats. The most points win."),
        ),
        LessonStep("draw 0 red_fox_4 yellow_bird_3 green_bird_5 blue_bird_6 purple_fleet black_bird_3"),
        LessonStep("draw 1 red_fleet yellow_fox_6 green_bird_3 blue_bird_4 purple_bird_4 black_bird_4"),
        LessonStep("feed 1 2 1 2 1 2"),
        LessonStep(
            "play 0 green_bird_5 blue_bird_6",
            msg("Uneaten corn stays. Green and blue have the most: send a bird to each."),
        ),
        LessonStep("play 1 green_bird_3 blue_bird_4"),
        LessonStep("share", msg("Two birds in one yard! They can share the corn. Say yes.")),
        LessonStep("share"),
        LessonStep("fight", msg("Here your bird is much the stronger. Fight for all of it!")),
        LessonStep(
            "duel 4 3",
            msg("Each adds a die to their bird’s number. The highest takes all. Two foxes duel like that too."),
        ),
        LessonStep("draw 0 green_bird_4 black_fox_4"),
        LessonStep("draw 1 blue_bird_3 black_bird_5"),
        LessonStep("feed 2 1 2 1 1 2"),
        LessonStep(
            "play 0 red_fox_4 purple_fleet",
            msg("In company, a fleet bird snatches a cob worth 1. Send yours, and the red fox."),
        ),
        LessonStep(
            "play 1 red_fleet purple_bird_4",
            msg("Alone, a fleet bird eats everything. A fox that meets one must eat it, and loses 2 points."),
        ),
    ),
)
