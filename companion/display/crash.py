"""Shows on the TV why the display failed. It uses none of our drawing code, as that may be what failed."""

import os
import time
import traceback
from contextlib import suppress

SHOWN_SECONDS = 20


def crash_report(error: BaseException) -> str:
    cause = "".join(traceback.format_exception_only(error)).strip()
    place = traceback.extract_tb(error.__traceback__)[-1:]
    where = "".join(f"\nin {frame.filename}, line {frame.lineno}" for frame in place)
    return (
        f"The board could not be shown.\n\n{cause[:400]}{where}\n\n"
        "It will be tried again. The game is kept, and goes on at the box and on phones.\n"
        "To find the cause, run: companion doctor"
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
        time.sleep(SHOWN_SECONDS)
    finally:
        pygame.display.quit()
