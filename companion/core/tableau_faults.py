"""What a tableau must keep to. Each fault is worded as the rule that it breaks."""

from collections import Counter
from collections.abc import Iterator

from companion.core.prompt import Prompt
from companion.core.tableau import NO_FACE, Grid, Piece, SandTimer, Tableau, Tally, ToMove, Track, Zone
from companion.core.tableau_parts import choice_keys, named, part, pieces

MOST_PIECES, MOST_ROWS, MOST_BARS = 200, 250, 40


def faults(tableau: Tableau, seats: int) -> Iterator[str]:
    """Those with which a screen could not draw it, or would be sent a secret."""
    zones = [each.id for each in tableau if isinstance(each, Zone)]
    others = [type(each).__name__ for each in tableau if not isinstance(each, Zone)]
    for ids in (zones, others, _ids(tableau)):
        yield from (f"a tableau has {id!r} only once" for id, times in Counter(ids).items() if times > 1)
    if len(list(pieces(tableau))) > MOST_PIECES:
        yield f"a tableau has at most {MOST_PIECES} pieces"
    for piece in pieces(tableau):
        yield from _piece_faults(piece)
    for each in tableau:
        if demand := _unmet_demand(each, seats):
            yield demand


def choice_faults(tableau: Tableau, prompt: Prompt) -> Iterator[str]:
    """Of the tableau that a seat sees while it is asked this."""
    for key in sorted(choice_keys(tableau)):
        if not prompt.path(key):
            yield f"the tableau's choice {key!r} is a key of the prompt"
    ids = _ids(tableau)
    for choice in (path[-1] for action in prompt.actions() if (path := prompt.path(action))):
        yield from (f"the piece {id!r} of {choice.key!r} is on the tableau" for id in named(choice) if id not in ids)


def _ids(tableau: Tableau) -> list[str]:
    grid = part(tableau, Grid)
    return [each.id for each in pieces(tableau)] + [row.id for row in (grid.rows if grid else ())]


def _piece_faults(piece: Piece) -> Iterator[str]:
    if piece.face_down and piece.kind != "tile" and (piece.die > 0 or piece.picture or piece.label):
        yield f"the face-down piece {piece.id!r} keeps its secret: it has no face, picture or label"
    if not (4 <= piece.sides <= 20 and NO_FACE <= piece.die <= piece.sides):
        yield f"the die {piece.id!r} has 4 to 20 sides, and shows one of them"
    if not (0 <= piece.pips <= 12 and piece.count >= 0):
        yield f"the piece {piece.id!r} has up to 12 pips, and a count of 0 or more"


def _unmet_demand(each: Zone | Track | Grid | SandTimer | Tally | ToMove, seats: int) -> str:
    match each:
        case Zone() if each.seat not in (None, *range(seats)) or each.columns < 0:
            return f"the zone {each.id!r} has a seat of this game or None, and 0 columns or more"
        case ToMove() if each.seat not in range(seats):
            return "ToMove names a seat of this game"
        case Track() if each.goal < 1 or len(each.places) != seats or len(each.gains) not in (0, seats):
            return "a track has a goal above 0, and a place for each seat"
        case Grid() if len(each.rows) > MOST_ROWS or any(len(row.cells) != seats for row in each.rows):
            return f"a grid has at most {MOST_ROWS} rows, with a cell for each seat"
        case SandTimer() if not 0 <= each.left <= each.seconds:
            return "a sand timer has between 0 and all its seconds left"
        case Tally() if len(each.counts) > MOST_BARS:
            return f"a tally has at most {MOST_BARS} numbers"
    return ""
