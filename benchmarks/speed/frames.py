"""The TV's frames at 1080p, as the display draws them, late in a game at a full table."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random

import msgspec
import pygame

from benchmarks.speed.lines import Line, by_p99, p99
from benchmarks.speed.records import full_table, played
from companion.core.screen import Screen
from companion.display.heap import give_back_large_blocks
from companion.display.pages.podium import PARTY_SECONDS
from companion.display.painter import Painter
from companion.games import GAMES
from companion.language import encoder, read_text
from companion.rehearsal.rig import Rig

SIZE = 1920, 1080
FRAME_SECONDS = 1 / 40
LAST_ACTIONS = 60
_LEAST_FRAMES = 100  # fewer have no 99th percentile
_LONGEST_SETTLING = PARTY_SECONDS + 1

Timed = list[tuple[float, Screen]]


def measure(folder: Path) -> Iterator[Line]:
    give_back_large_blocks()
    pygame.display.init()
    window, restless = pygame.display.set_mode(SIZE), 0
    for game in GAMES.values():
        screens = _late_game(game.id)
        frames, copies = _draw_all(Painter(window, GAMES, forgiving=False), screens)
        busiest = max((kind for kind in frames if len(frames[kind]) >= _LEAST_FRAMES), key=lambda k: p99(frames[k]))
        yield by_p99(f"1080p frame: {game.title}, its busiest animation ({busiest})", frames[busiest], copies, times=5)
        restless += _never_still(Painter(window, GAMES, forgiving=False), screens)
    yield Line("Prompts that go on being drawn while nothing moves", str(restless), "", "none", restless == 0)


def _late_game(game: str) -> Timed:
    """What the TV is sent, and when."""
    match, rng, screens = played(game, full_table(game)), Random(1), Timed()
    decoder = msgspec.json.Decoder(Screen, dec_hook=read_text)
    with closing(Rig(pace="relaxed")) as rig:
        rig.start(game, match.record.seats, actions=match.actions[:-LAST_ACTIONS])

        def keep() -> None:
            screen = decoder.decode(encoder("en").encode(rig.tv()))
            if not screens or screen != screens[-1][1]:
                screens.append((rig.clock.time(), screen))

        rig.controller.subscribe(keep)
        while rig.wait_for_prompt() and not rig.match.over and len(rig.match.actions) < len(match.actions):
            key = rig.wanted_key(rng)
            rig.clock.advance(0.5)
            rig.point_at(key)
            rig.clock.advance(0.5)
            rig.press("push")
    return screens


def _draw_all(painter: Painter, screens: Timed) -> tuple[dict[str, list[float]], list[float]]:
    """The seconds of each frame by the event that it shows, and of a copy after every fourth frame."""
    frames: dict[str, list[float]] = defaultdict(list)
    copies: list[float] = []
    source, target = painter.surface.copy(), painter.surface.copy()
    painter.show(screens[0][1], -_LONGEST_SETTLING)
    painter.draw(0)
    for (now, screen), (until, _) in pairwise(screens):
        painter.show(screen, now)
        beat, moving = screen.play and screen.play.beat, True
        while moving and now < until:
            started = time.perf_counter()
            moving = painter.draw(now)
            drawn = time.perf_counter()
            if beat:
                frames[beat.event.kind].append(drawn - started)
            if round(now / FRAME_SECONDS) % 4 == 0:
                target.blit(source)
                copies.append(time.perf_counter() - drawn)
            now += FRAME_SECONDS
    return frames, copies


def _never_still(painter: Painter, screens: Timed) -> int:
    restless = 0
    for now, screen in [(now, screen) for now, screen in screens if screen.asking][::10]:
        painter.show(screen, now)
        restless += painter.draw(now + _LONGEST_SETTLING)
    return restless
