"""A face in a mood.

A face has two lines that a mood replaces. `<g id="eyes" data-at="X Y RADIUS">` gives the left eye, and may give the
colour of a robot's lights as `data-ink`. `<g id="mouth" data-at="Y HALF_WIDTH">` gives the upper lip.
"""

import re

INK = "#3a2e39"
_EYES = re.compile(r'^<g id="eyes" data-at="([^"]+)"(?: data-ink="([^"]+)")?>.*$', re.MULTILINE)
_MOUTH = re.compile(r'^<g id="mouth" data-at="([^"]+)">.*$', re.MULTILINE)


def is_face(drawing: str) -> bool:
    return bool(_EYES.search(drawing) and _MOUTH.search(drawing))


def in_mood(face: str, mood: str) -> str:
    """With the eyes and the mouth of "cheer", "wince", "wait" or "sulk"; as it is for ""."""
    eye, lip = _EYES.search(face), _MOUTH.search(face)
    if not (mood and eye and lip):
        return face
    (x, y, radius), (top, half), ink = map(float, eye[1].split()), map(float, lip[1].split()), eye[2] or INK
    return face.replace(eye[0], _eyes(mood, x, y, radius, ink)).replace(lip[0], _mouth(mood, top, half, ink))


def _stroke(path: str, ink: str, width: float = 4.5) -> str:
    return f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}"/>'


def _eyes(mood: str, x: float, y: float, r: float, ink: str) -> str:
    if mood == "cheer":
        left = _stroke(f"M{x - r:g} {y + r / 2:g}q{r:g} {-2.2 * r:g} {2 * r:g} 0", ink)
    elif mood == "wince":
        left = _stroke(f"M{x - r:g} {y - r * 0.8:g}l{1.8 * r:g} {r * 0.8:g}l{-1.8 * r:g} {r * 0.8:g}", ink)
    elif mood == "sulk":
        left = f'<circle cx="{x:g}" cy="{y + r * 0.35:g}" r="{r * 0.7:g}" fill="{ink}" stroke="none"/>'
        left += _stroke(f"M{x - r * 1.2:g} {y:g}l{2.2 * r:g} {-r * 0.8:g}", ink, 4)
    else:  # peacefully closed
        left = _stroke(f"M{x - r:g} {y:g}q{r:g} {1.3 * r:g} {2 * r:g} 0", ink, 4)
    return f'{left}<g transform="matrix(-1 0 0 1 128 0)">{left}</g>'


def _mouth(mood: str, y: float, half: float, ink: str) -> str:
    if mood == "cheer":
        depth = min(half * 1.3, 28)
        lips = f"M{64 - half:g} {y:g}h{2 * half:g}a{half:g} {depth:g} 0 0 1 {-2 * half:g} 0Z"
        if ink != INK:
            return f'<path d="{lips}" fill="{ink}" stroke="none"/>'
        tongue = f'cx="64" cy="{y + depth * 0.68:g}" rx="{half / 2:g}" ry="{depth / 4:g}"'
        return f'<path d="{lips}" fill="#a83a45"/><ellipse {tongue} fill="#f7a1a8" stroke="none"/>'
    if mood in ("wince", "sulk"):
        return _stroke(f"M{64 - half * 0.8:g} {y + 9:g}q{half * 0.8:g} {-4 - half * 0.7:g} {half * 1.6:g} 0", ink, 4)
    return _stroke(f"M{64 - half / 2:g} {y + 3:g}q{half / 2:g} {half / 2:g} {half:g} 0", ink, 3.5)
