"""One pad from its welcome until it is lost: inputs in order and once each, and the newest picture."""

import secrets
from base64 import b64encode
from collections.abc import Callable

from companion.core.ports import Clock, TablePort, Timer
from companion.core.text import msg
from companion.devices.oled.memory import changes, to_memory
from companion.devices.oled.painter import Output, Painter
from companion.devices.pads.protocol import Hello, Input, Shown, checksum

HEARTBEAT_SECONDS = 1.0
RESEND_SECONDS = 0.4
SILENCE_SECONDS = 3.0
_TICKS_PERIOD = 1 << 30  # MicroPython's clock wraps round
_DRIFT = 0.0005  # more than two crystals differ by


class PadClock:
    """Turns a pad's ticks into the table's time. The line that came quickest shows how the two clocks stand."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._known: tuple[int, float] | None = None

    def time_of(self, ticks: int | None) -> float:
        now = self._clock.time()
        if ticks is None:
            return now
        known_ticks, known_time = self._known or (ticks, now)
        since = ((ticks - known_ticks + _TICKS_PERIOD // 2) % _TICKS_PERIOD - _TICKS_PERIOD // 2) / 1000
        at = min(now, known_time + since * (1 + _DRIFT))
        if since >= 0:
            self._known = ticks, at
        return at


class Session:
    """One picture is under way at a time, so a slow pad skips pictures and never falls behind."""

    def __init__(
        self, hello: Hello, send: Callable[..., None], table: TablePort, clock: Clock, lost: Callable[[], None]
    ) -> None:
        self.hello = hello
        self.token = secrets.token_hex(4)  # lines from an earlier session do not have it
        self._device = f"pad:{hello.pad}"
        self._send = send
        self._table = table
        self._clock = clock
        self._pad_clock = PadClock(clock)
        self._lost = lost
        self._heard = clock.time()
        self._taken = self._shows = 0
        self._newest: Output | None = None
        self._under_way: Output | None = None
        self._memory: bytes | None = None  # what the pad is taken to hold
        self._result = "ok"
        self._timer: Timer | None = None
        self.welcome()
        table.connect(self._device)
        self._painter = Painter(table, self._device, clock, self._paint)

    def welcome(self) -> None:
        self._send("welcome", self.hello.nonce, self.token)

    def receive(self, message: Input | Shown) -> None:
        at = self._pad_clock.time_of(message.ticks)
        if isinstance(message, Input):
            is_next = message.serial == self._taken + 1
            self._taken += is_next
            self._send("got", self.token, self._taken)
            if is_next:
                self._table.signal(self._device, message.signal, at)
        elif message.serial == self._shows and self._under_way:
            self._answered(message.result)

    def close(self) -> None:
        self._painter.close()
        if self._timer:
            self._timer.cancel()
        self._send("bye", self.token)
        if self._result == "dark":
            self._table.report(self._device, None)
        self._table.disconnect(self._device)

    def _paint(self, output: Output) -> None:
        self._newest = output
        if self._under_way is None:
            self._show()

    def _show(self) -> None:
        assert self._newest
        output = self._under_way = self._newest
        memory = to_memory(output.bitmap)
        for offset, run in changes(self._memory, memory):
            self._send("draw", self.token, offset, b64encode(run).decode())
        self._memory = memory
        self._shows += 1
        self._send("show", self.token, self._shows, checksum(memory), int(output.lit), int(output.dim))
        self._wait(RESEND_SECONDS)

    def _answered(self, result: str) -> None:
        sent, self._under_way = self._under_way, None
        self._heard = self._clock.time()
        if result == "torn":
            self._memory = None
        if result == "torn" or sent != self._newest:
            self._show()
        else:
            self._wait(HEARTBEAT_SECONDS)
        if result not in ("torn", self._result):
            self._result = result
            fault = msg("The OLED of a pad does not answer. Check its wires.")
            self._table.report(self._device, fault if result == "dark" else None)

    def _wait(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._clock.call_later(seconds, self._beat)

    def _beat(self) -> None:
        if self._clock.time() - self._heard >= SILENCE_SECONDS:
            self._lost()
        else:
            self._show()
