"""A 128×64 OLED on I2C, in the page mode that the SSD1306, SSD1309, SSD1315 and SH1106 share."""

import framebuf
from machine import I2C, Pin

WIDTH = 128
PAGES = 8
ADDRESSES = (0x3C, 0x3D)

_COMMAND, _DATA = b"\x00", b"\x40"
# Off, clock, 64 rows, no offset, first line, row wiring, precharge, common voltage, show memory, not inverted.
_SET_UP = b"\xae\xd5\x80\xa8\x3f\xd3\x00\x40\xda\x12\xd9\xf1\xdb\x30\xa4\xa6"
# The charge pump and page mode, as far as each chip has them.
_CHIPS = {"ssd1306": b"\x8d\x14\x20\x02", "ssd1309": b"\x20\x02", "sh1106": b"\xad\x8b"}
_CHIPS["ssd1315"] = _CHIPS["ssd1306"]
_UPRIGHT, _UPSIDE_DOWN = b"\xa1\xc8", b"\xa0\xc0"
_ON, _BRIGHT, _DIM = b"\xaf", b"\x81\xcf", b"\x81\x01"


class Oled:
    def __init__(self, sda, scl, chip, upside_down):
        self.memory = bytearray(WIDTH * PAGES)
        self._i2c = I2C(sda // 2 % 2, sda=Pin(sda), scl=Pin(scl), freq=400_000)
        self._set_up = _SET_UP + _CHIPS[chip] + (_UPSIDE_DOWN if upside_down else _UPRIGHT)
        self._margin = 2 if chip == "sh1106" else 0
        self._address = None
        self._sent = [None] * PAGES

    def write(self, *lines):
        """Replaces the picture with a few lines of at most 16 letters."""
        canvas = framebuf.FrameBuffer(self.memory, WIDTH, PAGES * 8, framebuf.MONO_VLSB)
        canvas.fill(0)
        top = (PAGES * 8 - len(lines) * 12 + 4) // 2
        for index, line in enumerate(lines):
            canvas.text(line, (WIDTH - len(line) * 8) // 2, top + index * 12, 1)

    def show(self, dim=False):
        """Sends the pages that changed. False if the OLED does not answer; the next call sets it up again."""
        try:
            starting = self._address is None
            if starting:
                self._start()
            self._send(_COMMAND, _DIM if dim else _BRIGHT)
            for page in range(PAGES):
                content = self.memory[page * WIDTH : (page + 1) * WIDTH]
                if content != self._sent[page]:
                    self._send(_COMMAND, bytes((0xB0 + page, self._margin, 0x10)))
                    self._send(_DATA, content)
                    self._sent[page] = content
            if starting:
                self._send(_COMMAND, _ON)
        except OSError:
            self._address = None
            return False
        return True

    def _start(self):
        self._sent = [None] * PAGES
        for address in ADDRESSES:
            self._address = address
            try:
                self._send(_COMMAND, self._set_up)
                return
            except OSError:
                if address == ADDRESSES[-1]:
                    raise

    def _send(self, kind, content):
        self._i2c.writeto(self._address, kind + content)
