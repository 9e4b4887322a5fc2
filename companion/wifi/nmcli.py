"""NetworkManager's own tool. Every call blocks, and a password travels only through its standard input or output."""

import os
import secrets
import subprocess
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple
from uuid import uuid4

from companion.core.errors import Mistake
from companion.core.text import msg

Security = Literal["open", "wpa-psk", "sae", "unsupported"]
Run = Callable[[list[str], str], tuple[int, str, str]]  # (arguments, input) -> (status, output, complaint)

HOTSPOT_ADDRESS = "10.42.0.1"
_HOTSPOT = "companion hotspot"
_CHANNEL = "6"  # allowed in every country; left to itself, NetworkManager may pick 13, which is not
_JOINED = "companion: "  # begins the name of each profile that the menu has made
_HANDING_OVER_SECONDS, _JOIN_SECONDS = 10, 60
_TIMED_OUT = 3  # nmcli's exit status
_PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another
_NO_RADIO = msg("The Wi-Fi radio is off or missing. It stays off until Raspberry Pi Imager has set a country.")


class Network(NamedTuple):
    name: str
    security: Security = "wpa-psk"
    signal: int = 0  # per cent
    hidden: bool = False


class Hotspot(NamedTuple):
    name: str
    password: str

    @property
    def link(self) -> str:
        """What a phone's camera joins it by. Neither part holds a sign that would need escaping."""
        return f"WIFI:T:WPA;S:{self.name};P:{self.password};;"


def run_nmcli(arguments: list[str], stdin: str) -> tuple[int, str, str]:
    environment = {**os.environ, "LC_ALL": "C.UTF-8"}
    try:
        done = subprocess.run(["nmcli", *arguments], input=stdin, env=environment, capture_output=True,
                              encoding="utf-8", errors="replace", timeout=_JOIN_SECONDS + 30, check=False)  # fmt: skip
    except (OSError, subprocess.TimeoutExpired) as error:
        return 1, "", type(error).__name__
    return done.returncode, done.stdout, done.stderr


class NetworkManager:
    """Each method raises Mistake when it fails."""

    def __init__(self, run: Run = run_nmcli) -> None:
        self._run = run
        self._hotspot_password = ""

    def scan(self) -> tuple[list[Network], str]:
        """The networks in reach, strongest first, and the name of the one that is in use."""
        found: dict[str, Network] = {}
        in_use = ""
        listing = "device", "wifi", "list", "ifname", self._radio(), "--rescan", "auto"
        for active, signal, security, name in self._rows("ACTIVE,SIGNAL,SECURITY,SSID-HEX", *listing):
            with suppress(ValueError):  # a name that is no text cannot be shown or asked for
                network = Network(bytes.fromhex(name).decode(), _security(security), int(signal))
                in_use = network.name if active == "yes" else in_use
                if network.name.isprintable() and network.name.strip():
                    found[network.name] = max(network, found.get(network.name, network), key=lambda it: it.signal)
        return sorted(found.values(), key=lambda network: -network.signal), in_use

    def knows_a_network(self) -> bool:
        return any(name != _HOTSPOT for _, _, name in self._profiles())

    def join(self, network: Network, password: str) -> None:
        """The network is remembered only once it has worked. Otherwise the earlier one is taken up again."""
        radio, profiles, uuid, name = self._radio(), self._profiles(), str(uuid4()), _JOINED + network.name
        settings = ["wifi.hidden", "yes"] if network.hidden else []
        settings += [] if network.security == "open" else ["wifi-sec.key-mgmt", network.security]
        self._add(name, network.name, "connection.uuid", uuid, *settings, save=False)
        try:
            self._up(radio, "uuid", uuid, password)
        except Mistake:
            self._run(["connection", "delete", "uuid", uuid], "")
            for earlier in (other for other, device, _ in profiles if device == radio):
                self._run(["--wait", str(_JOIN_SECONDS), "connection", "up", "uuid", earlier], "")
            raise
        self._ask("connection", "modify", "uuid", uuid, "autoconnect", "yes", "connection.autoconnect-priority", "10")
        for outdated in (other for other, _, its_name in profiles if its_name == name):
            self._run(["connection", "delete", "uuid", outdated], "")

    def start_hotspot(self) -> None:
        """Its name and password are made once, so that phones find their way back after a restart."""
        radio = self._radio()
        if not any(name == _HOTSPOT for _, _, name in self._profiles()):
            # The Pi's radio cannot protect management frames as an access point.
            self._add(
                _HOTSPOT, f"Tabletop-{secrets.randbelow(10_000):04}", "wifi.mode", "ap", "wifi.band", "bg",
                "wifi.channel", _CHANNEL,
                "ipv4.method", "shared", "ipv4.addresses", f"{HOTSPOT_ADDRESS}/24", "ipv6.method", "ignore",
                "wifi-sec.key-mgmt", "wpa-psk", "wifi-sec.proto", "rsn", "wifi-sec.pairwise", "ccmp",
                "wifi-sec.group", "ccmp", "wifi-sec.pmf", "disable", save=True,
            )  # fmt: skip
        fresh = "".join(secrets.choice(_PASSWORD_LETTERS) for _ in range(10))
        self._hotspot_password = self._hotspot().password or fresh
        self._up(radio, "id", _HOTSPOT, self._hotspot_password)

    def running_hotspot(self) -> Hotspot | None:
        return self._hotspot() if any(name == _HOTSPOT and device for _, device, name in self._profiles()) else None

    def stop_hotspot(self) -> None:
        """NetworkManager then joins a known network by itself, if one is in reach."""
        self._ask("connection", "down", "id", _HOTSPOT)

    def _hotspot(self) -> Hotspot:
        fields = "802-11-wireless.ssid,802-11-wireless-security.psk"
        said = self._ask("--show-secrets", "--get-values", fields, "connection", "show", "id", _HOTSPOT)
        name, _, password = said.partition("\n")
        # Just after the hotspot has opened on a busy machine, nmcli can leave the password out and still succeed.
        return Hotspot(name, password.strip() or self._hotspot_password)

    def _radio(self) -> str:
        for device, kind, state in self._rows("DEVICE,TYPE,STATE", "device"):
            if kind == "wifi" and state not in ("unavailable", "unmanaged"):
                return device
        raise Mistake(_NO_RADIO)

    def _profiles(self) -> list[tuple[str, str, str]]:
        """Each saved Wi-Fi profile's id, the device on which it is active if any, and its name."""
        rows = self._rows("TYPE,UUID,DEVICE,NAME", "connection")
        return [(uuid, device, name) for kind, uuid, device, name in rows if kind == "802-11-wireless"]

    def _add(self, name: str, ssid: str, *settings: str, save: bool) -> None:
        keep = "yes" if save else "no"
        self._ask(
            "connection", "add", "save", keep, "type", "wifi", "con-name", name, "ssid", ssid, "autoconnect", "no",
            *settings,
        )  # fmt: skip

    def _up(self, radio: str, by: str, profile: str, password: str) -> None:
        # The file's reader strips spaces and heeds backslashes, so each such byte is written in octal.
        escaped = "".join(chr(byte) if bytes([byte]).isalnum() else f"\\{byte:03o}" for byte in password.encode())
        up = "connection", "up", by, profile, "ifname", radio
        status, _, complaint = self._run(
            ["--wait", str(_HANDING_OVER_SECONDS), *up, "passwd-file", "/dev/stdin"],
            f"802-11-wireless-security.psk:{escaped}\n" if password else "",
        )
        # nmcli would offer a wrong password for ever. By now the profile has it, and with no file a refusal is final.
        if status == _TIMED_OUT:
            status, _, complaint = self._run(["--wait", str(_JOIN_SECONDS), *up], "")
        if status:
            refused = "Secrets were required" in complaint
            raise Mistake(msg("The password was not accepted.") if refused else msg("The network did not answer."))

    def _rows(self, fields: str, *command: str) -> list[list[str]]:
        """Only the last field may hold a colon."""
        said = self._ask("--terse", "--escape", "no", "--fields", fields, *command)
        rows = [line.split(":", fields.count(",")) for line in said.splitlines()]
        return [row for row in rows if len(row) == fields.count(",") + 1]

    def _ask(self, *arguments: str) -> str:
        status, output, complaint = self._run(list(arguments), "")
        if status:
            raise Mistake(msg("The system did not agree: {reason}", reason=complaint.strip()[:120]))
        return output


def _security(said: str) -> Security:
    if "802.1X" in said or "WEP" in said:
        return "unsupported"
    return "wpa-psk" if "WPA1" in said or "WPA2" in said else "sae" if "WPA3" in said else "open"
