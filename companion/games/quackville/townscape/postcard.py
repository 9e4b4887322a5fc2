"""A townscape as plain data, for a phone to draw."""

from typing import Any

from companion.games.quackville.rules.state import State
from companion.games.quackville.townscape import MOORED, townscapes
from companion.games.quackville.townscape.acts import act_of
from companion.games.quackville.townscape.ground import DRAWINGS
from companion.games.quackville.townscape.heap import heap
from companion.games.quackville.townscape.lots import Room

_ROOM = Room(width=440, height=440, sign=38)


def postcards(view: State) -> list[dict[str, Any]]:
    """One for each seat."""
    scapes = townscapes(view, _ROOM)
    top = min(each.top for each in scapes)  # the same for all, so that they keep one scale
    return [
        {
            **scape.ground._asdict(),
            "drawings": DRAWINGS,
            "lots": [{**lot._asdict(), "act": act_of(lot.card)} for lot in scape.lots],
            "top": top,
            "boat": MOORED if MOORED in town.landmarks else "",
            "heap": heap(town.coins),
        }
        for scape, town in zip(scapes, view.players, strict=True)
    ]
