"""A table that shows what it is told to, and keeps what it is sent."""

from companion.games import GAMES
from companion.rehearsal.clock import VirtualClock

from .screens import SCREENS


class CountingClock(VirtualClock):
    timers_set = 0

    def call_later(self, delay, callback):
        self.timers_set += 1
        return super().call_later(delay, callback)


class StandIn:
    def __init__(self, screen=SCREENS["menu"]):
        self.controller, self.clock = self, CountingClock()
        self.signals, self.parts, self.connected, self.listeners = [], {}, [], []
        self.times, self.games = [], GAMES
        self._screen = screen

    def show(self, screen):
        self._screen = screen
        for changed in list(self.listeners):
            changed()

    @property
    def faults(self):
        return {part: str(fault) for part, fault in self.parts.items() if fault}

    def subscribe(self, changed):
        self.listeners.append(changed)
        return lambda: self.listeners.remove(changed)

    def screen(self, device):
        return self._screen

    def signal(self, device, signal, at):
        self.signals.append(signal)
        self.times.append(at)

    def report(self, part, fault):
        self.parts[part] = fault

    def connect(self, device):
        assert device not in self.connected
        self.connected.append(device)

    def disconnect(self, device):
        self.connected.remove(device)
