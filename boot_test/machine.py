"""An emulated machine with a TV on two sockets, three sound cards, a keyboard and a network that leads nowhere."""

import json
import socket
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image

from boot_test.host import Failure, run
from boot_test.partition import INSTANCE
from boot_test.qemu import qemu_command
from boot_test.target import Target

T = TypeVar("T")

SOUND_CARDS = ("Headphones", "vc4hdmi0", "vc4hdmi1")
MEGABYTES = 512
PATIENCE_SECONDS = 600  # an emulator on a busy computer is slow, so every wait is for a state
LONG_SECONDS = 6 * PATIENCE_SECONDS  # for pip and apt


def wait_for(what: str, look: Callable[[], T | None], seconds: float = PATIENCE_SECONDS, pause: float = 0.5) -> T:
    """Returns the first thing that `look` finds."""
    give_up = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > give_up:
            raise Failure(f"Waited {seconds:.0f} s in vain for {what}.")
        time.sleep(pause)
    return found


class Channel:
    """Lines of JSON on a Unix socket. QEMU's monitor and the guest's agent both answer so."""

    def __init__(self, path: Path) -> None:
        connection = socket.socket(socket.AF_UNIX)
        wait_for(f"QEMU's socket {path.name}", lambda: connection.connect_ex(str(path)) == 0, 60)
        connection.settimeout(PATIENCE_SECONDS)
        self._lines = connection.makefile("rw")

    def ask(self, request: object) -> Any:
        self._lines.write(json.dumps(request) + "\n")
        self._lines.flush()
        for line in self._lines:
            reply = json.loads(line)
            if "error" in reply:
                raise Failure(str(reply["error"]))
            if "return" in reply:
                return reply["return"]
        raise Failure("The machine has stopped.")


class Machine:
    """What it writes goes into a disk of its own in `scratch`, so the built one stays as it was."""

    def __init__(self, target: Target, disk: Path, scratch: Path, tv: tuple[int, int] = (1280, 720)) -> None:
        self.target, self.scratch, self._tv = target, scratch, tv
        self.socket = 0  # the HDMI socket that has the TV
        self._disk = scratch / "disk.qcow2"
        run("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", disk, self._disk)
        self.boot_partition: Path | None = None
        self._qemu: subprocess.Popen[bytes] | None = None

    @property
    def is_on(self) -> bool:
        return self._qemu is not None and self._qemu.poll() is None

    def switch_on(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.phone_port: int = free.getsockname()[1]
        self.socket, self.switched_on_at = 0, time.monotonic()
        imagers_words = f" net.ifnames=0 ds=nocloud;i={INSTANCE}" if self.boot_partition else ""
        command = qemu_command(self.target, self._disk, MEGABYTES, f"console=tty1{imagers_words}")
        if self.boot_partition:
            command += ["-drive", f"file={self.boot_partition},if=virtio,format=raw"]
        self._qemu = subprocess.Popen([*command, *self._devices()], stdin=subprocess.DEVNULL)
        self._monitor, self._agent = Channel(self.scratch / "monitor"), Channel(self.scratch / "agent")
        self._monitor.ask({"execute": "qmp_capabilities"})

    def pull_plug(self) -> None:
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()

    def call(self, function: str, *arguments: object) -> Any:
        """Calls a function of guest/rig, such as "box.press"."""
        return self._agent.ask([function, *arguments])

    def shell(self, script: str) -> str:
        return str(self.call("shell", script)).strip()

    def wait_until(self, what: str, script: str) -> None:
        """Until the script succeeds. It is run seldom, as that takes the emulator's time from the work."""
        wait_for(what, lambda: self.call("holds", script), LONG_SECONDS, pause=5)

    def type_keys(self, *keys: str) -> None:
        """On the USB keyboard. Keys that are held together are joined by hyphens."""
        for chord in keys:
            held = [{"type": "qcode", "data": key} for key in chord.split("-")]
            self._monitor.ask({"execute": "send-key", "arguments": {"keys": held}})
            time.sleep(0.3)

    def screen(self) -> Image.Image:
        file = self.scratch / "screen.ppm"
        arguments = {"filename": str(file), "device": "graphics", "head": self.socket}
        self._monitor.ask({"execute": "screendump", "arguments": arguments})
        with Image.open(file) as picture:
            return picture.convert("RGB")

    def oled(self) -> Image.Image:
        memory, picture = bytes.fromhex(self.call("box.oled")), Image.new("1", (128, 64))
        picture.putdata([memory[y // 8 * 128 + x] >> y % 8 & 1 for y in range(64) for x in range(128)])
        return picture

    def sound(self, card: str) -> bytes:
        """All the samples that the card has played."""
        return (self.scratch / f"{card}.wav").read_bytes()[44:]

    def _devices(self) -> list[str]:
        options = [
            "-device", f"virtio-gpu-pci,id=graphics,max_outputs=2,xres={self._tv[0]},yres={self._tv[1]}",
            "-device", "qemu-xhci", "-device", "usb-kbd",
            "-netdev", f"user,id=home,restrict=on,ipv6=off,hostfwd=tcp:127.0.0.1:{self.phone_port}-:8642",
            "-device", "virtio-net-pci,netdev=home,romfile=",
            "-serial", f"file:{self.scratch}/console.log",
            "-qmp", f"unix:{self.scratch}/monitor,server=on,wait=off",
            "-chardev", f"socket,id=agent,path={self.scratch}/agent,server=on,wait=off",
            "-device", "virtio-serial-pci", "-device", "virtserialport,chardev=agent,name=agent",
        ]  # fmt: skip
        for card in SOUND_CARDS:
            options += ["-audiodev", f"wav,id={card},path={self.scratch}/{card}.wav"]
            options += ["-device", f"intel-hda,id={card}", "-device", f"hda-output,bus={card}.0,audiodev={card}"]
        return options
