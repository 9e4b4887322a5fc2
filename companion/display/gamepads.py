"""Gamepads and arcade encoders, through SDL. Each works the table as the box's controls do."""

import math
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

import pygame
from pygame import Event
from pygame._sdl2 import controller

from companion.core.controls import Button, Press, Signal, arrow

_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.14
_PUSHED, _CENTRED = 0.6, 0.4  # of a stick's travel; between them it stays as it was, so that it cannot flutter
# The buttons of a pad that SDL knows, by their place on it.
_KNOWN_BUTTONS: dict[int, str] = {
    pygame.CONTROLLER_BUTTON_A: "push", pygame.CONTROLLER_BUTTON_B: "back", pygame.CONTROLLER_BUTTON_X: "roll",
    pygame.CONTROLLER_BUTTON_Y: "push2", pygame.CONTROLLER_BUTTON_START: "menu", pygame.CONTROLLER_BUTTON_BACK: "menu",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up", pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left", pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}  # fmt: skip
_NUMBERED_BUTTONS = ("push", "back", "roll", "push2")  # of any other; the rest open the menu
_BUTTONS: dict[str, Button] = {"push": "push", "push2": "push2", "roll": "roll", "back": "back", "menu": "menu"}
_AXES = (("left", "right"), ("up", "down"))


@dataclass
class _Gamepad:
    device: str
    joystick: pygame.joystick.JoystickType
    known: controller.Controller | None
    held: dict[object, str] = field(default_factory=dict)  # each button, axis or side of a hat, and its control


class Gamepads:
    """`layout` gives that of the page on show, as up and down follow it."""

    def __init__(
        self, send: Callable[[Signal, str], None], plug: Callable[[str, bool], None], layout: Callable[[], str]
    ) -> None:
        self._send, self._plug, self._layout = send, plug, layout
        self._pads: dict[int, _Gamepad] = {}
        self.repeat_at = math.inf

    @property
    def devices(self) -> list[str]:
        return [pad.device for pad in self._pads.values()]

    def open(self) -> None:
        """Call it whenever the window has been opened."""
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # a kiosk's window never gets the focus
        os.environ.setdefault("SDL_JOYSTICK_HIDAPI", "0")  # the kernel's own devices are the ones that wake the display
        pygame.joystick.init()
        controller.init()
        self._take_stock()

    def close(self) -> None:
        for id in list(self._pads):
            self._unplug(id)
        controller.quit()
        pygame.joystick.quit()

    def handle(self, event: Event, now: float) -> None:
        if event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
            self._take_stock()
        elif pad := self._pads.get(getattr(event, "instance_id", -1)):
            for source, control in (_read_known if pad.known else _read_plain)(event):
                self._set(pad, source, control, now)

    def repeat(self, now: float) -> None:
        """A held direction keeps turning its knob."""
        if now >= self.repeat_at:
            held = [(pad, control) for pad in self._pads.values() for control in pad.held.values()]
            turning = [(pad, control) for pad, control in held if control not in _BUTTONS]
            self.repeat_at = now + _NEXT_REPEAT if turning else math.inf
            for pad, direction in turning:
                self._send(arrow(direction, self._layout()), pad.device)

    def _take_stock(self) -> None:
        present = {}
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):  # it has gone again
                joystick = pygame.Joystick(index)
                present[joystick.get_instance_id()] = index, joystick
        for id in self._pads.keys() - present.keys():
            self._unplug(id)
        for id, (index, joystick) in present.items():
            if id not in self._pads:
                # Two of one make differ only in the order in which they came.
                names = (f"gamepad:{joystick.get_guid()}-{number}" for number in count(1))
                device = next(name for name in names if name not in self.devices)
                known = controller.Controller(index) if controller.is_controller(index) else None
                self._pads[id] = _Gamepad(device, joystick, known)
                self._plug(device, True)

    def _unplug(self, id: int) -> None:
        self._plug(self._pads.pop(id).device, False)

    def _set(self, pad: _Gamepad, source: object, control: str, now: float) -> None:
        """An empty `control` lets go."""
        before = pad.held.get(source, "")
        if control == before:
            return
        if before in _BUTTONS:
            self._send(Press(_BUTTONS[before], False), pad.device)
        pad.held.pop(source, None)
        if control in _BUTTONS:
            self._send(Press(_BUTTONS[control], True), pad.device)
        elif control:
            self._send(arrow(control, self._layout()), pad.device)
            self.repeat_at = now + _FIRST_REPEAT
        if control:
            pad.held[source] = control


def _read_known(event: Event) -> list[tuple[object, str]]:
    if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        down = event.type == pygame.CONTROLLERBUTTONDOWN
        return [(event.button, _KNOWN_BUTTONS.get(event.button, "") if down else "")]
    return _read_axis(event.axis, event.value / 32767) if event.type == pygame.CONTROLLERAXISMOTION else []


def _read_plain(event: Event) -> list[tuple[object, str]]:
    if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        control = _NUMBERED_BUTTONS[event.button] if event.button < len(_NUMBERED_BUTTONS) else "menu"
        return [(event.button, control if event.type == pygame.JOYBUTTONDOWN else "")]
    if event.type == pygame.JOYHATMOTION:
        sides = event.value[0], -event.value[1]
        return [(("hat", axis), _AXES[axis][side > 0] if side else "") for axis, side in enumerate(sides)]
    return _read_axis(event.axis, event.value) if event.type == pygame.JOYAXISMOTION else []


def _read_axis(axis: int, value: float) -> list[tuple[object, str]]:
    if axis >= len(_AXES) or _CENTRED < abs(value) < _PUSHED:
        return []
    return [(("axis", axis), _AXES[axis][value > 0] if abs(value) >= _PUSHED else "")]
