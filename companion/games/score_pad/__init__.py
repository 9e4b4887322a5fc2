"""A score pad with dice and a sand timer, for any game in cardboard."""

from companion.core.game import Game, rule_pages
from companion.core.text import msg
from companion.games.score_pad.options import OPTIONS
from companion.games.score_pad.presenter import ScorePadPresenter
from companion.games.score_pad.rules import ScorePadRules

_HOW_TO_PLAY = rule_pages(
    "score_pad",
    (
        msg("Write the scores"),
        msg("Write down what each one scores, round by round. Minus works, and so does a sum such as 87+77."),
        "/pencil cover",
    ),
    (msg("A slip of the pen"), msg("Any score can be changed until you finish the game."), "/rub_out"),
    (msg("Dice"), msg("Throw them all. Then choose the dice to hold, and throw the rest."), "/dice /lock"),
    (msg("The end"), msg("Finish when the last round is written, or at any time under More."), "/flag /trophy"),
)

GAME = Game(
    id="score_pad",
    title=msg("Score pad"),
    tagline=msg("Keeps the score of any game in cardboard."),
    seats=range(1, 7),
    rules=ScorePadRules(),
    presenter=ScorePadPresenter(),
    package=__name__,
    options=OPTIONS,
    how_to_play=_HOW_TO_PLAY,
    cardboard=True,
)
