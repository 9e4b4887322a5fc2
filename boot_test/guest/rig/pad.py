"""A USB device with a Pico's id, on the kernel's simulated USB port."""

import os
import select
import subprocess
import tty
from binascii import crc32

_GADGET = """
modprobe -a dummy_hcd libcomposite
mkdir /sys/kernel/config/usb_gadget/pico && cd /sys/kernel/config/usb_gadget/pico
echo 0x2e8a >idVendor && echo 0x0005 >idProduct
mkdir configs/c.1 functions/acm.0 && ln -s functions/acm.0 configs/c.1
echo dummy_udc.0 >UDC
"""
_HELLO = b"hello 1 e6614103e7452d2f 0badcafe"
_port = -1


def plug_in() -> None:
    global _port
    subprocess.run(["sh", "-ec", _GADGET], check=True)
    _port = os.open("/dev/ttyGS0", os.O_RDWR | os.O_NOCTTY)
    tty.setraw(_port)


def greet() -> str:
    """Says hello as the firmware does, and returns what comes back within a second."""
    os.write(_port, b"$%s*%08x\n" % (_HELLO, crc32(_HELLO)))
    return os.read(_port, 4096).decode(errors="replace") if select.select([_port], [], [], 1)[0] else ""


def unplug() -> None:
    subprocess.run(["sh", "-c", "echo >/sys/kernel/config/usb_gadget/pico/UDC"], check=True)
    os.close(_port)
