"""An SVG file as a group, which can go inside another drawing. pygame cannot draw one file inside another."""

import re
from typing import NamedTuple

_FILE = re.compile(r'<svg([^>]*)\sviewBox="([^"]+)"([^>]*)>(.*)</svg>', re.DOTALL)


class Group(NamedTuple):
    elements: str
    view: tuple[float, float, float, float]

    def fitted(self, side: float) -> str:
        """In the middle of a square that starts at (0, 0)."""
        x, y, width, height = self.view
        scale = side / max(width, height)
        place = (
            f"translate({side / 2:g} {side / 2:g}) scale({scale:g}) translate({-x - width / 2:g} {-y - height / 2:g})"
        )
        return f'<g transform="{place}" stroke="none" stroke-width="1">{self.elements}</g>'


def as_group(drawing: str) -> Group | None:
    """None for a file that has no `viewBox`."""
    if not (found := _FILE.search(drawing)):
        return None
    before, view, after, elements = found.groups()
    x, y, width, height = map(float, view.replace(",", " ").split())
    return Group(f"<g{before}{after}>{elements}</g>", (x, y, width, height))
