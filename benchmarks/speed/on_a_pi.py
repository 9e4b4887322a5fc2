"""`companion` itself, with stand-ins for the Pi's I2C bus and its 1080p TV. It prints a line when a prompt shows.

python -m benchmarks.speed.on_a_pi run|display [OPTION...]
"""

import os
import sys
from pathlib import Path
from typing import Any

from companion.cli import main

_SWITCH_ON = 0xAF  # the driver sends it after the first picture


class _Bus:
    def write_i2c_block_data(self, address: int, control: int, content: list[int]) -> None:
        if content == [_SWITCH_ON]:
            print("shown", flush=True)

    def i2c_rdwr(self, message: object) -> None:
        pass

    def close(self) -> None:
        pass


def _fit_box(model_file: Path) -> None:
    import smbus2

    from companion.devices import board

    os.environ["GPIOZERO_PIN_FACTORY"] = "mock"
    model_file.write_text("Raspberry Pi")
    board.MODEL_FILE = model_file
    vars(smbus2)["SMBus"] = lambda port: _Bus()


def _fit_tv() -> None:
    import pygame

    from companion.display.stage import Stage

    set_mode, draw = pygame.display.set_mode, Stage.draw

    def draw_and_tell(stage: Any, *arguments: Any) -> Any:
        changed = draw(stage, *arguments)
        if stage.painter.screen.asking and stage.painter.frames.whole:
            print("shown", flush=True)
            setattr(Stage, "draw", draw)  # noqa: B010
        return changed

    pygame.display.set_mode = lambda *_: set_mode((1920, 1080))  # type: ignore[assignment]
    setattr(Stage, "draw", draw_and_tell)  # noqa: B010


if __name__ == "__main__":
    if sys.argv[1] == "run":
        _fit_box(Path(sys.argv[sys.argv.index("--data") + 1]) / "model")
    else:
        _fit_tv()
    sys.exit(main(sys.argv[1:]))
