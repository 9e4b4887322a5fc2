"""Picking a Wi-Fi network, its password, and the table's own hotspot. Only for hosts in the room."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from companion.core.errors import Refused
from companion.core.panels import Reading
from companion.core.text import Text, msg, plain
from companion.table import Machine, Noticeboard
from companion.ui.menus import Item, are_you_sure, back, closing, item, menu, notice, opener
from companion.ui.pages.spelling import Speller, exactly
from companion.ui.station import Page, Station
from companion.wifi.networks import CONTROL_SIGNS, Network
from companion.wifi.radio import Radio

_TITLE = msg("Wi-Fi")
_NAME_BYTES, _PASSWORD_LENGTHS = 32, range(8, 65)


@dataclass
class WifiPages:
    machine: Machine
    noticeboard: Noticeboard

    def lobby_items(self, station: Station) -> Iterator[Item]:
        if self.noticeboard.invitation is None or self.noticeboard.invitation.network:
            yield from self.items(station, msg("Set up Wi-Fi"))

    def items(self, station: Station, label: Text = _TITLE) -> Iterator[Item]:
        def open_page(radio: Radio) -> None:
            radio.scan()
            station.open(partial(self._networks, radio))

        if (radio := self.machine.radio) and station.role.is_host and not station.role.is_far:
            yield item("wifi", label, partial(open_page, radio), "wifi", msg("So that phones can join"), group="house")

    def _networks(self, radio: Radio, station: Station) -> Page:
        if radio.doing:
            return notice("wifi busy", Reading(_TITLE, radio.doing, ("wifi",)), [back(station)])
        if radio.trouble:
            items = [item("ok", msg("OK"), radio.dismiss_trouble, "tick")]
            return menu(
                "wifi trouble", _TITLE, items, Reading(msg("That did not work"), radio.trouble, ("warning",)), "page"
            )
        body = msg("Phones must join it, and the table leaves its network.")
        sure = are_you_sure(
            msg("Open the table’s own Wi-Fi?"), body, "hotspot", msg("Yes, open it"), radio.start_hotspot
        )
        name = Speller(exactly(msg("The network’s name"), _NAME_BYTES), partial(_hidden, radio, station), pages=0)
        items = [
            back(station),
            *(_network_item(radio, station, network) for network in radio.networks),
            item(
                "hidden",
                msg("Another network"),
                opener(station, name.page),
                "pencil",
                msg("Spell its name"),
                group="more",
            ),
            item(
                "hotspot",
                msg("The table’s own Wi-Fi"),
                radio.stop_hotspot if radio.hotspot else opener(station, sure),
                "hotspot",
                msg("For a place with no network"),
                ticked=radio.hotspot is not None,
                group="more",
            ),
        ]
        title = msg("Wi-Fi: {network}", network=radio.joined.name) if radio.joined else msg("Pick a network")
        return menu("wifi", title, items, self.noticeboard.invitation)


def _network_item(radio: Radio, station: Station, network: Network) -> Item:
    sure = are_you_sure(
        msg("Join {network}?", network=network.name),
        msg("It has no password."),
        "wifi",
        msg("Yes, join"),
        partial(radio.join, network, ""),
    )
    page = _password_page(radio, network, pages=1) if network.has_password else sure
    return item(
        f"network {network.id}",
        plain(network.name),
        opener(station, page),
        "wifi" if network.signal > 60 else "wifi_2" if network.signal > 35 else "wifi_1",
        ticked=True if radio.joined and network.ssid == radio.joined.ssid else None,
        group="networks",
        reason=msg("This kind of network is not supported.") if network.security == "unsupported" else None,
    )


def _hidden(radio: Radio, station: Station, name: str) -> None:
    if CONTROL_SIGNS.search(name) or not 0 < len(name.encode()) <= _NAME_BYTES:
        raise Refused(msg("A network’s name has 1 to {limit} plain letters.", limit=_NAME_BYTES))
    closing(station, opener(station, _password_page(radio, Network(name.encode(), hidden=True), pages=1)))()


def _password_page(radio: Radio, network: Network, pages: int) -> Callable[[Station], Page]:
    def join(password: str) -> None:
        if CONTROL_SIGNS.search(password) or len(password.encode()) not in _PASSWORD_LENGTHS:
            raise Refused(msg("A Wi-Fi password has 8 to 63 letters."))
        radio.join(network, password)

    title = msg("The password of {network}", network=network.name)
    return Speller(exactly(title, _PASSWORD_LENGTHS[-1], secret=True), join, pages).page
