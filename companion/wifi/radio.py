"""The table's Wi-Fi: what is known of it, one job at a time off the loop, and a hotspot while there is no network."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from companion.core.errors import Mistake
from companion.core.ports import Clock, RunOffLoop
from companion.core.text import Text, msg
from companion.wifi.networks import Network
from companion.wifi.nmcli import Hotspot, NetworkManager

LOOK_SECONDS = 15
PATIENCE_SECONDS = 45  # with no network, before the hotspot opens
MOST_REPRIEVES = 3  # of that length, for a radio that is still connecting
RETRY_SECONDS = 300  # of a hotspot that no phone uses, before it closes to see whether the router is back


class Surroundings(NamedTuple):
    is_online: Callable[[], bool]
    has_phones: Callable[[], bool]
    changed: Callable[[], object]


class Radio:
    def __init__(self, manager: NetworkManager, clock: Clock, run_off_loop: RunOffLoop, around: Surroundings) -> None:
        self.networks: list[Network] = []
        self.joined: Network | None = None
        self.hotspot: Hotspot | None = None
        self.doing: Text | None = None
        self.trouble: Text | None = None  # why the last thing that someone asked for failed
        self._manager = manager
        self._clock = clock
        self._run_off_loop = run_off_loop
        self._around = around
        self._jobs: deque[tuple[Text, Callable[[], None], bool]] = deque()
        self._since = clock.time()  # when there was last a network, or a phone on the hotspot
        self._hotspot_is_wanted = False  # someone asked for it, so it stays
        self._reprieves = 0
        self._timer = clock.call_later(LOOK_SECONDS, self._look)
        self._closed = False
        self._queue(msg("Looking for networks…"), lambda: None, asked=False)

    def close(self) -> None:
        self._closed = True
        self._timer.cancel()

    def scan(self) -> None:
        if not self._jobs:
            self._queue(msg("Looking for networks…"), self._scan)

    def join(self, network: Network, password: str) -> None:
        def join() -> None:
            self._manager.join(network, password)
            self.joined, self._hotspot_is_wanted = network, False

        self._queue(msg("Joining {network}…", network=network.name), join)

    def start_hotspot(self) -> None:
        self._hotspot_is_wanted = True
        self._queue(msg("Opening the table’s own Wi-Fi…"), self._start_hotspot)

    def stop_hotspot(self) -> None:
        self._hotspot_is_wanted = False
        self._queue(msg("Looking for networks…"), self._manager.stop_hotspot)

    def dismiss_trouble(self) -> None:
        self.trouble = None

    def _scan(self) -> None:
        """A radio that serves a hotspot sees no others, so the list from before it opened is kept."""
        if self.hotspot is None:
            self.networks, self.joined = self._manager.scan()

    def _start_hotspot(self) -> None:
        self._scan()
        self._manager.start_hotspot()
        self.joined, self._reprieves = None, 0

    def _give_up_on_networks(self) -> None:
        if self._reprieves < MOST_REPRIEVES and self._manager.is_connecting():
            self._reprieves += 1
        else:
            self._start_hotspot()

    def _retry_known_networks(self) -> None:
        if self._manager.knows_a_network():
            self._manager.stop_hotspot()

    def _look(self) -> None:
        self._timer, now = self._clock.call_later(LOOK_SECONDS, self._look), self._clock.time()
        content = (self._hotspot_is_wanted or self._around.has_phones()) if self.hotspot else self._around.is_online()
        self._reprieves = 0 if content else self._reprieves
        if content or self._jobs:
            self._since = now
        elif self.hotspot and now - self._since >= RETRY_SECONDS:
            self._queue(msg("Looking for networks…"), self._retry_known_networks, asked=False)
        elif not self.hotspot and now - self._since >= PATIENCE_SECONDS:
            self._queue(msg("Looking for networks…"), self._give_up_on_networks, asked=False)

    def _queue(self, doing: Text, job: Callable[[], None], asked: bool = True) -> None:
        self._jobs.append((doing, job, asked))
        if len(self._jobs) == 1:
            self._begin()

    def _begin(self) -> None:
        self.doing, job, asked = self._jobs[0]
        self.trouble = None if asked else self.trouble

        def work() -> None:
            try:
                job()
            except Mistake as mistake:
                self.trouble = mistake.text if asked else self.trouble
            with suppress(Mistake):
                self.hotspot = self._manager.running_hotspot()

        self._run_off_loop(work, self._end)

    def _end(self) -> None:
        self._jobs.popleft()
        self.doing, self._since = None, self._clock.time()
        if not self._closed:
            if self._jobs:
                self._begin()
            self._around.changed()
