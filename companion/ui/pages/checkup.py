"""The guided test: the builder works each control, and the table finds the settings that fit."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, get_args

from companion.config.model import PHASES, Chip, Config, Knob
from companion.config.store import changed, spelled
from companion.core.controls import Button, Press, Signal, Turn
from companion.core.panels import Reading
from companion.core.text import Text, msg
from companion.table import Machine
from companion.table.timing import Alarm, Scheduler
from companion.ui.menus import item, notice
from companion.ui.station import Page, Station

CLICKS = 6
SILENCE_SECONDS = 20  # after which a control counts as dead
_KNOB_REST_SECONDS = 2.5
_CHIPS: tuple[Chip, ...] = get_args(Chip)


class _Trial(NamedTuple):
    name: Text
    button: Button | None = None
    knob: int = 0
    flipped: bool = False  # it is tried again as the other kind of button

    @property
    def switch(self) -> str:
        return {"push": "knob1", "push2": "knob2"}.get(self.button or "", self.button or "")


def begin(machine: Machine, scheduler: Scheduler, station: Station) -> None:
    station.close_all()
    station.open(Checkup(machine, scheduler, station).page)


def _trials(config: Config) -> Iterator[_Trial]:
    if config.knob1:
        yield _Trial(msg("knob 1"), knob=1)
    if config.knob1 and config.knob1.push is not None:
        yield _Trial(msg("knob 1’s button"), "push")
    if config.knob2:
        yield _Trial(msg("knob 2"), knob=2)
    if config.knob2 and config.knob2.push is not None:
        yield _Trial(msg("knob 2’s button"), "push2")
    buttons: tuple[Button, ...] = ("roll", "back", "menu")
    for button, name in zip(buttons, (msg("ROLL"), msg("BACK"), msg("MENU")), strict=True):
        if getattr(config, button) is not None:
            yield _Trial(name, button)


class Checkup:
    def __init__(self, machine: Machine, scheduler: Scheduler, station: Station) -> None:
        self._station = station
        self._machine = machine
        self._was = self._machine.config
        self._trials = list(_trials(self._was))
        self._oled_settled = self._was.oled is None
        self._steps = 0
        self._problems: list[Text] = []
        self._settings: dict[str, object] = {}
        self._timeout = Alarm(scheduler, self._time_is_up)
        self._timeout.set(SILENCE_SECONDS)

    def page(self, station: Station) -> Page:
        if self._trials:
            return self._trial_page(self._trials[0])
        return self._verdict() if self._oled_settled else self._oled_page()

    def _trial_page(self, trial: _Trial) -> Page:
        if trial.knob:
            title = msg("Turn {control}", control=trial.name)
            body = msg("Turn it slowly, exactly {clicks} clicks clockwise, and then wait.", clicks=CLICKS)
        else:
            title = msg("Press {control}", control=trial.name)
            title = msg("Press {control} once more", control=trial.name) if trial.flipped else title
            body = msg("If nothing happens, wait {seconds} seconds.", seconds=SILENCE_SECONDS)
        page = notice(
            f"check {len(self._trials)} {trial.flipped}", Reading(title, body, ("knob" if trial.knob else "box",)), []
        )
        page.capture = partial(self._hear, trial)
        return page

    def _hear(self, trial: _Trial, signal: Signal) -> None:
        if isinstance(signal, Turn) and signal.knob == trial.knob:
            self._steps += signal.steps
            self._station.sound("tick")
            self._timeout.set(_KNOB_REST_SECONDS)
        elif isinstance(signal, Press) and signal.button == trial.button:
            if not signal.down:  # it is let go before it was pressed, so it is of the other kind
                self._flip(trial)
            self._station.sound("choose")
            self._next()

    def _flip(self, trial: _Trial) -> None:
        """Takes a button that is low when pressed for one that is high, or the other way round."""
        high = self._settings.get("high_when_pressed", self._was.high_when_pressed)
        assert isinstance(high, tuple)
        self._try({"high_when_pressed": tuple(sorted(set(high) ^ {trial.switch}))})

    def _time_is_up(self) -> None:
        trial = self._trials[0]
        knob = getattr(self._was, f"knob{trial.knob}", None)
        if knob and self._steps:
            self._judge_knob(trial, knob)
        elif trial.button and not trial.flipped:  # a switch to 3.3 V is silent until its pin is pulled down
            self._flip(trial)
            self._trials[0] = trial._replace(flipped=True)
            self._timeout.set(SILENCE_SECONDS)
            return
        else:
            if trial.flipped:
                self._flip(trial)
            self._problems.append(msg("No signal from {control}.", control=trial.name))
        self._next()

    def _judge_knob(self, trial: _Trial, knob: Knob) -> None:
        edges = abs(self._steps) * knob.steps_per_detent / CLICKS
        fitting = min((1, 2, 4), key=lambda steps: max(steps / edges, edges / steps))
        if self._steps < 0:
            self._try({f"knob{trial.knob}.reverse": not knob.reverse})
        if fitting != knob.steps_per_detent:
            self._try({f"knob{trial.knob}.steps_per_detent": fitting})
        rest, assumed = self._machine.knob_rest(trial.knob), "high" if knob.rests == "auto" else knob.rests
        if rest and (PHASES.index(rest) - PHASES.index(assumed)) % fitting:
            self._try({f"knob{trial.knob}.rests": rest})

    def _next(self) -> None:
        self._trials.pop(0)
        self._steps = 0
        if self._trials:
            self._timeout.set(SILENCE_SECONDS)
        else:
            self._timeout.cancel()

    def _oled_page(self) -> Page:
        """The cursor starts on No, so that a builder who sees only noise can push until it clears."""
        oled = self._machine.config.oled
        assert oled
        following = _CHIPS[(_CHIPS.index(oled.chip) + 1) % len(_CHIPS)]
        items = [
            item("no", msg("No, try another chip"), partial(self._try, {"oled.chip": following}), "gear"),
            item("yes", msg("Yes, it is whole"), partial(setattr, self, "_oled_settled", True), "play"),
        ]
        title = msg("Does the little screen show a whole frame?")
        body = msg("As {chip} it should show a frame with all four sides, and no noise.", chip=oled.chip.upper())
        return notice("check oled", Reading(title, body, ("box",), framed=True), items)

    def _try(self, settings: dict[str, object]) -> None:
        """At once, so that the rest of the test already works with it."""
        self._settings.update(settings)
        if self._machine.reconfigure:
            self._machine.reconfigure(settings, False)

    def _verdict(self) -> Page:
        was = self._was
        self._settings = {name: value for name, value in self._settings.items() if changed(was, {name: value}) != was}
        found = tuple(f"{name}: {spelled(name, value)}" for name, value in self._settings.items())
        dead = len(self._problems)
        if self._problems:
            title, body = msg("Check the wiring"), self._problems[0]
        elif found:
            title, body = msg("These settings fit better"), msg("The box needs {settings}.", settings=found)
        else:
            title, body = msg("All is well"), msg("Every control works as it should.")
        items = [
            item("next", msg("Next"), lambda: self._problems.pop(0), "play") if dead > 1 or (dead and found) else None,
            item("store", msg("Store them"), self._store, "gear") if found and not dead else None,
            item("back", msg("Close"), self._station.close, "door"),
        ]
        return notice(f"check verdict {dead}", Reading(title, body, ("warning" if dead else "box",)), items)

    def _store(self) -> None:
        if self._machine.reconfigure:
            self._machine.reconfigure(self._settings, True)
            self._station.tell(msg("The settings are stored."))
        self._station.close()
