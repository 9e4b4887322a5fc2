"""Shows a game's events one timed beat after another, so that every screen agrees and a child can follow."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from itertools import count
from typing import Any, NamedTuple

from companion.core.match import Match, Move
from companion.core.panels import Mood
from companion.core.preferences import Pace
from companion.core.presenter import Sound, Telling
from companion.core.rules import Event
from companion.core.screen import Beat
from companion.core.text import Text
from companion.table.settings import Settings
from companion.table.timing import Alarm, Scheduler

TEMPO: dict[Pace, float] = {"steps": 1.3, "relaxed": 1.0, "brisk": 0.5, "instant": 0.0}
LOG_LINES = 30
_LONGEST_RECAP = 100
_READING_SPEED = 20  # letters a second, read aloud


class _Moment(NamedTuple):
    state: Any
    event: Event | None = None
    words: Text | None = None  # something to read that is no event


class Pacer:
    def __init__(
        self,
        match: Match,
        scheduler: Scheduler,
        settings: Settings,
        sound: Callable[[Sound], None] = lambda sound: None,
        is_known: Callable[[str], bool] = lambda thing: True,
    ) -> None:
        """A thing that `is_known` gets no beat to introduce it."""
        self._match = match
        self._settings = settings
        self._is_known = is_known
        self._introduced: tuple[str, ...] = ()
        self.is_introducing = False
        self._sound = sound
        self._queue: deque[_Moment] = deque()
        self._alarm = Alarm(scheduler, self.next)
        self._serials = count(1)
        self.beat: Beat | None = None
        self.sentence: Text | None = None
        self.moods: dict[int, Mood] = {}
        self.state = match.state
        self.log: deque[Text] = deque(maxlen=LOG_LINES)
        self.log_length = 0
        self.recap: tuple[Event, ...] = ()

    @property
    def busy(self) -> bool:
        return self._alarm.running

    def take_introduced(self) -> tuple[str, ...]:
        """The things that have come up since it was last asked."""
        things, self._introduced = self._introduced, ()
        return things

    def skip_introductions(self) -> None:
        while self.is_introducing:
            self.next()

    def jump_to_present(self, remarks: Iterable[tuple[int, Text]]) -> None:
        """Shows the match as it is now. `remarks` are further lines of the log, each before an action's number."""
        self.stop()
        match, coming = self._match, deque(remarks)
        self.state, self.log_length, self.recap = match.state, 0, ()
        self.log.clear()
        for number, move in enumerate(match.moves, start=len(match.actions) - len(match.moves)):
            while coming and coming[0][0] <= number:
                self.write(coming.popleft()[1])
            for event, state in move.steps:
                self._note(event, self._tell(event, state))
        for _, remark in coming:
            self.write(remark)
        if match.ended:
            self.write(match.verdict(match.names))

    def rewind(self, state: Any) -> None:
        """Shows an earlier state, from which moves can be shown again."""
        self.stop()
        self.state, self.recap = state, ()

    def stop(self) -> None:
        self._queue.clear()
        self._alarm.cancel()
        self.beat = self.sentence = None
        self.moods, self.is_introducing = {}, False

    def show(self, move: Move, after: Any, introduction: Text | None = None) -> None:
        if introduction:
            self._queue.append(_Moment(move.before, words=introduction))
        self._queue.extend(_Moment(state, event) for event, state in move.steps)
        self._queue.append(_Moment(after))
        if not self.busy:
            self.next()

    def write(self, line: Text) -> None:
        self.log.append(line)
        self.log_length += 1

    def next(self) -> None:
        """Ends the beat that is being shown, and goes on to the next that takes time."""
        self._alarm.cancel()
        self.beat, self.is_introducing = None, False
        while self._queue:
            if seconds := self._begin(self._queue.popleft()):
                self._alarm.set(seconds)
                return
        self.sentence, self.moods = None, {}

    def ahead(self) -> Iterator["Pacer"]:
        """A silent copy of itself, at each of the beats that are coming and then at rest. Use it before the next."""
        if not self.beat:
            return
        twin = copy(self)
        twin._queue, twin.log, twin._serials = self._queue.copy(), deque(), count(self.beat.serial + 1)
        twin._sound = lambda sound: None
        while twin._queue:
            twin.beat = None
            if twin._begin(twin._queue.popleft()):
                yield twin
        twin.beat, twin.sentence, twin.moods = None, None, {}
        yield twin

    def _begin(self, moment: _Moment) -> float:
        before, self.state = self.state, moment.state
        if moment.words:
            self.sentence = moment.words
            return 1 + len(str(moment.words)) / _READING_SPEED
        if moment.event is None:
            return 0
        game, events = self._match.game, [moment.event]
        telling = self._tell(moment.event, self.state)
        self._note(moment.event, telling)
        if telling.introduces and self._is_known(telling.introduces):
            return 0
        if telling.together and self._settings.now.pace != "steps":
            events += self._take_along(telling.together)
            telling = game.presenter.tell_together(events, game.rules.view(self.state, None), self._match.names)
        self.sentence = telling.caption or telling.text or self.sentence
        self.moods = self.moods | dict(telling.moods)
        if telling.sound:
            self._sound(telling.sound)
        seconds = telling.seconds * TEMPO[self._settings.now.pace]
        if seconds:
            self.is_introducing = bool(telling.introduces)
            self.beat = Beat(next(self._serials), events[0], seconds, game.rules.view(before, None), tuple(events))
        return seconds

    def _take_along(self, together: str) -> list[Event]:
        """Takes the next events from the queue, for as long as they belong to the same beat."""
        events = []
        while self._queue and (event := self._queue[0].event):
            telling = self._tell(event, self._queue[0].state)
            if telling.together != together:
                break
            self.state = self._queue.popleft().state
            self._note(event, telling)
            events.append(event)
        return events

    def _tell(self, event: Event, state: Any) -> Telling:
        game = self._match.game
        return game.presenter.tell(event, game.rules.view(state, None), self._match.names)

    def _note(self, event: Event, telling: Telling) -> None:
        """Adds a shown event to the log and the recap."""
        if line := telling.line(self._settings.now.coordinates):
            self.write(line)
        if telling.introduces:
            self._introduced += (telling.introduces,)
        if telling.starts_recap:
            self.recap = (event,)
        elif self.recap:
            self.recap = (*self.recap, event)[-_LONGEST_RECAP:]
