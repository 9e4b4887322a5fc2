"""What is happening in one frame, as every part of the board needs to know it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from companion.display.board import Scene
from companion.display.kit.canvas import Canvas
from companion.games.hick_hack.board.looks import Look
from companion.games.hick_hack.board.places import Places
from companion.games.hick_hack.shared.farm import Farm, Visit

FED = 0.8  # the progress of settling at which the food has reached its eaters' scores


@dataclass(frozen=True)
class Moment:
    canvas: Canvas
    scene: Scene[Any]
    places: Places
    look: Look

    @property
    def view(self) -> Farm:
        view: Farm = self.scene.view
        return view

    @property
    def before(self) -> Farm:
        view: Farm = self.scene.before
        return view

    @property
    def kind(self) -> str:
        return self.scene.event.kind if self.scene.event else ""

    @property
    def progress(self) -> float:
        return self.scene.progress

    @property
    def scored(self) -> Farm:
        """The view whose scores are on show: none changes before its food has arrived."""
        return self.view if self.progress >= FED else self.before

    def changes(self) -> list[tuple[Visit, Visit]]:
        """The visits that this beat settles, before and after it."""
        if self.kind not in ("settle", "snatch"):
            return []
        return [(old, new) for old, new in zip(self.before.visits, self.view.visits, strict=True) if old != new]

    def stamp(
        self, key: object, size: tuple[float, float], paint: Callable[..., object], centre: Any, **how: Any
    ) -> None:
        """Draws something of many strokes as one picture, which is painted once for each key."""
        self.canvas.stamp(self.canvas.sprite(key, size, paint), centre, **how)
