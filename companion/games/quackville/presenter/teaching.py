"""How to play, and the guided first game."""

from companion.core.game import Lesson, LessonStep
from companion.core.panels import Reading
from companion.core.text import Text, msg
from companion.games.quackville.rules.cards import BUILDINGS, COLOURS, LANDMARKS, picture


def _page(heading: Text, body: Text, *cards: str) -> Reading:
    """A page about one colour of building wears that colour."""
    colours = {COLOURS[BUILDINGS[card].colour] if card in BUILDINGS else "" for card in cards}
    return Reading(heading, body, tuple(map(picture, cards)), colours.pop() if len(colours) == 1 else "")


HOW_TO_PLAY = (
    _page(
        msg("Build a pond town"),
        msg("Your buildings earn coins, and coins build landmarks. Finish all four before anyone else to win."),
        *LANDMARKS,
    ),
    Reading(
        msg("Roll, earn, buy"),
        msg("Press ROLL. Buildings that show your number earn coins. Then buy one card, or save your coins."),
        ("dice", "coin", picture("market"), "piggy_bank"),
    ),
    _page(
        msg("Blue: on every turn"),
        msg("A blue building earns coins from the bank whenever its number comes up, no matter who rolled."),
        *("reed_bed", "duck_farm", "woodlot", "quarry"),
    ),
    _page(
        msg("Green: on your turn"),
        msg("A green building earns only when you roll its number yourself. Two of a kind earn twice as much."),
        *("bread_stall", "corner_shop", "dairy", "carpenter"),
    ),
    _page(
        msg("Red: on their turn"),
        msg(
            "When someone else rolls its number, they pay you, before they earn anything. An empty purse owes nothing."
        ),
        *("snack_hut", "diner"),
    ),
    _page(
        msg("Purple: when you roll a 6"),
        msg("The Big Splash takes 2 coins from everyone, the Toll Bridge 5 from the richest. You may own one of each."),
        *("big_splash", "toll_bridge"),
    ),
    _page(
        msg("Boat Dock and Arcade"),
        msg("The Boat Dock lets you throw two dice. With the Arcade, each card with the star badge earns 1 coin more."),
        *("boat_dock", "arcade", "arcade_badge"),
    ),
    _page(
        msg("Fun Fair and Lighthouse"),
        msg("With the Fun Fair, a double gives you another turn. The Lighthouse lets you throw again, once a turn."),
        *("fun_fair", "lighthouse"),
    ),
    _page(
        msg("Tip: buy early"),
        msg("A cheap building soon earns its price back. Numbers above 6 need two dice, so leave those for later."),
        *("reed_bed", "duck_farm", "corner_shop"),
    ),
    _page(
        msg("Tip: make teams"),
        msg("Each Duck Farm makes a Dairy better, and each Woodlot a Carpenter. Two dice love 7 and 8."),
        *("duck_farm", "dairy", "woodlot", "carpenter"),
    ),
)


def _turn(roll: LessonStep, dice: str, buy: LessonStep) -> tuple[LessonStep, ...]:
    return roll, LessonStep(f"dice {dice}"), buy


LESSON = Lesson(
    seats=2,
    options={"landmarks": 2},
    start={
        "turn": 0,
        "players": [
            {"coins": 6, "buildings": {"reed_bed": 1, "duck_farm": 3, "bread_stall": 1}},
            {"coins": 3, "buildings": {"reed_bed": 1, "bread_stall": 1}},
        ],
    },
    steps=(
        *_turn(
            LessonStep("roll 1", msg("Welcome! Build two landmarks to win this little game. First, roll the die.")),
            "1",
            LessonStep("buy corner_shop", msg("Blue cards pay on anyone’s roll. Now choose the Corner Shop.")),
        ),
        *_turn(LessonStep("roll 1"), "5", LessonStep("buy snack_hut")),
        *_turn(
            LessonStep("roll 1", msg("Your Corner Shop is green: it pays when you roll a 4 yourself. Roll!")),
            "4",
            LessonStep("buy boat_dock", msg("Well rolled! Now build your first landmark, the Boat Dock.")),
        ),
        *_turn(LessonStep("roll 1"), "2", LessonStep("pass")),
        *_turn(
            LessonStep("roll 2", msg("The Boat Dock gives you a second die. Choose two dice, and roll.")),
            "1 2",
            LessonStep("buy dairy", msg("Red cards take coins from the roller. Never mind: buy the Dairy.")),
        ),
        *_turn(LessonStep("roll 1"), "6", LessonStep("pass")),
        *_turn(
            LessonStep("roll 2", msg("On a 7, the Dairy pays for each of your Duck Farms. Roll two dice!")),
            "3 4",
            LessonStep("buy arcade", msg("Nine coins! Build the Arcade to win. A full game takes four landmarks.")),
        ),
    ),
)
