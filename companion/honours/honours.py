"""What the table asks about the people at it."""

from collections.abc import Callable, Sequence

from companion.core.game import Feat, Game, Games
from companion.core.thinking import Level
from companion.honours.career import Tally, all_stickers, stickers_of
from companion.honours.ledger import Ledger
from companion.honours.ratings import GAMES_REMEMBERED, Ratings, even_level, ratings, suggested_head_starts
from companion.storage import Autosaver
from companion.storage.memory import OPEN_CUP
from companion.storage.people import Profile, personal_key
from companion.storage.saves import Cup


class Notebook:
    """For each person and game, a list of ids."""

    def __init__(self, saver: Autosaver, topic: str) -> None:
        self._saver, self._topic = saver, topic

    def of(self, person: int, game: str) -> list[str]:
        return self._all(person).get(game, [])

    def count(self, person: int) -> int:
        return sum(map(len, self._all(person).values()))

    def note(self, person: int, game: str, *ids: str) -> None:
        noted = list(dict.fromkeys((*self.of(person, game), *ids)))
        self._saver.remember(personal_key(person, self._topic), self._all(person) | {game: noted})

    def _all(self, person: int) -> dict[str, list[str]]:
        return self._saver.recall(personal_key(person, self._topic), dict[str, list[str]]) or {}


class Honours:
    def __init__(self, saver: Autosaver, games: Games, merged: Callable[[], dict[int, int]]) -> None:
        self.puzzles = Notebook(saver, "puzzles")  # that they have solved
        self._met = Notebook(saver, "met")
        self.open_cup = saver.recall(OPEN_CUP, Cup)
        self._saver = saver
        self._games = games
        self._merged = merged
        self._ledger = Ledger([], {})

    @property
    def ledger(self) -> Ledger:
        results, merged = self._saver.results(), self._merged()
        if self._ledger.results is not results or self._ledger.merged != merged:
            self._ledger = Ledger(results, merged)
        return self._ledger

    def begin_cup(self, games: Sequence[str]) -> None:
        self.open_cup = Cup(self._saver.last_id, tuple(games))
        self._saver.remember(OPEN_CUP, self.open_cup)

    def put_cup_away(self) -> None:
        self.open_cup = None
        self._saver.remember(OPEN_CUP, None)

    def cup_for(self, game: str) -> Cup | None:
        """The open cup, if it has this game still to play."""
        cup = self.open_cup
        return cup if cup and game in self.ledger.standings(cup).to_play else None

    def tally(self, person: int | None, game: str) -> Tally:
        return self.ledger.career(person).games.get(game) or Tally()

    def knows_the_basics(self, person: int, game: Game) -> bool:
        """Whether they have finished it as a newcomer would play it."""
        steps = [option for option in game.options if option.next_step is not None]
        return any(
            all(result.options.get(option.id, option.default) == option.default for option in steps)
            for result in self.tally(person, game.id).results
        )

    def all_have_met(self, game: Game, people: Sequence[int], thing: str) -> bool:
        return all(
            thing in self._met.of(person, game.id) or (thing in game.basics and self.knows_the_basics(person, game))
            for person in people
        )

    def note_met(self, game: Game, people: Sequence[int], things: Sequence[str]) -> None:
        for person in people if things else ():
            self._met.note(person, game.id, *things)

    def even_level(self, game: Game, people: Sequence[Profile | None]) -> Level:
        """The level for a computer player that is to give these people an even game. None is someone new."""
        ids = [profile.id if profile else None for profile in people]
        sizes = [game.head_start_size(profile.head_start) for profile in people if profile]
        return even_level(self.ratings(game.id, ids), ids, sizes)

    def suggested_head_starts(self, game: Game, people: Sequence[Profile]) -> dict[int, int]:
        """By person, the size of head start that would make the game between them more even than it is set now."""
        now = {profile.id: game.head_start_size(profile.head_start) for profile in people}
        sizes = suggested_head_starts(self.ratings(game.id, list(now)), list(now))
        return {id: fitting for id, size in sizes.items() if (fitting := game.head_start_size(size)) != now[id]}

    def ratings(self, game: str, people: Sequence[int | None]) -> Ratings:
        recent = {result.id: result for id in people for result in self.tally(id, game).results[-GAMES_REMEMBERED:]}
        return ratings(sorted(recent.values(), key=lambda result: result.number))

    def stickers(self, person: int) -> list[Feat]:
        return stickers_of(self.ledger.career(person), self.puzzles.count(person), self._games)

    def stickers_from(self, person: int, saved_game: int) -> list[Feat]:
        earned_in = self.ledger.career(person).stickers
        return [sticker for sticker in self.stickers(person) if earned_in.get(sticker.id) == saved_game]

    def worn(self, profile: Profile) -> str:
        """The picture of the sticker that they wear."""
        stickers = all_stickers(self._games) if profile.sticker else ()
        return next((sticker.picture for sticker in stickers if sticker.id == profile.sticker), "")
