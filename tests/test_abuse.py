import os
import threading

from companion.games import TABLE_GAMES
from tests.support.abuse import abuse


def test_random_input_from_every_device_breaks_nothing_and_leaves_nothing_open(tmp_path):
    files, threads = len(os.listdir("/proc/self/fd")), []
    seen = abuse(tmp_path, inputs=2100, seed=1, every=300, report=lambda _: threads.append(threading.active_count()))
    assert all(seen[f"{game} started"] for game in TABLE_GAMES)
    assert seen["lobby menu"] > 0
    assert len(os.listdir("/proc/self/fd")) <= files
    assert threads[-1] <= threads[0]
