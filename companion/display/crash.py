"""When the display fails: its cause on the TV, and the way to a login. None of our drawing code is used here."""

import os
import time
import traceback
from contextlib import suppress
from typing import Any

SHOWN_SECONDS = 20
LOGIN_WANTED = 75  # the exit status at which the display's unit puts a login prompt on the TV


def asks_for_login(event: Any) -> bool:
    """Whether this pygame event is Ctrl+Alt with one of F1 to F6, which the console no longer hears itself."""
    import pygame

    if event.type != pygame.KEYDOWN or not pygame.K_F1 <= event.key <= pygame.K_F6:
        return False
    return bool(event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_ALT)


def crash_report(error: BaseException) -> str:
    cause = "".join(traceback.format_exception_only(error)).strip()
    place = traceback.extract_tb(error.__traceback__)[-1:]
    where = "".join(f"\nin {frame.filename}, line {frame.lineno}" for frame in place)
    return (
        f"The board could not be shown.\n\n{cause[:400]}{where}\n\n"
        "It will be tried again. The game is kept, and goes on at the box and on phones.\n"
        "To find the cause, press Ctrl+Alt+F2, log in, and run: companion doctor"
    )


def show_crash(error: BaseException, rotate: int = 0) -> None:
    """Writes to the text console, which the TV shows while SDL does not have it, and then in large type if it can."""
    report = crash_report(error)
    with suppress(OSError):
        if os.ttyname(0).startswith("/dev/tty"):
            os.write(0, f"\033[2J\033[H\n{report}\n".encode())
    with suppress(Exception):  # SDL itself may be what failed
        _draw(report, rotate)


def _draw(report: str, rotate: int) -> None:
    import pygame

    pygame.display.init()
    try:
        pygame.font.init()
        screen = pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        pygame.mouse.set_visible(False)
        width = screen.height if rotate % 180 else screen.width
        words = pygame.Font(None, width // 32).render(report.replace("\0", ""), True, "white", None, width * 4 // 5)
        words = pygame.transform.rotate(words, -rotate)
        screen.fill("#123c4a")
        screen.blit(words, words.get_rect(center=screen.get_rect().center))
        pygame.display.flip()
        end = time.monotonic() + SHOWN_SECONDS
        while time.monotonic() < end:
            if asks_for_login(pygame.event.wait(500)):
                raise SystemExit(LOGIN_WANTED)
    finally:
        pygame.display.quit()
