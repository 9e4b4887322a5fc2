"""The drawings that the TV and phones share: SVG files, and bodies that are put together when they are asked for."""

from companion.art.bodies import draw_body
from companion.core.game import Games
from companion.paths import picture_file


def picture_svg(picture: str, games: Games) -> bytes:
    """The drawing of "coin", "quackville/dairy" or a `body_name`. What does not exist is the table's own logo."""
    body = draw_body(picture, games)
    return body.encode() if body else picture_file(picture, games).read_bytes()
