"""Choices that are no piece's: a helper's few as large cards, and any others as buttons on the table."""

from pygame import Rect

from companion.core.prompt import Choice
from companion.core.screen import Asking
from companion.core.tableau import Tableau, Zone
from companion.core.tableau_parts import choice_keys, named, pieces
from companion.display import buttons
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, grid
from companion.display.kit.palette import DEEP_WATER, INK, PAPER, RIPPLE, SOFT_INK, SUN, mix
from companion.display.kit.steady import steady
from companion.display.tableau.pieces import draw_piece
from companion.display.tableau.spots import spread

BUTTON_WIDTH, BUTTON_HEIGHT = 340, 76

_FEW_BUTTONS = 2  # the bar has room for these
_MOST_CARDS = 5


def loose_choices(asking: Asking | None, tableau: Tableau) -> tuple[Choice, ...]:
    """Those that nothing on the tableau stands for, if they are too many for the bar. Real dice show themselves."""
    if asking is None or asking.prompt.simple or asking.purpose == "browse":
        return ()
    keys = choice_keys(tableau)
    loose = tuple(
        choice
        for choice in asking.prompt.choices
        if choice.key not in keys and not {"pieces", "faces"} & choice.preview.keys()
    )
    return loose if len(loose) > _FEW_BUTTONS else ()


@steady
def draw_buttons(canvas: Canvas, asking: Asking, choices: tuple[Choice, ...], rect: Rect) -> None:
    across, down = max(1, min(len(choices), rect.w // BUTTON_WIDTH)), max(1, rect.h // BUTTON_HEIGHT)
    cells = grid(around(rect.center, rect.w, min(rect.h, down * BUTTON_HEIGHT)), across, down, 10)
    for choice, cell in zip(buttons.page_among(asking, choices, across * down), cells, strict=False):
        buttons.button_face(canvas, asking, choice, cell, PAPER, 24)
        buttons.button_words(canvas, choice, cell, 36, "center")
    if len(choices) > across * down:
        buttons.arrow(canvas, (rect.centerx, rect.bottom + 16), (0, 1), SUN)


@steady
def draw_cards(canvas: Canvas, asking: Asking, offers: list[Choice], tableau: Tableau, rect: Rect) -> None:
    """A card shows the pieces that its choice is about, unless a piece or a cell stands for it."""
    canvas.box(rect.inflate(16, 16), DEEP_WATER, 40)
    shown, keys = buttons.page_among(asking, offers, _MOST_CARDS), choice_keys(tableau)
    for choice, cell in zip(shown, columns(rect.inflate(-12, -12), len(shown), 16, widest=520), strict=True):
        buttons.button_face(canvas, asking, choice, cell, PAPER, 32)
        words, place = cut_bottom(cell.inflate(-24, -24), 76, 4)
        about = tuple(piece for piece in pieces(tableau) if piece.id in named(choice) and choice.key not in keys)
        if about or choice.picture:
            canvas.box(place, mix(RIPPLE, PAPER, 0.55), 22)
        else:
            words.union_ip(place)
        for spot in spread(Zone("", None, about), place.inflate(-12, -12)).spots:
            draw_piece(canvas, spot.piece, spot.rect.center, spot.rect.size)
        if choice.picture and not about:
            buttons.draw_emblem(canvas, choice, around(place.center, min(*place.size, 280) * 0.9))
        canvas.text(choice.label, words, 48, INK if choice.enabled else SOFT_INK, weight=HEAVY, align="center")
