"""Every drawing must look the same on the TV as in a browser, and pygame's loader drops much of SVG silently."""

import re
import runpy
from io import BytesIO
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import pygame
import pytest

import companion
from companion.art import picture_svg
from companion.art.bodies import Pose, body_name
from companion.core.panels import Mood
from companion.games import GAMES
from companion.storage.people import ANIMALS

PACKAGE = Path(companion.__file__).parent
DRAWINGS = sorted(PACKAGE.rglob("*.svg"))
NAMESPACE = "{http://www.w3.org/2000/svg}"
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
ELEMENTS = SHAPES | {"svg", "g", "title", "desc", "defs", "linearGradient", "radialGradient", "stop"}
DROPPED_ATTRIBUTES = {"clip-path", "filter", "mask", "class", "style", "paint-order", "vector-effect"}
PAINT = re.compile(r"none|#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|url\(#[\w-]+\)")

every_drawing = pytest.mark.parametrize("path", DRAWINGS, ids=lambda path: str(path.relative_to(PACKAGE)))
every_face = pytest.mark.parametrize("face", [*ANIMALS, "robot", *(f"robot_{level}" for level in range(1, 11))])


def undrawable(source):
    """List what a browser would draw and pygame would not."""
    found = []
    for element in ElementTree.fromstring(source).iter():
        tag = element.tag.removeprefix(NAMESPACE)
        if tag not in ELEMENTS:
            found.append(tag)
        found += sorted(DROPPED_ATTRIBUTES & element.attrib.keys())
        paints = (element.get(name, "none") for name in ("fill", "stroke", "stop-color"))
        found += [paint for paint in paints if not PAINT.fullmatch(paint)]
    return found


def painted_share(source, size):
    picture = pygame.image.load_sized_svg(BytesIO(source), (size, size))
    return pygame.mask.from_surface(picture).count() / (picture.get_width() * picture.get_height())


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">{body}</svg>'.encode()


def test_the_drawings_are_found():
    assert PACKAGE / "art" / "logo.svg" in DRAWINGS
    assert PACKAGE / "games" / "quackville" / "art" / "lighthouse.svg" in DRAWINGS


@every_drawing
def test_uses_only_what_pygame_draws(path):
    assert undrawable(path.read_bytes()) == []


@every_drawing
def test_has_a_view_box_and_no_fixed_size(path):
    root = ElementTree.parse(path).getroot()
    assert root.tag == f"{NAMESPACE}svg"
    assert len(root.get("viewBox", "").split()) == 4
    assert not {"width", "height"} & root.attrib.keys()


@every_drawing
@pytest.mark.parametrize("size", [40, 400])
def test_renders_visibly(path, size):
    assert painted_share(path.read_bytes(), size) > 0.05


@pytest.mark.parametrize(
    ("body", "culprit"),
    [
        ('<use href="#duck"/>', "use"),
        ("<text>Quack</text>", "text"),
        ("<defs><clipPath/></defs>", "clipPath"),
        ("<filter/>", "filter"),
        ('<g clip-path="url(#pond)"/>', "clip-path"),
        ('<g filter="blur(2px)"/>', "filter"),
        ('<g style="fill: var(--sun)"/>', "style"),
        ('<g fill="currentColor"/>', "currentColor"),
        ('<g stroke="var(--sun)"/>', "var(--sun)"),
        ('<stop stop-color="rgba(0,0,0,.5)"/>', "rgba(0,0,0,.5)"),
        ('<g fill="#00000080"/>', "#00000080"),
    ],
)
def test_the_check_names_what_would_be_lost(body, culprit):
    assert undrawable(svg(body)) == [culprit]


def test_a_drawing_that_pygame_drops_counts_as_blank():
    assert painted_share(svg('<text y="100" font-size="120">Q</text>'), 40) == 0


@every_face
def test_each_face_has_its_moods_as_the_script_makes_them(face):
    made = runpy.run_path(PACKAGE.parent / "scripts" / "make_moods.py")["moods"](
        (PACKAGE / "art" / f"{face}.svg").read_text()
    )
    assert {mood: (PACKAGE / "art" / f"{face}_{mood}.svg").read_text() for mood in get_args(Mood) if mood} == made


@every_face
def test_each_face_has_a_body_in_every_pose_that_wears_its_colour_and_stays_in_its_square(face):
    seen = set()
    for pose in get_args(Pose):
        source = picture_svg(body_name(face, pose, "#12AB9f", "sticker_top_hat" * (face in ANIMALS)), {})
        assert undrawable(source) == []
        picture = pygame.image.load_sized_svg(BytesIO(source), (100, 100))
        assert pygame.mask.from_threshold(picture, "#12ab9f", (1, 1, 1, 255)).count() > 40, pose
        assert picture.get_rect().inflate(-2, 0).contains(picture.get_bounding_rect(128)), pose
        seen.add(pygame.image.tobytes(picture, "RGBA"))
    assert len(seen) == len(get_args(Pose))


def test_a_body_wears_every_sticker():
    stickers = ["", *(path.stem for path in (PACKAGE / "art").glob("sticker_*"))]
    stickers += [feat.picture for feat in GAMES["quackville"].feats]
    bodies = [picture_svg(body_name("owl", "stand", "#3f8fd2", each), GAMES) for each in stickers]
    assert len({painted_share(source, 200) for source in bodies}) == len(stickers) > 20


@pytest.mark.parametrize("name", ["body/coin-stand-3f8fd2", "body/owl-fly-3f8fd2", "body/owl-stand-blue"])
def test_a_body_that_does_not_exist_is_the_logo(name):
    assert picture_svg(name, {}) == picture_svg("logo", {})
