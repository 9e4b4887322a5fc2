"""Hick Hack by the boxed rules: birds with values, foxes that eat them, sharing and duels."""

from companion.core.game import Game
from companion.core.text import msg, plural
from companion.games.hick_hack.boxed.presenter import BoxedPresenter
from companion.games.hick_hack.boxed.presenter.awards import FEATS
from companion.games.hick_hack.boxed.presenter.teaching import HOW_TO_PLAY, LESSON
from companion.games.hick_hack.boxed.rules import HEAD_STARTS, BoxedRules

_HEAD_STARTS = tuple(plural("Starts with {n} point", "Starts with {n} points", points) for points in HEAD_STARTS[1:])

GAME = Game(
    id="hick_hack_boxed",
    title=msg("Hick Hack, boxed rules"),
    tagline=msg("Share the corn or duel for it, and mind the foxes."),
    seats=range(2, 7),
    rules=BoxedRules(),
    presenter=BoxedPresenter(),
    package=__name__,
    age=8,
    box="hick_hack",
    edition=msg("Boxed rules"),
    order=40,
    minutes=lambda seats, options: 8 + 2 * seats,
    how_to_play=HOW_TO_PLAY,
    lesson=LESSON,
    head_starts=_HEAD_STARTS,
    feats=FEATS,
    board="companion.games.hick_hack.board:BoxedBoard",
    ladder=f"{__name__}.bot:choose",
    judge=f"{__name__}.bot:judge",
    baselines=f"{__name__}.bot.baselines:BASELINES",
)
