"""Lessons and puzzles: what steers a game that is not saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from pkgutil import resolve_name

from msgspec.structs import replace

from companion.core.game import Game, Lesson, Puzzle
from companion.core.match import Match
from companion.core.prompt import Choice, Prompt
from companion.core.text import Text, msg
from companion.table.timing import Task

_STEPS_AWAY = 2  # the cursor starts near enough for a child, and far enough to teach the knob


@dataclass
class Guided:
    """The table follows a lesson's script."""

    lesson: Lesson

    def scripted(self, match: Match) -> str:
        """The action that must come next; "" where the players are free."""
        return "" if match.over else self.lesson.steps[len(match.actions)].action

    def coaching(self, match: Match) -> tuple[str, Text | None]:
        """The action to point at, and the words that go with it."""
        return self.scripted(match), self.lesson.steps[len(match.actions)].say

    def has_ended(self, match: Match) -> bool:
        return match.over


@dataclass
class Puzzling:
    """One person tries to win in a few moves, against the best computer player."""

    puzzle: Puzzle
    solved: Task | None  # with None, the first move is given away

    def scripted(self, match: Match) -> str:
        return ""

    def coaching(self, match: Match) -> tuple[str, Text | None]:
        return "" if self.solved or match.moves else self.puzzle.solution, self.puzzle.task

    def has_ended(self, match: Match) -> bool:
        """It also ends when the solver's moves are used up."""
        made = sum(move.seat == 0 for move in match.moves)
        return match.over or (made >= self.puzzle.moves and 0 not in match.waiting_seats)


Practice = Guided | Puzzling


def puzzles_of(game: Game) -> Sequence[Puzzle]:
    puzzles: Sequence[Puzzle] = resolve_name(game.puzzles) if game.puzzles else ()
    return puzzles


def leading_to(prompt: Prompt, action: str) -> Prompt:
    """The same prompt, open to all eyes, with every other way closed."""
    ways = [
        choice for choice in prompt.choices if choice.action == action or (choice.opens and choice.opens.key_of(action))
    ]
    if not ways:
        return prompt

    def guided(choice: Choice) -> Choice:
        if choice not in ways:
            return replace(choice, reason=choice.reason or msg("The hand points to {choice}.", choice=ways[0].label))
        return replace(choice, opens=leading_to(choice.opens, action)) if choice.opens else choice

    target = prompt.choices.index(ways[0])
    near = prompt.cursor if abs(prompt.cursor - target) <= _STEPS_AWAY else max(target - _STEPS_AWAY, 0)
    cursor = target if ways[0].roll == "throws" else near
    return replace(prompt, choices=tuple(map(guided, prompt.choices)), cursor=cursor, private=False, remember="")
