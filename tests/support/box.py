"""The real box on gpiozero's mock pins and a recording I2C bus."""

import errno
from collections import deque
from unittest.mock import patch

from gpiozero.pins.mock import MockFactory, MockPWMPin
from luma.core.interface.serial import i2c
from PIL import Image

from companion.config.model import Config
from companion.core.ports import BOX
from companion.devices.box import open_box
from companion.ui.guards import RHYTHM_SECONDS

_ONE_ARGUMENT = {0x81, 0x8D, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB}
_CLOCKWISE = (0, 1, 0, 1)  # which of A and B changes at each edge of a cycle


class OledChip:
    """An OLED as its data sheet has it, behind the calls of smbus. It counts the bytes on the wire."""

    def __init__(self, chip="ssd1306"):
        self._columns, self._margin = (132, 2) if chip == "sh1106" else (128, 0)
        self._has_windows = chip != "sh1106"
        self.bytes_sent = 0
        self.loose = ""  # "commands" or "data": the wire comes off at the next one of those
        self.power_on()

    def power_on(self):
        self.on, self.contrast = False, 0x7F
        self._memory = [bytearray(b"\xa5" * self._columns) for _ in range(8)]  # a chip wakes up with noise
        self._page = self._column = 0
        self._page_mode = True
        self._window = [0, 127, 0, 7]

    def write_i2c_block_data(self, address, control, content):
        if self.loose == ("data" if control else "commands"):
            self.power_on()
            raise OSError(errno.EREMOTEIO, "Remote I/O error")
        self.bytes_sent += 2 + len(content)
        if control:
            for byte in content:
                self._store(byte)
        else:
            rest = iter(content)
            for command in rest:
                self._obey(command, rest)

    def i2c_rdwr(self, message):
        control, *content = bytes(message)
        self.write_i2c_block_data(message.addr, control, content)

    def close(self):
        pass

    def bus(self):
        """luma's own I2C interface, opened on this chip."""
        with patch("smbus2.SMBus", return_value=self):
            return i2c()

    def image(self):
        if not self.on:
            return Image.new("1", (128, 64))
        lit = bytes(self._memory[y // 8][x + self._margin] >> y % 8 & 1 for y in range(64) for x in range(128))
        return Image.frombytes("1", (128, 64), lit, "raw", "1;8")

    def _obey(self, command, rest):
        if command in _ONE_ARGUMENT:
            argument = next(rest)
            self.contrast = argument if command == 0x81 else self.contrast
        elif command in (0x20, 0x21, 0x22) and self._has_windows:
            self._set_window(command, rest)
        elif command in (0xAE, 0xAF):
            self.on = command == 0xAF
        elif command < 0x10:
            self._column = self._column & 0xF0 | command
        elif command < 0x20:
            self._column = self._column & 0x0F | (command & 0x0F) << 4
        elif 0xB0 <= command < 0xB8:
            self._page = command & 7

    def _set_window(self, command, rest):
        if command == 0x20:
            self._page_mode = next(rest) == 2
        elif command == 0x21:
            self._window[:2] = self._column, _ = next(rest), next(rest)
        else:
            self._window[2:] = self._page, _ = next(rest), next(rest)

    def _store(self, byte):
        self._memory[self._page][self._column % self._columns] = byte
        self._column += 1
        left, right, top, bottom = self._window
        if not self._page_mode and self._column > right:
            self._column, self._page = left, top if self._page == bottom else self._page + 1


class Shaft:
    """The two contacts of a knob. `drive(contact, closed)` moves one of them."""

    def __init__(self, drive, edges_per_detent=4, phase=0):
        self._drive = drive
        self._edges = edges_per_detent
        self._closed = [phase in (1, 2), phase in (2, 3)]
        self._phase = phase

    def turn(self, detents, bounces=lambda: 0):
        for _ in range(abs(detents) * self._edges):
            contact = _CLOCKWISE[self._phase % 4 if detents > 0 else (self._phase - 1) % 4]
            self._phase += 1 if detents > 0 else -1
            for _ in range(1 + 2 * bounces()):
                self._closed[contact] = not self._closed[contact]
                self._drive(contact, self._closed[contact])


class Hands:
    """What a person does with knob 1, given `screen`, `turn`, `press` and `wait`."""

    def keys(self):
        asking = self.screen().asking
        return [choice.key for choice in asking.prompt.choices] if asking else []

    def point_at(self, key):
        """Turns one click at a time, the shorter way round."""
        keys = self.keys()
        assert key in keys, f"{key!r} is not among {keys}"
        ahead = (keys.index(key) - self.screen().asking.cursor) % len(keys)
        for _ in range(min(ahead, len(keys) - ahead)):
            self.turn(1 if 2 * ahead <= len(keys) else -1)
            self.wait(0.1)
        assert self.screen().asking.choice.key == key

    def choose(self, key):
        """Brings the cursor to `key`, through the choices that lead to it, and pushes after the table's quiet."""
        path = self.screen().asking.prompt.path(key)
        assert path, f"{key!r} is not among {self.keys()}"
        for choice in path:
            self.point_at(choice.key)
            self.wait(RHYTHM_SECONDS)
            self.press("push")


class MockBox(Hands):
    """`rig` has a `controller` and a virtual `clock`. Close it, or use it in a `with`."""

    def __init__(self, rig, config=None, pins=None):
        self.table, self.clock = rig.controller, rig.clock
        self.config = config or Config()
        self.pins = pins or MockFactory(pin_class=MockPWMPin)
        self.chip = OledChip(self.config.oled.chip if self.config.oled else "ssd1306")
        self.posted = deque()
        self.high_when_pressed = self.config.high_when_pressed  # how it is really built
        self._shafts = {1: self._shaft(self.config.knob1), 2: self._shaft(self.config.knob2)}
        self.box = open_box(self.config, self.table, self.clock, self.posted.append, self.pins, self.chip.bus())
        self.settle()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self, keep_picture=False):
        self.box.close(keep_picture)

    def screen(self):
        return self.table.screen(BOX)

    def oled(self):
        """The picture on the glass, from the bytes that went over the bus."""
        self.settle()
        return self.chip.image()

    @property
    def lit(self):
        return bool(self.pins.pin(self.config.roll_led).state)

    @property
    def tone(self):
        """What the piezo sounds now, in hertz; None in silence."""
        pin = self.pins.pin(self.config.piezo)
        return pin.frequency if pin.state else None

    def turn(self, detents, knob=1, bounces=lambda: 0):
        self._shafts[knob].turn(detents, bounces)
        self._run_posted()

    def hold(self, button, down=True):
        knob = {"push": self.config.knob1, "push2": self.config.knob2}.get(button)
        high = {"push": "knob1", "push2": "knob2"}.get(button, button) in self.high_when_pressed
        self.drive(knob.push if knob else getattr(self.config, button), down != high)
        self._run_posted()

    def press(self, button, seconds=0.05):
        self.hold(button)
        self.wait(seconds)
        self.hold(button, False)

    def wait(self, seconds):
        self.clock.advance(seconds)
        self._run_posted()

    def settle(self):
        """Waits for the OLED's thread, and does what it asked of the loop."""
        self.box.wait_for_oled()
        while self.posted:
            self._run_posted()
            self.box.wait_for_oled()

    def _run_posted(self):
        while self.posted:
            self.posted.popleft()()

    def _shaft(self, knob):
        return knob and Shaft(
            lambda contact, closed: self.drive((knob.a, knob.b)[contact], closed), knob.steps_per_detent
        )

    def drive(self, number, closed):
        pin = self.pins.pin(number)
        pin.drive_low() if closed else pin.drive_high()
