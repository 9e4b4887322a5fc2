"""What sets the ten levels apart: the mistakes that people make, in shrinking doses."""

from typing import NamedTuple


class Style(NamedTuple):
    rivalry: float  # how much a rival's flock counts against its own; below 0, it likes any ducks to be together
    whim: float  # the most that chance takes off a drop's value
    watchfulness: float  # the share of its turns in which it asks what the next crumb could do
    depth: int = 2  # how many drops it then looks at


STYLES = {
    1: Style(-2.1, 3.5, 0),
    2: Style(-1.15, 3.5, 0),
    3: Style(-0.55, 4.0, 0),
    4: Style(0, 4.0, 0.05),
    5: Style(0.45, 3.2, 0.3),
    6: Style(0.8, 2.2, 0.55),
    7: Style(0.9, 1.6, 0.8),
    8: Style(0.9, 1.3, 0.88, depth=3),
    9: Style(0.9, 0.7, 0.96, depth=3),
    10: Style(1, 0.01, 1, depth=12),  # as far as its time allows
}
