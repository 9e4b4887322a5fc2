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
    lgpio: str  # the wheel that has the real library for that Python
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
        return replace(self, suite=ARM64.suite, python=ARM64.python, lgpio=ARM64.lgpio)

    @property
    def supplies(self) -> Path:
        """What the guest sees, read-only, as /supplies. It stands in for the internet."""
        return self.folder / "supplies"

    @property
    def is_native(self) -> bool:
        return platform.machine() == self.cpu


X86_64 = Target("amd64", "x86_64", "bookworm", "3.11", "lgpio", ("-M", "q35", "-cpu", "Nehalem"), "ttyS0")
ARM64 = Target("arm64", "aarch64", "trixie", "3.13", "adafruit-lgpio", ("-M", "virt", "-cpu", "cortex-a53"), "ttyAMA0")
