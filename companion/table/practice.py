"""Lessons and puzzles: what steers a game that is not saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pkgutil import resolve_name

from msgspec.structs import replace

from companion.core.game import Game, Lesson, Puzzle
from companion.core.match import Match
from companion.core.prompt import Choice, Prompt
from companion.core.seats import Sitter
from companion.core.text import Text, msg, plural
from companion.table.timing import Task

_STEPS_AWAY = 2  # the cursor starts near enough for a child, and far enough to teach the knob


@dataclass
class Guided:
    """The table follows a lesson's script. Several learners share its first seat, and take turns in it."""

    lesson: Lesson
    learners: Sequence[Sitter]
    team: str  # what they are called together

    def scripted(self, match: Match) -> str:
        """The action that must come next; "" where the players are free."""
        return "" if match.over else self.lesson.steps[len(match.actions)].action

    def prompt(self, match: Match, seat: int) -> Prompt:
        return _leading_to(match.game.presenter.prompt(match.view(seat), seat, match.names), self.scripted(match))

    def coaching(self, match: Match) -> tuple[str, Text | None]:
        """The action to point at, and the words that go with it."""
        return self.scripted(match), self.lesson.steps[len(match.actions)].say

    def sitter(self, match: Match) -> Sitter | None:
        """Who has the first seat now."""
        if match.over and len(self.learners) > 1:
            return replace(self.learners[0], name=self.team)
        due = match.rules.actor(match.state, self.scripted(match)) if match.waiting_seats else None
        seats = [*(move.seat for move in match.moves if move.seat is not None), due]
        goes = sum(seat == 0 for seat, _ in groupby(seats))
        return self.learners[(goes - 1) % len(self.learners)] if due == 0 else None

    def has_ended(self, match: Match) -> bool:
        return match.over


@dataclass
class Puzzling:
    """One person tries to win in a few moves, against the best computer player."""

    puzzle: Puzzle
    number: int
    solved: Task | None  # with None, the first move is given away

    def scripted(self, match: Match) -> str:
        return ""

    def prompt(self, match: Match, seat: int) -> Prompt:
        prompt = match.game.presenter.puzzle_prompt(match.view(seat), seat, match.names)
        is_given_away = prompt.choices[prompt.cursor].action == self.puzzle.solution
        return replace(prompt, cursor=(prompt.cursor + is_given_away) % len(prompt.choices))

    def coaching(self, match: Match) -> tuple[str, Text | None]:
        left = plural("{n} move is left", "{n} moves are left", self._moves_left(match))
        words = msg("Puzzle {number}: {task}", number=self.number, task=left if match.moves else self.puzzle.task)
        return "" if self.solved or match.moves else self.puzzle.solution, words

    def sitter(self, match: Match) -> Sitter | None:
        return None

    def has_ended(self, match: Match) -> bool:
        """It also ends when the solver's moves are used up."""
        return match.over or (self._moves_left(match) <= 0 and 0 not in match.waiting_seats)

    def _moves_left(self, match: Match) -> int:
        return self.puzzle.moves - sum(move.seat == 0 for move in match.moves)


Practice = Guided | Puzzling


def puzzles_of(game: Game) -> Sequence[Puzzle]:
    puzzles: Sequence[Puzzle] = resolve_name(game.puzzles) if game.puzzles else ()
    return puzzles


def _leading_to(prompt: Prompt, action: str) -> Prompt:
    """The same prompt, open to all eyes, with every other way closed."""
    ways = [
        choice for choice in prompt.choices if choice.action == action or (choice.opens and choice.opens.key_of(action))
    ]
    if not ways:
        return prompt

    def guided(choice: Choice) -> Choice:
        if choice not in ways:
            return replace(choice, reason=choice.reason or msg("The hand points to {choice}.", choice=ways[0].label))
        return replace(choice, opens=_leading_to(choice.opens, action)) if choice.opens else choice

    target = prompt.choices.index(ways[0])
    near = prompt.cursor if abs(prompt.cursor - target) <= _STEPS_AWAY else max(target - _STEPS_AWAY, 0)
    cursor = target if ways[0].roll == "throws" else near
    return replace(prompt, choices=tuple(map(guided, prompt.choices)), cursor=cursor, private=False, remember="")
