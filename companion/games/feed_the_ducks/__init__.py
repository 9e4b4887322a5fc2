"""Feed the Ducks, by Néstor Romeral Andrés: lure your ducks into one flock with a breadcrumb."""

from companion.core.game import Game, Option
from companion.core.rules import Options
from companion.core.text import msg
from companion.games.feed_the_ducks.presenter import DuckPresenter
from companion.games.feed_the_ducks.presenter.awards import FEATS
from companion.games.feed_the_ducks.presenter.teaching import HOW_TO_PLAY, LESSON
from companion.games.feed_the_ducks.rules import DuckRules


def _minutes(seats: int, options: Options) -> int:
    return 15 + 5 * (options.get("setup") == "placed") + 5 * (seats == 3 and options.get("goal") == 8)


GAME = Game(
    id="feed_the_ducks",
    title=msg("Feed the Ducks"),
    tagline=msg("Drop a crumb, and gather your flock."),
    seats=range(2, 5),
    rules=DuckRules(),
    presenter=DuckPresenter(),
    package=__name__,
    minutes=_minutes,
    options=(
        Option(
            "setup",
            msg("Setup"),
            {"random": msg("Ducks start at random"), "placed": msg("We place the ducks")},
            detail=msg("How the ducks get onto the rim."),
        ),
        Option(
            "goal",
            msg("Goal"),
            {7: msg("Join 7 of 8 ducks"), 8: msg("Join all 8 ducks")},
            seats=(3,),
            detail=msg("How large a flock wins, with three players."),
        ),
    ),
    how_to_play=HOW_TO_PLAY,
    lesson=LESSON,
    head_starts=(
        msg("Wins with a smaller flock"),
        msg("Wins with a much smaller flock"),
        msg("Wins with a tiny flock"),
    ),
    feats=FEATS,
    age=6,
    order=20,
    seat_colours=("#b9b2a3", "#4f9d55", "#d9534a", "#4170e8"),  # white is shaded, to show on paper
    can_draw=True,
    can_stop_early=True,
    board=f"{__name__}.board:DuckBoard",
    ladder=f"{__name__}.bot:choose",
    judge=f"{__name__}.bot.judge:judge",
    puzzles=f"{__name__}.puzzles:PUZZLES",
    baselines=f"{__name__}.bot.baselines:BASELINES",
)
