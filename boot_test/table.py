"""The installed table, worked through its wires. It reads `companion status` to decide which edges to make."""

import json
import shlex
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from boot_test.host import Failure
from boot_test.machine import Machine, wait_for

Json = dict[str, Any]

KNOB_A, KNOB_B, PUSH, ROLL, ROLL_LED, BACK, MENU, PIEZO = 17, 27, 22, 5, 13, 6, 26, 12
_UNHURRIED_SECONDS = 2  # the table ignores a press that follows close on the last
_REACTION_SECONDS = 60
_DRAWING_SECONDS = 3


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failure(otherwise)


class Table:
    def __init__(self, machine: Machine, pictures: Path) -> None:
        self.machine, self.pictures = machine, pictures

    def status(self) -> Json:
        """Waits for the engine if it is not running."""
        status: Json = json.loads(wait_for("the engine", lambda: self.machine.call("companion", "status", "--json")))
        return status

    def prompt(self) -> Json:
        prompt: Json = wait_for("a prompt", lambda: self.status()["prompt"])
        return prompt

    def labels(self) -> list[str]:
        return [choice["label"] for choice in self.prompt()["choices"] if choice["enabled"]]

    def actions(self) -> list[str]:
        return list(json.loads(self.machine.call("companion", "export", "--json"))["actions"])

    def set_up(self, *actions: str, first: str = "Ann") -> None:
        """Puts a game of Quackville for two on the table, after these actions."""
        record = json.dumps({"game": "quackville", "seats": [first, "Ben"], "actions": actions})
        self.machine.shell(f"echo {shlex.quote(record)} >/tmp/game.json")
        self.status()
        expect(self.machine.call("companion", "import", "/tmp/game.json"), "The game could not be imported.")
        self.prompt()

    def press(self, pin: int) -> None:
        """Returns once the table has moved on."""
        time.sleep(_UNHURRIED_SECONDS)
        before = self.status()
        self.machine.call("box.press", pin)
        wait_for(f"an answer to GPIO{pin} at {before['prompt']}", lambda: self.status() != before, _REACTION_SECONDS)

    def turn_to(self, wanted: Callable[[Json], object]) -> Json:
        """Turns knob 1 to the nearest choice that is wanted and enabled, and returns it."""
        while True:
            prompt = self.prompt()
            choices, cursor = prompt["choices"], prompt["cursor"]
            found = [index for index, choice in enumerate(choices) if choice["enabled"] and wanted(choice)]
            expect(found, f"The wanted choice is not in “{prompt['title']}”: {[it['label'] for it in choices]}")
            if cursor in found:
                return dict(choices[cursor])
            self._click(min(found, key=lambda index: abs(index - cursor)) > cursor, cursor)

    def _click(self, clockwise: bool, cursor: int) -> None:
        self.machine.call("box.click", *((KNOB_A, KNOB_B) if clockwise else (KNOB_B, KNOB_A)))
        wait_for("the cursor to follow the knob", lambda: self.prompt()["cursor"] != cursor, _REACTION_SECONDS)

    def choose(self, *labels: str) -> None:
        """Turns to the choice that starts with each label, and pushes."""
        for label in labels:
            self.turn_to(lambda choice, label=label: choice["label"].startswith(label))  # type: ignore[misc]
            self.press(PUSH)

    def buy(self) -> str:
        """Buys a card that the player can afford, and returns that action."""
        action = str(self.turn_to(lambda choice: (choice["action"] or "").startswith("buy "))["action"])
        self.press(PUSH)
        return action

    def move(self) -> None:
        """Makes whichever move is nearest, and waits for the next question."""
        before = self.actions()
        self.turn_to(lambda choice: choice["action"])
        self.press(PUSH)
        wait_for("the move", lambda: self.actions() != before, _REACTION_SECONDS)
        wait_for("the next question", lambda: any(choice["action"] for choice in self.prompt()["choices"]))

    def unit(self, name: str, property: str) -> str:
        return self.machine.shell(f"systemctl show --value -p {property} companion-{name}")

    def wait_for_board(self) -> None:
        """Until the TV shows a picture: the console has only a few colours."""
        wait_for("the board on the TV", lambda: self.machine.screen().getcolors(64) is None)

    def photograph(self, name: str) -> None:
        time.sleep(_DRAWING_SECONDS)
        self.machine.screen().save(self.pictures / f"{name}-tv.png")
        self.machine.oled().resize((512, 256)).save(self.pictures / f"{name}-oled.png")
