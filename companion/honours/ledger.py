"""Everyone's career, added up from the results one game at a time, so that a long history makes nothing slow."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from companion.core.game import game_key
from companion.core.seats import name_key
from companion.honours.career import Career, note_stickers
from companion.honours.cup import Standings, standings
from companion.storage.people import Profile
from companion.storage.results import Result
from companion.storage.saves import Cup


class Fame(Struct, frozen=True, omit_defaults=True):
    """One person's results in one game."""

    person: int
    name: str  # as they are called today
    game: str
    played: int
    wins: int
    streak: int  # wins in a row, up to their latest game
    best_streak: int
    title: str = ""  # of a game in cardboard


class Ledger:
    def __init__(self, results: list[Result], merged: dict[int, int]) -> None:
        """It follows the list as that grows. `merged` gives today's id of each person who was merged into another."""
        self.results, self.merged = results, merged
        self._added = 0
        self._identities = {result.identity for result in results if not result.imported}
        self._careers: dict[int | None, Career] = defaultdict(Career)
        self._cups: dict[Cup, list[Result]] = defaultdict(list)
        self._titles: dict[str, str] = {}

    def career(self, person: int | None) -> Career:
        self._catch_up()
        return self._careers[person]

    def title(self, game: str, title: str) -> str:
        """A game in cardboard's title, as it was first spelled."""
        self._catch_up()
        return self._titles.get(game_key(game, title), title)

    def standings(self, cup: Cup, without: int | None = None) -> Standings:
        """With `without`, as they would be without that saved game."""
        self._catch_up()
        return standings(cup, [result for result in self._cups[cup] if result.id != without], self._today)

    def fame(self, profiles: Iterable[Profile]) -> list[Fame]:
        """Most wins first."""
        lines = [
            Fame(
                profile.id,
                profile.name,
                tally.game,
                len(tally.results),
                tally.wins,
                tally.streak,
                tally.best_streak,
                self._titles[key],
            )
            for profile in profiles
            for key, tally in self.career(profile.id).games.items()
        ]
        return sorted(lines, key=lambda line: (-line.wins, line.played, name_key(line.name), line.game, line.title))

    def _today(self, person: int | None) -> int | None:
        return self.merged.get(person or 0, person)

    def _catch_up(self) -> None:
        for result in self.results[self._added :]:
            if not (result.imported and result.identity in self._identities):  # else the table has it already
                self._identities.add(result.identity)
                self._add(result)
        self._added = len(self.results)

    def _add(self, result: Result) -> None:
        self._titles.setdefault(result.key, result.title)
        if any(seat.person in self.merged for seat in result.seats):
            result = replace(
                result, seats=tuple(replace(seat, person=self._today(seat.person)) for seat in result.seats)
            )
        # Someone who was merged with a rival has two seats, and the better one counts.
        own = {seat.person: seat for seat in sorted(result.seats, key=lambda seat: -seat.place) if seat.person}
        for person, seat in own.items():
            self._careers[person].add(result, seat)
        winners = []
        if result.cup:
            self._cups[result.cup].append(result)
        if result.cup and len(self._cups[result.cup]) == len(result.cup.games):
            winners = [
                self._today(won.person) for won in standings(result.cup, self._cups[result.cup], self._today).winners
            ]
        for winner in winners:
            self._careers[winner].cups += 1
        for earner in {*own, *winners}:
            note_stickers(self._careers[earner], result.id)
