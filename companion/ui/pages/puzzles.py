"""Choosing a puzzle, and how it went."""

from collections.abc import Iterator
from functools import partial

from companion.core.game import Game
from companion.core.text import msg, plain
from companion.table.puzzle_game import PuzzleGame, puzzles_of
from companion.table.table import Table
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages.common import back, opener
from companion.ui.station import Station


def puzzle_items(table: Table, station: Station) -> Iterator[Item]:
    """One for each game that has puzzles."""
    people = table.company.people
    for game in (game for game in table.games.values() if game.puzzles and people):
        first = partial(_puzzles, table, game, people[0]) if len(people) == 1 else partial(_who, table, game)
        yield item(f"puzzles {game.id}", msg("Puzzles"), opener(station, first), "puzzle", game.title)


def outcome(table: Table, running: PuzzleGame, station: Station) -> Page:
    """The board stays in view, so that one can see what went wrong."""
    game, puzzle, person = running.game, running.puzzle, running.sitters[0].person
    start = partial(table.starter.start_puzzle, game, person)
    later = puzzles_of(game)[puzzles_of(game).index(puzzle) + 1 :]
    onward = item("next", msg("Next puzzle"), partial(start, later[0]), "play") if later else None
    retries = [
        item("again", msg("Try again"), partial(start, puzzle), "undo"),
        item("show", msg("Show me"), partial(start, puzzle, shown=True), "bulb"),
    ]
    items = [*(() if running.is_solved else retries), onward]
    items.append(item("lobby", msg("Done"), partial(table.slot.put_on, None), "door"))
    steers = table.presence.may_move_on(station.device) or table.presence.is_seated(station.device)
    title = msg("Solved!") if running.is_solved else msg("Not this time")
    page = menu("puzzle outcome", title, items if steers else [], layout="board")
    page.person, page.guarded = "", True
    return page


def _who(table: Table, game: Game, station: Station) -> Page:
    items = [
        item(f"solver {profile.name}", plain(profile.name), opener(station, partial(_puzzles, table, game, person)),
             profile.animal, colour=profile.colour, group="faces")
        for person in table.company.people
        if (profile := table.people.get(person))
    ]  # fmt: skip
    return menu("solver", msg("Who is puzzling?"), [*items, back(station)], layout="faces")


def _puzzles(table: Table, game: Game, person: int, station: Station) -> Page | None:
    if table.company.place(person) is None:
        return None
    solved = table.honours.puzzles.solved(person, game.id)
    items = [
        item(f"puzzle {number}", msg("Puzzle {number}", number=number),
             partial(table.starter.start_puzzle, game, person, puzzle), "puzzle", puzzle.task,
             value=msg("Grade {grade}", grade=puzzle.grade), ticked=puzzle.id in solved, group=str(puzzle.grade))
        for number, puzzle in enumerate(puzzles_of(game), start=1)
    ]  # fmt: skip
    title = msg("Puzzles: {solved} of {count} solved", solved=len(solved), count=len(items))
    first_open = next((entry.choice.key for entry in items if not entry.choice.ticked), "")
    return menu("puzzles", title, [*items, back(station)], start=first_open)
