"""The machines that can be emulated, and where their files are kept."""

import platform
from dataclasses import dataclass, replace
from pathlib import Path

PROJECT = Path(__file__).parent.parent
GUEST_FILES = Path(__file__).parent / "guest"
CACHE = PROJECT / "build" / "guests"


@dataclass(frozen=True)
class Target:
    name: str  # Debian's word for the processor
    cpu: str  # everyone else's
    suite: str
    python: str
    lgpio: tuple[str, str]  # the wheel that has the real library, and the Python that it was built for
    board: tuple[str, ...]  # QEMU's options
    console: str

    @property
    def folder(self) -> Path:
        return CACHE / f"{self.suite}-{self.name}"

    @property
    def kernel(self) -> Path:
        return CACHE / f"kernel-{self.name}"

    @property
    def on_trixie(self) -> "Target":
        """x86-64 has no lgpio for Python 3.13, but that for 3.12 loads there."""
        return self if self.suite == "trixie" else replace(self, suite="trixie", python="3.13", lgpio=("lgpio", "3.12"))

    @property
    def supplies(self) -> Path:
        """What the guest sees, read-only, as /supplies. It stands in for the internet."""
        return self.folder / "supplies"

    @property
    def is_native(self) -> bool:
        return platform.machine() == self.cpu


X86_64 = Target("amd64", "x86_64", "bookworm", "3.11", ("lgpio", "3.11"), ("-M", "q35", "-cpu", "Nehalem"), "ttyS0")
ARM64 = Target(
    "arm64", "aarch64", "trixie", "3.13", ("adafruit-lgpio", "3.13"), ("-M", "virt", "-cpu", "cortex-a53"), "ttyAMA0"
)
