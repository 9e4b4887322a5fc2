"""Something true and kind for everyone after a game."""

from collections import Counter
from itertools import product

from companion.core.match import Match
from companion.core.panels import Badge
from companion.core.presenter import Award
from companion.core.text import msg, plural

_CANDIDATES = 4  # of each seat's best, among which the table looks for the best mix


def awards_for(match: Match) -> tuple[Badge, ...]:
    """One for each seat of a finished game: as many different kinds as can be, and then the most remarkable."""
    whole = match.is_whole
    offered = (
        match.game.presenter.awards(list(match.history()), [sitter.name for sitter in match.sitters]) if whole else ()
    )
    best_first = sorted(offered, key=lambda award: -award.merit)
    moves = Counter(move.seat for move in match.moves) if whole else Counter[int | None]()
    candidates = [
        [award for award in best_first if award.seat == seat][:_CANDIDATES] or [_for_playing(seat, moves[seat])]
        for seat in range(len(match.sitters))
    ]
    chosen = max(product(*candidates), key=lambda mix: (len({a.kind for a in mix}), sum(a.merit for a in mix)))
    return tuple(Badge(award.text, award.picture) for award in chosen)


def _for_playing(seat: int, moves: int) -> Award:
    text = (
        plural("In it to the end: {n} move", "In it to the end: {n} moves", moves) if moves else msg("In it to the end")
    )
    return Award(seat, "playing", text, "heart", 0)
