"""The Pico's hardware, for MicroPython's Unix port. The test sets pins and the time, and is told what comes out."""

import os

import micropython

_orders = open(int(os.getenv("PICO_ORDERS")), "rb")  # noqa: SIM115
_reports = open(int(os.getenv("PICO_REPORTS")), "wb")  # noqa: SIM115
state = {"now": 0, "oled": 0x3C}
_levels = {}
_interrupts = {}


def unique_id():
    return bytes.fromhex(os.getenv("PICO_ID"))


def await_order():
    """An order is `name=number` words, which are carried out in turn."""
    _reports.write(b"idle\n")
    order = _orders.readline().decode()
    if not order or order == "interrupt\n":
        raise KeyboardInterrupt
    for word in order.split():
        name, value = word.split("=")
        if name in state:
            state[name] = int(value)
            continue
        _levels[int(name)] = int(value)
        if handler := _interrupts.get(int(name)):
            micropython.heap_lock()  # as in a hard interrupt
            handler(None)
            micropython.heap_unlock()


class Pin:
    IN, OUT, PULL_UP, PULL_DOWN, IRQ_RISING, IRQ_FALLING = 0, 1, 1, 2, 8, 4

    def __init__(self, number, mode=None, pull=None):
        self.number = number
        _levels[number] = int(pull == Pin.PULL_UP and str(number) not in os.getenv("PICO_LOW", "").split())

    def value(self, level=None):
        if level is not None:
            _reports.write(f"pin {self.number} {int(level)}\n".encode())
        return _levels[self.number]

    def irq(self, handler, trigger, hard):
        assert hard
        assert trigger == Pin.IRQ_RISING | Pin.IRQ_FALLING
        _interrupts[self.number] = handler


class I2C:
    def __init__(self, bus, sda, scl, freq):
        assert (sda.number % 4, scl.number % 4) == (2 * bus, 2 * bus + 1), "the RP2040 has no such I2C pins"

    def writeto(self, address, content):
        if address != state["oled"]:
            raise OSError(5)
        _reports.write(f"i2c {bytes(content).hex()}\n".encode())
