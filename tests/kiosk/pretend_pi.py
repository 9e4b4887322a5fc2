"""A Pi in a folder. Files are real, while systemd, apt, pip and the clock are played here."""

import os
import re
import shutil
from pathlib import Path

from companion.cli import main
from companion.kiosk import card_folder, from_card, plan
from companion.kiosk.keeper import card, note, trial, versions
from companion.kiosk.keeper.host import DATA, UNITS, Trouble
from companion.kiosk.system import System

ENGINE_UNIT = f"/etc/systemd/system/{UNITS[0]}"
SAVES = f"{DATA}/saves.txt"


class PowerCut(BaseException):
    pass


class PretendPi(System):
    """A version's engine writes its number on the saves, and cannot open those of a later one."""

    def __init__(self, root):
        super().__init__(root)
        self.live = True
        self.online_at = self.clock = 0
        self.faults = {}  # a version's number, and the part of it that fails
        self.is_running = False
        self.calls = []
        for name in ("boot/firmware", "run/systemd/system", "etc", "sys/class/drm/card0-HDMI-A-1"):
            (root / name).mkdir(parents=True, exist_ok=True)
        self.boot = root / "boot/firmware"
        (self.boot / "config.txt").write_text("dtoverlay=vc4-kms-v3d\n")
        (root / "etc/passwd").write_text("root:x:0:0::/root:/bin/sh\npat:x:1000:1000::/home/pat:/bin/sh\n")
        (root / "sys/class/drm/card0-HDMI-A-1/status").write_text("connected\n")

    @property
    def number(self):
        place = versions.running(self)
        return place and versions.number(self, place)

    @property
    def note(self):
        return self.read(f"/boot/firmware/{note.NAME}")

    def switch_on(self):
        self.erase(f"/run/{note.NAME}")
        self.calls, self.is_running = [], False
        self._start()
        trial.settle(self)
        card.take_up(self)

    def build(self, place, number):
        self.path(f"{place}/lib/python3.13/site-packages/companion-{number}.dist-info").mkdir(parents=True)

    def now(self):
        return self.clock

    def wait(self, seconds):
        self.clock += seconds

    def call(self, *command, aloud=False):
        self.calls.append(line := " ".join(map(str, command)))
        if command[0] == "cp":
            shutil.copytree(*command[-2:])
        elif command[0] == "mv":
            os.rename(command[1], command[2] / command[1].name)
        elif command[0] == "systemctl":
            return self._systemctl(*command[1:])
        elif command[0] == "apt-get":
            self._apt(command[1])
        elif found := re.search(r"(\S+)/bin/python \S+ (pip )?install", line):
            wheel = re.search(r"companion-([\d.]+)-py3", line)
            self._pip(found[1], wheel[1] if wheel else "0.2.0")
        elif line.endswith("from_card"):
            place = command[-4].removesuffix("/bin/python")
            if self.faults.get(versions.number(self, place)) == "installer" or from_card.install(self, place):
                raise Trouble("It failed.", "Traceback")
        elif "restore" in command:
            assert main([str(word) for word in command[1:]]) == 0
        elif "runuser" in command and self.faults.get(self.number) in command:
            raise Trouble("It failed.")
        return ""

    def _pip(self, place, number):
        shutil.rmtree(self.path(f"{place}/lib"), ignore_errors=True)
        if (fault := self.faults.get(number, "")).startswith("ERROR"):
            raise Trouble("pip failed.", fault)
        self.build(place, number)

    def _apt(self, verb):
        if verb == "update" and self.clock < self.online_at:
            raise Trouble("apt failed.", "E: Failed to fetch")
        if verb == "install":
            entries = (f"Package: {name}\nStatus: install ok installed\n\n" for name in plan.PACKAGES)
            self.put("/var/lib/dpkg/status", "".join(entries))

    def _systemctl(self, verb, *arguments):
        if trial.UNIT in arguments:
            trial.settle(self)
        elif verb == "start":
            self._start()
        elif verb == "stop" and UNITS[0] in arguments:
            self.is_running = False
        elif "ActiveState" in arguments:
            return "active" if self.is_running else "activating"
        elif "NRestarts" in arguments:
            return "1" if self.faults.get(self.number, "no fault") in arguments[-1] else "0"
        return ""

    def _start(self):
        if self.number and not self.is_running:
            written_by, _, games = (self.read(SAVES) or "0.0 no games").partition(" ")
            assert versions.order(written_by) <= versions.order(self.number), "a version met saves of a later one"
            self.put(SAVES, f"{self.number} {games}")
            self.is_running = self.faults.get(self.number) not in ("engine", "hangs")


def files_of(number, folder, build=""):
    """The card's files, with wheels that hold only their names."""
    wheels = Path(folder, ".wheels")
    wheels.mkdir(parents=True)
    for name in ("pip-26.0", f"companion-{number}", "segno-1.6"):
        (wheels / f"{name}-py3-none-any.whl").write_text(name + build)
    inner = card_folder.lay_out(folder, list(wheels.iterdir()))
    shutil.rmtree(wheels)
    return inner


def with_release_0_1(pi):
    """As its installer left it, with no keeper."""
    pi.build(versions.USUAL_PLACE, "0.1.0")
    pi.point(versions.COMMAND, f"{versions.USUAL_PLACE}/bin/companion")
    pi.put(ENGINE_UNIT, "the old unit")
    pi.put(plan.CONFIG, "knob2: none\n")
    pi.put(SAVES, "0.1.0 three games")
    pi.put(f"{DATA}/more.txt", "more")
    pi.call("apt-get", "install")
    pi.is_running = True
    return pi
