"""On which devices each seat's secrets have been, so that no hand reaches a second person unasked."""

from msgspec import Struct

from companion.core.ports import BOX
from companion.storage import Autosaver

_GAMES_REMEMBERED = 8


class _Trail(Struct):
    seen_on: dict[int, list[str]] = {}
    chosen_on: dict[int, str] = {}


class Hands:
    def __init__(self, saver: Autosaver, game_id: int) -> None:
        self._saver = saver
        self._game_id = game_id
        self._trail = self._trails().get(game_id) or _Trail()
        self._looked: set[int] = set()  # since the last reveal

    def seen_elsewhere(self, seat: int, device: str) -> bool:
        return any(other != device for other in self._trail.seen_on.get(seat, ()))

    def knows_another(self, seat: int, device: str) -> bool:
        """Whether the device has held some other seat in this game."""
        return any(device in devices for other, devices in self._trail.seen_on.items() if other != seat)

    def chosen_on(self, seat: int) -> str:
        return self._trail.chosen_on.get(seat, BOX)

    def look(self, seat: int, device: str) -> bool:
        """Notes that a hand is uncovered, and says whether that has happened before in this round."""
        again = seat in self._looked
        self._looked.add(seat)
        self.note_seen(seat, device)
        return again

    def new_round(self) -> None:
        self._looked.clear()

    def note_seen(self, seat: int, device: str) -> None:
        if device not in (devices := self._trail.seen_on.setdefault(seat, [])):
            devices.append(device)
            self._store()

    def note_chosen(self, seat: int, device: str) -> None:
        if self.chosen_on(seat) != device:
            self._trail.chosen_on[seat] = device
            self._store()

    def _trails(self) -> dict[int, _Trail]:
        return self._saver.recall("hands", dict[int, _Trail]) or {}

    def _store(self) -> None:
        others = [(id, trail) for id, trail in self._trails().items() if id != self._game_id]
        self._saver.remember("hands", dict([*others, (self._game_id, self._trail)][-_GAMES_REMEMBERED:]))
