"""Which one device may show each seat's secrets. Once a game is under way, only the table can change that."""

from companion.core.ports import abilities_of
from companion.table.running_game import RunningGame

SETTLING_SECONDS = 60  # for everyone to take their seat onto a phone, after the first has


def may_show(game: RunningGame, seat: int, device: str) -> bool:
    return game.secrets.granted.get(seat) == device or not game.has_secrets(seat)


def may_move(game: RunningGame, seat: int, device: str) -> bool:
    """Whether the seat can go to the device with nobody asked."""
    match, secrets = game.match, game.secrets
    if may_show(game, seat, device) or game.practice:
        return True
    moves = enumerate(match.moves, len(match.actions) - len(match.moves))
    moved = not match.is_whole or any(move.seat is not None and not match.level_at(move.seat, at) for at, move in moves)
    knows_another = abilities_of(device).private_screen and any(device in seen for seen in secrets.seen_on.values())
    return not (secrets.looked or moved or knows_another or secrets.seen_on.get(seat))


def grant(game: RunningGame, seat: int, device: str) -> None:
    game.note_secrets(granted=game.secrets.granted | {seat: device})


def note_seen(game: RunningGame, seat: int, device: str, looked: bool = False) -> None:
    seen = tuple(dict.fromkeys((*game.secrets.seen_on.get(seat, ()), device)))
    game.note_secrets(seen_on=game.secrets.seen_on | {seat: seen}, looked=looked or game.secrets.looked)


def has_chosen_elsewhere(game: RunningGame, seat: int) -> bool:
    """Whether the seat's secret choice was made before it changed hands, and so stays hidden."""
    match = game.match
    if seat not in match.rules.may_change(game.pacer.state):
        return False
    since = max((change.at for change in match.handovers if change.seat == seat), default=0)
    return since > 0 and all(
        move.seat != seat for move in match.moves[max(since - len(match.actions) + len(match.moves), 0) :]
    )
