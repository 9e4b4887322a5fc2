"""Quackville, a town-building dice game. Its mechanics follow Machi Koro by Masao Suganuma."""

from companion.core.game import Game, Option
from companion.core.rules import Options
from companion.core.text import msg
from companion.games.quackville.presenter import QuackvillePresenter
from companion.games.quackville.presenter.awards import FEATS
from companion.games.quackville.presenter.teaching import HOW_TO_PLAY, LESSON
from companion.games.quackville.rules import QuackvilleRules
from companion.games.quackville.rules.cards import CLASSIC, CLASSIC_MARKET, HEAD_START_COINS, LANDMARKS
from companion.games.quackville.rules.pool import DEALT_LANDMARKS, POOL

# By the landmarks that win, at 15 seconds a turn.
_MINUTES_A_PLAYER = {4: 5, 3: 4, 2: 3}
_HEAD_STARTS = tuple(msg("{coins} extra coins", coins=coins) for coins in HEAD_START_COINS[1:])


def _minutes(seats: int, options: Options) -> int:
    return seats * _MINUTES_A_PLAYER[int(options.get("landmarks", 4))]


GAME = Game(
    id="quackville",
    title=msg("Quackville"),
    tagline=msg("Lucky dice make your town grow."),
    seats=range(2, 6),
    rules=QuackvilleRules(),
    presenter=QuackvillePresenter(),
    package=__name__,
    age=6,
    minutes=_minutes,
    options=(
        Option(
            "landmarks",
            msg("Play to"),
            {4: msg("4 landmarks"), 3: msg("3 landmarks"), 2: msg("2 landmarks")},
            detail=msg("Fewer landmarks make a shorter game."),
        ),
        Option(
            "market",
            msg("Market"),
            {"classic": msg("Classic"), "dealt": msg("Market Day")},
            detail=msg("On Market Day, every game has different cards."),
            next_step="dealt",
        ),
    ),
    how_to_play=HOW_TO_PLAY,
    lesson=LESSON,
    head_starts=_HEAD_STARTS,
    feats=FEATS,
    basics=tuple(card for card in CLASSIC_MARKET if (POOL | DEALT_LANDMARKS)[card] == (CLASSIC | LANDMARKS)[card]),
    order=10,
    can_stop_early=True,
    board="companion.games.quackville.board:QuackvilleBoard",
    ladder="companion.games.quackville.bot:choose",
    judge="companion.games.quackville.bot.judge:chances",
    baselines="companion.games.quackville.bot.baselines:BASELINES",
)
