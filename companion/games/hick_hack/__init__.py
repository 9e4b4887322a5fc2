"""Hick Hack: everyone picks an animal in secret, and foxes and chickens meet at the troughs.

This is the simple game. The one in `boxed` has the published rules, and `shared` what the two have in common.
"""

from companion.core.game import Game, Option
from companion.core.text import msg, plural
from companion.games.hick_hack import boxed
from companion.games.hick_hack.presenter import HickHackPresenter
from companion.games.hick_hack.presenter.awards import FEATS
from companion.games.hick_hack.presenter.teaching import HOW_TO_PLAY, LESSON
from companion.games.hick_hack.rules import HickHackRules
from companion.games.hick_hack.rules.pieces import HEAD_START

_HEAD_STARTS = tuple(
    plural("Starts with {n} token", "Starts with {n} tokens", size * len(HEAD_START)) for size in (1, 2, 3)
)
_SCORE = Option(
    "score",
    msg("Who wins"),
    {"tokens": msg("Most tokens"), "grains": msg("Most grains")},
    detail=msg("Count the tokens, or the grains on them"),
)

GAME = Game(
    id="hick_hack",
    title=msg("Hick Hack"),
    tagline=msg("Feed your chickens and outwit the foxes."),
    seats=range(2, 6),
    rules=HickHackRules(),
    presenter=HickHackPresenter(),
    package=__name__,
    age=5,
    edition=msg("Simple rules"),
    order=30,
    minutes=lambda seats, options: 2 + seats,
    options=(_SCORE,),
    how_to_play=HOW_TO_PLAY,
    lesson=LESSON,
    head_starts=_HEAD_STARTS,
    feats=FEATS,
    board=f"{__name__}.board:SimpleBoard",
    ladder=f"{__name__}.bot:choose",
    judge=f"{__name__}.bot:judge",
    baselines=f"{__name__}.bot.baselines:BASELINES",
)
GAMES = GAME, boxed.GAME
