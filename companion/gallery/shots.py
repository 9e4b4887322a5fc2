"""A moment at the table, and a table that is set for having its picture taken."""

from typing import NamedTuple

from companion.core.game import Games
from companion.core.panels import Invitation
from companion.core.preferences import Pace
from companion.core.screen import Screen
from companion.rehearsal.rig import Rig
from companion.table.machine import Machine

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
