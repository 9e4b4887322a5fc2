"""QEMU's command line for a bare machine, under software emulation and with no network."""

from pathlib import Path

from boot_test.target import Target


def qemu_command(target: Target, disk: Path, megabytes: int, kernel_words: str) -> list[str]:
    kernel = target.kernel
    return [
        f"qemu-system-{target.cpu}", *target.board, "-accel", "tcg", "-smp", "2", "-m", str(megabytes),
        "-nodefaults", "-display", "none", "-no-reboot",
        "-kernel", f"{kernel}/vmlinuz", "-initrd", f"{kernel}/initrd",
        "-append", f"{kernel_words} console={target.console} quiet panic=-1 mitigations=off cryptomgr.notests",
        "-drive", f"file={disk},if=virtio,format={disk.suffix[1:]}",
        "-virtfs", f"local,path={target.supplies},mount_tag=supplies,security_model=none,readonly=on",
        "-device", "virtio-rng-pci",
    ]  # fmt: skip
