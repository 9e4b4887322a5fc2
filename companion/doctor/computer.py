"""The checks for any computer: picture, sound, fonts, games, disk and journal."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from ctypes.util import find_library
from pathlib import Path

from companion.core.errors import Mistake
from companion.display.audio import piper
from companion.display.audio.cards import choose_card, sound_cards
from companion.doctor.finding import Finding, read
from companion.fonts.files import DEBIAN_PACKAGES, font_for
from companion.kiosk.plan import VIDEO_PACKAGES
from companion.storage import Journal

_LOW_MEGABYTES = 100
_SCRIPTS = {"Chinese": "小", "Japanese": "あ", "Korean": "한", "Arabic": "ف", "Hebrew": "נ", "Indic scripts": "அ"}


def video(root: Path, library: Callable[[str], str | None] = find_library) -> Finding:
    if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY"):
        return Finding("video", "ok", "There is a desktop, so the board opens in a window.")
    if not list(root.glob("dev/dri/card*")):
        mend = "On a Pi, put dtoverlay=vc4-kms-v3d in /boot/firmware/config.txt. The OLED and phones need no TV."
        return Finding("video", "note", "There is no desktop and no KMS video driver.", mend)
    if missing := [name for name in ("drm", "gbm", "EGL", "GLESv2") if not library(name)]:
        mend = f"Run: sudo apt install {' '.join(VIDEO_PACKAGES)}"
        return Finding("video", "fault", f"KMSDRM lacks the libraries {', '.join(missing)}.", mend)
    if not any(read(path).strip() == b"connected" for path in root.glob("sys/class/drm/card*-*/status")):
        return Finding(
            "video", "note", "KMSDRM is ready, but no TV is connected.", "Switch the TV on, and check its lead."
        )
    offers = (read(path).split() for path in root.glob("sys/class/drm/card*-*/modes"))
    if any(b"3840x2160" in modes and b"1920x1080" not in modes for modes in offers):
        found = "The TV offers 4K but not 1080p, so it may run at only 30 Hz."
        return Finding("video", "note", found, "Try another of its HDMI sockets, with no adapter between.")
    return Finding("video", "ok", "KMSDRM is ready, and a TV is connected.")


def sound(root: Path, setting: str | None) -> Finding:
    card = choose_card(setting, root)
    if card is None:
        return Finding("sound", "note", "There is no sound device, so the TV is silent.", "Connect a TV with speakers.")
    cards = ", ".join(sound_cards(root).values())
    if setting is not None and card.reason != "setting":
        mend = f"In config.yaml, under tv, set sound_card to none or to one of: {cards}"
        return Finding("sound", "fault", f"There is no card {setting}, so it plays on {card.id}.", mend)
    if card.reason == "default" and "vc4hdmi" in cards:
        return Finding("sound", "note", f"No TV is connected, so it plays on {card.id}.", "Switch the TV on.")
    why = {"setting": "as config.yaml says", "tv": "the socket that has the TV", "default": "the system's choice"}
    return Finding("sound", "ok", f"It plays on {card.id}, {why[card.reason]}.")


def voice(home: Path = piper.HOME) -> Finding:
    if not shutil.which("espeak-ng"):
        return Finding("voice", "note", "There is no voice to read aloud.", "Run: sudo apt install espeak-ng")
    models = piper.installed_voices(home).values()
    if mute := [model.stem for model in models if not _succeeds(piper.trial(model, home))]:
        found = f"Piper cannot speak with {', '.join(mute)}, so eSpeak NG does. Its download may have been cut."
        return Finding("voice", "note", found, "Run: ./install --voice")
    kinder = ", ".join(model.stem for model in models)
    return Finding("voice", "ok", f"Piper with {kinder}, and else eSpeak NG." if kinder else "eSpeak NG.")


def _succeeds(command: tuple[str, ...]) -> bool:
    with suppress(OSError, subprocess.TimeoutExpired):
        return subprocess.run(command, capture_output=True, timeout=120, check=False).returncode == 0
    return False


def fonts(find: Callable[[str], object] = font_for) -> Finding:
    if missing := [script for script, letter in _SCRIPTS.items() if find(letter) is None]:
        found = f"Names in {', '.join(missing)} are shown as the person's animal."
        return Finding("fonts", "note", found, f"Run: sudo apt install {' '.join(DEBIAN_PACKAGES)}")
    return Finding("fonts", "ok", "Names in other scripts are drawn as they are spelled.")


def games(broken: Iterable[tuple[str, str]]) -> list[Finding]:
    return [Finding("game", "fault", f"{name} is left out: {why}", "Upgrade or remove it.") for name, why in broken]


def disk(data: Path) -> Finding:
    folder = next(path for path in (data, *data.parents) if path.exists())
    megabytes = shutil.disk_usage(folder).free // 1_000_000
    if os.statvfs(folder).f_flag & os.ST_RDONLY:
        return Finding(
            "disk", "fault", f"{folder} is read-only.", "Reboot. If it stays so, copy the SD card to a new one."
        )
    if not os.access(folder, os.W_OK):
        return Finding("disk", "fault", f"You may not write to {folder}.", "After installing, log out and in again.")
    if megabytes < _LOW_MEGABYTES:
        return Finding("disk", "fault", f"Only {megabytes} MB are free.", "Make room, starting with: sudo apt clean")
    return Finding("disk", "ok", f"{megabytes:,} MB are free for {data}.")


def journal(data: Path) -> Finding:
    try:
        with closing(Journal(data, read_only=True)) as saved:
            problems = saved.problems()
    except Mistake as mistake:
        problems = [str(mistake)]
    if problems:
        return Finding("journal", "fault", problems[0], "See docs/saves.md. Nothing is deleted by starting the table.")
    return Finding("journal", "ok", "The saved games are sound.")
