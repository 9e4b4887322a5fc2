"""The guest's disks. A build step runs in a chroot where the processor is this computer's own, and else in QEMU."""

import shutil
from pathlib import Path

from boot_test.building.debian import KEYRING, MIRROR
from boot_test.building.supplies import BLANK_PACKAGES
from boot_test.host import Failure, fingerprint, is_made, making, run
from boot_test.qemu import qemu_command
from boot_test.target import Target

_IN_CHROOT = """
mkdir -p "$1/supplies"
mount --bind -o ro "$2" "$1/supplies"
mount -t tmpfs dev "$1/dev"
cp -a /dev/null /dev/zero /dev/random /dev/urandom "$1/dev"
ln -s /proc/self/fd "$1/dev/fd"
mount -t proc proc "$1/proc"
exec chroot "$1" /bin/sh /supplies/guest/steps/run "$3" 2>&1
"""


def installed_disk(target: Target) -> Path:
    """A new card after `./install`."""
    recipe = fingerprint(target.supplies / "project")
    return _disk(target, "installed", "install", recipe, "Running ./install on a new system")


def released_disk(target: Target, commit: str) -> Path:
    """A card with a released version, and with saves and settings."""
    return _disk(target, commit, f"released:{commit}", commit, f"Running the ./install of {commit}")


def blank_disk(target: Target) -> Path:
    """A card that has never been started, without its boot partition."""
    return _disk(target, "blank", "blank", "".join(BLANK_PACKAGES), "Adding cloud-init")


def _disk(target: Target, name: str, step: str, recipe: str, what: str) -> Path:
    steps, root, disk = target.supplies / "guest/steps", _root(target, name), target.folder / f"{name}-disk.raw"
    system, system_recipe = _system(target)
    recipe = fingerprint(system_recipe, recipe, steps / step.partition(":")[0], steps / "hardware")
    if not is_made(disk, recipe):
        with making(disk, recipe, what):
            _copy(system, root)
            for each in (step, "hardware"):
                _run_step(target, root, each)
            (_pack if target.is_native else _copy)(root, disk)
            _remove(root)
    return disk


def _root(target: Target, name: str) -> Path:
    """A folder for the chroot, or a disk for QEMU."""
    return target.folder / (name if target.is_native else f"{name}.raw")


def _system(target: Target) -> tuple[Path, str]:
    root, tree = _root(target, "system"), target.folder / "system"
    recipe = fingerprint(*((target.supplies / name).read_text() for name in ("guest/steps/system", "system-packages")))
    if not is_made(root, recipe):
        with making(root, recipe, f"Installing Debian {target.suite}"):
            _remove(tree)
            options = "--foreign", "--variant=minbase", f"--arch={target.name}", f"--keyring={KEYRING}"
            run("debootstrap", *options, target.suite, tree, MIRROR)
            if not target.is_native:
                _pack(tree, root)
                _remove(tree)
            _run_step(target, root, "system")
    return root, recipe


def _run_step(target: Target, root: Path, step: str) -> None:
    log = target.folder / f"{step}.log"
    if target.is_native:
        # Its mounts end with it, and it has neither this computer's devices nor its network.
        apart = "unshare", "--mount", "--net", "--uts", "--pid", "--fork", "--kill-child"
        log.write_text(run(*apart, "sh", "-ec", _IN_CHROOT, "sh", root, target.supplies, step))
    else:
        run(*qemu_command(target, root, 2048, f"step={step}"), "-serial", f"file:{log}")
    if "The step has ended well." not in (said := log.read_text(errors="replace")):
        raise Failure(f"The build step “{step}” failed. {log} ends:\n{said[-3000:]}")


def _pack(tree: Path, disk: Path) -> None:
    _remove(disk)
    run("mke2fs", "-q", "-t", "ext4", "-d", tree, disk, "4G")


def _copy(source: Path, copy: Path) -> None:
    _remove(copy)
    run("cp", "--archive", "--sparse=always", source, copy)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)
