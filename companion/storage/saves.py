"""What the journal keeps of a game."""

import time
from collections import Counter
from itertools import repeat
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.game import Games
from companion.core.match import Match
from companion.core.record import Record
from companion.core.seats import Sitter
from companion.core.text import Text, msg
from companion.core.thinking import Level


class Placing(Struct, frozen=True, omit_defaults=True, gc=False):
    """One seat's part in a finished game."""

    person: int | None = None  # who made most of its moves
    level: Level | None = None  # or the computer level that did
    won: bool = False
    place: int = 1
    head_start: int = 0  # its size
    feats: tuple[str, ...] = ()
    points: int | None = None


class Cup(Struct, frozen=True):
    """A family cup. Each game that is played in it carries it along."""

    id: int
    games: tuple[str, ...]


class Secrets(Struct, frozen=True, omit_defaults=True):
    """Where a game's hidden cards or dice may be shown, and where they have been. Both are by seat."""

    granted: dict[int, str] = {}
    seen_on: dict[int, tuple[str, ...]] = {}
    looked: bool = False  # someone has looked at theirs


class Save(Struct, frozen=True, omit_defaults=True):
    id: int
    record: Record
    sitters: tuple[Sitter, ...]  # who plays each seat now; a seat can go to a bot and back
    snapshot: str  # the whole state, so that the save still opens after a rules fix; empty if it was damaged
    snapshot_version: int
    saved_at: float = 0  # seconds since 1970: only ever shown, as a Pi's clock may be wrong
    placings: tuple[Placing, ...] = ()  # for each seat, once the game is finished
    finish_number: int = 0  # finished games count in this order
    imported: bool = False  # it was already over when it came to this table
    cup: Cup | None = None
    secrets: Secrets = Secrets()
    helped: tuple[int, ...] = ()  # the seats that have had the Helper

    @property
    def finished(self) -> bool:
        return bool(self.placings)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, placing in enumerate(self.placings) if placing.won)


class Summary(Struct, frozen=True):
    """A saved game without its actions and its snapshot."""

    save: Save
    moves: int


def summary_of(save: Save) -> Summary:
    return Summary(replace(save, record=replace(save.record, actions=[]), snapshot=""), len(save.record.actions))


def save_of(match: Match, id: int, sitters: tuple[Sitter, ...] = (), **more: Any) -> Save:
    """`more` are further fields of the Save."""
    sitters, snapshot = sitters or match.sitters, msgspec.json.encode(match.state).decode()
    record = replace(match.record, actions=list(match.actions))  # the match goes on changing its list
    placings = _placings(match, sitters) if match.over else ()
    return Save(id, record, sitters, snapshot, match.rules.snapshot_version, time.time(), placings, **more)


def saved_state(save: Save, games: Games) -> Any:
    """None if the snapshot cannot be read. Raises Refused if the game is not installed, or is older than its save."""
    if save.record.game not in games:
        raise Refused(not_installed(save.record.game))
    try:
        return games[save.record.game].rules.restore(save.snapshot_version, save.snapshot.encode())
    except Refused:
        raise
    except Exception:  # a package's own `restore` may raise anything
        return None


def match_of(save: Save, games: Games) -> Match:
    """Replays the record. Where today's rules no longer lead to the saved state, it goes on from the snapshot."""
    state, game = saved_state(save, games), games[save.record.game]
    try:
        match = Match(game, save.record)
        if state is None or _is_same(match, state, save.snapshot_version):
            return match
    except Refused:
        if state is None:
            raise Refused(msg("This saved game is damaged and cannot be opened.")) from None
    return Match(game, save.record, state)


def has_secrets(save: Save, games: Games) -> bool:
    """Whether an onlooker may not see all of the saved position. One that cannot be read counts as secret."""
    try:
        state = saved_state(save, games)
        return state is None or bool(games[save.record.game].rules.view(state, None) != state)
    except Exception:  # whatever is wrong with one game, the others can still be backed up
        return True


def not_installed(game: str) -> Text:
    return msg("The game “{game}” is not installed now. The saved game is kept until it is back.", game=game)


def _is_same(match: Match, saved: object, version: int) -> bool:
    """An older snapshot lacks what the state has gained since, so only its position can be compared."""
    rules = match.rules
    if version < rules.snapshot_version:
        return rules.position(match.state) == rules.position(saved)
    return bool(match.state == saved)


def _placings(match: Match, sitters: tuple[Sitter, ...]) -> tuple[Placing, ...]:
    record, places, winners = match.record, match.places, match.winners
    sizes = dict(zip(record.head_start, record.head_start_sizes or repeat(1), strict=False))
    feats = match.game.presenter.feats(list(match.history()), winners) if match.is_whole else ()
    placings = []
    for seat, sitter in enumerate(sitters):
        level, own = _main_player(match, seat), tuple(feat for earner, feat in feats if earner == seat)
        person, points = None if level else sitter.person, match.rules.points(match.state, seat)
        placings.append(Placing(person, level, seat in winners, places[seat], sizes.get(seat, 0), own, points))
    return tuple(placings)


def _main_player(match: Match, seat: int) -> Level | None:
    """The computer level that made most of the seat's moves, or None where its person made at least half."""
    unknown = len(match.actions) - len(match.moves)  # of these, each seat is taken to have made its share
    made = Counter(match.level_at(seat, index) for index in range(unknown))
    for index, move in enumerate(match.moves, unknown):
        made[match.level_at(seat, index)] += len(match.sitters) * (move.seat == seat)
    if not made.total():
        return match.level_at(seat, len(match.actions))
    return None if made[None] * 2 >= made.total() else max(filter(None, made), key=made.__getitem__)
