"""Writes the moods of each face in companion/art: frog.svg gives frog_cheer.svg, frog_wince.svg and frog_wait.svg.

A face has two lines that a mood replaces. `<g id="eyes" data-at="X Y RADIUS">` gives the left eye, and may give the
colour of a robot's lights as `data-ink`. `<g id="mouth" data-at="Y HALF_WIDTH">` gives the upper lip.
"""

import re
from pathlib import Path

ART = Path(__file__).parent.parent / "companion" / "art"
INK = "#3a2e39"
EYES = re.compile(r'^<g id="eyes" data-at="([^"]+)"(?: data-ink="([^"]+)")?>.*$', re.MULTILINE)
MOUTH = re.compile(r'^<g id="mouth" data-at="([^"]+)">.*$', re.MULTILINE)
SPARKS = (
    '<path d="M15 2q2 11 12 13q-10 2-12 13q-2-11-12-13q10-2 12-13ZM115 98q2 10 11 12q-9 2-11 12q-2-10-11-12'
    'q9-2 11-12Z" fill="#ffc53d" stroke-width="2.5"/>'
)
TEAR = '<path d="M15 8q11 15 11 22a11 11 0 0 1-22 0q0-7 11-22Z" fill="#8fd8f5" stroke-width="2.5"/>'


def stroke(path: str, ink: str, width: float = 4.5) -> str:
    return f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}"/>'


def eyes(mood: str, x: float, y: float, r: float, ink: str) -> str:
    if mood == "cheer":
        left = stroke(f"M{x - r:g} {y + r / 2:g}q{r:g} {-2.2 * r:g} {2 * r:g} 0", ink)
    elif mood == "wince":
        left = stroke(f"M{x - r:g} {y - r * 0.8:g}l{1.8 * r:g} {r * 0.8:g}l{-1.8 * r:g} {r * 0.8:g}", ink)
    else:  # peacefully closed
        left = stroke(f"M{x - r:g} {y:g}q{r:g} {1.3 * r:g} {2 * r:g} 0", ink, 4)
    return f'{left}<g transform="matrix(-1 0 0 1 128 0)">{left}</g>'


def mouth(mood: str, y: float, half: float, ink: str) -> str:
    if mood == "cheer":
        depth = min(half * 1.3, 28)
        lips = f"M{64 - half:g} {y:g}h{2 * half:g}a{half:g} {depth:g} 0 0 1 {-2 * half:g} 0Z"
        if ink != INK:
            return f'<path d="{lips}" fill="{ink}" stroke="none"/>'
        tongue = f'cx="64" cy="{y + depth * 0.68:g}" rx="{half / 2:g}" ry="{depth / 4:g}"'
        return f'<path d="{lips}" fill="#a83a45"/><ellipse {tongue} fill="#f7a1a8" stroke="none"/>'
    if mood == "wince":
        return stroke(f"M{64 - half * 0.8:g} {y + 9:g}q{half * 0.8:g} {-4 - half * 0.7:g} {half * 1.6:g} 0", ink, 4)
    return stroke(f"M{64 - half / 2:g} {y + 3:g}q{half / 2:g} {half / 2:g} {half:g} 0", ink, 3.5)


def moods(face: str) -> dict[str, str]:
    """The drawing for each mood; nothing for a drawing that is no face."""
    eye, lip = EYES.search(face), MOUTH.search(face)
    if not (eye and lip):
        return {}
    (x, y, radius), (top, half), ink = map(float, eye[1].split()), map(float, lip[1].split()), eye[2] or INK
    return {
        mood: face.replace(eye[0], eyes(mood, x, y, radius, ink))
        .replace(lip[0], mouth(mood, top, half, ink))
        .replace("</g>\n</svg>", f"{extra}</g>\n</svg>")
        for mood, extra in (("cheer", SPARKS), ("wince", TEAR), ("wait", ""))
    }


if __name__ == "__main__":
    for path in sorted(ART.glob("*.svg")):
        for mood, drawing in moods(path.read_text()).items():
            path.with_stem(f"{path.stem}_{mood}").write_text(drawing)
