"""One game in play: its record, and every state that it has been in."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from companion.core.errors import GameFault, Refused
from companion.core.game import Game
from companion.core.record import Ending, Handover, Record
from companion.core.rules import CHANCE, HEAD_START_SIZES, Event, Setup, Step, Waiting
from companion.core.seats import read_seats
from companion.core.spelling import tidy_action
from companion.core.text import Text, msg
from companion.core.thinking import Level


class Move(NamedTuple):
    action: str
    seat: int | None  # None for chance
    before: Any
    steps: tuple[Step[Any], ...]

    @property
    def irreversible(self) -> bool:
        return self.seat is None or any(step.event.reveals for step in self.steps)


class Match:
    def __init__(self, game: Game, record: Record, state: Any = None) -> None:
        """Replays the record, or raises Refused. Given a `state`, it goes on from there with no history."""
        game.check_seats(len(record.seats))
        self.game = game.called(record.title) if record.title else game
        self.rules = game.rules
        self.sitters = read_seats(record.seats, record.names)
        if not game.has_bots and any([sitter.bot for sitter in self.sitters] + [each.bot for each in record.played_by]):
            raise Refused(msg("{game} has no computer players.", game=game.title))
        self.options = game.resolve_options(record.options, len(record.seats))
        self.moves: list[Move] = []
        self.actions: list[str] = []
        self.ended: Ending | None = None
        self.last_round = record.last_round
        changes = (replace(change, at=min(change.at, len(record.actions))) for change in record.played_by)
        self.handovers = sorted(changes, key=lambda change: change.at)
        self._seen: Counter[Hashable] = Counter()
        chosen = {option.id: self.options[option.id] for option in game.options if option.applies(len(record.seats))}
        self._header = replace(record, game=game.id, title=self.game.own_title, options=chosen)
        self._write_seats()
        if state is None:
            self.state = self.rules.begin(self._setup(record))
            self._count(self.state, 1)
            self._replay(record)
        else:
            self.state, self.actions, self.ended = state, list(record.actions), record.ended

    @property
    def record(self) -> Record:
        """It shares its list of actions with the match, so that a long game costs no more to save."""
        return replace(
            self._header, actions=self.actions, played_by=self.handovers, last_round=self.last_round, ended=self.ended
        )

    @property
    def names(self) -> list[str]:
        return self._header.names

    @property
    def waiting(self) -> Waiting:
        return () if self.ended else self.rules.waiting(self.state)

    @property
    def waiting_seats(self) -> tuple[int, ...]:
        waiting = self.waiting
        return waiting if isinstance(waiting, tuple) else ()

    @property
    def over(self) -> bool:
        return self.waiting == ()

    @property
    def winners(self) -> tuple[int, ...]:
        if self.ended:
            return self._seats(self.rules.leaders(self.state)) if self.ended == "early" else ()
        return self._seats(self.rules.winners(self.state))

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place in a finished game, from 1. Equals share one."""
        seats = range(len(self.sitters))
        if not self.winners:
            return tuple(1 for _ in seats)
        merits = [(1,) if seat in self.winners else (0, *self.rules.merit(self.state, seat)) for seat in seats]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)

    @property
    def is_whole(self) -> bool:
        """False for a game that went on from a saved position, and has no moves from before that."""
        return len(self.moves) == len(self.actions)

    @property
    def repeats(self) -> int:
        """How often the present position has come up."""
        return self._seen[self.rules.repeat_key(self.state)]

    def legal(self) -> list[str]:
        return [action for seat in self.waiting_seats for action in self.rules.legal(self.state, seat)]

    def view(self, seat: int | None) -> Any:
        return self.rules.view(self.state, seat)

    def play(self, action: str) -> Move:
        if self.over:
            raise Refused(msg("The game is over."))
        action = tidy_action(action, self.rules.vocabulary)
        outcome = self.rules.apply(self.state, action)
        seat = None if self.waiting == CHANCE else self.rules.actor(self.state, action)
        move = Move(action, seat, self.state, outcome.steps)
        self.moves.append(move)
        self.actions.append(action)
        self.state = outcome.state
        self._count(self.state, 1)
        return move

    def take_back(self, count: int) -> None:
        for _ in range(count):
            self._count(self.state, -1)
            self.actions.pop()
            self.state = self.moves.pop().before
        self.handovers = [replace(change, at=min(change.at, len(self.actions))) for change in self.handovers]

    def hand_over(self, seat: int, bot: Level | None, device: str) -> None:
        self.handovers = [*self.handovers, Handover(len(self.actions), seat, bot, device)]

    def level_at(self, seat: int, action: int) -> Level | None:
        """The computer level that played the seat when that action was due; None for a person."""
        changes = (change for change in reversed(self.handovers) if change.seat == seat and change.at <= action)
        return next(changes, self.sitters[seat]).bot

    def identify(self, id: str) -> None:
        self._header = replace(self._header, id=id)

    def rename(self, names: Sequence[str]) -> None:
        self.sitters = tuple(replace(sitter, name=name) for sitter, name in zip(self.sitters, names, strict=True))
        self._write_seats()

    def end(self, how: Ending) -> None:
        if self.over:
            raise Refused(msg("The game is over."))
        if how == "early" and not self.rules.leaders(self.state):
            raise Refused(msg("This game cannot be stopped early here: the round is not complete."))
        self.ended = how

    def history(self) -> Iterator[tuple[Event, Any]]:
        """Each event, with the public view after it."""
        for move in self.moves:
            for event, state in move.steps:
                yield event, self.rules.view(state, None)

    def log(self) -> list[Text]:
        told = [self.game.presenter.tell(event, view, self.names).text for event, view in self.history()]
        return [text for text in told if text] + ([self.verdict(self.names)] if self.ended else [])

    def verdict(self, names: list[str]) -> Text:
        winners = tuple(names[seat] for seat in self.winners)
        if len(winners) > 1:
            return msg("{names} share the win!", names=winners)
        return msg("{name} wins!", name=winners[0]) if winners else msg("It is a draw.")

    def replayable(self) -> Record:
        """A record that replays to this position: by `start`, if the moves no longer do. Raises Refused."""
        if self.is_whole:
            return self.record
        position, now = self.rules.position(self.state), len(self.actions)
        levels = (Handover(0, seat, self.level_at(seat, now)) for seat in range(len(self.sitters)))
        covered = [change for change in levels if change.bot != self.sitters[change.seat].bot]
        record = replace(self.record, start=position, actions=[], played_by=covered, head_start=[], head_start_sizes=[])
        with suppress(Refused):
            if self.rules.position(Match(self.game, record).state) == position:
                return record
        raise Refused("Today's rules lead to this saved game neither by its moves nor by `start`. A backup keeps it.")

    def _seats(self, seats: Sequence[int]) -> tuple[int, ...]:
        if not set(seats) <= set(range(len(self.sitters))):
            raise GameFault(self.game.title, f"it names the seats {seats}")
        return tuple(seats)

    def _setup(self, record: Record) -> Setup:
        seats = len(record.seats)
        if record.head_start and (record.start is not None or not self.game.head_starts):
            raise Refused("head_start needs a game that has one, and cannot go together with start")
        if any(seat not in range(seats) for seat in record.head_start):
            raise Refused(f"head_start lists seats, from 0 to {seats - 1}")
        if any(change.seat not in range(seats) for change in record.played_by):
            raise Refused(f"played_by names seats from 0 to {seats - 1}")
        sizes = record.head_start_sizes or [1] * len(record.head_start)
        if len(sizes) != len(record.head_start) or any(size not in HEAD_START_SIZES for size in sizes):
            raise Refused("head_start_sizes needs a 1, 2 or 3 for each seat in head_start")
        helped = dict(sorted(zip(record.head_start, sizes, strict=True)))
        return Setup(seats, self.options, record.start, tuple(helped), tuple(helped.values()))

    def _write_seats(self) -> None:
        seats, names = [sitter.seat for sitter in self.sitters], [sitter.name for sitter in self.sitters]
        self._header = replace(self._header, seats=seats, names=names)

    def _replay(self, record: Record) -> None:
        for index, action in enumerate(record.actions):
            try:
                self.play(action)
            except Refused as refusal:
                raise Refused(refusal.text, at=index) from None
        if record.ended:
            self.end(record.ended)

    def _count(self, state: Any, change: int) -> None:
        if (key := self.rules.repeat_key(state)) is not None:
            self._seen[key] += change
