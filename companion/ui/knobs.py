"""What knobs and buttons do on a station."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.core.controls import Ask, Button, Letter, Point, Press, Signal, Turn
from companion.core.prompt import Choice
from companion.core.text import msg
from companion.table.timing import Alarm, Scheduler
from companion.ui.guards import QUIET_SECONDS, Guards
from companion.ui.pages import browsing, turn
from companion.ui.station import Station

LONG_PUSH_SECONDS = 0.8
COVER_SECONDS = 20
_DOUBLE_PUSH_SECONDS = 0.35
_FAST_DETENT_SECONDS = 0.04
_FAST_STRIDE = 3


class Shortcuts(NamedTuple):
    """What buttons do beyond the page."""

    toggle_menu: Callable[[Station], None]
    ask_undo: Callable[[Station], None]
    hurry: Callable[[Station], bool]
    cover_hand: Callable[[str], None]


class Knobs:
    def __init__(self, station: Station, scheduler: Scheduler, shortcuts: Shortcuts) -> None:
        self._shortcuts = shortcuts
        self._station = station
        self._now = scheduler.now
        self._guards = Guards(station, scheduler)
        self._last_turn, self._last_direction = float("-inf"), 0
        self._level: tuple[str, float | None] = ("", None)  # where knob 2 left the cursor, and the height that it keeps
        self._held: dict[Button, str] = {}  # the ticket at which each button went down
        self._pushed_at: float | None = None  # while a push may yet turn out long
        self._long_push = Alarm(scheduler, self._pushed_long)
        self._idle = Alarm(scheduler, partial(shortcuts.cover_hand, station.device))

    @property
    def roll_would_act(self) -> bool:
        return self._roll_acts(self._now())

    def only_moves_the_cursor(self, signal: Signal) -> bool:
        """Whether the signal changes nothing but the cursor, so that the page can be kept."""
        page = self._station.page
        aims = isinstance(signal, Turn) or (isinstance(signal, Point) and not signal.click)
        return aims and not (page and (page.moved or page.capture or page.purpose == "cover"))

    def stop(self) -> None:
        """Lets go of every button, as the device has gone."""
        self._long_push.cancel()
        self._held.clear()
        self._pushed_at, self._station.shaking = None, False

    def signal(self, signal: Signal, at: float) -> None:
        page = self._station.page
        if page and page.capture:
            page.capture(signal)
        elif isinstance(signal, Ask):
            (turn.ask_for_hint if signal.wish == "hint" else self._shortcuts.ask_undo)(self._station)
        elif not self._station.can.cursor:
            self._press_on_a_phone(signal)
        elif isinstance(signal, Turn) and self._lifts_a_cover(signal):
            if self._guards.quiet_for(at) >= QUIET_SECONDS:  # else it is the last player's hand, slipping off the knob
                self._tap("push")
        elif isinstance(signal, Turn):
            self._guards.note_aim(at)
            self._turn(signal.knob, signal.steps * self._stride(signal, at))
        elif isinstance(signal, Point):
            self._point(signal)
        elif isinstance(signal, Letter):
            if page and page.letter:
                page.letter(signal.text)
        elif signal.down:
            self._down(signal.button, at)
        else:
            self._up(signal.button, at)

    def key(self, control: Turn | Button) -> None:
        """Exactly one step or one whole press, with no guard."""
        page = self._station.page
        if page and page.capture:
            page.capture(control if isinstance(control, Turn) else Press(control, True))
        elif isinstance(control, Turn):
            self._turn(control.knob, control.steps)
        else:
            self._tap(control)

    def _lifts_a_cover(self, turn: Turn) -> bool:
        """Whoever is due turns on to their cards with no push. The other way round are the other people."""
        page, choice = self._station.page, self._station.choice
        is_due = bool(page and page.purpose == "cover" and choice and choice.roll)
        return is_due and turn.knob == 1 and turn.steps > 0 and not self._guards.has_aimed

    def _press_on_a_phone(self, signal: Signal) -> None:
        """With no cursor, a push can only hurry a beat, and ROLL is a choice like any other."""
        pressed = signal.button if isinstance(signal, Press) and signal.down else None
        if pressed and pressed != "roll" and (pressed != "push" or self._station.page is None):
            self._tap(pressed)

    def _turn(self, knob: int, steps: int) -> None:
        station = self._station
        self._touched()
        if station.page and (choices := station.page.prompt.choices):
            station.move_to((self._jump(choices, steps) if knob == 2 else station.cursor + steps) % len(choices))

    def _jump(self, choices: tuple[Choice, ...], steps: int) -> int:
        """A neighbouring group's first choice, or its one nearest in height. With no groups, it steps like knob 1."""
        cursor = self._station.cursor
        firsts = [at for at, choice in enumerate(choices) if at == 0 or choice.group != choices[at - 1].group]
        if len(firsts) == 1:
            return cursor + steps
        number = (max(number for number, first in enumerate(firsts) if first <= cursor) + steps) % len(firsts)
        group = range(firsts[number], [*firsts, len(choices)][number + 1])
        left_at, height = self._level
        if left_at != f"{self._station.ticket} {cursor}":
            height = choices[cursor].height
        target = group[0] if height is None else min(group, key=lambda at: abs((choices[at].height or 0) - height))
        self._level = f"{self._station.ticket} {target}", height
        return target

    def _tap(self, button: Button) -> None:
        """A whole press, with no guard."""
        station = self._station
        choice = station.roll_choice if button == "roll" else station.choice
        if button == "menu":
            self._shortcuts.toggle_menu(station)
        elif button == "back":
            self._back()
        elif button == "push2":
            browsing.explain(station)
        elif choice and (button == "push" or choice.roll):
            self._guards.note_answer()
            station.pick(choice)
        elif button == "push" and self._shortcuts.hurry(station):
            self._guards.note_answer()
        self._touched()

    def _down(self, button: Button, at: float) -> None:
        station = self._station
        if button not in ("push", "roll"):
            self._tap(button)
            return
        hasty = station.page is None and self._guards.quiet_for(at) < _DOUBLE_PUSH_SECONDS
        allowed = self._roll_acts(at) if button == "roll" else not hasty and self._guards.allow(button, at)
        self._guards.note_press(button, at)
        choice = station.roll_choice if button == "roll" else station.choice
        if button == "push" and choice and not allowed and not choice.roll:
            station.tell(msg("Turn the knob, or wait a moment."))
        if button == "push" and not station.role.has_menu_button:
            self._pushed_at = at
            self._long_push.set(at + LONG_PUSH_SECONDS - self._now())
            if allowed:
                self._held[button] = station.ticket
        elif allowed and button == "roll" and choice and choice.roll == "throws":
            self._held[button] = station.ticket
            self._guards.note_answer()
            station.shaking = True
            station.sound("shake")
        elif allowed:
            self._tap(button)

    def _up(self, button: Button, at: float) -> None:
        if button == "push":
            if self._pushed_at is not None and at - self._pushed_at >= LONG_PUSH_SECONDS:
                self._pushed_long()
            self._long_push.cancel()
            self._pushed_at = None
        if button == "roll":
            self._station.shaking = False
        if self._held.pop(button, None) == self._station.ticket:
            self._guards.note_press(button, at)
            self._tap(button)

    def _roll_acts(self, at: float) -> bool:
        choice = self._station.roll_choice
        return bool(choice and choice.roll and choice.enabled and self._guards.allow("roll", at))

    def _pushed_long(self) -> None:
        self._held.pop("push", None)
        self._pushed_at = None
        self._tap("menu")

    def _back(self) -> None:
        station, page = self._station, self._station.page
        if page and page.back:
            station.sound("back")
            page.back()
        elif station.has_opened:
            station.sound("back")
            station.close()
        else:
            self._shortcuts.ask_undo(station)

    def _point(self, point: Point) -> None:
        station = self._station
        if point.ticket != station.ticket or (station.page and station.page.prompt.private):
            return
        page = station.page
        if page and point.click and page.purpose == "staged" and page.prompt.index(point.key) is None:
            station.close()
            station.refresh(station.role, station.access)
        index = station.page.prompt.index(point.key) if station.page else None
        if index is not None:
            station.move_to(index)
            if point.click:
                self._tap("push")
        elif point.click:
            browsing.open_at(station, point.key)

    def _touched(self) -> None:
        if not self._station.can.private_screen:
            self._idle.set(COVER_SECONDS)

    def _stride(self, turn: Turn, at: float) -> int:
        page, direction = self._station.page, 1 if turn.steps > 0 else -1
        fast = direction == self._last_direction and 0 < at - self._last_turn < _FAST_DETENT_SECONDS
        self._last_turn, self._last_direction = at, direction
        return _FAST_STRIDE if fast and turn.knob == 1 and page and page.prompt.fast_spin else 1
