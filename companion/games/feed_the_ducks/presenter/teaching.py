"""How to play, and the guided first game."""

from companion.core.game import Lesson, LessonStep, rule_pages
from companion.core.text import msg

HOW_TO_PLAY = rule_pages(
    "feed_the_ducks",
    (
        msg("Gather your flock"),
        msg("Your ducks start all around the pond. Be the first to bring them together in one touching flock."),
        "how_apart how_flock",
    ),
    (
        msg("Drop the crumb"),
        msg("On your turn, drop the crumb on free water. Every duck on its six straight lines swims right up to it."),
        "how_lines how_packed",
    ),
    (
        msg("Everyone is hungry"),
        msg("Ducks of every colour come, and queue without overtaking. Arrows show who would swim, and how far."),
        "duck_white duck_green duck_red crumb",
    ),
    (
        msg("Not on the dark lines"),
        msg("The next crumb may not go where the last one is, or on any of its six lines. Those cells are shaded."),
        "how_barred",
    ),
    (
        msg("Who wins"),
        msg(
            "A whole flock wins at once, whoever dropped the crumb. Three players usually need 7 of their 8. "
            "If several flocks join up, the dropper names the winner."
        ),
        "how_flock /crown",
    ),
    (
        msg("Tip: fetch the stragglers"),
        msg("One duck far away keeps you from winning. Call it in early, and leave your rivals’ stragglers alone."),
        "how_apart crumb",
    ),
    (
        msg("Tip: look before you drop"),
        msg("Is a rival’s flock nearly whole? Pull a duck out of it, or put a dark line over the winning cell."),
        "/eye how_barred",
    ),
)

LESSON = Lesson(
    seats=2,
    steps=(
        LessonStep(
            "setup ggwwggwgwwggwgwwgwwgwggw", msg("Welcome! The white ducks are yours. Bring all 12 together to win.")
        ),
        LessonStep("drop e5", msg("Drop the crumb where the hand points. Ducks on its six lines swim to it.")),
        LessonStep("drop d6"),
        LessonStep("drop c3", msg("The dark lines are closed this turn. Follow the hand, and watch the arrows.")),
        LessonStep("drop f3"),
        LessonStep("drop a3", msg("Ducks that touch make a flock. Your largest is outlined. Make it grow!")),
        LessonStep("drop h1", msg("A crumb calls every colour, so a rival may help you by mistake.")),
        LessonStep("drop d1", msg("One more crumb joins all 12 white ducks. Follow the hand to win!")),
    ),
)
