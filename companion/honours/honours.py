"""What the table asks about the people at it."""

from collections.abc import Sequence

from cachetools import LRUCache

from companion.core.game import Feat, Game, Games
from companion.core.thinking import Level
from companion.honours.cup import Cups
from companion.honours.puzzles import PuzzleBook
from companion.honours.ratings import even_level, suggested_head_starts
from companion.honours.stickers import Career, stickers_of
from companion.storage import Autosaver
from companion.storage.people import Profile


class Honours:
    def __init__(self, saver: Autosaver, games: Games) -> None:
        self.cups = Cups(saver)
        self.puzzles = PuzzleBook(saver)
        self._saver = saver
        self._games = games
        self._stickers: LRUCache[object, list[Feat]] = LRUCache(64)  # every screen asks for those that are worn

    def even_level(self, game: Game, people: Sequence[Profile | None]) -> Level:
        """The level for a computer player that is to give these people an even game. None is someone new."""
        sizes = [game.head_start_size(profile.head_start) for profile in people if profile]
        return even_level(
            self._saver.results(), game.id, [profile.id if profile else None for profile in people], sizes
        )

    def suggested_head_starts(self, game: Game, people: Sequence[Profile]) -> dict[int, int]:
        """By person, the size of head start that would make the game between them more even than it is set now."""
        sizes = suggested_head_starts(self._saver.results(), game.id, [profile.id for profile in people])
        wanted = {id: game.head_start_size(size) for id, size in sizes.items()}
        return {
            profile.id: wanted[profile.id]
            for profile in people
            if profile.id in wanted and wanted[profile.id] != game.head_start_size(profile.head_start)
        }

    def career(self, person: int, before: int | None = None) -> Career:
        """With `before`, as it would be without that saved game."""
        games = [(result, seat) for result, seat in self._saver.results().of(person) if result.id != before]
        standings = map(self.cups.standings, self.cups.all)
        won = [cup for cup in standings if person in [sitter.person for sitter in cup.winners]]
        return Career(games, sum(before not in cup.played.values() for cup in won), self.puzzles.count(person))

    def stickers(self, person: int, before: int | None = None) -> list[Feat]:
        key = (self._saver.results(), self.cups.all, self.puzzles.count(person), person, before)
        if key not in self._stickers:
            self._stickers[key] = stickers_of(self.career(person, before), self._games)
        return self._stickers[key]

    def stickers_from(self, person: int, saved_game: int) -> list[Feat]:
        """Those that they would not have without this game."""
        return [sticker for sticker in self.stickers(person) if sticker not in self.stickers(person, saved_game)]

    def worn(self, profile: Profile) -> str:
        """The picture of the sticker that they wear, for as long as it is earned."""
        stickers = self.stickers(profile.id) if profile.sticker else ()
        return next((sticker.picture for sticker in stickers if sticker.id == profile.sticker), "")
