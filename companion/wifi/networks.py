"""A network in reach. Its name is any 1 to 32 bytes, with nothing to say in which encoding."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple, get_args

# Best first. Those between "unsupported" and "open" are NetworkManager's own words.
Security = Literal["wpa-psk", "sae", "unsupported", "owe", "open"]

CONTROL_SIGNS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_NOT_WESTERN = re.compile(rb"[\x80-\xff]{3}|^[^A-Za-z]*$")  # its words hardly ever have three accents in a row


class Network(NamedTuple):
    ssid: bytes
    security: Security = "wpa-psk"
    signal: int = 0  # per cent
    hidden: bool = False
    offers_wpa3: bool = False

    @property
    def name(self) -> str:
        """For reading. Two networks may look alike."""
        text = CONTROL_SIGNS.sub("\ufffd", _as_text(self.ssid))
        return text if text.strip() else f"“{text}”"

    @property
    def id(self) -> str:
        """The name where that is exact, and else its bytes in figures."""
        return self.name if self.name.encode() == self.ssid else f"0x{self.ssid.hex()}"

    @property
    def has_password(self) -> bool:
        return self.security in ("wpa-psk", "sae")


def heard(ssid: bytes, protections: str, signal: int) -> Network:
    """One access point, from nmcli's column SECURITY."""
    # A command line cannot carry a zero byte.
    security = "unsupported" if b"\0" in ssid else _security(protections)
    return Network(ssid, security, signal, offers_wpa3="WPA3" in protections)


def listed(access_points: Iterable[Network]) -> list[Network]:
    """One for each name, strongest first. Those that hide their name are left out."""
    by_name: dict[bytes, list[Network]] = {}
    for point in access_points:
        if point.ssid.strip(b"\0") and point.ssid != b" ":
            by_name.setdefault(point.ssid, []).append(point)
    return sorted(map(_as_one, by_name.values()), key=lambda network: -network.signal)


def _as_one(points: list[Network]) -> Network:
    security = min((point.security for point in points), key=get_args(Security).index)
    strongest = max(points, key=lambda point: point.signal)
    return strongest._replace(security=security, offers_wpa3=any(point.offers_wpa3 for point in points))


def _security(protections: str) -> Security:
    """OWE-TM is the open half of a router that offers both, and every radio can join that."""
    words = set(protections.split()) - {"--", "OWE-TM"}
    if words - {"WPA1", "WPA2", "WPA3", "OWE"}:
        return "unsupported"
    return "wpa-psk" if words & {"WPA1", "WPA2"} else "sae" if "WPA3" in words else "owe" if words else "open"


def _as_text(ssid: bytes) -> str:
    for encoding in ("utf-8", "gb2312", "shift_jis") if _NOT_WESTERN.search(ssid) else ("utf-8",):
        with suppress(UnicodeDecodeError):
            return ssid.decode(encoding)
    return ssid.decode("cp1252", "replace")
