"""Bodies: cut-out puppets, put together from a face, the parts in parts.toml and a pose in poses.toml.

A body faces right, in a square of 200 with its feet at (100, 194).
"""

import re
from collections import ChainMap
from functools import cache
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from companion.art.groups import as_group
from companion.art.moods import INK, in_mood
from companion.core.game import Games
from companion.paths import picture_file

Pose = Literal[
    "stand", "wait", "wave", "walk_1", "walk_2", "carry_1", "carry_2", "shake", "throw", "cheer", "sulk", "sleep"
]
T = TypeVar("T")

_ART = Path(__file__).parent
_NAME = re.compile(r"body/(\w+)-(\w+)-([0-9a-f]{6})(?:-((?:\w+--)?[\w-]+))?", re.ASCII)
_BUST = re.compile(r'^<g data-only="bust">.*\n', re.MULTILINE)
_HATS = "sticker_crown", "sticker_mortarboard", "sticker_party_hat", "sticker_top_hat", "sticker_wizard_hat"


class _Kind(Struct, forbid_unknown_fields=True):
    parts: dict[str, str] = {}
    like: str = ""  # the kind whose parts it has where it has none of its own
    chin: float = 118  # on the face, as are `crown` and `temple`
    crown: float = 26  # where a hat sits
    temple: tuple[float, float] = 96, 36  # where any other sticker does
    head_scale: float = 0.86


class _Joints(Struct, forbid_unknown_fields=True):
    """Angles are clockwise, in degrees. Of two limbs, the one behind comes first."""

    arms: tuple[float, float]
    legs: tuple[float, float] = 0, 0
    splayed: bool = False  # the feet point apart
    lean: float = 0
    nod: float = 0
    slump: float = 0  # of the head, into the shoulders
    rise: float = 0
    tail: float = 0
    mood: str = ""
    extra: str = ""


def body_name(face: str, pose: Pose, colour: str, sticker: str = "") -> str:
    """The picture of "frog" or "robot_3" in a jumper of this colour."""
    return "body/" + "-".join(filter(None, (face, pose, colour.removeprefix("#").lower(), sticker.replace("/", "--"))))


def has_body(picture: str) -> bool:
    return picture in _read("parts", dict[str, _Kind])


def draw_body(name: str, games: Games) -> str | None:
    """The SVG for a `body_name`, and None for any other name."""
    found = _NAME.fullmatch(name)
    if not found:
        return None
    face, pose, colour, sticker = found.groups()
    kind, joints = _read("parts", dict[str, _Kind]).get(face), _read("poses", dict[str, _Joints]).get(pose)
    if not (kind and joints):
        return None
    worn = _worn(sticker.replace("--", "/", 1), kind, games) if sticker else ""
    head = _head(face, kind, joints.mood, worn)
    colours = {name: value for name, value in _parts(face).items() if value.startswith("#")}
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">'
        f'<g stroke="{INK}" stroke-width="2.8" stroke-linecap="round" stroke-linejoin="round">'
        f"{_puppet(_parts(face), joints).format(**colours, jumper=f'#{colour}', ink=INK, head=head)}</g></svg>"
    )


@cache
def _read(name: str, shape: type[T]) -> T:
    return msgspec.toml.decode((_ART / f"{name}.toml").read_bytes(), type=shape)


def _parts(face: str) -> ChainMap[str, str]:
    kind = _read("parts", dict[str, _Kind])[face]
    return _parts(kind.like).new_child(kind.parts) if kind.like else ChainMap(kind.parts)


def _puppet(parts: ChainMap[str, str], joints: _Joints) -> str:
    legs = _hung(parts["leg"], 87, 164, joints.legs[0], joints.splayed) + _hung(parts["leg"], 111, 164, joints.legs[1])
    arms = _hung(parts["arm"], 77, 123, joints.arms[0]) + _hung(parts["arm"], 123, 123, joints.arms[1], mirrored=True)
    behind = parts["back"] + _hung(parts["tail"], 78, 160, joints.tail)
    above = parts["trunk"] + parts["collar"] + _hung("{head}", 101, 114 + joints.slump, joints.nod) + arms
    leaning = f'<g transform="rotate({joints.lean:g} 100 168)">'
    figure = f"{leaning}{behind}</g>{legs}{leaning}{above}</g>"
    return f'<g transform="translate(4 {7 - joints.rise:g}) scale(.96)">{figure}</g>{joints.extra}'


def _hung(part: str, x: float, y: float, angle: float, mirrored: bool = False) -> str:
    return f'<g transform="translate({x:g} {y:g}) rotate({angle:g}){" scale(-1 1)" * mirrored}">{part}</g>'


def _head(face: str, kind: _Kind, mood: str, worn: str) -> str:
    """With the chin at (0, 0), and open eyes looking ahead."""
    drawing = _BUST.sub("", in_mood((_ART / f"{face}.svg").read_text("utf-8"), mood))
    head = _in_square(drawing).replace('id="eyes"', 'transform="translate(2.5 0)"')
    return f'<g transform="scale({kind.head_scale:g}) translate(-64 {-kind.chin:g})">{head}{worn}</g>'


def _worn(sticker: str, kind: _Kind, games: Games) -> str:
    if sticker in _HATS:
        place = f"translate(68 {kind.crown:g}) rotate(10) scale({0.37 / kind.head_scale:.2f}) translate(-64 -96)"
    else:
        x, y = kind.temple
        place = f"translate({x:g} {y:g}) rotate(18) scale({0.33 / kind.head_scale:.2f}) translate(-64 -64)"
    return f'<g transform="{place}">{_in_square(picture_file(sticker, games).read_text("utf-8"))}</g>'


def _in_square(drawing: str) -> str:
    return group.fitted(128) if (group := as_group(drawing)) else ""
