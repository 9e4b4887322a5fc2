"""The game on the table. Each action goes one way: rules, journal, beats."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from msgspec.structs import replace

from companion.core.match import Match, Move
from companion.core.panels import Badge
from companion.core.ports import Thinker
from companion.core.prompt import Choice, Prompt
from companion.core.record import Handover, Record
from companion.core.rules import CHANCE, Waiting
from companion.core.seats import Sitter
from companion.core.text import Text, msg, plain
from companion.core.thinking import Level
from companion.honours.awards import awards_for
from companion.honours.honours import Honours
from companion.storage import Autosaver
from companion.storage.saves import Secrets
from companion.table.atmosphere import Atmosphere
from companion.table.bot_turns import BotTurns
from companion.table.chance import Chance
from companion.table.commits import Commits
from companion.table.dice_entry import DiceEntry
from companion.table.pacer import TEMPO, Pacer
from companion.table.practice import Practice, Puzzling
from companion.table.recorder import Recorder
from companion.table.sand_timer import Sand
from companion.table.settings import Settings
from companion.table.timing import Alarm, Scheduler, Task
from companion.table.undo import UndoPoint, UndoWindow, undo_point

BOT_PAUSE_SECONDS = 0.5
APPLAUSE_SECONDS = 7  # for the winner, before a cup's standings


class Services(NamedTuple):
    scheduler: Scheduler
    saver: Autosaver
    commits: Commits
    thinker: Thinker
    think_ms: int
    settings: Settings
    atmosphere: Atmosphere
    honours: Honours
    chances: Iterator[Chance]  # one for each game that is saved


class Progress(NamedTuple):
    record: Record
    waiting: Waiting
    winners: tuple[int, ...]


@dataclass
class _Change:
    """What is shown once it has been saved."""

    shows: Sequence[Task]
    progress: Progress
    turns: list[int]
    written: bool = False


class RunningGame:
    def __init__(
        self,
        match: Match,
        sitters: Sequence[Sitter],
        services: Services,
        recorder: Recorder | None = None,
        practice: Practice | None = None,
        only_on: str | None = None,
    ) -> None:
        """A game has a recorder, or else is practice, which is not saved, and may be `only_on` one device."""
        self.id, chance = (recorder.save.id, next(services.chances)) if recorder else (0, Chance(0))
        self.match = match
        self.game = match.game
        self.sitters = list(sitters)
        self.practice = practice
        secrets = recorder.save.secrets if recorder else Secrets()
        self.secrets = replace(secrets, looked=secrets.looked or bool(secrets.seen_on))
        self._sound = partial(services.atmosphere.sound, only_on=only_on)
        self.pacer = Pacer(match, services.scheduler, services.settings, self._sound, self._all_have_met)
        self.bots = BotTurns(match, services.thinker, services.scheduler, chance, services.think_ms)
        self.undo_window = UndoWindow(services.scheduler, services.settings)
        self.sand = Sand(services.scheduler, services.atmosphere)
        self.durable: Progress | None = self._progress()  # None until a new game is saved
        self.offers_from: dict[str, int] = {}  # for each way to end it, the action from which it may be offered
        self.applause = Alarm(services.scheduler)
        self._helped = set(recorder.save.helped if recorder else ())
        self._recorder = recorder
        self._chance = chance
        self._services = services
        self._dice = DiceEntry(match)
        self._unshown: deque[_Change] = deque()
        self._wake = Alarm(services.scheduler)
        self._serials = count()
        self._turns = [next(self._serials) for _ in sitters]
        self._shown_turns = list(self._turns)
        self._still_since: float | None = None
        self._was_over = match.over
        self.awards: tuple[Badge, ...] = awards_for(match) if match.over else ()
        match.rename([sitter.name for sitter in sitters])
        self._show_present()

    @property
    def names(self) -> list[str]:
        return self.match.names

    @property
    def people(self) -> list[int]:
        return [sitter.person for sitter in self.sitters if sitter.person is not None]

    @property
    def settled(self) -> bool:
        """Whether the screens have caught up with the rules."""
        return not self.pacer.busy and not any(change.shows for change in self._unshown)

    @property
    def is_over(self) -> bool:
        return self.practice.has_ended(self.match) if self.practice else self.match.over

    @property
    def end_is_shown(self) -> bool:
        return self.is_over and self.settled

    @property
    def acting_seat(self) -> int | None:
        """Whose move is being shown."""
        return next((move.seat for move in reversed(self.match.moves) if move.seat is not None), None)

    def seat_of(self, person: int | None) -> int | None:
        seats = (seat for seat, sitter in enumerate(self.sitters) if sitter.person == person)
        return None if person is None else next(seats, None)

    def has_secrets(self, seat: int) -> bool:
        """Now, or in what is still being shown."""
        view = self.match.rules.view
        return any(view(state, seat) != view(state, None) for state in (self.match.state, self.pacer.state))

    def turn(self, seat: int) -> int:
        """A number for what this seat is being asked. Another seat's answer leaves it alone."""
        return self._turns[seat]

    def awaits_save(self, seat: int) -> bool:
        """Whether what this seat will be asked next depends on a move that is not yet durable."""
        return self._turns[seat] != self._shown_turns[seat]

    def must_answer(self) -> list[int]:
        """The people for whom the table waits now."""
        seats = self._dice_prompts() or self.match.waiting_seats
        return self._askable(seat for seat in seats if self._scripted_seat() in (None, seat))

    def may_change(self) -> list[int]:
        """The people who have chosen in secret, and could choose again now."""
        return [] if self.practice else self._askable(self.match.rules.may_change(self.match.state))

    def prompt(self, seat: int) -> Prompt:
        if dice := self._dice_prompts():
            return dice[seat]
        if self.practice:
            return self.practice.prompt(self.match, seat)
        return self.game.presenter.prompt(self.match.view(seat), seat, self.names)

    def browse(self, seat: int | None) -> Prompt | None:
        """The things to look through, from the public view of what is on show."""
        return self.game.presenter.browse(self.view_on_show(None), seat, self.names)

    def view_on_show(self, seat: int | None) -> Any:
        return self.game.rules.view(self.pacer.state, seat)

    def label_of(self, move: Move) -> Text:
        """A seat's move, as its choice was called, for all to read."""
        prompt = self.game.presenter.prompt(self.match.rules.view(move.before, move.seat), move.seat or 0, self.names)
        path = prompt.path(prompt.key_of(move.action))
        if prompt.private:
            return msg("A secret choice")
        if path and not path[-1].asks_number:
            return path[-1].name(self._services.settings.now.coordinates)
        view, tell = self.match.rules.view, self.game.presenter.tell
        told = (tell(event, view(state, None), self.names).text for event, state in move.steps)
        return next(filter(None, told), plain(move.action))

    def undo_point(self) -> UndoPoint | None:
        return None if self.practice else undo_point(self.match, self.sitters)

    def wait_before(self, prompt: Prompt) -> float:
        """How long a bot or another device must still wait for this prompt, as its throw would end an undo."""
        left = self.undo_window.seconds_left
        return left if left and any(choice.roll == "throws" for choice in prompt.choices) and self.undo_point() else 0

    def begin(self) -> None:
        """Saves a game that is new to the journal, with its first chance."""
        self.durable = None
        self._ask_anew(range(len(self.sitters)))
        self._play(None)

    def answer(self, seat: int, choice: Choice, helped: bool = False) -> None:
        """A person's answer to their prompt."""
        self._helped |= {seat} if helped else set()
        if choice.action:
            self._play(choice.action)
        elif choice.roll == "throws":
            self._play(self._draw_chance())
        else:
            self._dice.enter(seat, choice)
        self.undo_window.open()

    def hurry(self) -> None:
        """Ends the beat that is being shown."""
        self.pacer.next()

    def take_back(self, point: UndoPoint) -> None:
        self.match.take_back(point.length)
        self._dice.clear()
        self._ask_anew(range(len(self.sitters)))
        self.pacer.stop()
        self._save(self._show_present)

    def agree_draw(self) -> None:
        self.match.end("draw")
        self._ask_anew(range(len(self.sitters)))
        self._save(lambda: None)

    def set_last_round(self, last_round: bool) -> None:
        self.match.last_round = last_round
        self._save()

    def reseat(self, sitters: Sequence[Sitter]) -> None:
        """After a change of name, or a merging of people."""
        self._ask_anew(seat for seat, sitter in enumerate(sitters) if sitter.bot != self.sitters[seat].bot)
        self.sitters = list(sitters)
        self.match.rename([sitter.name for sitter in sitters])
        self._save()

    def note_secrets(self, **changes: Any) -> None:
        """Saves who may see what, or who has."""
        if (secrets := replace(self.secrets, **changes)) != self.secrets:
            self.secrets = secrets
            self._save()

    def give_seat(self, seat: int, bot: Level | None) -> None:
        """Lets the computer play the seat or, with None, a person."""
        if bot != self.sitters[seat].bot:
            self.sitters[seat] = replace(self.sitters[seat], bot=bot, even=False)
            self._ask_anew([seat])
            self._save()

    def note_handover(self, seat: int, device_kind: str) -> None:
        """Writes into the log and the save who plays the seat from now on."""
        self.match.hand_over(seat, self.sitters[seat].bot, device_kind)
        self.pacer.write(self._handover_line(self.match.handovers[-1]))
        self._save()

    def advance(self, paused: bool) -> None:
        """Shows what has been saved, and makes the next move if it needs no person."""
        self._wake.cancel()
        if self._services.commits.failure:
            return
        while self._unshown and self._unshown[0].written:
            change = self._unshown.popleft()
            self.durable, self._shown_turns = change.progress, change.turns
            for show in change.shows:
                show()
        self._services.honours.note_met(self.game, self.people, self.pacer.take_introduced())
        for seat in () if self._scripted() else self.match.waiting_seats:
            if level := self.sitters[seat].bot:
                self.bots.think(seat, level)
        if not self.settled:
            self._still_since = None
            return
        if self.is_over and not self._was_over:
            self._was_over = True
            self._celebrate()
        if self.practice and (learner := self.practice.sitter(self.match)) and learner != self.sitters[0]:
            self.reseat([learner, *self.sitters[1:]])
        if not paused:
            self._move_unasked()

    def close(self) -> None:
        self._wake.cancel()
        self.pacer.stop()
        self.sand.put_away()
        self.bots.forget()

    def _all_have_met(self, thing: str) -> bool:
        return self._services.honours.all_have_met(self.game, self.people, thing)

    def _askable(self, seats: Iterable[int]) -> list[int]:
        if self.pacer.busy or self.match.over:
            return []
        return [seat for seat in seats if not (self.sitters[seat].bot or self.awaits_save(seat) or self._forced(seat))]

    def _move_unasked(self) -> None:
        now = self._services.scheduler.now()
        if self._still_since is None:
            self._still_since = now
        if self.match.waiting == CHANCE and not self._dice_prompts():
            self._play(None)
            return
        pause = self._still_since + BOT_PAUSE_SECONDS * TEMPO[self._services.settings.now.pace] - now
        waits = [self.undo_window.seconds_left]
        for seat in self.match.waiting_seats:
            if action := self._forced(seat):
                self._play(action)
                return
            if action := self._bot_move(seat):
                waits.append(max(pause, self.wait_before(self.prompt(seat))))
                if waits[-1] <= 1e-6:
                    self._play_for_bot(seat, action)
                    return
        if waits := [wait for wait in waits if wait > 1e-6]:
            self._wake.set(min(waits))

    def _play_for_bot(self, seat: int, action: str) -> None:
        level = self.sitters[seat].bot
        if level and self.bots.thought(seat, level).failed:
            sorry = msg("{name} could not think, so the table made a simple move for it.", name=self.names[seat])
            self._services.atmosphere.announce(sorry)
        self._play(action)

    def _play(self, action: str | None) -> None:
        """The action and the chance that follows it are saved together, so that dice are never thrown twice."""
        match = self.match
        before = set(match.waiting_seats)
        shows = [self._apply(action)] if action else []
        while match.waiting == CHANCE and not self._dice_prompts():
            shows.append(self._apply(self._draw_chance()))
        moves = match.moves[len(match.moves) - len(shows) :]
        if match.last_round and not match.over and match.rules.leaders(match.state):
            match.end("early")
        if match.waiting == CHANCE or any(move.irreversible for move in moves):
            self._ask_anew(range(len(self.sitters)))
        else:
            self._ask_anew({move.seat for move in moves if move.seat is not None} | (set(match.waiting_seats) ^ before))
        self._save(*shows)

    def _apply(self, action: str) -> Task:
        """Plays the action, and returns the way to show it."""
        # A learner has read their own step's words beside its prompt.
        is_told = self.practice and self._scripted() and (self._scripted_seat() != 0 or self._forced(0))
        introduction = self.practice.coaching(self.match)[1] if self.practice and is_told else None
        move = self.match.play(action)
        self._dice.clear()
        return partial(self.pacer.show, move, self.match.state, introduction)

    def _save(self, *shows: Task) -> None:
        change = _Change(shows, self._progress(), list(self._turns))
        self._unshown.append(change)
        if self._recorder:
            self._recorder.write(self.match, self.sitters, secrets=self.secrets, helped=tuple(sorted(self._helped)))
        self._services.commits.when_saved(lambda failure: setattr(change, "written", True))

    def _progress(self) -> Progress:
        match = self.match
        return Progress(replace(match.record, actions=list(match.actions)), match.waiting, match.winners)

    def _show_present(self) -> None:
        self.pacer.jump_to_present((handover.at, self._handover_line(handover)) for handover in self.match.handovers)

    def _handover_line(self, handover: Handover) -> Text:
        name = self.names[handover.seat]
        if handover.bot:
            return msg("The computer plays for {name}.", name=name)
        lines = {
            "phone": msg("{name} now plays on a phone.", name=name),
            "pad": msg("{name} now plays on a pad.", name=name),
        }
        return lines.get(handover.device) or msg("{name} now plays on the box.", name=name)

    def _ask_anew(self, seats: Iterable[int]) -> None:
        for seat in seats:
            self._turns[seat] = next(self._serials)
            self.bots.forget(seat)

    def _celebrate(self) -> None:
        self.awards = awards_for(self.match) if self.match.over else ()
        is_won = not self.practice or 0 in self.match.winners
        self._sound("fanfare" if is_won else "oops")
        if seconds := APPLAUSE_SECONDS * TEMPO[self._services.settings.now.pace]:
            self.applause.set(seconds)
        if is_won and isinstance(self.practice, Puzzling) and self.practice.solved:
            self.practice.solved()
        if self.match.ended:
            self.pacer.write(self.match.verdict(self.names))

    def _forced(self, seat: int) -> str | None:
        return self.game.presenter.forced(self.match.view(seat), seat) if seat in self.match.waiting_seats else None

    def _dice_prompts(self) -> dict[int, Prompt]:
        return {} if self._scripted() else self._dice.prompts(self.sitters, self._services.settings.now.real_dice)

    def _draw_chance(self) -> str:
        return self._scripted() or self._dice.action(self._chance.source("chance", len(self.match.actions)))

    def _bot_move(self, seat: int) -> str | None:
        level = None if self.is_over or self._scripted_seat() not in (None, seat) else self.sitters[seat].bot
        return level and (self._scripted() or self.bots.thought(seat, level).action)

    def _scripted(self) -> str:
        return self.practice.scripted(self.match) if self.practice else ""

    def _scripted_seat(self) -> int | None:
        return self.match.rules.actor(self.match.state, action) if (action := self._scripted()) else None
