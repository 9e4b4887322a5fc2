"""A puzzle: one person tries to win in a few moves, against the best computer player. Only the solving is saved."""

from collections.abc import Sequence
from pkgutil import resolve_name

from companion.core.game import Game, Puzzle
from companion.core.match import Match
from companion.core.record import Record
from companion.core.seats import Sitter
from companion.core.text import Text
from companion.table.running_game import RunningGame, Services
from companion.table.timing import Task


def puzzles_of(game: Game) -> Sequence[Puzzle]:
    puzzles: Sequence[Puzzle] = resolve_name(game.puzzles) if game.puzzles else ()
    return puzzles


class PuzzleGame(RunningGame):
    is_practice = True

    def __init__(self, game: Game, puzzle: Puzzle, solver: Sitter, services: Services, solved: Task | None) -> None:
        """With no `solved` to call, the first move is given away."""
        seats = [solver.name, *["bot:10"] * (puzzle.seats - 1)]
        match = Match(game, Record(game=game.id, seats=seats, start=dict(puzzle.start)))
        self.puzzle = puzzle
        self._solved = solved
        super().__init__(match, (solver, *match.sitters[1:]), services)

    @property
    def is_over(self) -> bool:
        """It also ends when the solver's moves are used up."""
        made = sum(move.seat == 0 for move in self.match.moves)
        return self.match.over or (made >= self.puzzle.moves and 0 not in self.match.waiting_seats)

    @property
    def is_solved(self) -> bool:
        return self.match.winners == (0,)

    def coaching(self) -> tuple[str, Text | None]:
        shown = self._solved is None and not self.match.moves
        return self.puzzle.solution if shown else "", self.puzzle.task

    def undo_point(self) -> None:
        return None

    def _bot_move(self, seat: int) -> str | None:
        return None if self.is_over else super()._bot_move(seat)

    def _celebrate(self) -> None:
        self._services.atmosphere.sound("fanfare" if self.is_solved else "oops")
        if self.is_solved and self._solved:
            self._solved()
