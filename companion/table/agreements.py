"""What the table agrees on during a game: an undo, a draw, a last round."""

from functools import partial

from companion.core.ports import BOX
from companion.core.text import Text, msg, plain
from companion.table.consent import Request
from companion.table.running_game import RunningGame
from companion.table.table import Table
from companion.table.undo import UndoPoint

_MOVES_BETWEEN_OFFERS = 12


def move_label(game: RunningGame, point: UndoPoint) -> Text:
    """The move, as its choice was called."""
    view = game.match.rules.view(point.move.before, point.seat)
    path = game.game.presenter.prompt(view, point.seat, game.names).path(point.move.action)
    return path[-1].label if path else plain(point.move.action)


def ask_undo(table: Table, proposer: str) -> bool:
    """Asks the one who made the last move, on their own device. Says whether there was a move to ask about."""
    game = table.game
    if game is None or not table.presence.takes_part(proposer):
        return False
    point = game.undo_point()
    if point is None:
        table.atmosphere.announce(msg("There is nothing to take back."), proposer)
        return False
    name, device = game.names[point.seat], _answers_for(table, game.sitters[point.seat].person)

    def take_back() -> None:
        if latest := game.undo_point():
            game.take_back(latest)
            table.atmosphere.announce(msg("{name} takes the move back.", name=name))

    def still_stands() -> bool:
        latest = game.undo_point() if table.game is game else None
        return latest is not None and latest.move is point.move

    request = Request(
        "undo",
        msg("{name}, take back your move?", name=name),
        msg("The move was: {move}", move=move_label(game, point)),
        msg("Yes, undo it"),
        msg("No, play on"),
        {device},
        take_back,
        "undo",
        still_stands,
        proposer=proposer,
        holds_bots=True,
    )
    if device != proposer:
        request.refused = partial(table.atmosphere.announce, msg("{name} keeps the move.", name=name))
    if table.requests.put(request) and device != proposer:
        table.atmosphere.announce(msg("{name} is asked to take back a move.", name=name))
        table.atmosphere.sound("turn")
    return True


def flip_last_round(table: Table, game: RunningGame) -> None:
    game.set_last_round(not game.match.last_round)
    table.atmosphere.announce(msg("This is the last round.") if game.match.last_round else msg("We play to the end."))


def ask_draw(table: Table, game: RunningGame, proposer: str) -> None:
    _put_draw(table, game, msg("Nobody wins, if everybody agrees."), proposer)


def offer_draw(table: Table) -> None:
    """Asks everyone, if the game is going round in circles."""
    game = table.game
    if game and game.game.can_draw and game.settled and not game.match.over and game.match.repeats >= 3:
        moves, offered = len(game.match.actions), game.draw_offered_at
        if offered is None or moves - offered >= _MOVES_BETWEEN_OFFERS:
            game.draw_offered_at = moves
            _put_draw(table, game, msg("This position has now come up three times."), None)


def _put_draw(table: Table, game: RunningGame, why: Text, proposer: str | None) -> None:
    devices = {_answers_for(table, sitter.person) for sitter in game.sitters if not sitter.bot}
    request = Request(
        "draw",
        msg("Call it a draw?"),
        why,
        msg("Yes, a draw"),
        msg("No, play on"),
        (devices or {BOX}) | ({proposer} if proposer else set()),
        game.agree_draw,
        "people",
        lambda: table.game is game and not game.match.over,
        partial(table.atmosphere.announce, msg("No draw: the game goes on.")),
        needs_all=True,
        holds_bots=bool(devices),
    )
    if table.requests.put(request):
        table.atmosphere.sound("turn")


def _answers_for(table: Table, person: int | None) -> str:
    return BOX if table.owners.is_away(person) else table.owners.asked_on(person)
