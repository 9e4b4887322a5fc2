"""The contract between the shell and a game's board."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic

from pygame import Rect

from companion.core.panels import Player
from companion.core.prompt import Choice
from companion.core.rules import Event, V
from companion.core.screen import Asking, Play
from companion.display.kit.bodies import IDLE_SECONDS
from companion.display.kit.canvas import Canvas


@dataclass(frozen=True)
class Scene(Generic[V]):
    """One frame of a game."""

    area: Rect  # in units: 1728 by 824 on a 16:9 TV, 780 high with Larger text, taller at 4:3, and never smaller
    play: Play
    view: V  # after the event
    before: V  # before the event; with no event, the same as `view`
    event: Event | None  # while a beat is shown
    progress: float  # of the beat, from 0 to 1; 1 with no beat, and always 1 with reduced motion
    asking: Asking | None  # only a prompt of the layout "board": a turn, a staged choice, a cover or browsing
    shaking: bool  # ROLL is held down; never true with reduced motion
    seconds: float  # a clock, for shaking
    looking: int | None = None  # whose secret prompt is open on the box
    large: bool = False  # Larger text is on: the canvas enlarges words where they fit, so show less and give them room
    rested: float = math.inf  # seconds since the last beat ended, for idle life; 0 during one; inf with Less motion

    @property
    def players(self) -> tuple[Player, ...]:
        return self.play.players

    @property
    def lively(self) -> bool:
        """Whether the players still fidget after the last move. A board that shows it asks for frames meanwhile."""
        return self.event is None and self.rested < IDLE_SECONDS

    @property
    def choice(self) -> Choice | None:
        return self.asking.choice if self.asking else None

    @property
    def offers(self) -> list[Choice]:
        """The prompt's choices, without the one on which a helper's cursor starts: that does nothing."""
        choices, simple = (self.asking.prompt.choices, self.asking.prompt.simple) if self.asking else ((), False)
        return [each for each in choices if not simple or each.action or each.opens or each.roll or each.preview]


class Board(ABC, Generic[V]):
    """`Game.board` names a subclass as "module:Class". The shell builds a new one for each game and each canvas.

    The shell draws the prompt bar beneath it: the headline, the choice under the cursor with its
    detail, and the controls. A short prompt whose choices the board gives no `canvas.target` gets buttons in that bar.
    """

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas

    @abstractmethod
    def draw(self, scene: Scene[V]) -> bool:
        """Draws the whole board into `scene.area`, and up to 48 units beyond it for shadows and markers.

        Draw only through the canvas: it compares each frame with the last, and paints just what differs.

        Returns whether it wants another frame although nothing changes. The shell itself keeps frames coming until a
        beat's progress is 1 and while ROLL is held, so most boards return False.
        """

    def draw_backdrop(self, area: Rect) -> None:
        """Covers the whole screen (`canvas.rect`) with what lies beneath every frame. It is called once.

        Where it draws nothing, the pond lies there.
        """

    def draw_ahead(self, scene: Scene[V]) -> None:
        """Draws what the next move may need, such as poses. It is never shown, but its pictures are then ready."""

    def draw_over(self, scene: Scene[V]) -> bool:
        """Draws what may cross the whole screen (`canvas.rect`), such as dice: above the board, and beneath the bar."""
        return False
