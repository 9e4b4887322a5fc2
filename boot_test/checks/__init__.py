"""The checks, in the order of a full run. Each can also run alone, and returns what it saw."""

from collections.abc import Callable

from boot_test.bench import Bench
from boot_test.checks import card, house, playing, starting, surviving, tv

CHECKS: dict[str, Callable[[Bench], str]] = {
    "lobby": starting.lobby,
    "idle": starting.idle,
    "doctor": starting.doctor,
    "play": playing.play,
    "phone": playing.phone,
    "pad": playing.pad,
    "keys": tv.keys,
    "sound": tv.sound,
    "gamepad": house.gamepad,
    "backup": house.backup,
    "exposure": house.exposure,
    "frozen": surviving.frozen,
    "plug": surviving.pulled_plug,
    "off": surviving.switch_off,
    "remote": house.remote,
    "wifi": house.wifi,
    "4k": tv.ultra_hd,
    "upgrade": surviving.upgrade,
    "roll-back": surviving.roll_back,
    "card": card.card,
}
