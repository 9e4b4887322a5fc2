"""A guided first game: the table follows the lesson's script, and saves nothing."""

from msgspec.structs import replace

from companion.core.game import Game, Lesson, LessonStep
from companion.core.match import Match
from companion.core.prompt import Choice, Prompt
from companion.core.record import Record
from companion.core.seats import Sitter
from companion.core.text import Text, msg
from companion.table.running_game import RunningGame, Services

_STEPS_AWAY = 2  # the cursor starts near enough for a child, and far enough to teach the knob


class GuidedGame(RunningGame):
    is_practice = True

    def __init__(self, game: Game, lesson: Lesson, learner: Sitter, services: Services) -> None:
        seats = [learner.name, *["bot:easy"] * (lesson.seats - 1)]
        start = None if lesson.start is None else dict(lesson.start)
        match = Match(game, Record(game=game.id, seats=seats, options=dict(lesson.options), start=start))
        super().__init__(match, (learner, *match.sitters[1:]), services)
        self._lesson = lesson

    @property
    def _step(self) -> LessonStep:
        return self._lesson.steps[len(self.match.actions)]

    def coaching(self) -> tuple[str, Text | None]:
        return self._step.action, self._step.say

    def must_answer(self) -> list[int]:
        return [seat for seat in super().must_answer() if seat == self._scripted_seat()]

    def may_change(self) -> list[int]:
        return []

    def prompt(self, seat: int, helped: bool = False) -> Prompt:
        return _leading_to(super().prompt(seat), self._step.action)

    def undo_point(self) -> None:
        return None

    def _scripted_seat(self) -> int | None:
        return self.match.rules.actor(self.match.state, self._step.action)

    def _dice_prompts(self) -> dict[int, Prompt]:
        return {}

    def _think_for(self, seat: int) -> None:
        """The script has the other seats' moves."""

    def _draw_chance(self) -> str:
        return self._step.action

    def _bot_move(self, seat: int) -> str | None:
        return self._step.action if self.sitters[seat].bot and seat == self._scripted_seat() else None

    def _introduction(self) -> Text | None:
        """The learner has read their own step's words beside its prompt."""
        return None if self._scripted_seat() == 0 and not self._forced(0) else self._step.say


def _leading_to(prompt: Prompt, action: str) -> Prompt:
    """The same prompt, open to all eyes, with every other way closed."""
    path = prompt.path(action)
    if not path:
        return prompt

    def guided(choice: Choice) -> Choice:
        if choice is not path[0]:
            return replace(choice, reason=choice.reason or msg("The hand points to {choice}.", choice=path[0].label))
        return replace(choice, opens=_leading_to(choice.opens, action)) if choice.opens else choice

    target = prompt.choices.index(path[0])
    near = prompt.cursor if abs(prompt.cursor - target) <= _STEPS_AWAY else max(target - _STEPS_AWAY, 0)
    cursor = target if path[0].roll == "throws" else near
    return replace(prompt, choices=tuple(map(guided, prompt.choices)), cursor=cursor, private=False, remember="")
