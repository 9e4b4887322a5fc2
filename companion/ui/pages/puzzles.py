"""Choosing a puzzle, and how it went."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from companion.core.game import Game, Games
from companion.core.text import msg, plain
from companion.honours.honours import Honours
from companion.table import Company, GameSlot, People, RunningGame, Starter
from companion.table.practice import Puzzling, puzzles_of
from companion.ui.menus import Item, back, item, menu, opener
from companion.ui.station import Page, Station


@dataclass
class PuzzlePages:
    company: Company
    games: Games
    starter: Starter
    slot: GameSlot
    people: People
    honours: Honours

    def items(self, station: Station) -> Iterator[Item]:
        """One for each game that has puzzles."""
        people = self.company.people
        for game in (game for game in self.games.values() if game.puzzles and people):
            first = partial(self._puzzles, game, people[0]) if len(people) == 1 else partial(self._who, game)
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
        items = [*(() if running.match.winners == (0,) else retries), onward]
        items.append(item("lobby", msg("Done"), self.slot.leave, "door"))
        steers = station.role.may_move_on or station.role.takes_part
        title = msg("Solved!") if running.match.winners == (0,) else msg("Not this time")
        return menu("puzzle outcome", title, items if steers else [], layout="board", person="", guarded=True)

    def _who(self, game: Game, station: Station) -> Page:
        items = [
            item(
                f"solver {profile.name}",
                plain(profile.name),
                opener(station, partial(self._puzzles, game, person)),
                profile.animal,
                colour=profile.colour,
                group="faces",
            )
            for person in self.company.people
            if (profile := self.people.get(person))
        ]
        return menu("solver", msg("Who is puzzling?"), [*items, back(station)], layout="faces")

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
        first_open = next((entry.choice.key for entry in items if not entry.choice.ticked), "")
        return menu("puzzles", title, [*items, back(station)], start=first_open)
