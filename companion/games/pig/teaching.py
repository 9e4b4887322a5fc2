"""How to play, and the guided first game."""

from companion.core.game import Lesson, LessonStep, rule_pages
from companion.core.text import msg

HOW_TO_PLAY = rule_pages(
    "pig",
    (
        msg("Fill the pot"),
        msg("Throw the die as often as you dare. What it shows goes into your pot."),
        "/die_4 /die_6 /die_3 pot",
    ),
    (msg("Watch out for the 1"), msg("A 1 spills the whole pot, and your turn is over."), "/die_1 spilt"),
    (
        msg("Save in time"),
        msg("Stop when you like. The pot goes into your piggy bank, where it is safe, and the next player throws."),
        "pot /piggy_bank",
    ),
    (
        msg("Reach the goal"),
        msg("You win as soon as your piggy bank and your pot make 100 points, or 50 in a short game."),
        "/piggy_bank pot /flag",
    ),
    (msg("Tip: stop at 20"), msg("A pot of 20 is worth saving. Dare more when you are far behind."), "pot /bulb"),
)

LESSON = Lesson(
    seats=2,
    options={"goal": 50},
    start={"scores": [30, 30]},
    steps=(
        LessonStep("roll", msg("You both have 30 points, and 50 wins this little game. Roll the die!")),
        LessonStep("dice 5"),
        LessonStep("roll", msg("The 5 is in your pot. You may throw as often as you dare. Roll on!")),
        LessonStep("dice 6"),
        LessonStep("hold", msg("Now the pot has 11. Save it! That ends your turn, and the points are yours for good.")),
        LessonStep("roll"),
        LessonStep("dice 6"),
        LessonStep("roll", msg("But take care: a 1 spills the pot and ends the turn. Watch!")),
        LessonStep("dice 1"),
        LessonStep("roll", msg("Saved points are never lost. You need 9 more. Roll!")),
        LessonStep("dice 4"),
        LessonStep("roll", msg("Once your points and the pot reach the goal, you win. A full game goes to 100.")),
        LessonStep("dice 5"),
    ),
)
