"""Pig, a traditional game of one die and a growing pot."""

from companion.core.game import Game, Option
from companion.core.text import msg, plural
from companion.games.pig.honours import FEATS
from companion.games.pig.presenter import PigPresenter
from companion.games.pig.rules import GOALS, HEAD_START, PigRules
from companion.games.pig.teaching import HOW_TO_PLAY, LESSON

_GOAL = Option(
    "goal",
    msg("Play to"),
    {goal: plural("{n} point", "{n} points", goal) for goal in GOALS},
    detail=msg("Fewer points make a shorter game."),
)

GAME = Game(
    id="pig",
    title=msg("Pig"),
    tagline=msg("One more throw, if you dare!"),
    seats=range(2, 7),
    rules=PigRules(),
    presenter=PigPresenter(),
    package=__name__,
    minutes=lambda seats, options: 1 + seats * int(options.get("goal", GOALS[0])) // 50,
    options=(_GOAL,),
    how_to_play=HOW_TO_PLAY,
    lesson=LESSON,
    head_starts=tuple(
        plural("Starts with {n} point", "Starts with {n} points", HEAD_START * size) for size in (1, 2, 3)
    ),
    feats=FEATS,
    age=4,
    order=50,
    can_stop_early=True,
    ladder=f"{__name__}.bot:choose",
    judge=f"{__name__}.bot:judge",
    baselines=f"{__name__}.bot:BASELINES",
)
