"""Shut the Box, a traditional game of two dice, nine tiles and sums."""

from companion.core.game import Game, Option
from companion.core.text import msg, plural
from companion.games.shut_the_box.honours import FEATS
from companion.games.shut_the_box.presenter import ShutTheBoxPresenter
from companion.games.shut_the_box.rules import TILES, ShutTheBoxRules
from companion.games.shut_the_box.teaching import HOW_TO_PLAY, LESSON

_ROUNDS = Option(
    "rounds",
    msg("Rounds"),
    {rounds: plural("{n} round", "{n} rounds", rounds) for rounds in (3, 1)},
    detail=msg("The open tiles of all rounds add up."),
)

GAME = Game(
    id="shut_the_box",
    title=msg("Shut the Box"),
    tagline=msg("Add up the dice, and shut your tiles."),
    seats=range(2, 7),
    rules=ShutTheBoxRules(),
    presenter=ShutTheBoxPresenter(),
    package=__name__,
    minutes=lambda seats, options: 1 + seats * int(options.get("rounds", 3)) * 2 // 3,
    options=(_ROUNDS,),
    how_to_play=HOW_TO_PLAY,
    lesson=LESSON,
    head_starts=tuple(msg("Only the tiles up to {tile}", tile=TILES[-1] - size) for size in (1, 2, 3)),
    feats=FEATS,
    age=6,
    order=60,
    can_stop_early=True,
    ladder=f"{__name__}.bot:choose",
    judge=f"{__name__}.bot:judge",
    baselines=f"{__name__}.bot:BASELINES",
)
