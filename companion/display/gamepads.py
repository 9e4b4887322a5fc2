"""Gamepads and arcade encoders, through SDL. The table is told of each part, and decides what it does."""

import math
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

import pygame
from pygame import Event
from pygame._sdl2 import controller

from companion.core.controls import Contact
from companion.display.gamepad_parts import USUAL_MAPPING, Axis, controls_of, hat_sides

_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.14
_STUCK_SECONDS = 8  # a part that is held for longer repeats no more


@dataclass
class _Gamepad:
    device: str
    joystick: pygame.joystick.JoystickType
    known: controller.Controller | None
    controls: dict[str, str]
    axes: dict[int, Axis] = field(default_factory=dict)
    held: dict[str, float] = field(default_factory=dict)  # each part that is down, and since when

    def read(self, event: Event, now: float) -> dict[str, bool]:
        """Whether each part that the event concerns is down."""
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            return {f"b{event.button}": event.type == pygame.JOYBUTTONDOWN}
        if event.type == pygame.JOYHATMOTION:
            return hat_sides(event.hat, event.value)
        if event.type == pygame.JOYAXISMOTION:
            # SDL says nothing of an axis until it moves, and then first says where it started.
            axis = self.axes.setdefault(event.axis, Axis.starting_at(event.axis, event.value))
            return axis.sides(event.value, now)
        return {}

    def contact(self, part: str, state: Literal["down", "held", "up"]) -> Contact:
        return Contact(part, state, self.controls.get(part, "" if self.known else None))


class Gamepads:
    def __init__(self, send: Callable[[Contact, str], None], plug: Callable[[str, bool], None]) -> None:
        self._send, self._plug = send, plug
        self._pads: dict[int, _Gamepad] = {}
        self.repeat_at = math.inf

    @property
    def devices(self) -> list[str]:
        return [pad.device for pad in self._pads.values()]

    def open(self) -> None:
        """Call it whenever SDL's video has been started."""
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
            for part, down in pad.read(event, now).items():
                self._set(pad, part, down, now)

    def repeat(self, now: float) -> None:
        if now >= self.repeat_at:
            pads = self._pads.values()
            held = [(pad, part) for pad in pads for part, since in pad.held.items() if now - since < _STUCK_SECONDS]
            self.repeat_at = now + _NEXT_REPEAT if held else math.inf
            for pad, part in held:
                self._send(pad.contact(part, "held"), pad.device)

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
                controls = controls_of(known.get_mapping() if known else USUAL_MAPPING)
                self._pads[id] = _Gamepad(device, joystick, known, controls)
                self._plug(device, True)

    def _unplug(self, id: int) -> None:
        self._plug(self._pads.pop(id).device, False)

    def _set(self, pad: _Gamepad, part: str, down: bool, now: float) -> None:
        if down and part not in pad.held:
            pad.held[part], self.repeat_at = now, now + _FIRST_REPEAT
            self._send(pad.contact(part, "down"), pad.device)
        elif not down and pad.held.pop(part, None) is not None:
            self._send(pad.contact(part, "up"), pad.device)
