"""Which puzzles each person has solved."""

from companion.storage import Autosaver
from companion.storage.people import personal_key

_TOPIC = "puzzles"


class PuzzleBook:
    def __init__(self, saver: Autosaver) -> None:
        self._saver = saver

    def solved(self, person: int, game: str) -> list[str]:
        return self._all(person).get(game, [])

    def count(self, person: int) -> int:
        return sum(map(len, self._all(person).values()))

    def note_solved(self, person: int, game: str, puzzle: str) -> None:
        if puzzle not in (solved := self.solved(person, game)):
            self._saver.remember(personal_key(person, _TOPIC), self._all(person) | {game: [*solved, puzzle]})

    def _all(self, person: int) -> dict[str, list[str]]:
        return self._saver.recall(personal_key(person, _TOPIC), dict[str, list[str]]) or {}
