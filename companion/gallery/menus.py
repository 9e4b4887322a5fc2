"""Finds every page by trying every choice, so that a new menu is in the gallery without being listed."""

import re
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing

from companion.core.panels import Chart, Reading
from companion.core.screen import Asking, Screen
from companion.gallery.shots import Shot, shot
from companion.rehearsal.rig import THINKING_SECONDS, Rig

_MOST_CHOICES = 20  # a longer list is of things of one kind, such as letters


def walk_menus(name: str, arrive: Callable[[], Rig], seen: set[Hashable]) -> Iterator[Shot]:
    """`arrive` sets up a new table at the first page. Each path gets its own, as a choice may change anything."""
    paths: deque[tuple[str, ...]] = deque([()])
    language = ""
    while paths:
        path = paths.popleft()
        with closing(arrive()) as rig:
            for key in path:
                rig.choose(key)
                rig.clock.advance(THINKING_SECONDS)
            screen = rig.tv()
            language = language or screen.preferences.language
            asking = screen.asking
            if not asking or asking.purpose != "menu" or screen.preferences.language != language:
                continue
            if path and _identity(screen, asking) in seen:
                continue
            seen.add(_identity(screen, asking))
            yield shot(rig, " ".join((name, *dict.fromkeys(path))))
            paths += [(*path, key) for key in _keys_to_try(asking)]


def _identity(screen: Screen, asking: Asking) -> Hashable:
    panel = asking.panel
    heading = panel.heading if isinstance(panel, Reading) else panel.title if isinstance(panel, Chart) else None
    game = screen.play.game if screen.play and asking.layout == "board" else ""
    return (
        screen.headline.id,
        asking.layout,
        type(panel).__name__,
        heading and heading.id,
        game,
        len(asking.prompt.choices) > 1,
    )


def _keys_to_try(asking: Asking) -> list[str]:
    """Of choices that differ only in a number, such as seats, the first and the last."""
    if asking.layout == "board":
        return [key for key in ("next", "better") if asking.prompt.path(key)]  # not each step through a game
    kinds: dict[str, list[str]] = {}
    for choice in asking.prompt.choices:
        if choice.enabled:
            kinds.setdefault(re.sub(r"\d+", "", choice.key), []).append(choice.key)
    keys = list(dict.fromkeys(key for same in kinds.values() for key in (same[0], same[-1])))
    return keys if len(keys) <= _MOST_CHOICES else [keys[0], *keys[-3:]]
