"""Hick Hack: everyone picks an animal in secret, and foxes and chickens meet at the troughs."""

from companion.core.game import Game, Option
from companion.core.text import msg
from companion.games.hick_hack.presenter import HickHackPresenter
from companion.games.hick_hack.presenter.teaching import HOW_TO_PLAY, LESSON
from companion.games.hick_hack.rules import HickHackRules

GAME = Game(
    id="hick_hack",
    title=msg("Hick Hack"),
    tagline=msg("Feed your chickens and outwit the foxes."),
    seats=range(2, 6),
    rules=HickHackRules(),
    presenter=HickHackPresenter(),
    package=__name__,
    minutes=lambda seats, options: 2 + 2 * seats,
    options=(Option("score", msg("Who wins"), {"tokens": msg("Most tokens"), "grains": msg("Most grains")}),),
    how_to_play=HOW_TO_PLAY,
    lesson=LESSON,
    head_start=msg("Starts with 2 tokens"),
    board=f"{__name__}.board:YardBoard",
    bot=f"{__name__}.bot:choose",
    baselines=f"{__name__}.bot.baselines:BASELINES",
)
