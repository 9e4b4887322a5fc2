"""Opens the window or takes the whole TV, and says when there is no screen."""

import ctypes
import os
import warnings
from pathlib import Path

import pygame
from pygame import Rect, Surface

from companion.display.kit.canvas import UNITS
from companion.display.stage import BOX_SHARE, drawing_size
from companion.paths import picture_file

CONNECTORS = Path("/sys/class/drm")
_SMALLEST = 640, 400
_FULL_HD = 1920, 1080
_HERTZ = 60


class NoScreen(Exception):
    pass


class Window:
    """The open window. What is drawn on `picture` is shown turned clockwise by `rotate` degrees."""

    def __init__(self, surface: Surface, rotate: int = 0) -> None:
        self._surface, self.rotate = surface, rotate
        self.picture = Surface(_turned(surface.size, rotate), 0, 32) if rotate else surface

    def present(self, changed: list[Rect]) -> None:
        """Sends only these parts of the picture to the screen."""
        if self.rotate:
            parts = [part for rect in changed if (part := rect.clip(self.picture.get_rect()))]
            changed = [self._copy_turned(part) for part in parts]
        if changed:
            pygame.display.update(changed)

    def in_picture(self, pixel: tuple[int, int]) -> tuple[int, int]:
        """The place in the picture of a pixel of the window."""
        return _turn(Rect(pixel, (1, 1)), self._surface.size, -self.rotate % 360).topleft

    def _copy_turned(self, part: Rect) -> Rect:
        turned = pygame.transform.rotate(self.picture.subsurface(part), -self.rotate)
        return self._surface.blit(turned, _turn(part, self.picture.size, self.rotate))


def _turned(size: tuple[int, int], degrees: int) -> tuple[int, int]:
    return (size[1], size[0]) if degrees % 180 else size


def _turn(rect: Rect, whole: tuple[int, int], degrees: int) -> Rect:
    """Where a part of a picture lies once the picture is turned clockwise."""
    for _ in range(degrees // 90):
        rect, whole = Rect(whole[1] - rect.bottom, rect.left, rect.height, rect.width), _turned(whole, 90)
    return rect


def uses_console() -> bool:
    """With no desktop, SDL draws straight to the graphics card."""
    driver = os.environ.get("SDL_VIDEODRIVER", "").lower()
    desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return driver == "kmsdrm" or (not driver and not desktop and os.uname().sysname == "Linux")


def cables(connectors: Path) -> dict[str, bool]:
    """Each video socket, and whether a screen is on it."""
    found = {}
    for status in connectors.glob("card*-*/status"):
        try:
            found[status.parent.name] = status.read_text().strip() == "connected"
        except OSError:
            continue
    return found


def _start_video() -> None:
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    pygame.display.init()


def open_window(kiosk: bool, box: bool, rotate: int = 0) -> Window:
    """Only a whole screen is turned, as a desktop turns its own windows."""
    os.environ.setdefault("SDL_RENDER_VSYNC", "1")  # or KMSDRM flips in mid-frame, and the picture tears
    os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
    if kiosk and uses_console():
        os.environ["SDL_VIDEODRIVER"] = "kmsdrm"
    try:
        _start_video()
        driver = pygame.display.get_driver().lower()
        # Finding no screen, SDL quietly picks one of these, and everything seems to work.
        if driver in ("offscreen", "dummy", "evdev") and driver != os.environ.get("SDL_VIDEODRIVER", "").lower():
            raise pygame.error("no desktop and no TV was found")
        if driver == "x11":
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # OpenGL would only copy our pixels once more
        pygame.display.set_caption("Tabletop Companion")
        pygame.display.set_icon(pygame.image.load_sized_svg(picture_file("logo", {}), (64, 64)))
        if kiosk or driver == "kmsdrm":
            return Window(_fill_screen(rotate, sets_modes=driver == "kmsdrm"), rotate)
        return Window(_open_on_desktop(box))
    except pygame.error as error:
        pygame.display.quit()
        raise NoScreen(f"There is no screen to draw on: {error}.") from None


def open_blind() -> None:
    """With no TV, keyboards and gamepads are still heard, so that a press can wake one that looks unplugged."""
    wanted = os.environ.get("SDL_VIDEODRIVER", "")
    os.environ["SDL_VIDEODRIVER"] = "evdev" if uses_console() else wanted
    try:
        _start_video()
    finally:
        os.environ["SDL_VIDEODRIVER"] = wanted


def _fill_screen(rotate: int, sets_modes: bool) -> Surface:
    """A larger TV is asked for 1080p, and enlarges that itself. Where it cannot, the graphics card does."""
    desktop = pygame.display.get_desktop_sizes()[0]
    size = _turned(drawing_size(_turned(desktop, rotate)), rotate)
    like_a_tv = abs(size[0] / size[1] - 16 / 9) < 0.15
    if size == desktop:
        surface = pygame.display.set_mode(size, pygame.FULLSCREEN)
    elif sets_modes and like_a_tv and _FULL_HD in pygame.display.list_modes():
        surface = pygame.display.set_mode(_FULL_HD, pygame.FULLSCREEN)
        _ask_for_mode(_DisplayMode(w=_FULL_HD[0], h=_FULL_HD[1], refresh_rate=_HERTZ))
    else:
        surface = pygame.display.set_mode(size, pygame.FULLSCREEN | pygame.SCALED)
    pygame.mouse.set_visible(False)  # until it is moved
    return surface


class _DisplayMode(ctypes.Structure):
    _fields_ = (*((name, ctypes.c_int) for name in ("format", "w", "h", "refresh_rate")), ("data", ctypes.c_void_p))


def _ask_for_mode(mode: _DisplayMode) -> None:
    """SDL keeps the rate that the TV started at, which for 4K on a Pi 4 is 30 Hz, and pygame cannot name another."""
    sdl = ctypes.CDLL(pygame.display.__file__)  # which leads to the very SDL that pygame has loaded
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        window = sdl.SDL_GetWindowFromID(pygame.Window.from_display_module().id)
    sdl.SDL_SetWindowDisplayMode(ctypes.c_void_p(window), ctypes.byref(mode))
    pygame.display.flip()  # KMSDRM changes mode at the next flip, and loses that frame


def _open_on_desktop(box: bool) -> Surface:
    desktop = pygame.display.get_desktop_sizes()[0]
    width, height = UNITS[0], UNITS[1] / (1 - BOX_SHARE * box)
    scale = min(1, 0.9 * desktop[0] / width, 0.86 * desktop[1] / height)
    size = max(round(width * scale), _SMALLEST[0]), max(round(height * scale), _SMALLEST[1])
    pygame.display.set_allow_screensaver(True)
    return pygame.display.set_mode(size, pygame.RESIZABLE)
