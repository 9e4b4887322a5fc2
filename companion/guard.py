"""Keeps a fault in another package's game from harming anything else. It is no sandbox."""

import dataclasses
import logging
import os
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from companion.core.errors import GameFault, Refused
from companion.core.game import Game, Games
from companion.core.presenter import Presenter
from companion.core.rules import Rules
from companion.core.tableau_faults import faults
from companion.core.text import Text
from companion.paths import game_folder

log = logging.getLogger(__name__)

_MOST_HANGS = 2
_NOTE_BYTES = 100


class Calls:
    """A file says whose code is running, so that the next start can tell which game hung the table."""

    def __init__(self) -> None:
        self._file: int | None = None
        self._editions: dict[str, bytes] = {}

    def watch(self, data: Path, games: Games) -> list[Game]:
        """Returns the games that have hung the table twice since their package last changed."""
        guarded = [game for game in games.values() if isinstance(game.rules, _Guard)]
        self._editions = {game.id: f"{game.id}@{_changed_at(game)}".encode() for game in guarded}
        hangs = Counter[bytes]()
        with suppress(OSError):  # on a disk that takes nothing, no count is kept
            if guarded:
                self._file = os.open(data / "hangs", os.O_RDWR | os.O_CREAT | os.O_CLOEXEC, 0o660)
                # Its first bytes name the call under way, and the rest those that never came back.
                hangs.update(note for note in (data / "hangs").read_bytes().split() if note in self._editions.values())
                os.ftruncate(self._file, os.write(self._file, b" " * _NOTE_BYTES + b" ".join(hangs.elements())))
        return [game for game in guarded if hangs[self._editions[game.id]] >= _MOST_HANGS]

    def run(self, game: str, call: Callable[[], Any]) -> Any:
        self._note(self._editions.get(game, b""))
        try:
            return call()
        finally:
            self._note(b"")

    def _note(self, edition: bytes) -> None:
        if self._file is not None:
            with suppress(OSError):
                os.pwrite(self._file, edition.ljust(_NOTE_BYTES), 0)


CALLS = Calls()


def checked(game: object) -> Game:
    """Raises TypeError or ValueError, naming the field."""
    if not isinstance(game, Game):
        raise TypeError(f"it offers a {type(game).__name__}, not a Game")
    for name, hint in hints_of(Game).items():
        if not fits(getattr(game, name), hint):
            raise TypeError(f"its `{name}` cannot be {getattr(game, name)!r:.60}")
    if not re.fullmatch(r"[a-z0-9_]{1,60}", game.id):
        raise ValueError(f"its id {game.id!r} must be 1 to 60 small letters, digits and underscores")
    if not game.seats or min(game.seats) < 1:
        raise ValueError("its `seats` are empty, or begin below 1")
    if not all(option.values for option in game.options):
        raise ValueError("one of its `options` has no values")
    if 0 < len(game.seat_colours) < max(game.seats):
        raise ValueError("its `seat_colours` are too few")
    return game


def guarded(game: Game) -> Game:
    """The same game, with all that its code returns checked."""
    minutes: Any = partial(_call, game, "minutes", game.minutes, int, Game.minutes)
    rules: Any = _Guard(game, game.rules, Rules)
    presenter: Any = _Guard(game, game.presenter, Presenter)
    return dataclasses.replace(game, rules=rules, presenter=presenter, minutes=minutes)


class _Guard:
    """Stands in for rules or a presenter. Where a presenter's optional method fails, the default answers."""

    def __init__(self, game: Game, inner: object, base: type) -> None:
        self._game, self._inner, self._base = game, inner, base

    def __getattr__(self, name: str) -> Any:
        found, declared = getattr(self._inner, name), getattr(self._base, name, None)
        if not callable(declared):
            return found
        is_optional = self._base is Presenter and name not in Presenter.__abstractmethods__
        default = partial(declared, self) if is_optional else None
        return partial(_call, self._game, name, found, hints_of(declared)["return"], default)


def _call(game: Game, name: str, call: Callable[..., Any], hint: Any, default: Any, *arguments: Any) -> Any:
    try:
        if not fits(value := CALLS.run(game.id, partial(call, *arguments)), hint):
            raise TypeError(f"it returned {value!r:.60}")
        if name == "tableau" and (fault := next(faults(value, seats=len(arguments[1])), None)):
            raise ValueError(f"it breaks the rule that {fault}")
        return value
    except (Exception, SystemExit) as error:
        if isinstance(error, Refused) and default is None:
            raise
        log.error("`%s` of the game %s failed: %r", name, game.id, error)
        if default is None:
            raise GameFault(game.title, f"{name}: {error!r:.100}") from error
    return default(*arguments)


def _changed_at(game: Game) -> int:
    folder = game_folder(game)
    return max(
        (path.stat().st_mtime_ns for path in (*folder.rglob("*.py"), folder.with_suffix(".py")) if path.exists()),
        default=0,
    )


hints_of = cache(get_type_hints)


def fits(value: Any, hint: Any) -> bool:
    """A list will do for a tuple, and a whole number for a float. The fields of our own records are checked too."""
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if hint is Any or isinstance(hint, TypeVar):
        return True
    if kind in (Union, UnionType, Literal):
        return value in parts if kind is Literal else any(fits(value, part) for part in parts)
    if kind in (tuple, list, Sequence):
        return isinstance(value, tuple | list) and _items_fit(value, parts, kind is tuple and ... not in parts)
    if kind in (dict, Mapping):
        return isinstance(value, Mapping) and all(_items_fit(pair, parts, is_fixed=True) for pair in value.items())
    if not isinstance(value, int | float if kind is float else kind):
        return False
    if isinstance(value, Text):
        return isinstance(str(value), str)  # which raises if it lacks an argument
    is_record = kind is not Callable and (hasattr(kind, "__struct_fields__") or hasattr(kind, "_fields"))
    return not is_record or all(fits(getattr(value, name), field) for name, field in hints_of(kind).items())


def _items_fit(items: Sequence[Any], parts: tuple[Any, ...], is_fixed: bool) -> bool:
    if is_fixed:
        return len(items) == len(parts) and all(map(fits, items, parts))
    return all(fits(item, parts[0]) for item in items)
