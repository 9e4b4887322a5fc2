"""What is true at the table. It knows no page; these are the parts that pages are given."""

from companion.table.agreements import Agreements
from companion.table.asking import Asker
from companion.table.atmosphere import Atmosphere
from companion.table.backups import Backups
from companion.table.commits import Commits
from companion.table.company import Company
from companion.table.consent import Requests
from companion.table.device_owners import DeviceOwners
from companion.table.gamepads import Gamepads
from companion.table.history import History
from companion.table.machine import Machine
from companion.table.naming import Naming
from companion.table.next_game import NextGame
from companion.table.noticeboard import Noticeboard
from companion.table.pacer import Pacer
from companion.table.people import People
from companion.table.power import Power
from companion.table.presence import GameSlot, Presence
from companion.table.running_game import RunningGame
from companion.table.seating import Seating
from companion.table.settings import Settings
from companion.table.starting import Starter

__all__ = [
    "Agreements",
    "Asker",
    "Atmosphere",
    "Backups",
    "Commits",
    "Company",
    "DeviceOwners",
    "GameSlot",
    "Gamepads",
    "History",
    "Machine",
    "Naming",
    "NextGame",
    "Noticeboard",
    "Pacer",
    "People",
    "Power",
    "Presence",
    "Requests",
    "RunningGame",
    "Seating",
    "Settings",
    "Starter",
]
