"""The card's boot partition: a FAT image, which is written and read as another computer would, with the Pi off."""

from pathlib import Path

from boot_test.host import Failure, run

INSTANCE = "rpi-imager-1"  # Imager names it on the kernel's command line too
IMAGERS_FILES = {
    "meta-data": f"instance-id: {INSTANCE}\n",
    "network-config": "network:\n  version: 2\n  renderer: NetworkManager\n  ethernets:\n    eth0: {dhcp4: true}\n",
    "user-data": """#cloud-config
hostname: raspberrypi
manage_etc_hosts: true
users:
- name: pat
  groups: [sudo, gpio, i2c, spi, dialout, video, render, input, audio, netdev]
  shell: /bin/bash
runcmd:
- [touch, /root/imager-is-done]
""",
}
_BOOT_FILES = {"config.txt": "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n", "cmdline.txt": "console=tty1 rootwait\n"}
_KILOBYTES = 512 * 1024


class Partition:
    def __init__(self, image: Path) -> None:
        """As Imager leaves it."""
        self.image = image
        run("mkfs.vfat", "-C", "-F", "32", "-n", "bootfs", image, str(_KILOBYTES))
        for name, text in (IMAGERS_FILES | _BOOT_FILES).items():
            self.write(name, text)

    def write(self, name: str, text: str) -> None:
        run("mcopy", "-o", "-i", self.image, "-", f"::{name}", stdin=text)

    def copy(self, *sources: Path) -> None:
        run("mcopy", "-o", "-s", "-i", self.image, *sources, "::")

    def read(self, name: str) -> str | None:
        try:
            return run("mtype", "-i", self.image, f"::{name}")
        except Failure:
            return None
