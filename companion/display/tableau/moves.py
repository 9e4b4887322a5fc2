"""What a beat changes on the table, piece by piece, and each change under way."""

import math
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pygame import Vector2

from companion.display.kit.canvas import Canvas
from companion.display.kit.motion import ease, ease_out, fly, span
from companion.display.tableau.pieces import draw_lying, draw_piece, draw_tumbling
from companion.display.tableau.spots import Spot

_MOST_FLYING = 16  # beyond that, a heap would cost more than a frame


class Move(NamedTuple):
    kind: Literal["tumble", "turn", "slide", "appear", "leave", "spill"]
    spot: Spot  # as it is afterwards, or as it was if it goes
    was: Spot
    there: Vector2  # whence it comes, or where it goes

    @property
    def departs(self) -> bool:
        return self.kind in ("leave", "spill")


def find_moves(before: list[Spot], after: list[Spot], thrown: list[str], hands: Vector2 | None) -> list[Move]:
    """A piece that leaves the table goes to these `hands`, or is spilt. Counters come from a die, if there is one."""
    earlier, later = {spot.id: spot for spot in before}, {spot.id for spot in after}
    gone = [spot for spot in reversed(before) if spot.id not in later]
    source = next((spot for spot in after if spot.piece.die > 0), None)
    moves = []
    for spot in after:
        was = earlier.get(spot.id) or _take_alike(gone, spot)
        if was is None:
            from_die = source if spot.piece.kind == "counter" else None
            moves.append(Move("slide" if from_die else "appear", spot, spot, Vector2((from_die or spot).rect.center)))
        elif spot.piece.id in thrown:
            moves.append(Move("tumble", spot, was, Vector2()))
        elif was.piece.face_down != spot.piece.face_down:
            moves.append(Move("turn", spot, was, Vector2(was.rect.center)))
        elif was.rect.center != spot.rect.center:
            moves.append(Move("slide", spot, was, Vector2(was.rect.center)))
    return moves + list(_departures(gone, hands))


def _take_alike(gone: list[Spot], spot: Spot) -> Spot | None:
    """Counters with one picture stand for each other, so a heap that shrinks pays one that grows."""
    for other in gone if spot.piece.kind == "counter" else ():
        if other.piece.kind == "counter" and other.piece.picture == spot.piece.picture:
            gone.remove(other)
            return other
    return None


def _departures(gone: list[Spot], hands: Vector2 | None) -> Iterator[Move]:
    for index, spot in enumerate(gone[:: math.ceil(len(gone) / _MOST_FLYING) or 1]):
        if hands:
            yield Move("leave", spot, spot, hands)
        else:
            yield Move("spill", spot, spot, spot.rect.center + Vector2((index * 37 % 11 - 5) * 0.5, 3) * spot.rect.w)


def draw_moves(canvas: Canvas, moves: list[Move], progress: float) -> None:
    """They set out one after another, and all have arrived before the beat ends."""
    for index, (kind, spot, was, there) in enumerate(moves):
        lag = 0.3 * index / len(moves)
        piece, rect, done = spot.piece, spot.rect, span(progress, lag, lag + 0.55)
        if kind == "tumble":
            draw_tumbling(canvas, piece, rect, index, progress)
        elif kind in ("leave", "spill"):
            place = fly(rect.center, there, done, rect.h * 1.2)
            draw_piece(canvas, piece, place, rect.size, opacity=1 - span(done, 0.75, 1))
        elif done >= 1:
            draw_lying(canvas, piece, rect)
        elif kind == "turn":
            side, place = was.piece if done < 0.5 else piece, fly(there, rect.center, done)
            draw_piece(canvas, side, place, rect.size, narrow=abs(1 - 2 * ease(done)) or 0.02)
        elif kind == "appear":
            draw_piece(canvas, piece, there - Vector2(0, 40 * (1 - ease_out(done))), rect.size, opacity=done)
        else:
            draw_piece(canvas, piece, fly(there, rect.center, done, there.distance_to(rect.center) / 6), rect.size)
