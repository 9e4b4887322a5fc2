"""What each part of a gamepad does. One that is not understood is taught, and remembered."""

from dataclasses import dataclass, field
from typing import cast

from companion.core.controls import Button, Contact, Press, Signal, arrow
from companion.core.text import msg
from companion.storage import Autosaver
from companion.table.atmosphere import Atmosphere
from companion.table.timing import Alarm, Scheduler

DIRECTIONS = ("left", "right", "up", "down")
CONTROLS = (*DIRECTIONS, "push", "back", "menu", "roll", "push2")  # as they are asked for, the most needed first
PATIENCE_SECONDS = 30
_MOST_REMEMBERED = 20


@dataclass
class Lesson:
    device: str
    held: str = ""  # nothing counts until this part is let go, as one press can move several
    step: int = 0
    parts: dict[str, str] = field(default_factory=dict)  # part: control

    @property
    def control(self) -> str:
        return CONTROLS[min(self.step, len(CONTROLS) - 1)]

    @property
    def can_skip(self) -> bool:
        return self.step > CONTROLS.index("push")


class Gamepads:
    def __init__(self, saver: Autosaver, scheduler: Scheduler, atmosphere: Atmosphere) -> None:
        self.lesson: Lesson | None = None
        self._saver = saver
        self._atmosphere = atmosphere
        self._taught = saver.recall("gamepads", dict[str, dict[str, str]]) or {}  # by device
        self._patience = Alarm(scheduler, self.end_lesson)

    def signal(self, device: str, contact: Contact, layout: str) -> Signal | None:
        """What it means on a page with this layout. Only a direction repeats."""
        parts = self._parts(device)
        control = parts.get(contact.part) if parts else contact.usual
        if control in DIRECTIONS:
            return None if contact.state == "up" else arrow(control, layout)
        if control in CONTROLS and contact.state != "held":
            return Press(cast(Button, control), contact.state == "down")
        return None

    def is_for_a_lesson(self, device: str, contact: Contact) -> bool:
        if self.lesson:
            return self.lesson.device == device and (contact.state != "up" or contact.part == self.lesson.held)
        return contact.state == "down" and contact.usual is None and not self._parts(device)

    def learn(self, device: str, contact: Contact) -> None:
        lesson = self.lesson
        if lesson is None:
            self.begin_lesson(device, contact.part)
        elif contact.state == "down" and not lesson.held:
            self._take(lesson, contact.part)
        elif contact.state == "up":
            lesson.held = ""
            if lesson.step == len(CONTROLS):
                self._remember(lesson)

    def begin_lesson(self, device: str, held: str = "") -> None:
        self.lesson = Lesson(device, held)
        self._patience.set(PATIENCE_SECONDS)

    def end_lesson(self) -> None:
        self.lesson = None
        self._patience.cancel()

    def _parts(self, device: str) -> dict[str, str]:
        """Two of a make share a lesson, unless each has had its own."""
        make = device.rpartition("-")[0]
        alike = (parts for other, parts in self._taught.items() if other.rpartition("-")[0] == make)
        return self._taught.get(device) or next(alike, {})

    def _take(self, lesson: Lesson, part: str) -> None:
        lesson.held, taken_for = part, lesson.parts.get(part)
        self._patience.set(PATIENCE_SECONDS)
        if taken_for and not (taken_for == "right" and lesson.can_skip):
            self._atmosphere.sound("refuse")
            return
        lesson.parts.setdefault(part, lesson.control)
        lesson.step += 1
        self._atmosphere.sound("choose")

    def _remember(self, lesson: Lesson) -> None:
        others = [taught for taught in self._taught.items() if taught[0] != lesson.device]
        self._taught = dict([*others, (lesson.device, lesson.parts)][-_MOST_REMEMBERED:])
        self._saver.remember("gamepads", self._taught)
        self._atmosphere.announce(msg("The table knows this gamepad now."))
        self.end_lesson()
