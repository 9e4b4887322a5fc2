"""How to play, and the guided first game."""

from companion.core.game import Lesson, LessonStep
from companion.core.panels import Reading
from companion.core.text import Text, msg
from companion.games.quackville.rules.cards import COLOURS, picture
from companion.games.quackville.rules.pool import POOL


def _page(heading: Text, body: Text, *cards: str) -> Reading:
    """A page about one colour of building wears that colour."""
    colours = {COLOURS[POOL[card].colour] if card in POOL else "" for card in cards}
    return Reading(heading, body, tuple(map(picture, cards)), colours.pop() if len(colours) == 1 else "")


HOW_TO_PLAY = (
    _page(
        msg("Build a pond town"),
        msg("Your buildings earn coins, and coins build landmarks. Finish all four before anyone else to win."),
        *("boat_dock", "arcade", "fun_fair", "lighthouse"),
    ),
    Reading(
        msg("Roll, earn, buy"),
        msg("Roll the die. Buildings that show your number earn coins. Then buy one card, or save your coins."),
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
        msg("The Big Splash takes coins from everyone, the Toll Bridge from the richest. You may own one of each."),
        *("big_splash", "toll_bridge"),
    ),
    _page(
        msg("Boat Dock and Arcade"),
        msg("The Boat Dock lets you throw two dice. With the Arcade, each card with a star earns more."),
        *("boat_dock", "arcade", "arcade_badge"),
    ),
    _page(
        msg("Fun Fair and Lighthouse"),
        msg("With the Fun Fair, a double gives you another turn. The Lighthouse lets you throw again, once a turn."),
        *("fun_fair", "lighthouse"),
    ),
    _page(
        msg("Market Day"),
        msg("On Market Day the stalls and landmarks are dealt anew for each game. Look at them all, then make a plan."),
        *("frog_choir", "beehive", "ice_cream_van", "treasure_dive"),
    ),
    _page(
        msg("Market Day: landmarks"),
        msg("Everyone starts with the Boat Dock. Build any three more to win. Each costs more than the one before."),
        *("windmill", "clock_tower", "bank", "town_hall"),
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


def _my_turn(dice: str, card_id: str, about_it: Text, before_rolling: Text | None = None) -> tuple[LessonStep, ...]:
    """What is said of a card is said while that card is offered."""
    roll = LessonStep(f"roll {len(dice.split())}", before_rolling)
    return roll, LessonStep(f"dice {dice}"), LessonStep(f"buy {card_id}", about_it)


def _their_turn(die: str, action: str = "pass", about_it: Text | None = None) -> tuple[LessonStep, ...]:
    return LessonStep("roll 1"), LessonStep(f"dice {die}"), LessonStep(action, about_it)


LESSON = Lesson(
    seats=2,
    start={
        "turn": 0,
        "players": [
            {"coins": 12, "buildings": {"reed_bed": 1, "duck_farm": 5, "bread_stall": 1}},
            {"coins": 3, "buildings": {"reed_bed": 1, "bread_stall": 1}},
        ],
    },
    steps=(
        *_my_turn(
            "1",
            "duck_farm",
            msg("Buy one card a turn. The Duck Farm is blue: it pays when anyone rolls its number."),
            msg("Cards pay when their number is rolled. Build four landmarks to win. Roll!"),
        ),
        *_their_turn(
            "2", "buy snack_hut", msg("The Snack Hut is red: others who roll its number pay you what they can.")
        ),
        *_my_turn(
            "3", "big_splash", msg("The Big Splash is purple: on your 6, the others pay you. You may own just one.")
        ),
        *_their_turn("2", "pass", msg("You never have to buy. You can save up for something bigger.")),
        *_my_turn("6", "dairy", msg("The Dairy is green: it pays on your roll only, for each Duck Farm.")),
        *_their_turn("1", "pass", msg("The market has six of each card. The Duck Farms are sold out now.")),
        *_my_turn("1", "boat_dock", msg("The Boat Dock is your first landmark. It lets you roll two dice.")),
        *_their_turn("4"),
        *_my_turn(
            "3 4",
            "fun_fair",
            msg("With the Fun Fair, a double gives you another turn."),
            msg("Numbers above 6 need two dice. Roll two!"),
        ),
        *_their_turn("5"),
        *_my_turn("1 1", "lighthouse", msg("The Lighthouse lets you roll again, once a turn.")),
        LessonStep("roll 2"),
        LessonStep("dice 5 6"),
        LessonStep("reroll", msg("That throw pays nothing. Roll again!")),
        LessonStep("dice 2 5"),
        LessonStep(
            "buy arcade",
            msg("The Arcade makes star cards pay 1 more. Build this last landmark to win!"),
        ),
    ),
)
