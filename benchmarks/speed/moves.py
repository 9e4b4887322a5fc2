"""Times one push on a table with its journal on disk, until the OLED's picture and the TV's frame are made."""

import time
from random import Random

from benchmarks.speed.records import Policy
from companion.core.ports import BOX
from companion.devices.oled.render import render
from companion.language import encoder
from companion.rehearsal.rig import Rig


def time_choice(rig: Rig, key: str) -> float:
    rig.point_at(key)
    started = time.perf_counter()
    rig.press("push")
    render(rig.screen(BOX), games=rig.table.games)
    encoder("en").encode(rig.tv())
    return time.perf_counter() - started


def time_move(rig: Rig, policy: Policy, rng: Random) -> float:
    asking, before = rig.wait_for_prompt(), len(rig.match.actions)
    assert asking.seat is not None
    [choice] = asking.prompt.path(policy(rig.match, asking.seat, rng))
    seconds = time_choice(rig, choice.key)
    assert len(rig.match.actions) > before
    return seconds
