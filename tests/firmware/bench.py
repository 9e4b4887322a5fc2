"""The real firmware under real MicroPython, on a pty, in step with the table's virtual clock."""

import os
import runpy
import select
import shutil
import socket
import subprocess
import tty
from contextlib import suppress
from pathlib import Path

from companion.config.model import Pads
from companion.devices.pads.hub import open_pads
from companion.paths import shipped
from tests.support.box import Hands, OledChip, Shaft

PINS = runpy.run_path(str(shipped("firmware") / "pins.py"))
BUTTON_PINS = {"push": PINS["KNOB_PUSH"], "roll": PINS["ROLL"], "back": PINS["BACK"]}
FAKE_HARDWARE = Path(__file__).parent / "pico"


def micropython():
    path = shutil.which("micropython")
    assert path, "These tests need MicroPython on the PATH. The README's test command fetches it."
    return path


class Pty:
    """The engine opens `path`; the test has the other end."""

    def __init__(self):
        self.end, self._held_open = os.openpty()
        tty.setraw(self._held_open)
        os.set_blocking(self.end, False)
        self.path = os.ttyname(self._held_open)

    def read(self):
        with suppress(BlockingIOError):
            return os.read(self.end, 65536)
        return b""

    def write(self, content):
        with suppress(BlockingIOError):
            os.write(self.end, content)

    def close(self):
        os.close(self.end)
        os.close(self._held_open)


class Pico:
    """One MicroPython process. `usb` is the descriptor of its serial line."""

    def __init__(self, id, usb, firmware=None, chip="ssd1306", low=()):
        self.chip, self.lit = OledChip(chip), False
        firmware = firmware or shipped("firmware")
        (orders_in, orders), (reports, reports_out) = os.pipe(), os.pipe()
        environment = {
            "MICROPYPATH": f"{firmware}:{FAKE_HARDWARE}",
            "PICO_ID": id,
            "PICO_LOW": " ".join(map(str, low)),  # the pins that something holds low at the start
            "PICO_ORDERS": str(orders_in),
            "PICO_REPORTS": str(reports_out),
        }
        call = [micropython(), "-X", "heapsize=200k", str(firmware / "main.py")]
        self._process = subprocess.Popen(
            call, stdin=usb, stdout=usb, stderr=subprocess.PIPE, env=environment, pass_fds=(orders_in, reports_out)
        )
        os.close(orders_in)
        os.close(reports_out)
        self._orders, self._reports = os.fdopen(orders, "wb", 0), os.fdopen(reports, "rb")
        assert self._listen(), self._process.stderr.read().decode()

    def run(self, order=""):
        """Lets the firmware go on until it has nothing more to do."""
        self._orders.write(f"{order}\n".encode())
        assert self._listen() or order == "interrupt", self._process.stderr.read().decode()

    def close(self):
        self._process.kill()
        self._process.communicate()
        self._orders.close()
        self._reports.close()

    def _listen(self):
        for line in self._reports:
            kind, *words = line.decode().split()
            if kind == "idle":
                return True
            if kind == "i2c":
                control, *content = bytes.fromhex(words[0])
                self.chip.write_i2c_block_data(0x3C, control, content)
            elif int(words[0]) == PINS["ROLL_LED"]:
                self.lit = words[1] == "1"
        return False


class Pad(Hands):
    """A Pico and its lead. `upwards` and `downwards` turn what is sent into the pieces that arrive."""

    def __init__(self, bench, id, edges=4, phase=0, **pico):
        self._bench, self.device = bench, f"pad:{id}"
        self.pty = Pty()
        self._lead, far = socket.socketpair()
        with far:
            self.pico = Pico(id, far.fileno(), **pico)
        self._lead.setblocking(False)
        self._born = bench.clock.time()
        self._edges = []
        pins = PINS["KNOB_A"], PINS["KNOB_B"]
        self._shaft = Shaft(
            lambda contact, closed: self._edges.append(f"{pins[contact]}={int(not closed)}"), edges, phase
        )
        self.upwards = self.downwards = lambda sent: [sent]
        self.frozen = False
        self.said = self.heard = b""

    @property
    def table(self):
        return self._bench.table

    def screen(self):
        return self.table.screen(self.device)

    def oled(self):
        return self.pico.chip.image()

    def turn(self, detents, bounces=lambda: 0):
        self._shaft.turn(detents, bounces)
        self.pico.run(" ".join(self._edges))
        self._edges.clear()
        self._bench.settle()

    def hold(self, button, down=True):
        self.pico.run(f"{BUTTON_PINS[button]}={int(not down)}")
        self.wait(0.02)

    def press(self, button, seconds=0.03):
        self.hold(button)
        self.wait(seconds)
        self.hold(button, False)

    def wait(self, seconds):
        self._bench.wait(seconds)

    def tick(self):
        if not self.frozen:
            self.pico.run(f"now={round((self._bench.clock.time() - self._born) * 1000)}")

    def carry(self):
        """Moves what waits in the lead. False if there was nothing."""
        if self.frozen:
            return False
        said, heard = b"", self.pty.read()
        with suppress(BlockingIOError):
            said = self._lead.recv(65536)
        self.said, self.heard = self.said + said, self.heard + heard
        for piece in self.upwards(said) if said else ():
            self.pty.write(piece)
            self._bench.serve()
        for piece in self.downwards(heard) if heard else ():
            self.tell(piece)
        return bool(said or heard)

    def tell(self, content):
        self._lead.sendall(content)
        self.pico.run()

    def close(self):
        self.pico.close()
        self._lead.close()
        self.pty.close()


class Bench:
    """It stands in for the loop and for USB, so the hub sees no port but those plugged in here."""

    def __init__(self, rig, config=None):
        self.pads, self.other_ports, self._readers = [], [], {}
        self.start(rig, config)

    def start(self, rig, config=None):
        self.table, self.clock = rig.controller, rig.clock
        self.time, self.call_later = self.clock.time, self.clock.call_later
        self.hub = open_pads(config or Pads(), self.table, self, self._ports)

    def add_reader(self, descriptor, callback):
        self._readers[descriptor] = callback

    def remove_reader(self, descriptor):
        del self._readers[descriptor]

    def plug(self, id, **details):
        pad = Pad(self, id, **details)
        self.pads.append(pad)
        self.wait(3)
        return pad

    def unplug(self, pad):
        self.pads.remove(pad)
        pad.close()
        self.settle()

    def wait(self, seconds):
        while seconds > 1e-9:
            step = min(seconds, 0.2)
            seconds -= step
            self.clock.advance(step)
            for pad in self.pads:
                pad.tick()
            self.settle()

    def serve(self):
        ready = select.select(list(self._readers), [], [], 0)[0]
        for descriptor in ready:
            self._readers[descriptor]()
        return bool(ready)

    def settle(self):
        for _ in range(1000):
            if not any([self.serve(), *(pad.carry() for pad in self.pads)]):
                return
        raise AssertionError("the table and a pad never stop talking")

    def close(self):
        self.hub.close()
        for pad in self.pads:
            pad.close()

    def _ports(self):
        return (*(pad.pty.path for pad in self.pads), *self.other_ports)


def noisy(luck, share=0.1):
    """A lead that garbles, drops, repeats and splits lines, with a modem's probes between them."""

    def spoil(sent):
        for line in sent.splitlines(keepends=True):
            at = luck.randrange(len(line))
            faults = (
                [line[:at] + bytes([line[at] ^ 1 << luck.randrange(8)]) + line[at + 1 :]],
                [line[:at]],
                [],
                [line, line],
                [b"AT\r", line],
                [luck.randbytes(40), line],
            )
            yield from luck.choice(faults) if luck.random() < share else (line[:at], line[at:])

    return spoil
