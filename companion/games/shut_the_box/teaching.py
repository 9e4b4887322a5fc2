"""How to play, and the guided first game."""

from companion.core.game import Lesson, LessonStep, rule_pages
from companion.core.text import msg

HOW_TO_PLAY = rule_pages(
    "shut_the_box",
    (
        msg("Throw and add up"),
        msg("Everyone has tiles from 1 to 9. Take turns to throw two dice, and shut a tile with that many pips."),
        "/die_3 /die_4 tile_7",
    ),
    (
        msg("Or make a sum"),
        msg("You may shut several tiles that add up to your throw. For a 7, that could be 1 + 2 + 4."),
        "tile_1 tile_2 tile_4",
    ),
    (
        msg("One die at the end"),
        msg("Once your open tiles add up to 6 or less, you throw only one die."),
        "tile_1 tile_3 /die_4",
    ),
    (
        msg("Stuck!"),
        msg("If no tiles make your throw, you are stuck and wait for the others. So does someone who has shut all."),
        "/die_1 /die_2 tile_8 /cross",
    ),
    (
        msg("The lowest wins"),
        msg("When nobody can go on, the open tiles are your points. After three rounds, the fewest points win."),
        "tile_2 tile_5 /trophy",
    ),
    (msg("Tip: big tiles first"), msg("Small tiles fit many throws, so keep them for later."), "tile_9 tile_8 tile_7"),
)

LESSON = Lesson(
    seats=2,
    options={"rounds": 1},
    start={"open": [[1, 2, 3, 4, 7], [2, 6, 9]]},
    steps=(
        LessonStep("roll", msg("Try to shut all your tiles. In this little game, some are shut already. Roll!")),
        LessonStep("dice 3 4"),
        LessonStep("shut 7", msg("The dice make 3 + 4 = 7. Shut the 7: it is good to be rid of big tiles.")),
        LessonStep("roll", msg("Everyone has a box of their own, and throws once in turn.")),
        LessonStep("dice 2 4"),
        LessonStep("shut 6"),
        LessonStep("roll", msg("It is your turn again. Roll!")),
        LessonStep("dice 2 5"),
        LessonStep("shut 3 4", msg("Another 7, but that tile is shut. Tiles can add up too: shut 3 + 4.")),
        LessonStep("roll", msg("If no tiles make a throw, that player is stuck until the round is over. Watch!")),
        LessonStep("dice 1 4"),
        LessonStep("roll", msg("Your open tiles add up to 6 or less, so now you throw only one die.")),
        LessonStep("dice 3"),
        LessonStep(
            "shut 1 2", msg("When nobody can go on, open tiles are points. After three rounds, the fewest win.")
        ),
    ),
)
