"""What screens show and play for a while: news, the last sound, and dimming when nobody plays."""

from functools import partial
from itertools import count

from companion.core.presenter import Sound
from companion.core.screen import Cue
from companion.core.text import Text
from companion.table.timing import Alarm, Scheduler

NEWS_SECONDS = 5
SLEEP_SECONDS = 600


class Atmosphere:
    def __init__(self, scheduler: Scheduler) -> None:
        self.asleep = False
        self.wakings = 0  # how often someone has woken the table, with the first touch after its start
        self._scheduler = scheduler
        self._news: dict[str | None, tuple[int, Text]] = {}  # for one device or, under None, for all
        self._cues: dict[str | None, Cue] = {}  # likewise
        self._serials = count(1)
        self._active_at = scheduler.now()
        self._doze = Alarm(scheduler, self._fall_asleep)
        self._doze.set(SLEEP_SECONDS)

    @property
    def idle_seconds(self) -> float:
        return self._scheduler.now() - self._active_at

    def news(self, device: str) -> Text | None:
        """The newest that this device is to read."""
        found = [self._news[reader] for reader in (None, device) if reader in self._news]
        return max(found, key=lambda news: news[0])[1] if found else None

    def announce(self, text: Text, only_to: str | None = None) -> None:
        news = self._news[only_to] = next(self._serials), text
        self._scheduler.later(NEWS_SECONDS, partial(self._take_down, only_to, news))

    def cue(self, device: str) -> Cue:
        """The newest sound that this device is to play."""
        return max((self._cues.get(hearer, Cue()) for hearer in (None, device)), key=lambda cue: cue.serial)

    def sound(self, sound: Sound, only_on: str | None = None) -> None:
        """That keeps the table awake, as a game is being played, if only by bots."""
        self._cues[only_on] = Cue(next(self._serials), sound)
        self.keep_awake()

    def touch(self) -> None:
        """Someone in the room has worked a control."""
        self.wakings += self.asleep or not self.wakings
        self.keep_awake()

    def keep_awake(self) -> None:
        """Wakes the table, and starts its idle time again."""
        self._active_at = self._scheduler.now()
        if self.asleep:
            self.asleep = False
            self._doze.set(SLEEP_SECONDS)

    def _take_down(self, reader: str | None, news: tuple[int, Text]) -> None:
        if self._news.get(reader) is news:
            del self._news[reader]

    def _fall_asleep(self) -> None:
        left = SLEEP_SECONDS - self.idle_seconds
        if left > 1e-6:
            self._doze.set(left)
        else:
            self.asleep = True
