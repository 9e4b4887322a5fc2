"""What the journal keeps of a game."""

from collections import defaultdict
from itertools import repeat

import msgspec
from msgspec import Struct

from companion.core.errors import Refused
from companion.core.game import Games
from companion.core.match import Match
from companion.core.record import Record
from companion.core.seats import Sitter
from companion.core.text import Text, msg
from companion.core.thinking import Level


class Handover(Struct, frozen=True):
    """From action `at` on, the seat is played by that computer level, or by its person on that kind of device."""

    at: int
    seat: int
    bot: Level | None = None
    device: str = ""


class Placing(Struct, frozen=True, omit_defaults=True, gc=False):
    """One seat's part in a finished game."""

    person: int | None = None  # who made most of its moves
    level: Level | None = None  # or the computer level that did
    won: bool = False
    place: int = 1
    head_start: int = 0  # its size
    feats: tuple[str, ...] = ()


class Save(Struct, frozen=True):
    id: int
    record: Record
    sitters: tuple[Sitter, ...]  # who plays each seat now; a seat can go to a bot and back
    snapshot: bytes  # the whole state, so that the save still opens after a rules fix; empty if it was damaged
    snapshot_version: int
    finished: bool = False
    winners: tuple[int, ...] = ()
    handovers: tuple[Handover, ...] = ()
    placings: tuple[Placing, ...] = ()  # for each seat, once the game is finished


class Summary(Struct, frozen=True):
    id: int
    game: str
    sitters: tuple[Sitter, ...]
    moves: int
    finished: bool
    winners: tuple[int, ...]
    saved_at: float  # seconds since 1970: only ever shown, as a Pi's clock may be wrong


class Fame(Struct, frozen=True):
    """One person's results in one game."""

    person: int
    name: str  # as they are called today
    game: str
    played: int
    wins: int
    streak: int  # wins in a row, up to their latest game
    best_streak: int


def save_of(match: Match, id: int, sitters: tuple[Sitter, ...] = (), handovers: tuple[Handover, ...] = ()) -> Save:
    sitters = sitters or match.sitters
    snapshot, version = msgspec.json.encode(match.state), match.rules.snapshot_version
    if not match.over:
        return Save(id, match.record, sitters, snapshot, version, handovers=handovers)
    placings = _placings(match, sitters, handovers)
    return Save(id, match.record, sitters, snapshot, version, True, match.winners, handovers, placings)


def match_of(save: Save, games: Games) -> Match:
    """Replays the record. Where today's rules no longer lead to the saved state, it goes on from the snapshot."""
    game = games.get(save.record.game)
    if game is None:
        raise Refused(not_installed(save.record.game))
    try:
        state = game.rules.restore(save.snapshot_version, save.snapshot) if save.snapshot else None
    except msgspec.DecodeError:
        state = None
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
        rules = games[save.record.game].rules
        state = rules.restore(save.snapshot_version, save.snapshot)
    except (KeyError, ValueError, msgspec.DecodeError):
        return True
    return state is None or bool(rules.view(state, None) != state)


def not_installed(game: str) -> Text:
    return msg("The game “{game}” is not installed now. The saved game is kept until it is back.", game=game)


def _is_same(match: Match, saved: object, version: int) -> bool:
    """An older snapshot lacks what the state has gained since, so only its position can be compared."""
    rules = match.rules
    if version < rules.snapshot_version:
        return rules.position(match.state) == rules.position(saved)
    return bool(match.state == saved)


def _placings(match: Match, sitters: tuple[Sitter, ...], handovers: tuple[Handover, ...]) -> tuple[Placing, ...]:
    record, places, winners = match.record, match.places, match.winners
    sizes = dict(zip(record.head_start, record.head_start_sizes or repeat(1), strict=False))
    history_is_whole = len(match.moves) == len(match.actions)
    feats = match.game.presenter.feats(list(match.history()), winners) if history_is_whole else ()
    return tuple(
        Placing(
            None if level else sitters[seat].person,
            level,
            seat in winners,
            places[seat],
            sizes.get(seat, 0),
            tuple(feat for earner, feat in feats if earner == seat),
        )
        for seat, level in enumerate(_main_players(match, handovers))
    )


def _main_players(match: Match, handovers: tuple[Handover, ...]) -> tuple[Level | None, ...]:
    """For each seat, the computer level that made most of its moves, or None where its person made at least half."""
    seats = range(len(match.sitters))
    playing = [sitter.bot for sitter in match.sitters]
    made: list[dict[Level | None, float]] = [defaultdict(float, {level: 0}) for level in playing]
    coming = sorted(handovers, key=lambda handover: handover.at)
    unknown = len(match.actions) - len(match.moves)  # a game that went on from its snapshot has no earlier moves
    for index in range(len(match.actions)):
        while coming and coming[0].at <= index:
            handover = coming.pop(0)
            playing[handover.seat] = handover.bot
        if index < unknown:
            for seat in seats:
                made[seat][playing[seat]] += 1 / len(seats)
        elif (mover := match.moves[index - unknown].seat) is not None:
            made[mover][playing[mover]] += 1
    return tuple(map(_main_player, made))


def _main_player(made: dict[Level | None, float]) -> Level | None:
    if None in made and made[None] * 2 >= sum(made.values()):
        return None
    return max((level for level in made if level), key=made.__getitem__)
