"""What every game must do, as checks that any game's tests can run: `check_game(GAME)`.

Each check plays seeded random games, and raises `Nonconforming` with the rule that was broken and the record so far.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from random import Random
from typing import Any

import msgspec

from companion.core.errors import Refused
from companion.core.game import Game
from companion.core.match import Match
from companion.core.record import Record
from companion.core.rules import CHANCE, Outcome
from companion.core.tableau_faults import choice_faults, faults

_NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")
_NONSENSE = ("", " ", "nonsense", "-1", "\x00", "٣", "{x}", "9" * 150)
_LONGEST_GAME = 1500
_LONGEST_LESSON_LINE = 110


class Nonconforming(AssertionError):
    """A game broke a rule of the protocol."""


def check_game(game: Game, secrets: Sequence[str] = ()) -> None:
    """Runs every check. `secrets` names the state's hidden fields, as in `check_secrecy`."""
    for check in checks(game, secrets).values():
        check()


def checks(game: Game, secrets: Sequence[str] = ()) -> dict[str, Callable[[], None]]:
    """Every check by name, for each number of players, each option and the head start."""
    found: dict[str, Callable[[], None]] = {}
    for name, record in _line_ups(game):
        for check in (_ends_and_replays, _offers_legal_actions, _refuses_illegal_actions, _survives_json, _samples_fit):
            found[f"{game.id}-{name}-{check.__name__.lstrip('_')}"] = partial(check, game, record)
    for seats in (game.seats[0], game.seats[-1]):
        found[f"{game.id}-{seats}-lays_its_table"] = partial(_lays_its_table, game, _record(game, seats))
    found[f"{game.id}-secrecy"] = partial(check_secrecy, game, secrets)
    if game.lesson:
        found[f"{game.id}-lesson"] = partial(_learner_wins_the_lesson, game)
    return found


def check_secrecy(game: Game, secrets: Sequence[str] = ()) -> None:
    """Fails a game whose views or events give away what it treats as secret.

    What a view hides is what `sample` draws anew, so a secret that every sample gets right has leaked. A private
    prompt shows that its seat has a secret, and an event that `reveals` that the table has one. `secrets` names
    fields of the state that must each stay hidden, such as "deck", or "hands" with one item a seat.
    """
    for seats in dict.fromkeys((game.seats[0], game.seats[-1])):
        match, rng = Match(game, _record(game, seats)), Random(7)
        states, private = [], set[int]()
        for _ in _random_play(match, rng, cap=60):
            states.append(match.state)
            private.update(_check_choosing(match))
            _check_events_keep_secrets(match, rng)
            _check_words_keep_secrets(match, rng)
        for secret, read, owner in _secrets(match, private, secrets):
            for onlooker in {None, *range(seats)} - {owner} if owner is not None or secret in secrets else {None}:
                hidden = any(_is_hidden(game, state, read, onlooker, rng) for state in states)
                _require(hidden, match, f"{_viewer(onlooker)} hides {secret}")


def _secrets(
    match: Match, private: set[int], fields: Sequence[str]
) -> Iterator[tuple[str, Callable[[Any], Any], int | None]]:
    """Each secret's name, how to read it from a state, and the seat that may know it."""
    seats = len(match.record.seats)
    for seat in sorted(private):
        yield f"something that seat {seat} knows, as its prompt is private", partial(_view_of, match.game, seat), seat
    if any(step.event.reveals for move in match.moves for step in move.steps):
        yield "something, as an event reveals a secret", lambda state: state, None
    for field in fields:
        value = getattr(match.state, field)
        if isinstance(value, tuple) and len(value) == seats:
            for seat in range(seats):
                yield f"{field}[{seat}]", partial(_field_of, field, seat), seat
        else:
            yield field, partial(_field_of, field, None), None


def _view_of(game: Game, seat: int, state: Any) -> Any:
    return game.rules.view(state, seat)


def _field_of(field: str, seat: int | None, state: Any) -> Any:
    return getattr(state, field) if seat is None else getattr(state, field)[seat : seat + 1]


def _is_hidden(game: Game, state: Any, read: Callable[[Any], Any], onlooker: int | None, rng: Random) -> bool:
    view = game.rules.view(state, onlooker)
    first, *others = (read(game.rules.sample(view, rng)) for _ in range(8))
    return any(other != first for other in others)


def _check_choosing(match: Match) -> Iterator[int]:
    """Checks that seats which choose at once cannot tell each other's choices. Yields those with a private prompt."""
    rules, together = match.rules, len(match.waiting_seats) > 1
    for seat in match.waiting_seats:
        if match.game.presenter.prompt(match.view(seat), seat, _NAMES).private:
            yield seat
        else:
            _require(not together, match, "seats that choose at once have private prompts")
        if together:
            outcomes = [rules.apply(match.state, action) for action in rules.legal(match.state, seat)]
            for onlooker in {None, *range(len(match.record.seats))} - {seat}:
                first, *others = ((_events(each), _views(match, each, onlooker)) for each in outcomes)
                alike = all(other == first for other in others)
                _require(alike, match, f"{_viewer(onlooker)} and the events hide what seat {seat} chose")


def _check_events_keep_secrets(match: Match, rng: Random) -> None:
    """Where chance tells one seat something that the public view hides, its events must hide that too."""
    if match.waiting != CHANCE:
        return
    first, *others = (match.rules.apply(match.state, match.rules.chance(match.state, rng)) for _ in range(6))
    for other in others:
        if _views(match, other, None) == _views(match, first, None) and _events(other) != _events(first):
            seats = range(len(match.record.seats))
            alike = all(_views(match, other, seat) == _views(match, first, seat) for seat in seats)
            _require(alike, match, "the events of the next chance action hide what the public view hides")


def _check_words_keep_secrets(match: Match, rng: Random) -> None:
    """What everyone may read must be the same in any state that looks the same to them."""
    rules, presenter = match.rules, match.game.presenter
    for seat in match.waiting_seats * 3:
        twin = rules.sample(match.view(None), rng)
        for ask in (presenter.prompt, presenter.simple_prompt):
            own, other = (ask(rules.view(state, seat), seat, _NAMES) for state in (match.state, twin))
            alike = own == other or (own and other and own.private and other.private)
            _require(bool(alike), match, f"the prompt of seat {seat} is private if it depends on a secret")
        if not presenter.prompt(match.view(seat), seat, _NAMES).private and (
            action := rng.choice(rules.legal(twin, seat))
        ):
            own_hint, hint = (
                presenter.reason(rules.view(state, seat), seat, action, _NAMES) for state in (match.state, twin)
            )
            _require(own_hint == hint, match, f"the hint beside a public prompt hides what seat {seat} knows")


def _events(outcome: Outcome[Any]) -> list[Any]:
    return [step.event for step in outcome.steps]


def _views(match: Match, outcome: Outcome[Any], seat: int | None) -> list[Any]:
    return [match.rules.view(state, seat) for state in (*(step.state for step in outcome.steps), outcome.state)]


def _viewer(seat: int | None) -> str:
    return "the public view" if seat is None else f"the view of seat {seat}"


def _ends_and_replays(game: Game, record: Record) -> None:
    *_, match = _random_play(Match(game, record), Random(1), _LONGEST_GAME)
    _require(bool(match.winners) == match.over, match, "there are winners exactly when the game is over")
    _require(Match(game, match.record).state == match.state, match, "the record replays to the same state")
    _require(all(str(line).strip() for line in match.log()), match, "no line of the log is empty")


def _offers_legal_actions(game: Game, record: Record) -> None:
    rules = game.rules
    for match in _random_play(Match(game, record), Random(2), cap=120):
        for seat in range(len(record.seats)):
            legal = rules.legal(match.state, seat)
            _require(bool(legal) == (seat in match.waiting_seats), match, "just the waiting seats have legal actions")
            _require(len(set(legal)) == len(legal), match, "`legal` lists each action once")
            for action in legal:
                _require(rules.actor(match.state, action) == seat, match, f"seat {seat} is the actor of {action!r}")
                after = rules.apply(match.state, action).state
                _require(isinstance(after, rules.state_type), match, f"{action!r} leads to a `state_type`")
            if legal:
                _check_prompt(match, seat, legal)


def _check_prompt(match: Match, seat: int, legal: list[str]) -> None:
    presenter, view = match.game.presenter, match.view(seat)
    prompt = presenter.prompt(view, seat, _NAMES)
    _require(set(prompt.actions()) == set(legal), match, "the prompt offers every legal action, and no other")
    keyed = all((path := prompt.path(action)) and path[-1].action == action for action in legal)
    _require(keyed, match, "each action is the key of a choice that takes it")
    _require(prompt.cursor in range(len(prompt.choices)), match, "the cursor starts on a choice")
    _require(presenter.forced(view, seat) in (None, *legal), match, "a forced action is legal")
    msgspec.json.encode(prompt, enc_hook=str)  # fails on text that cannot be worded


def _lays_its_table(game: Game, record: Record) -> None:
    """In every view, at rest and after each event."""
    names, presenter = _NAMES[: len(record.seats)], game.presenter
    for match in _random_play(Match(game, record), Random(8), cap=40):
        states = [match.state, *(step.state for move in match.moves[-1:] for step in move.steps)]
        for state, seat in product(states, (None, 0)):
            for fault in faults(presenter.tableau(game.rules.view(state, seat), names), len(names)):
                _require(False, match, fault)
        for seat in match.waiting_seats:
            tableau = presenter.tableau(view := match.view(seat), names)
            prompt = presenter.anytime_prompt(view, seat, True, names) or presenter.prompt(view, seat, names)
            for fault in choice_faults(tableau, prompt) if tableau else ():
                _require(False, match, fault)


def _refuses_illegal_actions(game: Game, record: Record) -> None:
    *_, other = _random_play(Match(game, record), Random(3), cap=200)
    rng = Random(3)
    for match in _random_play(Match(game, record), Random(4), cap=80):
        borrowed = rng.sample(other.actions, min(6, len(other.actions)))
        mangled = [f"{borrowed[0]} 99 x", f"{borrowed[0].split()[0]} {rng.choice(_NONSENSE[2:])}"]
        if match.waiting == CHANCE or game.rules.may_change(match.state) or game.cardboard:
            borrowed = []  # `legal` does not list all that is allowed now
        before = match.state, len(match.actions)
        for action in {*_NONSENSE, *borrowed, *mangled} - set(match.legal()):
            try:
                match.play(action)
            except Refused as refusal:
                _require(bool(str(refusal)), match, f"the refusal of {action!r} gives a reason")
            _require((match.state, len(match.actions)) == before, match, f"the illegal {action!r} is refused")


def _survives_json(game: Game, record: Record) -> None:
    rules = game.rules
    for match in _random_play(Match(game, record), Random(5), cap=80):
        restored = rules.restore(rules.snapshot_version, msgspec.json.encode(match.state))
        _require(restored == match.state, match, "a state survives JSON")
        for view in (match.view(None), match.view(0)):
            read = msgspec.json.decode(msgspec.json.encode(view), type=rules.view_type)
            _require(read == view, match, "a view survives JSON")


def _samples_fit(game: Game, record: Record) -> None:
    rules, rng = game.rules, Random(6)
    for match in _random_play(Match(game, record), Random(6), cap=60):
        for seat in (None, *range(len(record.seats))):
            twin = rules.sample(match.view(seat), rng)
            fits = (
                rules.view(twin, seat) == match.view(seat)
                and rules.view(twin, None) == match.view(None)
                and rules.waiting(twin) == match.waiting
                and (seat is None or sorted(rules.legal(twin, seat)) == sorted(rules.legal(match.state, seat)))
            )
            _require(fits, match, f"a sample of {_viewer(seat)} has the same view, turn and legal actions")


def _learner_wins_the_lesson(game: Game) -> None:
    assert game.lesson
    seats, steps, start, options = game.lesson.seats, game.lesson.steps, game.lesson.start, game.lesson.options
    actions = [step.action for step in steps]
    match = Match(game, _record(game, seats, start=start and dict(start), options=dict(options), actions=actions))
    _require(match.winners == (0,), match, "the learner wins the lesson")
    brief = all(len(str(step.say)) <= _LONGEST_LESSON_LINE for step in steps)
    _require(brief, match, f"a line of the lesson has at most {_LONGEST_LESSON_LINE} characters")


def _line_ups(game: Game) -> Iterator[tuple[str, Record]]:
    for seats in game.seats:
        yield str(seats), _record(game, seats)
    for option in game.options:
        for value in list(option.values)[1:]:
            yield f"{option.id}={value}", _record(game, (option.seats or game.seats)[0], options={option.id: value})
    if game.head_starts:
        yield "head_start", _record(game, game.seats[0], head_start=[game.seats[0] - 1])


def _record(game: Game, seats: int, **fields: Any) -> Record:
    return Record(game=game.id, seats=list(_NAMES[:seats]), **fields)


def _random_play(match: Match, rng: Random, cap: int) -> Iterator[Match]:
    """Yields the match before each action and at the end."""
    while not match.over and len(match.actions) < cap:
        yield match
        _require(match.waiting == CHANCE or bool(match.legal()), match, "a waiting seat has a legal action")
        match.play(match.rules.chance(match.state, rng) if match.waiting == CHANCE else rng.choice(match.legal()))
    yield match


def _require(holds: bool, match: Match, rule: str) -> None:
    if not holds:
        record = msgspec.json.encode(match.record).decode()
        raise Nonconforming(f"{match.game.id} breaks the rule that {rule}. The record: {record}")
