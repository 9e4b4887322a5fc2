"""Little pictures of the controls that act now. The mouse can press them."""

from typing import NamedTuple

from pygame import Rect
from pygame.typing import Point

from companion.core.screen import Screen
from companion.core.text import Text, msg
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around
from companion.display.kit.palette import BRICK, INK, PAPER, REED, SKY, SOFT_INK, SUN, WHITE, mix
from companion.display.kit.pieces import pill

CONTROL = "\0"  # before a key of `controls.KEYS`, it makes a target's key that no choice has
_GAP = 18
_VIEW = 0, 0, 100, 100
_STROKE = 'stroke-linecap="round" stroke-linejoin="round"'
_PUSH = (
    f'<g stroke="{INK}" stroke-width="3" {_STROKE}><path d="M18 62v20a32 13 0 0 0 64 0v-20Z" fill="#a9b2c3"/>'
    f'<ellipse cx="50" cy="62" rx="32" ry="13" fill="{PAPER}"/>'
    f'<path d="M41 6h18v24h15L50 60L26 30h15Z" fill="{SUN}"/></g>'
)
_SIGNS = {
    "back": (SKY, "M44 32L30 45L44 58M32 45H58a12 12 0 0 1 0 24H50"),
    "menu": (REED, "M33 35H67M33 50H67M33 65H67"),
}


class Hint(NamedTuple):
    control: str
    caption: Text


def small_button(canvas: Canvas, control: str, rect: Rect) -> None:
    colour, sign = _SIGNS[control]
    body = (
        f'<circle cx="50" cy="50" r="42" fill="{colour}" stroke="{INK}" stroke-width="3"/>'
        f'<path d="{sign}" fill="none" stroke="{WHITE}" stroke-width="8" {_STROKE}/>'
    )
    canvas.svg(body, _VIEW, rect)


def roll_button(canvas: Canvas, centre: Point, size: float, lit: bool = True) -> None:
    dome = mix(BRICK, "#e0261b", 0.7) if lit else "#6e3433"
    glow = f'<circle cx="50" cy="50" r="50" fill="{SUN}" fill-opacity=".55"/>' if lit else ""
    body = (
        f'{glow}<circle cx="50" cy="50" r="44" fill="{SUN if lit else "#b9ad98"}" stroke="{INK}" stroke-width="2"/>'
        f'<circle cx="50" cy="50" r="37" fill="{dome}" stroke="{INK}" stroke-width="2"/>'
        f'<path d="M26 34a29 29 0 0 1 20-13" fill="none" stroke="{mix(dome, WHITE, 0.5)}" stroke-width="4" {_STROKE}/>'
    )
    canvas.svg(body, _VIEW, around(centre, size))
    if size >= 110:  # it says the same in every language, like the real one
        canvas.text(
            "ROLL", around(centre, size * 0.72), max(28, size * 0.22), WHITE, weight=HEAVY, align="center", lines=1
        )


def hints(screen: Screen, most: int = 4) -> list[Hint]:
    asking, found = screen.asking, []
    if asking and asking.seat is not None and screen.play and screen.play.players[asking.seat].holder == "phone":
        return [Hint("phone", msg("On the phone"))]
    if screen.can_skip:
        return [Hint("push", msg("Skip"))]
    if screen.roll_lit:
        found.append(Hint("roll", msg("ROLL")))
    if screen.looking is not None or (asking and len(asking.prompt.choices) > 1):
        found.append(Hint("right", msg("Turn")))
    if asking and asking.prompt.knob2:
        found.append(Hint("right2", asking.prompt.knob2))
    if asking and asking.choice and asking.choice.enabled and asking.choice.roll != "throws":
        found.append(Hint("push", msg("Push")))
    if asking and asking.can_go_back and screen.has_menu_button:
        found.append(Hint("back", msg("Back")))
    if asking and asking.purpose != "menu":
        found.append(Hint("menu", msg("Menu")) if screen.has_menu_button else Hint("hold", msg("Hold: menu")))
    return found[:most]


def draw_legend(canvas: Canvas, shown: list[Hint], bar: Rect) -> int:
    """Draws them at the right of `bar`, and returns where they begin."""
    right, size = bar.right - 24, min(96, bar.h - 26 - canvas.text_size(28))
    for control, caption in reversed(shown):
        large = control == "roll"
        width = max(116, bar.h - 14) if large else max(size, canvas.measure(caption, 28))
        cell = around((right - width / 2, bar.centery), width, size + 8 + canvas.text_size(28))
        if large:
            roll_button(canvas, cell.center, width)
        else:
            _draw_control(canvas, control, around((cell.centerx, cell.y + size / 2), size))
            canvas.label(caption, (cell.centerx, cell.bottom - canvas.text_size(28) / 2 - 2), 28, SOFT_INK)
        if control != "phone":
            canvas.target(CONTROL + control.replace("hold", "menu"), cell)
        right = cell.x - _GAP
    return right


def _draw_control(canvas: Canvas, control: str, rect: Rect) -> None:
    if control == "roll":
        roll_button(canvas, rect.center, rect.w)
    elif control in ("push", "hold"):
        canvas.svg(_PUSH, _VIEW, rect)
    elif control in _SIGNS:
        small_button(canvas, control, rect)
    else:
        canvas.picture("phone" if control == "phone" else "knob", rect)
    if control == "right2":
        pill(canvas, "2", (rect.right - 4, rect.bottom - 20), SUN)
