"""Asks the computer players for their moves, and keeps the answers until the table is ready for them."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from companion.core.match import Match
from companion.core.ports import Thinker
from companion.core.thinking import Level, Question
from companion.table.chance import Chance
from companion.table.timing import Scheduler

log = logging.getLogger(__name__)


@dataclass
class Thought:
    action: str | None = None
    failed: bool = False  # the bot gave no legal move, so `action` is only a stand-in
    cancel: Callable[[], None] = lambda: None


class BotTurns:
    def __init__(self, match: Match, thinker: Thinker, scheduler: Scheduler, chance: Chance, think_ms: int) -> None:
        self._match = match
        self._thinker = thinker
        self._scheduler = scheduler
        self._chance = chance
        self._think_ms = think_ms
        self._thoughts: dict[tuple[int, Level], Thought] = {}

    def think(self, seat: int, level: Level) -> None:
        """Sets this level thinking for the seat, unless it already is."""
        if (seat, level) not in self._thoughts:
            self._thoughts[seat, level] = self._ask(seat, level)

    def thought(self, seat: int, level: Level) -> Thought:
        """What it has come to. The action is None while it thinks."""
        return self._thoughts.get((seat, level)) or Thought()

    def forget(self, seat: int | None = None) -> None:
        """The seat's question has changed; with None, everyone's."""
        for key in [key for key in self._thoughts if seat in (None, key[0])]:
            self._thoughts.pop(key).cancel()

    def _ask(self, seat: int, level: Level) -> Thought:
        match = self._match
        legal = match.rules.legal(match.state, seat)
        if len(legal) == 1:
            return Thought(legal[0])
        thought = Thought()

        def keep(action: str | None) -> None:
            thought.failed = action not in legal
            if thought.failed:
                log.error("the %s bot of %s gave no legal move (%r)", level, match.game.id, action)
            thought.action = legal[0] if thought.failed else action

        seed = self._chance.source("bot", len(match.actions), seat).getrandbits(48)
        question = Question(match.game.id, match.view(seat), seat, level, self._think_ms, seed)
        thought.cancel = self._thinker.think(question, lambda action: self._scheduler.run(lambda: keep(action)))
        return thought
