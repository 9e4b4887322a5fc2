"""Runs programs on this computer, and installs those that the boot test needs."""

import hashlib
import os
import shlex
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from boot_test.target import Target

_PACKAGES = {
    "debootstrap": "debootstrap",
    "apt-ftparchive": "apt-utils",
    "mke2fs": "e2fsprogs",
    "mkfs.vfat": "dosfstools",
    "mcopy": "mtools",
    "depmod": "kmod",
    "cpio": "cpio",
    "make": "make",
    "git": "git",
    "xz": "xz-utils",
    "qemu-img": "qemu-utils",
    "qemu-system-x86_64": "qemu-system-x86",
    "qemu-system-aarch64": "qemu-system-arm",
    "x86_64-linux-gnu-gcc": "gcc-x86-64-linux-gnu",
    "aarch64-linux-gnu-gcc": "gcc-aarch64-linux-gnu",
    "/usr/share/keyrings/debian-archive-keyring.gpg": "debian-archive-keyring",
}


class Failure(Exception):
    """Something did not hold, or could not be built."""


def run(*command: str | Path, cwd: Path | None = None, stdin: str = "") -> str:
    """Returns the command's output."""
    words = [str(word) for word in command]
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    done = subprocess.run(
        words, cwd=cwd, input=stdin, env=environment, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        raise Failure(f"`{shlex.join(words)}` failed:\n{done.stdout[-2000:]}{done.stderr[-3000:]}")
    return done.stdout


def install_tools(target: Target) -> None:
    other_cpu = "aarch64" if target.cpu == "x86_64" else "x86_64"
    needed = {tool: package for tool, package in _PACKAGES.items() if other_cpu not in tool}
    missing = [package for tool, package in needed.items() if not (shutil.which(tool) or Path(tool).is_file())]
    if not missing:
        return
    if not shutil.which("apt-get"):
        raise Failure(f"The boot test needs Debian or Ubuntu, with: {' '.join(missing)}")
    print(f"Installing {', '.join(missing)}", flush=True)
    run("apt-get", "update")
    run("apt-get", "install", "-y", "--no-install-recommends", *missing)


def fingerprint(*parts: str | Path) -> str:
    """A hash of words, and of the contents of files and folders, wherever they lie."""
    digest = hashlib.sha256()
    for part in parts:
        if isinstance(part, str):
            digest.update(part.encode())
            continue
        for path in sorted([part, *part.rglob("*")]):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(bytes(path.relative_to(part)) + path.read_bytes())
    return digest.hexdigest()


def is_made(product: Path, recipe: str) -> bool:
    stamp = product.with_suffix(".made")
    return stamp.is_file() and stamp.read_text() == recipe


@contextmanager
def making(product: Path, recipe: str, what: str) -> Iterator[None]:
    """Notes the recipe once the block has ended well, so that a broken-off build is never trusted."""
    print(what, flush=True)
    stamp = product.with_suffix(".made")
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.unlink(missing_ok=True)
    yield
    stamp.write_text(recipe)


def empty_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
