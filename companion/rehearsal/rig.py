"""The real table and the real bots, with nothing around them but a virtual clock."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from companion.bots import decide
from companion.bots.turning_points import turning_points
from companion.controller import Controller
from companion.core.game import Games
from companion.core.match import Match
from companion.core.ports import BOX, Clock, abilities_of
from companion.core.preferences import Pace
from companion.core.record import Record
from companion.core.screen import Asking, Screen
from companion.core.thinking import Budget, Question, TurningPoint
from companion.games import GAMES
from companion.rehearsal.clock import VirtualClock
from companion.storage import Journal, at_once
from companion.table.machine import Machine
from companion.table.running_game import RunningGame

THINKING_SECONDS = 0.01
_EFFORT = 30
_PATIENCE_SECONDS = 300


class QuickThinker:
    def __init__(self, games: Games, clock: Clock) -> None:
        self._games = games
        self._clock = clock

    def think(self, question: Question, answer: Callable[[str | None], None]) -> Callable[[], None]:
        def think_now() -> None:
            game, budget, rng = self._games[question.game], Budget(effort=_EFFORT), Random(question.seed)
            answer(decide(game, question.view, question.seat, question.level, budget, rng))

        return self._clock.call_later(THINKING_SECONDS, think_now).cancel

    def review(
        self, record: Record, answer: Callable[[tuple[TurningPoint, ...] | None], None], helped: tuple[int, ...] = ()
    ) -> Callable[[], None]:
        def review_now() -> None:
            answer(turning_points(self._games[record.game], record, _EFFORT, helped))

        return self._clock.call_later(THINKING_SECONDS, review_now).cancel


class _LoudController(Controller):
    def contain(self, error: Exception) -> None:
        raise error


class Rig:
    def __init__(
        self,
        data: Path | None = None,
        *,
        pace: Pace | None = "instant",
        seed: int | None = 1,
        games: Games = GAMES,
        machine: Machine | None = None,
        clock: VirtualClock | None = None,
        forgiving: bool = False,
        asks_language: bool = False,
    ) -> None:
        """With no `data` the journal is in memory. Unless `forgiving`, an error is raised instead of contained."""
        self.clock = clock or VirtualClock()
        self.journal = Journal(data)
        self.sync_seconds: Callable[[], float] = lambda: 0  # how long the memory card takes for each save
        self.controller = (Controller if forgiving else _LoudController)(
            games,
            self.journal,
            self.clock,
            self._run_off_loop,
            QuickThinker(games, self.clock),
            machine or Machine(),
            seed=seed,
            pace=pace,
            ticket_prefix="rig",
        )
        self.table = self.controller.table
        self.table.settings.asks_language &= asks_language
        self.controller.run(self.table.starter.reopen)

    @property
    def game(self) -> RunningGame:
        assert self.table.game, "no game is on the table"
        return self.table.game

    @property
    def match(self) -> Match:
        return self.game.match

    def close(self) -> None:
        self.controller.close()

    def prefer(self, **changes: Any) -> None:
        self.controller.run(partial(self.table.settings.change, **changes))

    def person(self, name: str) -> int:
        """The id of the person of this name, who is met if they are new."""
        return (self.table.people.named(name) or self.table.people.meet(name)).id

    def change_person(self, name: str, **changes: Any) -> None:
        self.controller.run(lambda: self.table.people.change(self.person(name), **changes))

    def start(self, game: str, seats: Sequence[str], **fields: Any) -> None:
        """`fields` are the rest of a record: options, start, actions, head_start."""
        self.start_record(Record(game=game, seats=list(seats), **fields))

    def start_record(self, record: Record) -> None:
        self.controller.attempt(partial(self.table.starter.start_record, record))

    def screen(self, device: str = BOX) -> Screen:
        return self.controller.screen(device)

    def tv(self) -> Screen:
        return self.controller.tv()

    def keys(self, device: str = BOX) -> list[str]:
        asking = self.screen(device).asking
        return [choice.key for choice in asking.prompt.choices] if asking else []

    def press(self, *keys: str) -> None:
        """The keys of `companion press`, on the box."""
        for key in keys:
            self.controller.press(key)

    def point_at(self, key: str) -> None:
        """Turns knob 1 until the cursor is on this choice."""
        for _ in self.keys():
            asking = self.screen().asking
            if asking and asking.choice and asking.choice.key == key:
                return
            self.press("right")
        raise LookupError(f"{key!r} is not among {self.keys()}")

    def choose(self, *keys: str) -> None:
        for key in keys:
            self.point_at(key)
            self.press("push")

    def answer(self, device: str, key: str) -> bool:
        """A tap on a phone."""
        asking = self.screen(device).asking
        return asking is not None and self.controller.answer(device, asking.ticket, key)

    def join(self, device: str, name: str | None) -> None:
        self.controller.connect(device)
        self.controller.join(device, name)

    def wait_for_prompt(self, device: str = BOX) -> Asking:
        """Lets beats and bots take their time."""
        give_up = self.clock.time() + _PATIENCE_SECONDS
        while (asking := self.screen(device).asking) is None:
            if self.clock.time() > give_up:
                raise TimeoutError(f"{device} is asked nothing: {self.screen(device).headline}")
            self.clock.advance(0.05)
        return asking

    def wanted_key(self, rng: Random, device: str = BOX) -> str:
        """What a sensible person would choose next on this device's page, during a game."""
        asking = self.wait_for_prompt(device)
        if asking.purpose != "turn" or asking.seat is None:
            return "no" if asking.prompt.path("no") else asking.prompt.choices[0].key
        if asking.hinted:
            return asking.hinted
        match, path = self.match, None
        if asking.seat in match.waiting_seats:
            action = decide(match.game, match.view(asking.seat), asking.seat, "medium", Budget(effort=_EFFORT), rng)
            path = asking.prompt.path(asking.prompt.key_of(action))
        if not (path := path or asking.prompt.path(asking.prompt.key_of(rng.choice(asking.prompt.actions() or [""])))):
            return rng.choice(asking.prompt.choices).key  # dice to throw or to enter
        return path[0 if abilities_of(device).cursor else -1].key

    def play(self, moves: int = 5000, seed: int = 0) -> None:
        """Plays the box's seats with knob 1, until the game is over or its record has this many actions."""
        rng = Random(seed)
        while True:
            self.wait_for_prompt()
            if self.match.over or len(self.match.actions) >= moves:
                return
            self.choose(self.wanted_key(rng))
            self.clock.advance(THINKING_SECONDS)  # or a card that may be changed would keep the bots waiting for ever

    def _run_off_loop(self, job: Callable[[], None], done: Callable[[], object]) -> None:
        if seconds := self.sync_seconds():
            self.clock.call_later(seconds, partial(at_once, job, done))
        else:
            at_once(job, done)
