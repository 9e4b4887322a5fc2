"""Keeps people apart on a screen that lacks their font, or the room for their whole name."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain, zip_longest

from companion.fonts.shaping import STAND_IN, drawable, letters


def stand_ins(animals: Mapping[str, str]) -> dict[str, str]:
    """From each name and its animal, what is said in place of those names that cannot be drawn."""
    found: dict[str, str] = {}
    for name, animal in animals.items():
        drawn = drawable(name)
        if drawn.count(STAND_IN) > name.count(STAND_IN):
            rest = drawn.replace(STAND_IN, "").strip(" -")
            said = first = f"{rest} {animal}".strip()
            number = 1
            while said in animals or said in found.values():
                number += 1
                said = f"{first} {number}"
            found[name] = said
    return found


def with_stand_ins(text: str, said: Mapping[str, str]) -> str:
    for name in sorted(said, key=len, reverse=True):  # one name may be part of another
        text = text.replace(name, said[name])
    return text


def shorten(name: str, others: Iterable[str], fits: Callable[[str], bool]) -> str:
    """As much of the name as fits, keeping the letters that tell it from the others: "Gra…ma" and "Gra…pa"."""
    if not name or fits(name):
        return name
    own = letters(name)
    forks = {0}
    for other in others:
        if other != name:
            pairs = enumerate(zip_longest(own, letters(other)[: len(own)]))
            fork = next((index for index, (mine, theirs) in pairs if mine != theirs), len(own) - 1)
            forks.add(fork + (own[fork] == " " and fork + 1 < len(own)))
    starts = sorted(forks)
    stretches = [range(start, end) for start, end in zip(starts, [*starts[1:], len(own)], strict=True)]
    wanted = [index for index in chain(*zip_longest(*stretches)) if index is not None]
    for count in range(len(own) - 1, 0, -1):
        beginning = "".join(own[:count]).rstrip() + "…"
        shortened = beginning if count > starts[-1] else _only(own, set(wanted[:count]))
        if fits(shortened):
            return shortened
        if count == len(starts) > 1 and fits(initials := "".join(own[start] for start in starts)):
            return initials
    return own[0] if fits(own[0]) else ""


def _only(own: list[str], kept: set[int]) -> str:
    """With an ellipsis for each gap between them."""
    return "".join(("…" if index and index - 1 not in kept else "") + own[index] for index in sorted(kept))
