"""A page: its title, its choices in their layout, its panel, and a foot with the controls."""

from pygame import Rect

from companion.core.panels import Podium, Reading, Seating, Spelling
from companion.core.screen import Asking, Screen
from companion.core.text import msg
from companion.display import buttons, notices
from companion.display.bar import NOTE_PAPER, PROMPT_SIZE
from companion.display.kit.canvas import HEAVY, REGULAR, Canvas
from companion.display.kit.layout import around, cut_bottom, cut_left, cut_right, cut_top
from companion.display.kit.palette import ALARM, DEEP_WATER, INK, PAPER, SOFT_INK, WATER
from companion.display.kit.steady import steady
from companion.display.legend import draw_legend, hints
from companion.display.pages import invitation, layouts
from companion.display.pages.confetti import draw_confetti
from companion.display.pages.covers import draw_covers
from companion.display.pages.faces import draw_faces
from companion.display.pages.panels import draw_panel
from companion.display.pages.podium import party_age
from companion.display.pages.reading import draw_choice

_GAP = 24
_BUTTON_SIZE = 40


def draw_page(canvas: Canvas, screen: Screen, safe: Rect, age: float) -> bool:
    """`age` is the seconds since the panel changed. Returns whether something is still moving."""
    asking = screen.asking
    if asking is None:
        draw_message(canvas, screen, notices.draw_faults(canvas, screen.faults, safe))
        return False
    foot, body = cut_bottom(safe, 152 if canvas.large else 124, _GAP)
    has_foot = bool(asking.prompt.choices or asking.note or hints(screen))
    body = notices.draw_faults(canvas, screen.faults, body if has_foot else safe)
    if not _panel_has_the_title(screen, asking):
        title, body = cut_top(body, canvas.text_size(64) + 12, 12)
        canvas.text(
            screen.headline, title, 64, PAPER, weight=HEAVY, align="center", least=PROMPT_SIZE, outline=DEEP_WATER
        )
    side = _draw_choices(canvas, screen, asking, body)
    moving = False
    if side and asking.panel:
        moving = draw_panel(canvas, asking.panel, side, age)
    elif side and asking.choice:
        draw_choice(canvas, asking.choice, side)
    if has_foot:
        _draw_foot(canvas, screen, asking, foot)
    if isinstance(asking.panel, Podium) and asking.panel.winners:
        moving |= draw_confetti(canvas, party_age(asking.panel, age))
    if screen.news:
        notices.draw_news(canvas, screen.news, foot)
    return moving


def _panel_has_the_title(screen: Screen, asking: Asking) -> bool:
    panel = asking.panel
    if isinstance(panel, Podium) and panel.places and asking.layout == "page":
        return True
    return isinstance(panel, Podium | Reading) and panel.heading == screen.headline


@steady
def _draw_choices(canvas: Canvas, screen: Screen, asking: Asking, body: Rect) -> Rect | None:
    """Returns the room that is left for the panel."""
    if asking.layout in ("faces", "covers"):
        _draw_pictures_and_row(canvas, screen, asking, body)
        return None
    if asking.layout == "list":
        width = (720 if canvas.large else 640) if asking.panel else (1080 if canvas.large else 940)
        choices, side = cut_left(body, width, _GAP)
        layouts.draw_list(canvas, asking, choices)
    elif asking.layout in ("cards", "keys"):
        draw, share = (layouts.draw_cards, 0.5) if asking.layout == "cards" else (layouts.draw_keys, 0.2)
        side, choices = cut_top(body, round(body.h * share), _GAP)
        draw(canvas, asking, choices if asking.panel else body)
        return side if asking.panel else None
    else:
        return body
    return side


def _draw_pictures_and_row(canvas: Canvas, screen: Screen, asking: Asking, body: Rect) -> None:
    pictured = [choice for choice in asking.prompt.choices if choice.group == asking.layout]
    if others := [choice for choice in asking.prompt.choices if choice.group != asking.layout]:
        row, body = cut_bottom(body, 100 if canvas.large else 88, 14)
        buttons.draw_centred_row(canvas, asking, others, row)
    if asking.layout == "covers":
        draw_covers(canvas, asking, pictured, asking.panel.players if isinstance(asking.panel, Seating) else (), body)
        return
    if screen.invitation:
        side, body = cut_right(body, max(invitation.LEAST_WIDTH, body.h * 0.52), _GAP)
        invitation.draw_invitation(canvas, screen.invitation, side)
    draw_faces(canvas, asking, pictured, body)


@steady
def _draw_foot(canvas: Canvas, screen: Screen, asking: Asking, foot: Rect) -> None:
    canvas.card(foot, NOTE_PAPER if asking.note else PAPER, 32)
    room = Rect(foot.x + 28, foot.y + 8, draw_legend(canvas, hints(screen), foot) - foot.x - 36, foot.h - 16)
    choice = asking.choice
    words = choice and (choice.reason or choice.detail)
    if asking.layout in ("page", "board"):
        row = room.inflate(0, -28)
        choices, most = asking.prompt.choices, row.w * (0.5 if asking.note else 1)
        sizes = [size for size in (_BUTTON_SIZE, 32, 28) if buttons.row_width(canvas, choices, row.h, size) <= most]
        if sizes:
            end = buttons.draw_row(canvas, asking, choices, row, sizes[0])
        else:
            end = buttons.draw_spinner(canvas, asking, row, _BUTTON_SIZE)
        room = cut_left(room, end - room.x, 24)[1]
        words = words if words and room.w > 240 and canvas.fits(words, room.size, REGULAR) else None
    elif asking.layout == "keys":
        figures = isinstance(asking.panel, Spelling) and asking.panel.figures
        words = (
            msg("Turn to a figure and push, or type on a keyboard.")
            if figures
            else msg("Turn to a letter and push, or type on a keyboard.")
        )
    elif choice and not asking.note:
        words = choice.reason or choice.detail
        width = min(canvas.measure(choice.label, 40, HEAVY), room.w * 0.5) if words else room.w - 40
        label, room = cut_left(room.move(12, 0), width, 28)
        canvas.text(choice.label, label, 40, WATER, weight=HEAVY)
    if asking.note:
        place, room = cut_left(room, 72, 12)
        canvas.picture("bulb", around(place.center, 72))
        canvas.text(asking.note, room, 36, INK)
    elif choice and words:
        canvas.text(words, room, 40, SOFT_INK if choice.enabled else ALARM, weight=REGULAR)


def draw_message(canvas: Canvas, screen: Screen, safe: Rect) -> None:
    picture, words = cut_top(around(safe.center, 1400, 700), 420, 20)
    canvas.picture("logo", around(picture.center, 420))
    canvas.text(screen.headline, words, 64, PAPER, weight=HEAVY, align="center", valign="top", outline=DEEP_WATER)
