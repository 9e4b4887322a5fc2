"""A moment at the table, and a table that is set for having its picture taken."""

from typing import NamedTuple

from companion.core.errors import Mistake
from companion.core.game import Games
from companion.core.panels import Invitation
from companion.core.preferences import Pace
from companion.core.screen import Screen
from companion.core.text import msg
from companion.rehearsal.rig import Rig
from companion.storage import at_once
from companion.table.machine import Machine
from companion.wifi.networks import Network
from companion.wifi.nmcli import HOTSPOT_ADDRESS, Hotspot, NetworkManager
from companion.wifi.radio import Radio, Surroundings

NAMES = ("Ann", "Zoë", "Αλέξης", "Миша", "Grandma Rose", "Ben")
_HOME = Invitation("http://192.168.1.20:8642/#an-example-invitation0", "192.168.1.20:8642", "2468")


class Shot(NamedTuple):
    name: str
    tv: Screen
    box: Screen
    progress: float = 1


def shot(rig: Rig, name: str, progress: float = 1) -> Shot:
    return Shot(name, rig.tv(), rig.screen(), progress)


def set_table(games: Games, language: str, pace: Pace = "instant") -> Rig:
    """It has every menu that a Pi has, but they switch nothing off and store nothing."""
    machine = Machine(has_box=True, power=lambda action: None, reconfigure=lambda changes, store: None)
    rig = Rig(games=games, pace=pace, machine=machine)
    rig.prefer(language=language)
    rig.controller.invite(_HOME, None, lambda: None)
    return rig


class _PretendNetworks(NetworkManager):
    _hotspot_is_on = False

    def scan(self) -> tuple[list[Network], None]:
        return [Network(NAMES[0].encode(), signal=80), Network(NAMES[1].encode(), "open", 40)], None

    def join(self, network: Network, password: str) -> None:
        raise Mistake(msg("The network did not answer."))

    def start_hotspot(self) -> None:
        self._hotspot_is_on = True

    def running_hotspot(self) -> Hotspot | None:
        return Hotspot("2468", "1357913579") if self._hotspot_is_on else None

    def stop_hotspot(self) -> None:
        self._hotspot_is_on = False


def open_hotspot(rig: Rig) -> None:
    """The table has a radio that touches no real network, and is its own hotspot."""
    around = Surroundings(lambda: True, lambda: True, rig.controller.run)
    rig.table.machine.radio = radio = Radio(_PretendNetworks(), rig.clock, at_once, around)
    radio.start_hotspot()
    address = f"{HOTSPOT_ADDRESS}:8642"
    rig.controller.invite(Invitation(f"http://{address}/#an-example-invitation0", address, "2468"), None, lambda: None)
