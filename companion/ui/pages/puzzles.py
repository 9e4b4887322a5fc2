"""Choosing a puzzle, and how it went."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from msgspec.structs import replace

from companion.core.game import Game, Games
from companion.core.text import msg
from companion.honours.honours import Honours
from companion.table import Company, GameSlot, Machine, People, RunningGame, Starter
from companion.table.practice import Puzzling, puzzles_of
from companion.ui.menus import Item, back, item, menu, opener
from companion.ui.pages.seats import for_one_of
from companion.ui.station import Page, Station


@dataclass
class PuzzlePages:
    company: Company
    games: Games
    starter: Starter
    slot: GameSlot
    people: People
    honours: Honours
    machine: Machine

    def items(self, station: Station) -> Iterator[Item]:
        """One for each game that has puzzles."""
        for game in (game for game in self.games.values() if game.puzzles and self.company.people):
            first = for_one_of(self.company, self.people, msg("Who is puzzling?"), partial(self._puzzles, game))
            yield item(f"puzzles {game.id}", msg("Puzzles"), opener(station, first), "puzzle", game.title)

    def outcome(self, running: RunningGame, practice: Puzzling, station: Station) -> Page:
        """The board stays in view, so that one can see what went wrong."""
        game, puzzle, person = running.game, practice.puzzle, running.sitters[0].person or 0
        start = partial(self.starter.start_puzzle, game, person)
        later = puzzles_of(game)[puzzles_of(game).index(puzzle) + 1 :]
        onward = item("next", msg("Next puzzle"), partial(start, later[0]), "play") if later else None
        retries = [
            item("again", msg("Try again"), partial(start, puzzle), "undo"),
            item("show", msg("Show me"), partial(start, puzzle, shown=True), "bulb"),
        ]
        is_won = running.match.winners == (0,)
        items = [*retries[: 2 if not is_won else 0 if practice.solved else 1], onward]
        items.append(item("lobby", msg("Done"), self.slot.leave, "door"))
        steers = station.role.may_move_on or station.role.takes_part
        title = msg("Puzzle {number}: not this time", number=practice.number)
        if is_won:
            shown = msg("That is how puzzle {number} goes. Solve it alone for a tick.", number=practice.number)
            title = msg("Puzzle {number} is solved!", number=practice.number) if practice.solved else shown
        return menu("puzzle outcome", title, items if steers else [], layout="board", person="", guarded=True)

    def _puzzles(self, game: Game, person: int, station: Station) -> Page | None:
        if self.company.place(person) is None:
            return None
        solved = self.honours.puzzles.of(person, game.id)
        items = [
            item(
                f"puzzle {number}",
                msg("Puzzle {number}", number=number),
                partial(self.starter.start_puzzle, game, person, puzzle),
                "puzzle",
                puzzle.task,
                value=msg("Grade {grade}", grade=puzzle.grade),
                ticked=puzzle.id in solved,
                group=str(puzzle.grade),
            )
            for number, puzzle in enumerate(puzzles_of(game), start=1)
        ]
        title = msg("Puzzles: {solved} of {count} solved", solved=len(solved), count=len(items))
        day, order = self.machine.today().toordinal(), Random(game.id).sample(items, len(items))
        chosen, start = order[day % len(order)]
        today = Item(replace(chosen, key="today", label=msg("Puzzle of the day"), picture="star", group="today"), start)
        first_open = next((entry.choice.key for entry in items if not entry.choice.ticked), "")
        return menu("puzzles", title, [today, *items, back(station)], start=first_open)
