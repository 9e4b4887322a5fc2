"""All that one person has done, and the stickers that it earns in any game. Each game adds its own feats."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from companion.core.game import Feat, Games
from companion.core.text import Text, msg
from companion.core.thinking import strength_of
from companion.storage.results import Result
from companion.storage.saves import Placing


@dataclass
class Tally:
    """In one game."""

    results: list[Result] = field(default_factory=list)  # oldest first
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    beaten: set[int] = field(default_factory=set)  # the levels of the computer players that lost a game which they won

    @property
    def game(self) -> str:
        return self.results[0].game


@dataclass
class Career:
    games: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))  # by `game_key`
    played: int = 0
    lately: str = ""  # their last few games: w for a win and - for any other end
    most_people: int = 0  # in one game, with themselves
    cups: int = 0
    beaten: set[int] = field(default_factory=set)  # in any game
    stickers: dict[str, int] = field(default_factory=dict)  # the saved game that earned each; a feat is "game/feat"

    def add(self, result: Result, own: Placing) -> None:
        tally = self.games[result.key]
        tally.results.append(result)
        tally.wins += own.won
        tally.streak = tally.streak + 1 if own.won else 0
        tally.best_streak = max(tally.best_streak, tally.streak)
        tally.beaten.update(
            strength_of(other.level) for other in result.seats if own.won and other.level and not other.won
        )
        self.beaten |= tally.beaten
        self.played += 1
        self.lately = self.lately[-3:] + ("w" if own.won else "-")
        self.most_people = max(self.most_people, sum(seat.level is None for seat in result.seats))
        for feat in own.feats:
            self.stickers.setdefault(f"{result.game}/{feat}", result.id)


def _sticker(picture: str, title: Text, detail: Text) -> Feat:
    return Feat(picture, title, detail, f"sticker_{picture}")


# Each is asked after every game, until it is earned.
_FOR_GAMES: dict[Feat, Callable[[Career], object]] = {
    _sticker("party_hat", msg("First game"), msg("Played a game to its end")): lambda career: career.played,
    _sticker("star", msg("First win"), msg("Won a game")): lambda career: "w" in career.lately,
    _sticker("flower", msg("Regular"), msg("Played 10 games")): lambda career: career.played >= 10,
    _sticker("top_hat", msg("Old hand"), msg("Played 50 games")): lambda career: career.played >= 50,
    _sticker("lightning", msg("On a roll"), msg("Won three games in a row")): lambda career: "www" in career.lately,
    _sticker("heart", msg("Never gives up"), msg("Played on after three games without a win")): (
        lambda career: career.lately[:-1] == "---"
    ),
    _sticker("rainbow", msg("All-rounder"), msg("Played three different games")): lambda career: len(career.games) >= 3,
    _sticker("bow", msg("Full house"), msg("Played with three other people")): lambda career: career.most_people >= 4,
    _sticker("wizard_hat", msg("Robot tamer"), msg("Beat level 5 or higher")): (
        lambda career: max(career.beaten, default=0) >= 5
    ),
    _sticker("crown", msg("Top of the ladder"), msg("Beat level 10")): lambda career: 10 in career.beaten,
    _sticker("rosette", msg("Cup winner"), msg("Won a family cup")): lambda career: career.cups,
}
_FOR_PUZZLES = {
    _sticker("butterfly", msg("Puzzler"), msg("Solved 5 puzzles")): 5,
    _sticker("mortarboard", msg("Professor"), msg("Solved 40 puzzles")): 40,
}


def note_stickers(career: Career, saved_game: int) -> None:
    for sticker, is_earned in _FOR_GAMES.items():
        if sticker.id not in career.stickers and is_earned(career):
            career.stickers[sticker.id] = saved_game


def all_stickers(games: Games) -> list[Feat]:
    """The table's own, and then the games'."""
    feats = (feat._replace(id=f"{game.id}/{feat.id}") for game in games.values() for feat in game.feats)
    return [*_FOR_GAMES, *_FOR_PUZZLES, *feats]


def stickers_of(career: Career, puzzles: int, games: Games) -> list[Feat]:
    earned = {*career.stickers, *(sticker.id for sticker, needed in _FOR_PUZZLES.items() if puzzles >= needed)}
    return [sticker for sticker in all_stickers(games) if sticker.id in earned]
