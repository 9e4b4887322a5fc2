"""The table's pictures in one bit: any SVG from about 24 pixels up, and the players' heads for a line of text."""

import io
import re
from functools import lru_cache
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngImageFile  # `Image.open` would load four more formats

HEAD_SIZE = 13

_FINER = 3  # it is drawn this much larger first
_DARKEST_LIT = 75  # outlines and eyes are darker, and every fill is lighter
_LEAST_COVER = 150  # of a lit pixel; more than half, so that thin outlines stay
_OUTLINE = re.compile(r'stroke-width="(2\.5|3)"')
_UNITS = 128  # across every drawing

_HEADS = """
duck          frog          owl           cat           bear          mouse
.......###... .###.....###. #...........# .#.........#. .##.......##. .###.....###.
......#####.. ##.##...##.## ##.#######.## .##.......##. ####.###.#### #####...#####
......###.#.. ##.#######.## ############# .###########. ############# #####...#####
......####### .###########. ##...###...## .###########. .###########. #############
......#####.. ############# #..#..#..#..# .##.#####.##. .###.###.###. .###########.
#......###... ############# #.###.#.###.# .##.#####.##. .###.###.###. ...#.###.#...
##..#######.. ##.#######.## #..#..#..#..# .###########. .###########. ...#.###.#...
############. ###.......### ##...###...## ######.###### .####...####. ...#######...
.##.....####. .###.....###. #####...##### .####.#.####. .#####.#####. ##..#####..##
.###########. ..#########.. .#####.#####. #.#########.# ..###...###.. ....##.##....
..#########.. ....#####.... ..#########.. ...#######... ...#######... .##..###..##.

rabbit        hedgehog      otter         turtle        robot
..##.....##.. ..#..#.#..#.. ............. ....#####.... ......#......
..##.....##.. ..#########.. ...#######... ..##.###.##.. .....###.....
..###...###.. ############# #.#########.# .####...####. ......#......
..###...###.. .###.....###. ############# .##.......##. .###########.
...#######... ###.#####.### .##.#####.##. ##..#####..## .###########.
..#########.. .#.#.###.#.#. .###########. ##.#######.## ###..###..###
..##.###.##.. ##.#######.## .####...####. #..#.###.#..# ###..###..###
..##.###.##.. .#..#####..#. #..###.###..# ...#######... #############
..####.####.. #.#..###..#.# .####.#.####. ##.##...##.## .##.#.#.#.##.
..###.#.###.. .....#.#..... #.#########.# ##..#####..## .###########.
...#######... ......#...... ....#####.... ............. ..#########..
"""


@lru_cache(maxsize=128)
def drawing(file: Path, size: int) -> Image.Image:
    """The result is shared: paste it, and never draw on it. A file that is no SVG gives an empty picture."""
    import resvg_py  # the TV's first frame does not wait for it

    try:
        source = _OUTLINE.sub(f'stroke-width="{max(3, _UNITS / size)}"', file.read_text(encoding="utf-8"))
        large = size * _FINER
        png = resvg_py.svg_to_bytes(source, width=large, height=large, background="#000", skip_system_fonts=True)
    except (OSError, ValueError):
        return Image.new("1", (size, size))
    lit = PngImageFile(io.BytesIO(png)).convert("L").point(lambda shade: 255 * (shade > _DARKEST_LIT))
    return lit.reduce(_FINER).point(lambda cover: 255 * (cover > _LEAST_COVER), "1")


@lru_cache(maxsize=32)
def head(picture: str) -> Image.Image | None:
    """A player's animal at the height of a capital letter and a bit; None for any other picture."""
    for block in _HEADS.strip().split("\n\n"):
        for name, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            if name == picture.partition("_")[0]:
                marks = bytes(mark == "#" for mark in "".join(rows))
                return Image.frombytes("1", (HEAD_SIZE, len(rows)), marks, "raw", "1;8")
    return None
