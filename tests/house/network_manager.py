"""Answers as nmcli does, for a radio with a few networks in reach."""

import re

AIR = {"Pond: 2.4": ("WPA2", "quack\\ quack 7 "), "Grandma": ("WPA2 WPA3", "biscuits"), "Café": ("", ""),
       "Office": ("WPA2 802.1X", "")}  # fmt: skip


class FakeNmcli:
    """A name in `air` holds each byte that is no UTF-8 as a surrogate, as an argument does."""

    def __init__(self):
        self.profiles, self.active, self.commands, self.air = {}, None, [], dict(AIR)
        self.slowness = 0  # the seconds that connecting takes
        self.asks_after = 0  # the seconds until it wants the password
        self.wpa3_works = True
        self.connecting_for = None  # the seconds that the present try has taken

    @property
    def network(self):
        return self.profiles[self.active]["ssid"] if self.state == "connected" else None

    @property
    def state(self):
        if self.connecting_for is None:
            return "connected" if self.active else "disconnected"
        return "connecting (prepare)" if self.connecting_for < self.asks_after else "connecting (configuring)"

    def sleep(self, seconds):
        if self.connecting_for is not None:
            self.connecting_for += seconds
            if self.connecting_for >= self.slowness:
                self.connecting_for = None
                self.active = self.active if self._is_let_in(self.active) else None

    def __call__(self, arguments, stdin):
        self.commands.append(arguments)
        words = " ".join(arguments)
        if words.endswith(" device"):
            return 0, f"eth0:ethernet:unavailable\nwlan0:wifi:{self.state}\n", ""
        if "wifi list" in words:
            rows = (
                f"{'yes' if name == self.network else 'no'}:70:{kind}:{name.encode(errors='surrogateescape').hex()}\n"
                for name, (kind, _) in self.air.items()
            )
            return 0, "".join(rows) + "no:50:WPA2:\nno:40:WPA2:0000\n", ""
        if words.endswith(" connection"):
            rows = (
                f"802-11-wireless:{id}:{'wlan0' * (id == self.active)}:{it['con-name']}\n"
                for id, it in self.profiles.items()
            )
            return 0, "".join(rows), ""
        verb, *rest = arguments[arguments.index("connection") + 1 :]
        settings = dict(zip(rest[::2], rest[1::2], strict=True))
        if verb == "add":
            self.profiles[settings.get("connection.uuid", "hotspot")] = settings
            return 0, "", ""
        id = settings.pop("uuid", "hotspot")
        return self._up(id, int(arguments[1]), stdin) if verb == "up" else self._change(verb, id, settings)

    def _is_let_in(self, id):
        profile = self.profiles[id]
        kind, password = self.air.get(profile["ssid"], ("", profile.get("psk")))
        return profile.get("psk", "") == password and (self.wpa3_works or "WPA3" not in kind)

    def _up(self, id, patience, stdin):
        if stdin and patience >= self.asks_after:
            escaped = stdin.partition(":")[2].strip().encode()
            unescaped = re.sub(rb"\\(\d{3})", lambda octal: bytes([int(octal[1], 8)]), escaped)
            self.profiles[id]["psk"] = unescaped.decode()
        self.active, self.connecting_for = id, 0
        self.sleep(patience)
        if self.state == "connected":
            return 0, "", ""
        if self.active or stdin:  # it keeps offering the same password
            self.active, self.connecting_for = id, patience
            return 3, "", f"Error: Timeout expired ({patience} seconds)"
        return 4, "", "Error: Connection activation failed: Secrets were required, but not provided"

    def _change(self, verb, id, settings):
        profile = self.profiles[id]
        if verb == "show":
            return 0, f"{profile['ssid']}\n{profile.get('psk', '')}\n", ""
        if verb == "modify":
            profile.update(settings)
        else:
            if self.active == id:
                self.active = self.connecting_for = None
            if verb == "delete":
                del self.profiles[id]
        return 0, "", ""
