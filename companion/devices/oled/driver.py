"""Sends pictures to the OLED's chip through luma, and only the parts that changed."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Protocol

from luma.core.error import DevicePermissionError
from luma.core.error import Error as LumaError

from companion.config.model import Chip, Oled
from companion.core.errors import Mistake
from companion.core.text import Text, msg
from companion.devices.oled import WIDTH
from companion.devices.oled.memory import changes, to_memory

_CONTRAST, _OFF, _ON = 0x81, 0xAE, 0xAF
_PAGE, _HIGH_COLUMN = 0xB0, 0x10
_PAGE_MODE = 0x20, 0x02  # the SH1106's only mode, and on the others the one with the shortest addresses
_DIM = 1
_SH1106_MARGIN = 2  # its memory is 132 columns wide, with the glass in the middle


class Bus(Protocol):
    """luma's serial interface."""

    def command(self, *command: int) -> None: ...

    def data(self, data: Sequence[int]) -> None: ...

    def cleanup(self) -> None: ...


class _Notes:
    """A bus that only notes its commands."""

    def __init__(self) -> None:
        self.commands: list[tuple[int, ...]] = []

    def command(self, *command: int) -> None:
        self.commands.append(command)

    def cleanup(self) -> None:
        pass


@cache
def _set_up(chip: Chip) -> tuple[tuple[int, ...], ...]:
    """What luma sends to start a chip, short of clearing it and switching it on.

    It is kept and sent again, because every luma device stays in memory for an exit hook that blanks its OLED.
    """
    from luma.oled import device  # slow, so it waits for the OLED's own thread

    name = "ssd1306" if chip == "ssd1315" else chip  # they start alike
    unlit = type(name, (getattr(device, name),), {"clear": lambda _: None, "show": lambda _: None})
    notes = _Notes()
    unlit(notes)
    if chip != "sh1106":
        notes.command(*_PAGE_MODE)
    return tuple(notes.commands)


class Driver:
    """Its calls wait for the bus. After a failure, the next `show` sets the chip up afresh."""

    def __init__(self, config: Oled, bus: Bus | None = None, pin_factory: Any = None) -> None:
        self._config = config
        self._pin_factory = pin_factory
        self._given_bus = bus
        self._bus: Bus | None = None
        self._memory: bytes | None = None
        self._dim = False

    def show(self, bitmap: bytes, dim: bool = False) -> None:
        """Raises Mistake, which says what to check."""
        try:
            # A chip that lost power while nothing was sent gives no error. Waking the table mends that too.
            waking = self._dim and not dim
            bus = self._start() if self._bus is None or waking else self._bus
            if dim != self._dim:
                bus.command(_CONTRAST, _DIM)
                self._dim = dim
            memory = to_memory(bitmap, self._config.upside_down)
            last_page = None
            for offset, run in changes(self._memory, memory):
                page, *column = self._address(offset)
                bus.command(*(column if page == last_page else (page, *column)))
                bus.data(run)
                last_page = page
            if self._memory is None:
                bus.command(_ON)
            self._memory = memory
        except (LumaError, OSError) as error:  # luma raises its own on commands, and OSError on data
            fault = self._explain(error)
            self._release()
            raise Mistake(fault) from error

    def close(self, keep_picture: bool = False) -> None:
        if self._bus and not keep_picture:
            with suppress(LumaError, OSError):
                self._bus.command(_OFF)
        self._release()

    def _start(self) -> Bus:
        bus = self._bus = self._bus or self._given_bus or self._open_bus()
        for command in _set_up(self._config.chip):
            bus.command(*command)
        self._memory, self._dim = None, False
        return bus

    def _open_bus(self) -> Bus:
        if self._config.interface == "spi":
            from companion.devices.oled.spi import SpiBus

            return SpiBus(self._config, self._pin_factory)
        from luma.core.interface.serial import i2c

        bus: Bus = i2c(port=self._config.bus, address=self._config.address)
        return bus

    def _release(self) -> None:
        bus, self._bus = self._bus, None
        if bus:
            with suppress(OSError):
                bus.cleanup()

    def _address(self, offset: int) -> tuple[int, int, int]:
        page, column = divmod(offset, WIDTH)
        high, low = divmod(column + (_SH1106_MARGIN if self._config.chip == "sh1106" else 0), 16)
        return _PAGE + page, low, _HIGH_COLUMN + high

    def _explain(self, error: Exception) -> Text:
        if self._config.interface == "spi":
            return msg("The pins of the OLED cannot be used. Run companion doctor.")
        if isinstance(error, DevicePermissionError):
            return msg("The OLED may not be used: this user is not in the group i2c.")
        if self._bus is None:
            return msg("The OLED was not found: I2C bus {bus} is switched off.", bus=self._config.bus)
        return msg("The OLED does not answer. Check its wires.")
