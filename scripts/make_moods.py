"""Writes the moods of each face in companion/art: frog.svg gives frog_cheer.svg, frog_wince.svg and frog_wait.svg."""

from pathlib import Path

from companion.art.moods import in_mood, is_face

ART = Path(__file__).parent.parent / "companion" / "art"
SPARKS = (
    '<path d="M15 2q2 11 12 13q-10 2-12 13q-2-11-12-13q10-2 12-13ZM115 98q2 10 11 12q-9 2-11 12q-2-10-11-12'
    'q9-2 11-12Z" fill="#ffc53d" stroke-width="2.5"/>'
)
TEAR = '<path d="M15 8q11 15 11 22a11 11 0 0 1-22 0q0-7 11-22Z" fill="#8fd8f5" stroke-width="2.5"/>'


def moods(face: str) -> dict[str, str]:
    """The drawing for each mood; nothing for a drawing that is no face."""
    extras = {"cheer": SPARKS, "wince": TEAR, "wait": ""} if is_face(face) else {}
    return {mood: in_mood(face, mood).replace("</g>\n</svg>", f"{extra}</g>\n</svg>") for mood, extra in extras.items()}


if __name__ == "__main__":
    for path in sorted(ART.glob("*.svg")):
        for mood, drawing in moods(path.read_text()).items():
            path.with_stem(f"{path.stem}_{mood}").write_text(drawing)
