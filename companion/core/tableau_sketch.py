"""A tableau as the OLED's picture: a band with the middle of the table above, and what is the player's own below."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.core.panels import Player
from companion.core.prompt import Choice
from companion.core.screen import Play
from companion.core.sketch import BAND_HEIGHT, FULL_WIDTH, Box, Drawing, Label, Line, Oval, Polygon, Sketch, pips
from companion.core.tableau import NO_FACE, Grid, Piece, SandTimer, Tableau, Tally, Track, Zone
from companion.core.tableau_parts import choice_keys, clock_time, movers, named, part, previewed, thrown, zones
from companion.core.text import Text

_Shapes = Iterator[Box | Drawing | Label | Line | Oval | Polygon]

_TUMBLING = 0.85  # of the beat
_MOST_COPIES, _MOST_COUNTERS = 8, 16  # more are one piece and a number
_LEAST_PICTURE = 20
_LINE = 13  # the height of a row of numbers, or of heads


class _Room(NamedTuple):
    left: int
    top: int
    width: int
    height: int


def tableau_sketch(play: Play, seat: int | None, choice: Choice | None) -> Sketch | None:
    """`seat` is whose screen or prompt it is. With none, the lower part is that of the player to move."""
    tableau, acting = previewed(play.tableau, choice), movers(play)
    seat = choice.preview.get("seat", seat) if choice else seat
    seat = seat if seat in range(len(play.players)) else acting[0] if acting else None
    middle = [zone for zone in zones(tableau, None) if zone.pieces]
    own = [zone for zone in zones(tableau, seat) if zone.pieces] if seat is not None else []
    if _lists_rounds(part(tableau, Grid)) and choice and not choice.roll and _is_loose(choice, middle):
        middle = []  # the scores get the room until the cursor comes to the dice
    lower = _lower_height(tableau, own)
    top = _Room(0, 0, FULL_WIDTH, BAND_HEIGHT - lower if middle else 0)
    bottom = _Room(0, top.height, FULL_WIDTH, BAND_HEIGHT - top.height)
    shapes = [*_zones(middle, top, choice), *_lower_part(play, own, seat, choice, bottom)]
    if choice and choice.picture and part(tableau, Track) and _cells(middle) <= 3 and _is_loose(choice, middle + own):
        shapes.append(Drawing((FULL_WIDTH - 24, 0), choice.picture, 24))
    tumbling = thrown(play.tableau_before, play.tableau) if play.beat else []
    loose = [piece for zone in middle + own for piece in zone.pieces if piece.die and not piece.held]
    return Sketch(FULL_WIDTH, tuple(shapes), len(tumbling or loose), _TUMBLING if tumbling else 0) if shapes else None


def _lists_rounds(grid: Grid | None) -> bool:
    """Rows with pictures are boxes to fill."""
    return grid is not None and not any(row.picture for row in grid.rows)


def _lower_height(tableau: Tableau, own: list[Zone]) -> int:
    grid = part(tableau, Grid)
    if any((own, part(tableau, Track), part(tableau, SandTimer), part(tableau, Tally), _lists_rounds(grid))):
        return 23 if own else _LINE
    return 7 if grid else 0


def _lower_part(play: Play, own: list[Zone], seat: int | None, choice: Choice | None, room: _Room) -> _Shapes:
    grid, track = part(play.tableau, Grid), part(play.tableau, Track)
    if timer := part(play.tableau, SandTimer):
        yield Label((16, room.top + 6), clock_time(timer), 13)
        yield Box((36, room.top + 3, FULL_WIDTH - 1, room.top + 9), filled=False)
        yield Box((36, room.top + 3, 36 + (FULL_WIDTH - 37) * timer.left // max(1, timer.seconds), room.top + 9))
        room = room._replace(top=room.top + _LINE, height=room.height - _LINE)
    if room.height < 7:
        return
    if own:
        yield from _zones(own, room, choice)
    elif track:
        yield from _race(track, play.players, seat, room)
    elif tally := part(play.tableau, Tally):
        yield from _bars(tally, room)
    elif grid and play.players and _lists_rounds(grid):
        yield from _totals(grid, play.players, choice, room)
    elif grid and play.players:
        yield from _boxes(grid, seat or 0, choice, room)


def _is_loose(choice: Choice, shown: list[Zone]) -> bool:
    """Whether no piece would show that the cursor is on it."""
    return not ("faces" in choice.preview or named(choice) or choice.key in choice_keys(tuple(shown)))


def _cells(shown: list[Zone]) -> int:
    return sum(2 if number else 1 for zone in shown for _, number in _items(zone))


def _zones(shown: list[Zone], room: _Room, choice: Choice | None) -> _Shapes:
    """In one row. Where the cursor is on some pieces, only they are filled."""
    items = [item for zone in shown for item in _items(zone)]
    if not items:
        return
    picked = {piece.id for piece, _ in items if choice and piece.choice == choice.key and not choice.roll}
    picked |= set(named(choice))
    cells = _cells(shown)
    is_underlined = any(piece.id in picked - set(named(choice)) for piece, _ in items)
    pitch = min(room.width // cells, room.height + 1 - 4 * is_underlined)
    left = room.left + (room.width - pitch * cells + 2) // 2
    keeping = choice and choice.roll and "pieces" in choice.preview
    choosing = keeping or any(piece.held or piece.id in named(choice) for piece, _ in items)
    for piece, count in items:
        if piece.kind == "tile":
            yield from _tile(piece, _Room(left, room.top, pitch - 1, min(room.height, 26)), piece.id in picked)
        else:
            side = pitch - 2
            at = _Room(left, room.top + (room.height - side - 3 * is_underlined) // 2, side, side)
            filled = piece.held or piece.id in named(choice) or not choosing
            yield from _die(piece, at, filled) if piece.die else _counter(piece, at)
            if piece.id in picked and piece.id not in named(choice):
                yield Box((left, at.top + side + 1, left + side - 1, at.top + side + 2))
        if count:
            yield Label((left + pitch * 3 // 2, room.top + room.height // 2), count, max(10, min(22, pitch - 4)))
        left += pitch * (2 if count else 1)


def _items(zone: Zone) -> Iterator[tuple[Piece, str]]:
    """Each piece that is drawn, and the number beside it."""
    if zone.picture and zone.seat is None:
        yield Piece(zone.id, zone.picture), str(sum(piece.count for piece in zone.pieces))
        return
    total = _number(zone.title) if len(zone.pieces) < 6 else ""
    for piece in zone.pieces:
        if piece.count > (_MOST_COUNTERS if piece.kind == "counter" else _MOST_COPIES):
            yield piece, str(piece.count)
        else:
            yield from [(piece, total if piece is zone.pieces[-1] else "")] * piece.count


def _number(text: Text | None) -> str:
    """Of a text that is a number or a sum, and so the same in every language."""
    return "" if text is None or any(map(str.isalpha, str(text))) else str(text).rpartition("=")[2].strip()


def _die(piece: Piece, at: _Room, filled: bool) -> _Shapes:
    left, top, side, _ = at
    right, bottom, centre = left + side - 1, top + side - 1, (left + side // 2, top + side // 2)
    if piece.face_down:
        yield Polygon(((left + side // 5, top), (right - side // 5, top), (right, bottom), (left, bottom)))
        return
    filled = filled and piece.die != NO_FACE
    yield Box((left, top, right, bottom), filled=filled, radius=side // 6)
    if piece.die == NO_FACE or piece.sides != 6 or side < 12:
        yield Label(
            centre,
            "?" if piece.die == NO_FACE else str(piece.die),
            max(9, side * 5 // 8 - 2 * (piece.die > 9)),
            lit=not filled,
        )
        return
    pip = 2 if side < 17 else (side + 1) // 5
    step = (side - pip) // 2 - max(2, side // 7)
    for column, row in pips(piece.die):
        x, y = (corner + (side - pip) // 2 + (place - 1) * step for corner, place in ((left, column), (top, row)))
        yield (Oval if pip > 3 else Box)((x, y, x + pip - 1, y + pip - 1), lit=not filled)


def _tile(piece: Piece, at: _Room, filled: bool) -> _Shapes:
    right, bottom = at.left + at.width - 1, at.top + at.height - 1
    if piece.face_down:
        yield Box((at.left + 2, bottom - 1, right - 2, bottom))
        return
    if filled:
        yield Box((at.left, at.top, right, bottom), radius=2)
    yield Label((at.left + at.width // 2, at.top + 6), str(piece.pips), 11, lit=not filled)
    for column, row in pips(piece.pips):
        x, y = at.left + (at.width - 8) // 2 + 3 * column, at.top + (13 if piece.pips <= 9 else 12) + 3 * row
        yield Box((x, y, x + 1, y + 1), lit=not filled)


def _counter(piece: Piece, at: _Room) -> _Shapes:
    """Or a card."""
    box = at.left, at.top, at.left + at.width - 1, at.top + at.height - 1
    if piece.picture and not piece.face_down and at.width >= _LEAST_PICTURE:
        yield Drawing((at.left, at.top), piece.picture, at.width)
    elif number := _number(piece.label):
        yield Label((at.left + at.width // 2, at.top + at.height // 2), number, max(10, min(22, at.height)))
    elif piece.kind == "card":
        yield Box((box[0] + at.width // 6, box[1], box[2] - at.width // 6, box[3]), filled=piece.face_down, radius=2)
    else:
        yield Oval(box)


def _race(track: Track, players: Sequence[Player], seat: int | None, room: _Room) -> _Shapes:
    """The seat's head on its way to the flag, and a peg for each of the others."""
    floor, length = room.top + room.height - 1, room.width - 16

    def along(place: int) -> int:
        return 6 + length * max(0, min(place, track.goal)) // track.goal

    goal = along(track.goal)
    yield Line(((0, floor), (goal, floor), (goal, floor - 11)))
    yield Polygon(((goal, floor - 11), (goal + 8, floor - 8), (goal, floor - 5)))
    yield from (Box((along(place), floor - 5, along(place) + 1, floor)) for place in track.places)
    if seat is not None:
        here = along(track.places[seat])
        yield Box((here, floor - 2, along(track.places[seat] + (track.gains[seat] if track.gains else 0)), floor))
        yield Box((here - 7, floor - 12, here + 7, floor - 1), lit=False)
        yield Drawing((here - 6, floor - 12), players[seat].picture, 13)


def _bars(tally: Tally, room: _Room) -> _Shapes:
    pitch, floor = min(12, room.width // max(1, len(tally.counts))), room.top + room.height - 1
    left, most = (room.width - pitch * len(tally.counts)) // 2, max((times for _, times in tally.counts), default=0)
    for index, (_, times) in enumerate(tally.counts):
        yield Box(
            (
                left + index * pitch,
                floor - (room.height - 2) * times // (most or 1),
                left + (index + 1) * pitch - 2,
                floor,
            )
        )


def _boxes(grid: Grid, seat: int, choice: Choice | None, room: _Room) -> _Shapes:
    """A seat's sheet as a row of little boxes: filled, free, or at the cursor and so higher."""
    pitch = max(3, min(10, room.width // len(grid.rows)))
    left, floor = room.left + (room.width - pitch * len(grid.rows) + pitch) // 2, room.top + min(room.height, 20) - 1
    for index, row in enumerate(grid.rows):
        cell, x = row.cells[seat], left + index * pitch
        if choice and (cell.choice == choice.key or row.id in named(choice)):
            yield Polygon(((x - 1, floor), (x + pitch - 2, floor), (x + pitch // 2 - 1, floor - 6)))
        elif not row.is_sum:
            yield Box((x, floor - 3, x + pitch - 3, floor), filled=bool(cell.text) and not cell.pencilled)


def _totals(grid: Grid, players: Sequence[Player], choice: Choice | None, room: _Room) -> _Shapes:
    """Each seat's last sum, under its head and the row at the cursor if there is room."""
    pitch = room.width // len(players)
    at_cursor = [row for row in grid.rows if choice and any(cell.choice == choice.key for cell in row.cells)]
    shown = [*(at_cursor or grid.rows[-2:-1]), *grid.rows[-1:]][-2 if room.height >= BAND_HEIGHT else -1 :]
    for seat, player in enumerate(players):
        middle = pitch * seat + pitch // 2
        if room.height > 23:
            yield Drawing((middle - 6, room.top), player.picture, 13)
        for line, row in enumerate(reversed(shown)):
            cell, y = row.cells[seat], room.top + room.height - 6 - 13 * line
            marked = bool(choice and cell.choice == choice.key)
            if marked:
                yield Box((pitch * seat, y - 6, pitch * (seat + 1) - 1, y + 5), radius=2)
            text = cell.text if 5 * len(cell.text) < pitch else "…"
            size = 11 if row.is_sum and 8 * len(text) < pitch else 10 if 6 * len(text) < pitch else 8
            yield Label((middle, y), text, size, lit=not marked)
