"""The stickers that any game can earn. Each game adds its own feats."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.core.game import Feat, Games
from companion.core.text import Text, msg
from companion.core.thinking import strength_of
from companion.storage.results import Result
from companion.storage.saves import Placing


class Career(NamedTuple):
    """All that one person has done."""

    games: Sequence[tuple[Result, Placing]]  # oldest first, each with their own seat
    cups: int
    puzzles: int

    @property
    def beaten(self) -> list[int]:
        """The levels of the computer players that lost a game which they won."""
        losers = (other for result, own in self.games if own.won for other in result.seats if not other.won)
        return sorted({strength_of(other.level) for other in losers if other.level})

    def has_run(self, outcomes: str) -> bool:
        """Whether games in a row went like this, with w for a win and - for any other end."""
        return outcomes in "".join("w" if own.won else "-" for _, own in self.games)


def _sticker(
    picture: str, title: Text, detail: Text, earned: Callable[[Career], object]
) -> tuple[Feat, Callable[[Career], object]]:
    return Feat(picture, title, detail, f"sticker_{picture}"), earned


def _people_in(result: Result) -> int:
    return sum(seat.level is None for seat in result.seats)


_STICKERS = (
    _sticker("party_hat", msg("First game"), msg("Played a game to its end"), lambda career: career.games),
    _sticker("star", msg("First win"), msg("Won a game"), lambda career: career.has_run("w")),
    _sticker("flower", msg("Regular"), msg("Played 10 games"), lambda career: len(career.games) >= 10),
    _sticker("top_hat", msg("Old hand"), msg("Played 50 games"), lambda career: len(career.games) >= 50),
    _sticker("lightning", msg("On a roll"), msg("Won three games in a row"), lambda career: career.has_run("www")),
    _sticker(
        "heart",
        msg("Never gives up"),
        msg("Played on after three games without a win"),
        lambda career: career.has_run("---w") or career.has_run("----"),
    ),
    _sticker(
        "rainbow",
        msg("All-rounder"),
        msg("Played three different games"),
        lambda career: len({result.game for result, _ in career.games}) >= 3,
    ),
    _sticker(
        "bow",
        msg("Full house"),
        msg("Played with three other people"),
        lambda career: any(_people_in(result) >= 4 for result, _ in career.games),
    ),
    _sticker(
        "wizard_hat",
        msg("Robot tamer"),
        msg("Beat level 5 or higher"),
        lambda career: any(level >= 5 for level in career.beaten),
    ),
    _sticker("crown", msg("Top of the ladder"), msg("Beat level 10"), lambda career: 10 in career.beaten),
    _sticker("rosette", msg("Cup winner"), msg("Won a family cup"), lambda career: career.cups),
    _sticker("butterfly", msg("Puzzler"), msg("Solved 5 puzzles"), lambda career: career.puzzles >= 5),
    _sticker("mortarboard", msg("Professor"), msg("Solved 40 puzzles"), lambda career: career.puzzles >= 40),
)


def stickers_of(career: Career, games: Games) -> list[Feat]:
    """The table's own that are earned, and then the games'. A feat's id is given with its game's, as in `game/feat`."""
    done = {(result.game, feat) for result, own in career.games for feat in own.feats}
    own = [sticker for sticker, earned in _STICKERS if earned(career)]
    feats = ((game.id, feat) for game in games.values() for feat in game.feats)
    return own + [feat._replace(id=f"{game}/{feat.id}") for game, feat in feats if (game, feat.id) in done]
