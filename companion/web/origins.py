"""Tells a phone in the room from one that came through the public address, and both from another site's page."""

from collections.abc import Mapping
from ipaddress import ip_address
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from companion.config.model import Phones

Route = Literal["home", "far"]
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP", "Via")
_HOME_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localhost", ".fritz.box")


class Caller(NamedTuple):
    address: str
    route: Route
    in_room: bool  # beyond doubt: only then may it use the code, or see to the Wi-Fi and backups


def origin_of(url: str) -> str:
    """As a browser writes it; "" if it is no web address."""
    try:
        parts = urlsplit(url)
        host, usual = (parts.hostname or "").encode("idna").decode(), {"http": 80, "https": 443}[parts.scheme]
        return f"{parts.scheme}://{bracketed(host)}" + ("" if parts.port in (None, usual) else f":{parts.port}")
    except (ValueError, KeyError):
        return ""


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def is_loopback(host: str) -> bool:
    return host == "localhost" or _kind(host) == "loopback"


def identify(headers: Mapping[str, str], address: str, config: Phones) -> Caller | None:
    """None unless the page that opens this socket is the table's own."""
    origin = origin_of(headers.get("Origin", ""))
    if not origin:
        return None
    if config.public_url and origin == origin_of(config.public_url):
        return Caller(address, "far", False)
    proxied = any(name in headers for name in _PROXY_HEADERS)
    if proxied or origin != origin_of(f"http://{headers.get('Host', '')}") or not _is_home_name(origin, config):
        return None
    # A tunnel arrives on loopback, and one that forwards bare TCP adds no header to say so.
    maybe_tunnel = is_loopback(address) and config.public_url is not None
    return Caller(address, "home", not maybe_tunnel and _kind(address) in ("loopback", "private"))


def _is_home_name(origin: str, config: Phones) -> bool:
    """A stranger's domain can be pointed at this computer, but none of these can."""
    host = urlsplit(origin).hostname or ""
    chosen = host == (config.address or "").lower()
    return chosen or _kind(host) is not None or "." not in host or host.endswith(_HOME_ENDINGS)


def _kind(host: str) -> Literal["loopback", "private", "public"] | None:
    try:
        address = ip_address(host.removeprefix("::ffff:"))
    except ValueError:
        return None
    return "loopback" if address.is_loopback else "private" if address.is_private else "public"
