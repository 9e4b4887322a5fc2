"""How each setting may be written."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import get_args
from urllib.parse import urlsplit

from companion.config.model import SINGLE_PINS, Chip, Rest, Switch
from companion.files import values
from companion.files.document import Node

HIGHEST_PIN = 27
LONGEST_THINK_MS = 60_000

OLED_SIZE = {"width": "128", "height": "64", "size": "128x64"}

_I2C_ADDRESSES = range(0x03, 0x78)


def says_absent(node: Node) -> bool:
    return node.text.strip().lower() in ("none", "null", "~", "off", "false", "no")


def pin(node: Node, name: str) -> int:
    found = re.fullmatch(r"(?:gpio|bcm)[ _-]?([0-9]+)", node.text.strip().lower())
    number = values.whole(replace(node, text=found[1]) if found else node)
    if number is None or not 0 <= number <= HIGHEST_PIN:
        mend = f"write a BCM number from 0 to {HIGHEST_PIN}, as 17 or GPIO17, not the place on the header"
        raise values.wrong(node, name, mend)
    return number


def optional_pin(node: Node, name: str) -> int | None:
    if node.is_blank:
        raise values.wrong(node, name, "write its pin, or none if it is not fitted")
    return None if says_absent(node) else pin(node, name)


def i2c_address(node: Node, name: str) -> int:
    """`3c`, as i2cdetect prints it, is hexadecimal; plain digits are decimal."""
    found = re.fullmatch(r"0x([0-9a-f]{1,4})|([0-9][a-f])", node.text.strip().lower())
    address = int(found[1] or found[2], 16) if found else values.whole(node)
    if address in (0x78, 0x7A):
        raise values.wrong(node, name, f"modules print the address doubled, so write 0x{address // 2:02X}")
    if address is None or address not in _I2C_ADDRESSES:
        raise values.wrong(node, name, "write the address that `i2cdetect -y 1` shows, usually 0x3C or 0x3D")
    return address


def serial_ports(node: Node, name: str) -> tuple[str, ...]:
    ports = values.listed(node, name)
    for port in ports:
        if not values.text(port, name) or not port.text.isprintable():
            raise values.wrong(port, name, "write a device, such as /dev/ttyACM0")
    return tuple(dict.fromkeys(port.text.strip() for port in ports))


def host(node: Node, name: str) -> str | None:
    if node.is_blank or says_absent(node):
        return None
    address = node.text.strip()
    if not re.fullmatch(r"[\w.-]{1,253}|[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*", address):
        raise values.wrong(node, name, "write only a name or address, as in table.local, with no http:// or port")
    return address


def web_address(node: Node, name: str) -> str | None:
    if node.is_blank or says_absent(node):
        return None
    address = node.text.strip()
    try:
        parts = urlsplit(address)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not address.isprintable() or re.search(r"[\s?#]", address) or len(address) > 200:
        raise values.wrong(node, name, "write the whole address, as in https://table.example.org, or none")
    return parts.geturl().rstrip("/")


def milliseconds(node: Node, name: str) -> int:
    return values.number(replace(node, text=node.text.lower().removesuffix("ms")), name, 1, LONGEST_THINK_MS)


def switches(node: Node, name: str) -> tuple[str, ...]:
    pushes = {"push": "knob1", "push2": "knob2", "knob1.push": "knob1", "knob2.push": "knob2"}
    listed = (replace(one, text=pushes.get(values.bare(one.text), one.text)) for one in values.listed(node, name))
    return tuple(dict.fromkeys(values.one_of(one, name, get_args(Switch)) for one in listed))


def sound_card(node: Node, name: str) -> str | None:
    card = values.text(node, name)
    if values.is_nothing(node) or card.lower() == "auto":
        return None
    if not re.fullmatch(r"[\w-]{1,31}", card, re.ASCII):
        raise values.wrong(node, name, "write auto, or a name that /proc/asound/cards has in brackets, as Headphones")
    return card


def check_oled_size(node: Node, key: str) -> None:
    """The size is no setting, but it is what people with another OLED try."""
    if re.sub("[×*]", "x", values.bare(node.text)) != OLED_SIZE[key]:
        raise values.wrong(node, f"oled.{key}", "the table needs an OLED of 128×64 pixels, or `oled: none`")


Reader = Callable[[Node, str], object]

_KNOB: dict[str, Reader] = {
    "a": pin,
    "b": pin,
    "push": optional_pin,
    "reverse": values.switch,
    "steps_per_detent": lambda node, name: values.one_of(node, name, (1, 2, 4)),
    "rests": lambda node, name: values.one_of(node, name, get_args(Rest)),
}
SINGLES: dict[str, Reader] = {**dict.fromkeys(SINGLE_PINS, optional_pin), "high_when_pressed": switches}
ALWAYS_THERE = ("bots", "tv")  # sections that are no part, and so cannot be `none`
SECTIONS: dict[str, dict[str, Reader]] = {
    "knob1": _KNOB,
    "knob2": _KNOB,
    "oled": {
        "chip": lambda node, name: values.one_of(node, name, get_args(Chip)),
        "bus": lambda node, name: values.number(node, name, 0, 255),
        "address": i2c_address,
        "upside_down": values.switch,
        "interface": lambda node, name: values.one_of(node, name, ("i2c", "spi")),
        "dc": pin,
        "reset": optional_pin,
        "chip_select": lambda node, name: values.one_of(node, name, (0, 1)),
    },
    "pads": {"discover": values.switch, "ports": serial_ports},
    "phones": {
        "port": lambda node, name: values.number(node, name, 0, 65535),
        "address": host,
        "public_url": web_address,
    },
    "bots": {"think_ms": milliseconds},
    "tv": {
        "rotate": lambda node, name: values.one_of(node, name, (0, 90, 180, 270)),
        "sound_card": sound_card,
    },
}
