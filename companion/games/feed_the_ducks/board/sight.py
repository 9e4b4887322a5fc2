"""The one story that a frame tells, read from the scene.

Ducks that swim tell it themselves. Otherwise it is who would come to the crumb that is aimed, or how the pond would
look after the staged one, or else where the last crumb's ducks came from.
"""

from typing import NamedTuple

from companion.display.board import Scene
from companion.games.feed_the_ducks.rules.pond import Swim, after_drop
from companion.games.feed_the_ducks.rules.state import State

ARRIVED, _SHADED = 0.8, 0.87  # of a drop's beat


class Sight(NamedTuple):
    settled: State  # flocks and scores wait for the ducks to arrive
    shaded: State  # the barred lines follow a moment later
    pond: str  # where the ducks are drawn
    flocks: tuple[tuple[int, ...], ...]  # the cells that are outlined, for each seat
    sizes: tuple[tuple[int, int], ...]  # each seat's flock, before and after the drop that the story is about
    lit: tuple[int, ...] = ()  # the seats whose flock is pointed out
    cell: int | None = None  # under the cursor
    swims: tuple[Swim, ...] = ()  # what a crumb there would do
    colour: int | None = None  # of the duck that would be placed there
    staged: bool = False
    danger: int | None = None  # the rival to whom the drop would hand the game
    trails: tuple[Swim, ...] = ()
    suggested: tuple[int, ...] = ()  # a helper's few cells


def read_sight(scene: Scene[State], hints: bool) -> Sight:
    view, preview = scene.view, scene.choice.preview if scene.choice else {}
    if scene.event and scene.event.kind == "drop":
        settled = scene.before if scene.progress < ARRIVED else view
        gone = {start for start, _ in view.last.swims} if view.last and settled is not view else set()
        staying = tuple(tuple(cell for cell in flock if cell not in gone) for flock in settled.flocks)
        shaded = scene.before if scene.progress < _SHADED else view
        return Sight(settled, shaded, view.pond, staying, _sizes(scene.before.flocks, settled.flocks))
    lit = (preview["flock"],) if "flock" in preview else view.united
    few = scene.asking.prompt.choices if scene.asking and scene.asking.prompt.simple else ()
    suggested = tuple(choice.preview["cell"] for choice in few if choice.preview)
    sight = Sight(view, view, view.pond, view.flocks, _sizes(view.flocks, view.flocks), lit, suggested=suggested)
    staged = scene.asking is not None and scene.asking.purpose == "staged"
    if "flocks" not in preview:
        trails = view.last.swims if view.last and not lit and not few else ()
        return sight._replace(cell=preview.get("cell"), colour=preview.get("colour"), staged=staged, trails=trails)
    flocks = tuple(tuple(flock) for flock in preview["flocks"])
    return sight._replace(
        pond=after_drop(view.pond, preview["cell"]) if staged else view.pond,
        flocks=flocks if staged else view.flocks,
        sizes=_sizes(view.flocks, flocks),
        cell=preview["cell"],
        swims=tuple((start, end) for start, end in preview["swims"]),
        staged=staged,
        danger=preview.get("gift") if hints and staged else None,
    )


def _sizes(before: tuple[tuple[int, ...], ...], after: tuple[tuple[int, ...], ...]) -> tuple[tuple[int, int], ...]:
    return tuple((len(old), len(new)) for old, new in zip(before, after, strict=True))
