"""The bytes on the OLED's bus, addresses and commands included."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import mean

from luma.oled.device import ssd1306
from PIL import Image

from benchmarks.speed.lines import Line
from benchmarks.speed.records import positions
from companion.games import TABLE_GAMES
from companion.rehearsal.rig import Rig
from tests.support.box import MockBox, OledChip

POSITIONS = 20  # of each game
_UNTIL_SCROLLING_RESTS = 300


def measure(folder: Path) -> Iterator[Line]:
    full = _full_frame()
    with closing(Rig()) as rig, MockBox(rig) as box:
        steps = _once_round(box)
        rig.press("menu")
        yield _line("the lobby and the menu", steps + _once_round(box), full)
        for game in TABLE_GAMES.values():
            steps = []
            for record in positions(game.id, POSITIONS):
                rig.start_record(record)
                if rig.wait_for_prompt().purpose == "cover":
                    rig.press("push")
                steps += _once_round(box)
            yield _line(str(game.title), steps, full)
        needless = _with_no_change(box)
        yield Line("Bus bytes when nothing changed", str(needless), "", "none", needless == 0)


def _line(where: str, steps: list[int], full: int) -> Line:
    measured = f"mean {mean(steps):.0f}, {mean(steps) / full:.2f}× (n={len(steps)})"
    return Line(f"Bus bytes for a cursor step: {where}", measured, str(full), "0.5×", mean(steps) <= full / 2)


def _full_frame() -> int:
    chip = OledChip()
    oled = ssd1306(chip.bus())
    before = chip.bytes_sent
    oled.display(Image.new("1", oled.size, 1))
    return int(chip.bytes_sent - before)


def _once_round(box: MockBox) -> list[int]:
    steps = []
    for _ in range(len(box.keys())):
        box.wait(0.2)
        box.settle()
        before = box.chip.bytes_sent
        box.turn(1)
        box.settle()
        steps.append(box.chip.bytes_sent - before)
    return steps


def _with_no_change(box: MockBox) -> int:
    """The table looks at everything again, once a second for a minute."""
    box.wait(_UNTIL_SCROLLING_RESTS)
    box.settle()
    before = box.chip.bytes_sent
    for _ in range(60):
        box.table.run(lambda: None)
        box.wait(1)
        box.settle()
    return int(box.chip.bytes_sent - before)
