"""NetworkManager's own tool. Every call blocks, and a password travels only through its standard input or output."""

import os
import secrets
import subprocess
import time
from collections.abc import Callable
from typing import NamedTuple
from uuid import uuid4

from companion.core.errors import Mistake
from companion.core.text import Text, msg
from companion.wifi.networks import Network, heard, listed

Run = Callable[[list[str], str], tuple[int, str, str]]  # (arguments, input) -> (status, output, complaint)

HOTSPOT_ADDRESS = "10.42.0.1"
_HOTSPOT = "companion hotspot"
_CHANNEL = "6"  # allowed in every country; left to itself, NetworkManager may pick 13, which is not
_JOINED = "companion: "  # begins the name of each profile that the menu has made
_HANDING_OVER_SECONDS, _JOIN_SECONDS = 10, 60
_LOOK_SECONDS, _MOST_LOOKS = 2, 60  # at a radio that is still connecting
_NOT_YET_ASKED = ("connecting (prepare)", "connecting (need authentication)")
_TIMED_OUT = 3  # nmcli's exit status
_PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another
_NO_ANSWER = msg("The network did not answer.")
_NO_RADIO = msg("The Wi-Fi radio is off or missing. It stays off until Raspberry Pi Imager has set a country.")


class _Radio(NamedTuple):
    device: str
    state: str


class Hotspot(NamedTuple):
    name: str
    password: str

    @property
    def link(self) -> str:
        """What a phone's camera joins it by. Neither part holds a sign that would need escaping."""
        return f"WIFI:T:WPA;S:{self.name};P:{self.password};;"


def run_nmcli(arguments: list[str], stdin: str) -> tuple[int, str, str]:
    """In English, which we read. A byte that is no UTF-8 stands in an argument as a surrogate."""
    environment = {name: value for name, value in os.environ.items() if name != "LANGUAGE"} | {"LC_ALL": "C.UTF-8"}
    command = [word.encode(errors="surrogateescape") for word in ("nmcli", *arguments)]
    try:
        done = subprocess.run(command, input=stdin, env=environment, capture_output=True,
                              encoding="utf-8", errors="replace", timeout=_JOIN_SECONDS + 60, check=False)  # fmt: skip
    except (OSError, subprocess.TimeoutExpired) as error:
        return 1, "", type(error).__name__
    return done.returncode, done.stdout, done.stderr


class NetworkManager:
    """Each method raises Mistake when it fails."""

    def __init__(self, run: Run = run_nmcli, sleep: Callable[[float], object] = time.sleep) -> None:
        self._run = run
        self._sleep = sleep
        self._hotspot_password = ""

    def scan(self) -> tuple[list[Network], Network | None]:
        """The networks in reach, strongest first, and the one that is in use."""
        listing = "device", "wifi", "list", "ifname", self._radio().device, "--rescan", "auto"
        rows = self._rows("ACTIVE,SIGNAL,SECURITY,SSID-HEX", *listing)
        points = [
            (active, heard(bytes.fromhex(ssid), security, int(signal))) for active, signal, security, ssid in rows
        ]
        return listed(point for _, point in points), next((point for active, point in points if active == "yes"), None)

    def is_connecting(self) -> bool:
        return self._radio().state.startswith("connecting")

    def knows_a_network(self) -> bool:
        return any(name != _HOTSPOT for _, _, name in self._profiles())

    def join(self, network: Network, password: str) -> None:
        """The network is remembered only once it has worked. Otherwise the earlier one is taken up again."""
        radio, profiles, uuid, name = self._radio().device, self._profiles(), str(uuid4()), _JOINED + network.id
        settings = ["wifi.hidden", "yes"] if network.hidden else []
        settings += [] if network.security == "open" else ["wifi-sec.key-mgmt", network.security]
        self._add(name, network.ssid.decode(errors="surrogateescape"), "connection.uuid", uuid, *settings, save=False)
        if complaint := self._connect(radio, uuid, password):
            self._run(["connection", "delete", "uuid", uuid], "")
            for earlier in (other for other, device, _ in profiles if device == radio):
                self._run(["--wait", str(_JOIN_SECONDS), "connection", "up", "uuid", earlier], "")
            raise Mistake(_why_not(network, complaint))
        self._ask("connection", "modify", "uuid", uuid, "autoconnect", "yes", "connection.autoconnect-priority", "10")
        for outdated in (other for other, _, its_name in profiles if its_name == name):
            self._run(["connection", "delete", "uuid", outdated], "")

    def start_hotspot(self) -> None:
        """Its name and password are made once, so that phones find their way back after a restart."""
        radio = self._radio().device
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
        if self._up(radio, ("id", _HOTSPOT), _JOIN_SECONDS, self._hotspot_password)[0]:
            raise Mistake(_NO_ANSWER)

    def runs_hotspot(self) -> bool:
        return any(name == _HOTSPOT and device for _, device, name in self._profiles())

    def running_hotspot(self) -> Hotspot | None:
        return self._hotspot() if self.runs_hotspot() else None

    def stop_hotspot(self) -> None:
        """NetworkManager then joins a known network by itself, if one is in reach."""
        self._ask("connection", "down", "id", _HOTSPOT)

    def _hotspot(self) -> Hotspot:
        fields = "802-11-wireless.ssid,802-11-wireless-security.psk"
        said = self._ask("--show-secrets", "--get-values", fields, "connection", "show", "id", _HOTSPOT)
        name, _, password = said.partition("\n")
        # Just after the hotspot has opened on a busy machine, nmcli can leave the password out and still succeed.
        return Hotspot(name, password.strip() or self._hotspot_password)

    def _radio(self) -> _Radio:
        for device, kind, state in self._rows("DEVICE,TYPE,STATE", "device"):
            if kind == "wifi" and state not in ("unavailable", "unmanaged"):
                return _Radio(device, state)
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

    def _connect(self, radio: str, uuid: str, password: str) -> str:
        """Returns nmcli's complaint, or "" once it is connected.

        nmcli would offer a wrong password for ever, so it stays only until the profile has it. NetworkManager then goes
        on alone, and a refusal is final.
        """
        status, complaint = self._up(radio, ("uuid", uuid), _HANDING_OVER_SECONDS, password)
        if status == _TIMED_OUT and password and self._radio().state in _NOT_YET_ASKED:
            status, complaint = self._up(radio, ("uuid", uuid), _JOIN_SECONDS, password)
        if status == _TIMED_OUT:
            if self._comes_up(uuid):
                return ""
            if not self._is_active(uuid):  # only a running nmcli is told why it failed
                status, complaint = self._up(radio, ("uuid", uuid), _JOIN_SECONDS)
        return complaint or f"status {status}" if status else ""

    def _comes_up(self, uuid: str) -> bool:
        """A radio that is still connecting has not failed."""
        for _ in range(_MOST_LOOKS):
            state = self._radio().state
            if not self._is_active(uuid):
                break
            if state == "connected":
                return True
            self._sleep(_LOOK_SECONDS)
        return False

    def _is_active(self, uuid: str) -> bool:
        return any(device for other, device, _ in self._profiles() if other == uuid)

    def _up(self, radio: str, profile: tuple[str, str], seconds: int, password: str = "") -> tuple[int, str]:
        # The file's reader strips spaces and heeds backslashes, so each such byte is written in octal.
        escaped = "".join(chr(byte) if bytes([byte]).isalnum() else f"\\{byte:03o}" for byte in password.encode())
        up = ["--wait", str(seconds), "connection", "up", *profile, "ifname", radio]
        if password:
            up += ["passwd-file", "/dev/stdin"]
        status, _, complaint = self._run(up, f"802-11-wireless-security.psk:{escaped}\n" if password else "")
        return status, complaint

    def _rows(self, fields: str, *command: str) -> list[list[str]]:
        """Only the last field may hold a colon."""
        said = self._ask("--terse", "--escape", "no", "--fields", fields, *command)
        rows = [line.split(":", fields.count(",")) for line in said.split("\n")]
        return [row for row in rows if len(row) == fields.count(",") + 1]

    def _ask(self, *arguments: str) -> str:
        status, output, complaint = self._run(list(arguments), "")
        if status:
            raise Mistake(msg("The system did not agree: {reason}", reason=complaint.strip()[:120]))
        return output


def _why_not(network: Network, complaint: str) -> Text:
    """NetworkManager offers WPA3 wherever it can, and reports its failure just as it does a wrong password."""
    refused = "Secrets were required" in complaint
    if "IP configuration" in complaint:
        return msg("The router gave the table no address. Try again, or restart the router.")
    if (network.offers_wpa3 and "could not be found" not in complaint) or (network.hidden and refused):
        return msg(
            "If the password is right, the likely cause is WPA3, which a Raspberry Pi often cannot use. "
            "Set the router to WPA2 only, and try again."
        )
    return msg("The password was not accepted.") if refused and network.has_password else _NO_ANSWER
