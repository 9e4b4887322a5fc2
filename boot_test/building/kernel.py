"""Debian's kernel, the modules that it lacks, and a small initrd. No kernel source is kept in this project."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from boot_test.building.debian import Archive
from boot_test.host import Failure, empty_folder, fingerprint, is_made, making, run
from boot_test.target import CACHE, GUEST_FILES, Target

_SUITE, _SERIES = "bookworm", "6.1"  # for both guests, as this one's build tools run on any current Debian or Ubuntu
_BORROWED = "drivers/gpio/gpio-sim.c", "drivers/gpio/gpiolib.h", "kernel/irq/irq_sim.c", "drivers/gpu/drm/virtio"
_EDITS = (
    # Built in, irq_sim may use what no module may.
    ("irq_sim.c", r"EXPORT_SYMBOL_GPL\(.*", ""),
    ("irq_sim.c", r"handle_simple_irq\(irq_to_desc\((\w+)\)\)", r"generic_handle_irq(\1)"),
    # The screen's sockets are HDMI, as on a Pi.
    ("virtio/virtgpu_display.c", "DRM_MODE_CONNECTOR_VIRTUAL", "DRM_MODE_CONNECTOR_HDMIA"),
    ("virtio/virtgpu_display.c", r"drm_connector_attach_edid_property\(connector\);", "{}"),
    ("virtio/virtgpu_trace.h", r"(define TRACE_INCLUDE_PATH).*", r"\1 ."),
    ("virtio/Makefile", r"\Z", "\nccflags-y += -I$(src)\n"),
)
_TO_BOOT = "virtio_pci", "virtio_blk", "virtio_rng", "crc32c_generic", "ext4", "9pnet_virtio", "9p"


def build_kernel(target: Target) -> None:
    recipe = fingerprint(Path(__file__), GUEST_FILES / "modules", GUEST_FILES / "init")
    if not is_made(target.kernel, recipe):
        _build(target, target.kernel, recipe)
    run("cp", "--archive", "--link", f"{target.kernel}/modules/.", empty_folder(target.supplies / "modules"))


def _build(target: Target, folder: Path, recipe: str) -> None:
    with making(folder, recipe, "Building the kernel's modules"), TemporaryDirectory(dir=CACHE) as scratch:
        tree, archive = Path(scratch), Archive(_SUITE, target.name)
        version = archive.first_dependency(f"linux-image-{target.name}").removeprefix("linux-image-")
        common = f"linux-headers-{version.removesuffix(target.name)}common"
        for package in (f"linux-image-{version}", f"linux-headers-{version}", common, "busybox-static"):
            archive.unpack(package, tree)
        tools = Archive(_SUITE, run("dpkg", "--print-architecture").strip())
        tools.unpack(f"linux-kbuild-{_SERIES}", tree)
        _compile(target, tree, version, _borrowed_sources(tools, version.removesuffix(target.name)))
        run("depmod", "--basedir", tree, version)
        shutil.copy(tree / f"boot/vmlinuz-{version}", empty_folder(folder) / "vmlinuz")
        _pack_initrd(tree, version, folder / "initrd")
        (tree / "lib/modules" / version).rename(empty_folder(folder / "modules") / version)


def _borrowed_sources(archive: Archive, version: str) -> Path:
    folder = CACHE / "kernel-source"
    if not is_made(folder, recipe := fingerprint(version, *_BORROWED)):
        with making(folder, recipe, "Unpacking the kernel's source"), TemporaryDirectory(dir=CACHE) as scratch:
            name = f"linux-source-{_SERIES}"
            archive.unpack(name, Path(scratch))
            run("tar", "-xf", f"usr/src/{name}.tar.xz", *(f"{name}/{it}" for it in _BORROWED), cwd=Path(scratch))
            empty_folder(folder)
            for borrowed in _BORROWED:
                shutil.move(Path(scratch, name, borrowed), folder)
    return folder


def _compile(target: Target, tree: Path, version: str, borrowed: Path) -> None:
    sources, headers = tree / "sources", tree / f"usr/src/linux-headers-{version}"
    for folder in (borrowed, GUEST_FILES / "modules"):
        shutil.copytree(folder, sources, dirs_exist_ok=True)
    for name, old, new in _EDITS:
        _edit(sources / name, old, new)
    _edit(headers / "Makefile", " /usr/src/", f" {tree}/usr/src/")
    compiler = f"CROSS_COMPILE={target.cpu}-linux-gnu-", f"CC={target.cpu}-linux-gnu-gcc"
    run("make", "-j2", "-C", headers, f"M={sources}", *compiler, "modules")
    updates = empty_folder(tree / "lib/modules" / version / "updates")
    for module in sources.rglob("*.ko"):
        run(f"{target.cpu}-linux-gnu-strip", "--strip-debug", "-o", updates / module.name, module)


def _edit(file: Path, old: str, new: str) -> None:
    text, count = re.subn(old, new, file.read_text())
    if not count:
        raise Failure(f"Debian's {file.name} has changed: it no longer holds {old}")
    file.write_text(text)


def _pack_initrd(tree: Path, version: str, initrd: Path) -> None:
    folder = empty_folder(tree / "initrd")
    shutil.copy(tree / "bin/busybox", folder)
    shutil.copy(GUEST_FILES / "init", folder)
    (folder / "init").chmod(0o755)
    needed = run("modprobe", "--dirname", tree, "--set-version", version, "--show-depends", "--all", *_TO_BOOT)
    for order, module in enumerate(dict.fromkeys(re.findall(r"(?m)^insmod (\S+)", needed))):
        shutil.copy(module, folder / f"{order:02}-{Path(module).name}")
    names = "\n".join(path.name for path in folder.iterdir())
    run("cpio", "--create", "--format=newc", "-O", initrd, cwd=folder, stdin=names)
