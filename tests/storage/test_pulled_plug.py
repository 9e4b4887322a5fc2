"""The real engine, killed, and with its power cut."""

import json
import re
from collections import defaultdict
from contextlib import closing
from random import Random

from benchmarks.kills import kill_repeatedly
from companion import link
from companion.core import wire
from companion.core.record import Record
from companion.games import GAMES
from companion.storage import Journal
from companion.storage.saves import match_of
from tests.storage.engine import log_holds, press_something, running_engine, watching

CALLS = "pwrite64,ftruncate,fsync,fdatasync,sendto,sendmsg"
CALL = re.compile(r'(\w+)\(\d+<([^>]*)>(?:, "([^"]*)")?(?:.*, (\d+))?.*\) += \d+$')


def test_kills_lose_nothing_that_was_shown(tmp_path):
    tally = kill_repeatedly(tmp_path / "data", kills=4, seed=5)
    assert (tally.kills, tally.faults) == (4, [])
    assert sum(map(len, tally.actions.values())) >= 4


def unhex(text):
    return bytes.fromhex(text.replace("\\x", ""))


def frames_with_what_was_synced(trace):
    """Follows the system calls, and keeps of each journal file only what a power cut would leave."""
    written, synced = defaultdict(bytearray), {}
    for found in filter(None, map(CALL.search, trace.splitlines())):
        call, name, content = found[1], unhex(found[2]).decode().rpartition("/")[2], unhex(found[3] or "")
        if call == "sendto" and content.startswith(b'{"screen"'):
            yield json.loads(content), synced
        elif name not in ("journal.db", "journal.db-wal"):
            continue
        elif call == "pwrite64":
            at, file = int(found[4]), written[name]
            file.extend(bytes(max(0, at - len(file))))
            file[at : at + len(content)] = content
        elif call == "ftruncate":
            del written[name][int(found[4]) :]
        else:
            synced[name] = bytes(written[name])


def test_a_power_cut_as_any_frame_is_sent_leaves_all_that_the_frame_shows(tmp_path):
    data, trace, rng = tmp_path / "data", tmp_path / "trace", Random(1)
    strace = ["strace", "-D", "-f", "-z", "-y", "-xx", "-s", "1000000", "-e", f"trace={CALLS}", "-o", trace]
    with running_engine(data, under=strace), watching(data):
        link.ask(data, wire.Import(Record(game="quackville", seats=["Ann", "Ben"])))
        for _ in range(20):
            press_something(data, link.ask(data, wire.GetStatus()), rng)
    lengths = set()
    for number, (frame, synced) in enumerate(frames_with_what_was_synced(trace.read_text())):
        if play := frame["screen"]["play"]:
            after = tmp_path / f"cut-{number}"
            after.mkdir()
            for name, content in synced.items():
                (after / name).write_bytes(content)
            with closing(Journal(after)) as journal:
                assert log_holds(match_of(journal.read(play["id"]), GAMES), play)
            lengths.add(play["log_length"])
    assert len(lengths) >= 10
