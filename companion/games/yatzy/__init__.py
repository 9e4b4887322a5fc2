"""Yatzy, a traditional game of five dice and a score sheet, by the Nordic rules."""

from companion.core.game import Game
from companion.core.text import msg, plural
from companion.games.yatzy.honours import FEATS
from companion.games.yatzy.presenter import YatzyPresenter
from companion.games.yatzy.rules import HEAD_START, YatzyRules
from companion.games.yatzy.teaching import HOW_TO_PLAY, LESSON

GAME = Game(
    id="yatzy",
    title=msg("Yatzy"),
    tagline=msg("Five dice, three throws, fifteen boxes."),
    seats=range(2, 7),
    rules=YatzyRules(),
    presenter=YatzyPresenter(),
    package=__name__,
    minutes=lambda seats, options: 6 * seats,
    how_to_play=HOW_TO_PLAY,
    lesson=LESSON,
    head_starts=tuple(
        plural("Starts with {n} point", "Starts with {n} points", HEAD_START * size) for size in (1, 2, 3)
    ),
    feats=FEATS,
    age=8,
    order=70,
    can_stop_early=True,
    ladder=f"{__name__}.bot:choose",
    judge=f"{__name__}.bot:judge",
    baselines=f"{__name__}.bot:BASELINES",
)
