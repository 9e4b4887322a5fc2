"""Teaching the table a gamepad: it asks for each control once."""

from companion.core.panels import Reading
from companion.core.text import msg
from companion.table.gamepads import CONTROLS, Gamepads, Lesson
from companion.ui.menus import item, notice
from companion.ui.station import Page

_ASKED = {
    "left": (msg("Press left"), "dpad_left"),
    "right": (msg("Press right"), "dpad_right"),
    "up": (msg("Press up"), "dpad_up"),
    "down": (msg("Press down"), "dpad_down"),
    "push": (msg("Press a button for OK"), "tick"),
    "back": (msg("Press a button for BACK"), "undo"),
    "menu": (msg("Press a button for MENU"), "gear"),
    "roll": (msg("Press a button for ROLL"), "roll"),
    "push2": (msg("Press a button for INFO"), "book"),
}


def lesson_page(gamepads: Gamepads, lesson: Lesson) -> Page:
    heading, picture = _ASKED[lesson.control]
    step, steps = CONTROLS.index(lesson.control) + 1, len(CONTROLS)
    if lesson.can_skip:
        body = msg("Step {step} of {steps}. No button to spare? Press right.", step=step, steps=steps)
    else:
        body = msg("Step {step} of {steps}. The table is learning this gamepad.", step=step, steps=steps)
    items = [item("back", msg("Not now"), gamepads.end_lesson, "door")]
    return notice("gamepad lesson", Reading(heading, body, ("gamepad", picture)), items, back=gamepads.end_lesson)
