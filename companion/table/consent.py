"""Questions that the table puts to people before it acts: an undo, a draw, a seat for a new phone."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from companion.core.errors import Refused
from companion.core.text import Text, msg
from companion.table.atmosphere import Atmosphere
from companion.table.timing import Scheduler, Task

ANSWER_SECONDS = 45
_MOST_OPEN = 6
_serials = count()


@dataclass(eq=False)
class Request:
    topic: str  # one request a topic is open at a time
    title: Text
    body: Text
    yes: Text
    no: Text
    devices: set[str]  # those still to answer
    granted: Task
    picture: str
    still_stands: Callable[[], bool] = lambda: True
    refused: Task = lambda: None  # someone said no, or nobody answered
    needs_all: bool = False
    proposer: str | None = None  # only there does the cursor start on yes, so that a stray push agrees to nothing
    waiting: tuple[str, Text] | None = None  # a device that waits for the answer, and what it is told meanwhile
    holds_bots: bool = False
    seconds: float = ANSWER_SECONDS  # then it lapses, so that a silent phone delays nobody
    serial: int = field(default_factory=lambda: next(_serials))


class Requests:
    def __init__(self, scheduler: Scheduler, atmosphere: Atmosphere) -> None:
        self._scheduler, self._atmosphere = scheduler, atmosphere
        self._put: list[Request] = []

    @property
    def open(self) -> list[Request]:
        return [request for request in self._put if request.still_stands()]

    def facing(self, device: str) -> Request | None:
        return next((request for request in self.open if device in request.devices), None)

    def awaited_by(self, device: str) -> Text | None:
        return next(
            (request.waiting[1] for request in self.open if request.waiting and request.waiting[0] == device), None
        )

    def put(self, request: Request) -> bool:
        """Asks, unless the topic or too much else is being asked already. Says whether it did."""
        self.drop_outdated()
        if len(self._put) >= _MOST_OPEN or any(other.topic == request.topic for other in self._put):
            return False
        self._put.append(request)
        if request.devices != {request.proposer}:
            self._atmosphere.sound("turn")
        self._scheduler.later(request.seconds, lambda: self.refuse(request))
        return True

    def insist(self, request: Request) -> None:
        """Asks, or raises Refused."""
        if not self.put(request):
            raise Refused(msg("The table is still being asked. Try again in a moment."))

    def agree(self, request: Request, device: str) -> None:
        request.devices.discard(device)
        if not (request.needs_all and request.devices):
            self._put.remove(request)
            request.granted()

    def refuse(self, request: Request) -> None:
        if request in self._put:
            self._put.remove(request)
            request.refused()

    def drop_outdated(self) -> None:
        self._put = self.open
