"""Liar's Dice: bid on the dice under everyone's cups, though you can see only your own."""

from companion.core.game import Game, rule_pages
from companion.core.text import msg
from liars_dice.presenter import LiarsPresenter
from liars_dice.rules import LiarsRules

HOW_TO_PLAY = rule_pages(
    "liars_dice",
    (msg("Secret dice"), msg("Everyone has three dice, and sees only their own."), "/dice_cup /die_4 /dice_cup"),
    (
        msg("Bid higher"),
        msg("Say how many dice of one number lie under all the cups. Bid 1 or 2 more, or as many of a higher number."),
        "/die_4 /die_4 /die_4",
    ),
    (
        msg("Or say “Liar!”"),
        msg("The cups are lifted, and whoever was wrong loses a die. The last player with dice wins."),
        "/eye /trophy",
    ),
)

GAME = Game(
    id="liars_dice",
    title=msg("Liar’s Dice"),
    tagline=msg("What is under the cups?"),
    seats=range(2, 7),
    rules=LiarsRules(),
    presenter=LiarsPresenter(),
    package=__name__,
    how_to_play=HOW_TO_PLAY,
)
