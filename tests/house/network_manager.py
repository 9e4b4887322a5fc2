"""Answers as nmcli does, for a radio with a few networks in reach."""

import re

AIR = {"Pond: 2.4": ("WPA2", "quack\\ quack 7 "), "Grandma": ("WPA2 WPA3", "biscuits"), "Café": ("", ""),
       "Office": ("WPA2 802.1X", "")}  # fmt: skip


class FakeNmcli:
    def __init__(self):
        self.profiles, self.active, self.commands, self.air = {}, None, [], dict(AIR)

    @property
    def network(self):
        return self.profiles[self.active]["ssid"] if self.active else None

    def __call__(self, arguments, stdin):
        self.commands.append(arguments)
        words = " ".join(arguments)
        if words.endswith(" device"):
            return 0, "eth0:ethernet:unavailable\nwlan0:wifi:disconnected\n", ""
        if "wifi list" in words:
            rows = (
                f"{'yes' if name == self.network else 'no'}:70:{kind}:{name.encode().hex()}\n"
                for name, (kind, _) in self.air.items()
            )
            return 0, "".join(rows) + "no:50:WPA2:\nno:40:WPA2:ff00\n", ""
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
        return self._change(verb, settings.pop("uuid", "hotspot"), settings, stdin)

    def _change(self, verb, id, settings, stdin):
        profile = self.profiles[id]
        if verb == "show":
            return 0, f"{profile['ssid']}\n{profile.get('psk', '')}\n", ""
        if verb == "up":
            if stdin:
                escaped = stdin.partition(":")[2].strip().encode()
                profile["psk"] = re.sub(rb"\\(\d{3})", lambda octal: bytes([int(octal[1], 8)]), escaped).decode()
            self.active = None
            if id != "hotspot" and profile.get("psk", "") != self.air[profile["ssid"]][1]:
                if stdin:  # it keeps offering the same password
                    return 3, "", "Error: Timeout expired (10 seconds)"
                return 4, "", "Error: Connection activation failed: Secrets were required, but not provided"
            self.active = id
        elif verb == "modify":
            profile.update(settings)
        else:
            self.active = None if self.active == id else self.active
            if verb == "delete":
                del self.profiles[id]
        return 0, "", ""
