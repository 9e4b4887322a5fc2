"""The pad shows the pictures that the table sends, and reports its controls. It knows no game."""

import os
from binascii import a2b_base64, hexlify
from time import sleep_ms, ticks_diff, ticks_ms

import machine
import pins
import settings
from controls import Button, Knob
from link import VERSION, Reader, checksum, send
from oled import Oled

HELLO_MS = 500
RESEND_MS = 150
SILENCE_MS = 3000
DIM_MS = 60_000
MOST_UNANSWERED = 32
MOST_STEPS = 100

NO_TABLE = ("No table", "", "Is it switched", "on?")
REFUSALS = {
    "version": ("Update this pad:", "", "companion flash"),
    "full": ("Too many pads", "", "6 at most"),
}


class Pad:
    def __init__(self):
        self._id = hexlify(machine.unique_id()).decode()
        self._reader = Reader()
        self._oled = Oled(pins.OLED_SDA, pins.OLED_SCL, settings.OLED_CHIP, settings.UPSIDE_DOWN)
        self._led = machine.Pin(pins.ROLL_LED, machine.Pin.OUT)
        self._knob = Knob(pins.KNOB_A, pins.KNOB_B, settings.STEPS_PER_DETENT, settings.REVERSE)
        wired = (("push", pins.KNOB_PUSH), ("roll", pins.ROLL), ("back", pins.BACK))
        self._buttons = [Button(name, pin, name in settings.HIGH_WHEN_PRESSED) for name, pin in wired]
        self._leave(NO_TABLE)

    def run(self):
        try:
            while True:
                self._read_controls()
                words = self._reader.read()
                if words:
                    self._receive(words)
                self._keep_time()
                if not words:
                    sleep_ms(1)
        finally:
            self._leave(("Stopped",))  # whatever ends the program, no hand stays on show

    def _leave(self, notice):
        """Covers the hand, and forgets what the table has not yet taken: it would be late."""
        self._session = None
        self._nonce = hexlify(os.urandom(4)).decode()
        self._unanswered = []
        self._inputs = self._shows = 0
        self._heard = self._spoke = ticks_ms()
        self._dim = False
        self._led.value(0)
        self._oled.write(*notice)
        self._oled.show()

    def _read_controls(self):
        steps = self._knob.take()
        if steps:
            self._input("turn", max(-MOST_STEPS, min(MOST_STEPS, steps)), ticks_ms())
        for button in self._buttons:
            if button.changed():
                self._input("down" if button.down else "up", button.name, button.changed_at)

    def _input(self, kind, value, ticks):
        if self._session is None:
            return
        if len(self._unanswered) >= MOST_UNANSWERED:
            self._leave(NO_TABLE)  # dropping just one could turn the next push into another move
            return
        self._inputs += 1
        if not self._unanswered:
            self._spoke = ticks_ms()
        self._unanswered.append((self._inputs, kind, value, ticks))
        send("input", self._session, self._inputs, kind, value, ticks)

    def _keep_time(self):
        now = ticks_ms()
        silent, quiet = ticks_diff(now, self._heard), ticks_diff(now, self._spoke)
        if self._session is None:
            if quiet >= HELLO_MS:
                self._spoke = now
                self._dim = self._dim or silent >= DIM_MS
                self._oled.show(self._dim)
                send("hello", VERSION, self._id, self._nonce)
        elif silent >= SILENCE_MS:
            self._leave(NO_TABLE)
        elif self._unanswered and quiet >= RESEND_MS:
            self._spoke = now
            for entry in self._unanswered:
                send("input", self._session, *entry)

    def _receive(self, words):
        try:
            if self._session is None:
                self._greeted(*words)
            elif words[1] == self._session:
                self._obey(words[0], words[2:])
        except (ValueError, TypeError, IndexError):
            pass  # a sound checksum on nonsense

    def _greeted(self, verb, nonce, answer):
        if nonce != self._nonce:
            return
        if verb == "welcome":
            self._session = answer
            self._heard = ticks_ms()
        elif verb == "refuse":
            self._oled.write(*REFUSALS.get(answer, REFUSALS["version"]))

    def _obey(self, verb, words):
        if verb == "draw":
            offset, run = int(words[0]), a2b_base64(words[1])
            if 0 <= offset <= len(self._oled.memory) - len(run):
                self._oled.memory[offset : offset + len(run)] = run
        elif verb == "show":
            self._show(int(words[0]), words[1], words[2] == "1", words[3] == "1")
        elif verb == "got":
            taken = int(words[0])
            self._unanswered = [entry for entry in self._unanswered if entry[0] > taken]
        elif verb == "bye":
            self._leave(NO_TABLE)

    def _show(self, serial, expected, lit, dim):
        if serial <= self._shows:
            return
        self._shows = serial
        self._heard = ticks_ms()
        self._led.value(lit)
        result = "torn"
        if checksum(self._oled.memory) == expected:
            result = "ok" if self._oled.show(dim) else "dark"
        send("shown", self._session, serial, result, ticks_ms())
