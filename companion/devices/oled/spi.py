"""An OLED's SPI wires, through gpiozero. luma's own interface needs RPi.GPIO, which does not run on a Pi 5."""

import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import Any

from gpiozero import OutputDevice
from gpiozero.exc import SPIFixedRate

from companion.config.model import Oled

_HERTZ = 4_000_000  # the SH1106's limit
_RESET_SECONDS = 0.001


class SpiBus:
    """Raises OSError. While the Pi's SPI is switched off, gpiozero works the same pins itself, slowly."""

    def __init__(self, config: Oled, factory: Any) -> None:
        self._opened = ExitStack()
        try:
            self._spi = self._opened.enter_context(factory.spi(port=0, device=config.chip_select))
            with suppress(SPIFixedRate):
                self._spi.rate = _HERTZ
            self._is_data = self._opened.enter_context(OutputDevice(config.dc, pin_factory=factory))
            if config.reset is not None:
                running = self._opened.enter_context(OutputDevice(config.reset, pin_factory=factory))
                time.sleep(_RESET_SECONDS)
                running.on()
                time.sleep(_RESET_SECONDS)
        except Exception as error:  # each pin library has errors of its own
            self.cleanup()
            raise OSError(str(error)) from error

    def command(self, *command: int) -> None:
        self._write(command, is_data=False)

    def data(self, data: Sequence[int]) -> None:
        self._write(data, is_data=True)

    def cleanup(self) -> None:
        self._opened.close()

    def _write(self, content: Sequence[int], is_data: bool) -> None:
        try:
            self._is_data.value = is_data
            self._spi.write(list(content))
        except Exception as error:
            raise OSError(str(error)) from error
