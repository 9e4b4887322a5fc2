"""Plain words on the TV, before there is a board. They have a console of their own, where the system prints nothing."""

import os
import textwrap
from contextlib import suppress

from companion.kiosk.keeper.host import Host, Trouble

CONSOLE = 7
_FONT = "Lat15-TerminusBold32x16"
_POND = "\033]P0123c4a\033]P7fff8e7\033]P3ffd24a"  # the palette's background, text and yellow
_CLEAR = "\033[?25l\033[2J"
_YELLOW, _PLAIN = "\033[33m", "\033[37m"
_WIDTH = 56


def say(host: Host, title: str, words: str) -> None:
    """The install goes on whether or not there is a screen."""
    device = f"/dev/tty{CONSOLE}"
    for command in (("chvt", str(CONSOLE)), ("setfont", "-C", device, _FONT)):
        with suppress(Trouble):
            host.call("timeout", "10", *command)
    with suppress(OSError), open(os.open(host.path(device), os.O_WRONLY | os.O_NOCTTY), "w", encoding="utf-8") as tty:
        tty.write(page(title, words, os.get_terminal_size(tty.fileno())))


def give_back(host: Host) -> None:
    with suppress(Trouble):
        host.call("timeout", "10", "chvt", "1")


def page(title: str, words: str, size: os.terminal_size) -> str:
    """In the middle, as a TV may cut off the edges."""
    width = min(_WIDTH, size.columns - 4)
    printable = "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in words)
    wrapper = textwrap.TextWrapper(width, break_on_hyphens=False)
    lines = [line for paragraph in printable.split("\n") for line in wrapper.wrap(paragraph) or [""]]
    lines = [f"{_YELLOW}{title}{_PLAIN}", "", *lines][: size.lines]
    top, left = (size.lines - len(lines)) // 2 + 1, (size.columns - width) // 2 + 1
    return _POND + _CLEAR + "".join(f"\033[{top + row};{left}H{line}" for row, line in enumerate(lines))
