"""What knobs and buttons do on a station, and the guards against a child who keeps pressing."""

from companion.core.controls import Ask, Button, Letter, Point, Press, Signal, Turn
from companion.core.prompt import Choice
from companion.table.pages import browsing, main_menu, requests
from companion.table.pages.turn import cover_hand, skip_beat
from companion.table.station import Station
from companion.table.timing import Alarm, Scheduler

QUIET_SECONDS = 0.8
LONG_PUSH_SECONDS = 0.8
COVER_SECONDS = 20
_DOUBLE_PUSH_SECONDS = 0.35
_FAST_DETENT_SECONDS = 0.04
_FAST_STRIDE = 3


class Knobs:
    def __init__(self, station: Station, scheduler: Scheduler) -> None:
        self._station = station
        self._now = scheduler.now
        self._last_press = self._last_turn = float("-inf")
        self._last_direction = 0
        self._person: str | None = None
        self._held: dict[Button, str] = {}  # the ticket at which each button went down
        self._quiet = Alarm(scheduler)  # so that ROLL lights when the quiet is over
        self._long_push = Alarm(scheduler, self._pushed_long)
        self._idle = Alarm(scheduler, lambda: cover_hand(station))

    @property
    def roll_would_act(self) -> bool:
        choice = self._station.choice
        return bool(choice and choice.roll and choice.enabled and not self._guarded())

    def stop(self) -> None:
        """Its device has gone, perhaps with a button down."""
        self._long_push.cancel()
        self._held.clear()
        self._station.shaking = False

    def signal(self, signal: Signal) -> None:
        page = self._station.page
        if page and page.capture:
            page.capture(signal)
        elif isinstance(signal, Turn):
            self.turn(signal.knob, signal.steps * self._stride(signal))
        elif isinstance(signal, Point):
            self._point(signal)
        elif isinstance(signal, Letter):
            if page and page.letter:
                page.letter(signal.text)
        elif isinstance(signal, Ask):
            return
        elif signal.down:
            self._down(signal.button)
        else:
            self._up(signal)

    def key(self, control: Turn | Button) -> None:
        """Exactly one step or one whole press, with no guard."""
        page = self._station.page
        if page and page.capture:
            page.capture(control if isinstance(control, Turn) else Press(control, True))
        elif isinstance(control, Turn):
            self.turn(control.knob, control.steps)
        else:
            self.tap(control)

    def turn(self, knob: int, steps: int) -> None:
        station = self._station
        self._touched()
        if (page := station.page) and (choices := page.prompt.choices):
            index = _group_jump(choices, station.cursor, steps) if knob == 2 else station.cursor + steps
            station.move_to(index % len(choices))

    def tap(self, button: Button) -> None:
        """A whole press, with no guard."""
        station = self._station
        page, choice = station.page, station.choice
        if button == "menu":
            main_menu.toggle(station)
        elif button == "back":
            self._back()
        elif button == "push2":
            browsing.explain(station)
        elif page and choice and (button == "push" or choice.roll):
            self._person = page.person or self._person
            station.pick(choice)
        elif button == "push" and skip_beat(station):
            self._person = None
        self._touched()

    def _down(self, button: Button) -> None:
        station = self._station
        if button not in ("push", "roll"):
            self.tap(button)
            return
        hasty = station.page is None and self._now() - self._last_press < _DOUBLE_PUSH_SECONDS
        allowed = self.roll_would_act if button == "roll" else not (hasty or self._guarded())
        self._pressed()
        choice = station.choice
        if button == "push" and not station.table.has_menu_button(station):
            self._long_push.set(LONG_PUSH_SECONDS)
            if allowed:
                self._held[button] = station.ticket
        elif allowed and button == "roll" and choice and choice.roll == "throws":
            self._held[button] = station.ticket
            self._person = station.page.person if station.page else None
            station.shaking = True
            station.sound("shake")
        elif allowed:
            self.tap(button)

    def _up(self, press: Press) -> None:
        station = self._station
        if press.button == "push":
            self._long_push.cancel()
        if press.button == "roll":
            station.shaking = False
        if self._held.pop(press.button, None) == station.ticket:
            self._pressed()
            self.tap(press.button)

    def _pushed_long(self) -> None:
        self._held.pop("push", None)
        self.tap("menu")

    def _back(self) -> None:
        station = self._station
        page = station.page
        if page and page.back:
            station.sound("back")
            page.back()
        elif station.has_opened:
            station.sound("back")
            station.close()
        elif not station.interrupted:
            requests.ask_undo(station)

    def _point(self, point: Point) -> None:
        station = self._station
        page = station.page
        if point.ticket != station.ticket or (page and page.prompt.private):
            return
        if page and point.click and page.purpose == "staged" and page.prompt.index(point.key) is None:
            station.close()
            page = station.page
        index = page.prompt.index(point.key) if page else None
        if index is not None:
            station.move_to(index)
            if point.click:
                self.tap("push")
        elif point.click:
            browsing.open_at(station, point.key)

    def _guarded(self) -> bool:
        page = self._station.page
        another_person = page is not None and page.person is not None and page.person != self._person
        return another_person and self._now() - self._last_press < QUIET_SECONDS - 1e-6

    def _pressed(self) -> None:
        self._last_press = self._now()
        self._quiet.set(QUIET_SECONDS)

    def _touched(self) -> None:
        if self._station.looking and self._station.kind == "box":
            self._idle.set(COVER_SECONDS)

    def _stride(self, turn: Turn) -> int:
        page, direction = self._station.page, 1 if turn.steps > 0 else -1
        fast = direction == self._last_direction and 0 < self._now() - self._last_turn < _FAST_DETENT_SECONDS
        self._last_turn, self._last_direction = self._now(), direction
        return _FAST_STRIDE if fast and turn.knob == 1 and page and page.prompt.fast_spin else 1


def _group_jump(choices: tuple[Choice, ...], cursor: int, steps: int) -> int:
    """The first choice of a neighbouring group; with no groups, knob 2 is a second knob 1."""
    firsts = [index for index, choice in enumerate(choices) if index == 0 or choice.group != choices[index - 1].group]
    if len(firsts) == 1:
        return cursor + steps
    here = max(number for number, first in enumerate(firsts) if first <= cursor)
    return firsts[(here + steps) % len(firsts)]
