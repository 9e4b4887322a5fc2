"""What one frame shows beside the position itself, read from the scene."""

from typing import NamedTuple

from companion.display.board import Scene
from companion.games.feed_the_ducks.rules.pond import Swim
from companion.games.feed_the_ducks.rules.state import State


class Sight(NamedTuple):
    cell: int | None = None  # under the cursor
    swims: tuple[Swim, ...] = ()  # what a crumb there would do
    colour: int | None = None  # of the duck that would be placed there
    staged: bool = False
    flocks: tuple[int, ...] = ()  # the seats whose largest flock is lit


def read_sight(scene: Scene[State]) -> Sight:
    preview = scene.choice.preview if scene.choice else {}
    return Sight(
        preview.get("cell"),
        tuple((start, end) for start, end in preview.get("swims", ())),
        preview.get("colour"),
        scene.asking is not None and scene.asking.purpose == "staged",
        (preview["flock"],) if "flock" in preview else scene.view.united,
    )
