"""Reads a tableau for the TV and the OLED: its parts, what a choice does to it, and which dice a beat throws."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec.structs import replace

from companion.core.prompt import Choice
from companion.core.screen import Play
from companion.core.tableau import NO_FACE, Grid, Piece, SandTimer, Tableau, ToMove, Zone

T = TypeVar("T")


def part(tableau: Tableau, kind: type[T]) -> T | None:
    return next((each for each in tableau if isinstance(each, kind)), None)


def zones(tableau: Tableau, seat: int | None) -> list[Zone]:
    """Those at a seat's place; for None, those in the middle."""
    return [each for each in tableau if isinstance(each, Zone) and each.seat == seat]


def pieces(tableau: Tableau) -> Iterator[Piece]:
    return (piece for each in tableau if isinstance(each, Zone) for piece in each.pieces)


def choice_keys(tableau: Tableau) -> set[str]:
    """All that a tap on the tableau can answer with."""
    grid, timer = part(tableau, Grid), part(tableau, SandTimer)
    cells = [cell for row in grid.rows for cell in row.cells] if grid else []
    return {each.choice for each in (*pieces(tableau), *cells, timer) if each and each.choice}


def named(choice: Choice | None) -> list[str]:
    """The ids of the pieces and rows that a choice is about."""
    return list(choice.preview.get("pieces", ())) if choice else []


def movers(play: Play) -> tuple[int, ...]:
    to_move = part(play.tableau, ToMove)
    return play.winners if play.over else (to_move.seat,) if to_move else play.waiting


def leaders(tableau: Tableau) -> list[int]:
    grid = part(tableau, Grid)
    return [seat for seat, cell in enumerate(grid.rows[-1].cells) if cell.leads] if grid and grid.rows else []


def previewed(tableau: Tableau, choice: Choice | None) -> Tableau:
    """With the real dice that are being entered, and holding just the dice that a choice of pieces keeps."""
    if choice is None or not choice.preview:
        return tableau
    entered = iter(choice.preview.get("faces", ()))
    picks, kept = "pieces" in choice.preview, named(choice) if choice.roll == "throws" else []

    def changed(piece: Piece) -> Piece:
        if piece.die == NO_FACE and not piece.face_down:
            return replace(piece, die=next(entered, NO_FACE))
        return replace(piece, held=piece.id in kept) if piece.die and picks else piece

    return tuple(
        replace(each, pieces=tuple(map(changed, each.pieces))) if isinstance(each, Zone) else each for each in tableau
    )


def thrown(before: Tableau, after: Tableau) -> list[str]:
    """The ids of the dice that tumble in between. One that is uncovered does not."""
    faces = {piece.id: piece.die for piece in pieces(before) if piece.die and not piece.face_down}
    return [piece.id for piece in pieces(after) if piece.die > 0 and faces.get(piece.id, piece.die) != piece.die]


def clock_time(timer: SandTimer) -> str:
    return "{}:{:02}".format(*divmod(timer.left, 60))
