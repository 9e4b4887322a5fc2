"""The prompt bar beneath a board: whose turn it is, what they are asked, and what to press."""

from pygame import Rect

from companion.core.screen import Asking, Screen
from companion.core.text import Text
from companion.display import buttons
from companion.display.kit.canvas import HEAVY, REGULAR, Canvas
from companion.display.kit.layout import around, cut_bottom, cut_left, cut_right
from companion.display.kit.palette import ALARM, PAPER, SOFT_INK, SUN, mix
from companion.display.kit.pieces import badge, turn_arrow
from companion.display.kit.steady import steady
from companion.display.legend import draw_legend, hints

PROMPT_SIZE = 44
NOTE_PAPER = mix(PAPER, SUN, 0.35)
_NOTE_WIDTH, _LONG_NOTE_WIDTH = 680, 820
_CHOICE_SIZE = 36
_MOST_BUTTONS = 6


def height(canvas: Canvas) -> int:
    return 176 if canvas.large else 132


@steady
def draw_bar(canvas: Canvas, screen: Screen, rect: Rect, on_board: bool) -> None:
    """`on_board`: the choices are shown above the bar."""
    note = screen.asking.note if screen.asking else None
    shown = hints(screen, 3 if canvas.large else 4)
    if note:
        short = canvas.fits(note, (_NOTE_WIDTH - 100, rect.h - 16)) and not canvas.large
        side, rect = cut_right(rect, _NOTE_WIDTH if short else _LONG_NOTE_WIDTH, 16)
        _draw_note(canvas, note, side)
        shown = shown[:1] if screen.roll_lit or canvas.large else [h for h in shown if h.control != "menu"][:2]
    canvas.card(rect, radius=36)
    words = Rect(rect.x + 36, rect.y + 6, draw_legend(canvas, shown, rect) - rect.x - 44, rect.h - 16)
    if (not note or (screen.asking and screen.asking.purpose == "menu")) and (
        right := _draw_faces(canvas, screen, rect)
    ):
        words = cut_left(words, right - words.x, 18)[1]
    _draw_words(canvas, screen, words, on_board)


def _draw_note(canvas: Canvas, note: Text, rect: Rect) -> None:
    canvas.card(rect, NOTE_PAPER, 36, rim=SUN)
    place, words = cut_left(rect.inflate(-32, -16), 60, 6)
    canvas.picture("bulb", around(place.center, 60))
    canvas.text(note, words, 36)


def _draw_faces(canvas: Canvas, screen: Screen, rect: Rect) -> int:
    """Whom the table waits for, behind the turn's arrow; or whom an event moves. Returns where they end, or 0."""
    if not (play := screen.play):
        return 0
    asked = screen.asking.seat if screen.asking and screen.asking.seat is not None else screen.looking
    waiting = (asked,) if asked is not None else () if play.beat else play.waiting
    players = [play.players[seat] for seat in waiting] or [player for player in play.players if player.mood]
    if not players:
        return 0
    left = rect.x + 14
    if waiting:
        left += 60
        turn_arrow(canvas, (left, rect.centery), size=64)
    size = min(rect.h - 20, 136) if len(players) < 3 else 72
    for index, player in enumerate(players):
        badge(canvas, player, (left + size * (index + 0.5), rect.centery), size, player.mood)
    return left + size * len(players)


def _draw_words(canvas: Canvas, screen: Screen, rect: Rect, on_board: bool) -> None:
    asking = screen.asking
    if not (asking and asking.choice):
        canvas.text(screen.headline, rect, 56, weight=HEAVY, least=32)
        return
    one_line = (
        canvas.measure(screen.headline, PROMPT_SIZE, HEAVY) * PROMPT_SIZE / canvas.text_size(PROMPT_SIZE) <= rect.w
    )
    row, title = cut_bottom(rect, (84 if canvas.large else 62) if one_line else rect.h * 0.4, 2)
    canvas.text(screen.headline, title, 48, weight=HEAVY, least=PROMPT_SIZE if one_line else 28)
    _draw_choices(canvas, asking, row, on_board)


def _draw_choices(canvas: Canvas, asking: Asking, row: Rect, on_board: bool) -> None:
    choice = asking.choice
    assert choice
    more = choice.reason or choice.detail
    lines = 2 if row.h >= 62 else 1
    # The longest detail decides, so that the row keeps its form while the knob turns.
    short = asking.prompt.choices if not on_board and len(asking.prompt.choices) <= _MOST_BUTTONS else ()
    details = [canvas.measure(text, 28, REGULAR) for each in short if (text := each.reason or each.detail)]
    needed = max(details) * 1.2 / lines + 40 if details else 0
    if short and buttons.row_width(canvas, short, row.h, _CHOICE_SIZE) + needed <= row.w:
        end = buttons.draw_row(canvas, asking, short, row, _CHOICE_SIZE)
    else:
        needed = min(canvas.measure(more, 28, REGULAR) * 1.1 / lines + 30, row.w * 0.55) if more else 0
        crowded = buttons.button_width(canvas, choice, row.h, _CHOICE_SIZE) + 2 * buttons.ARROW_WIDTH + needed > row.w
        if asking.note and crowded and not choice.reason:
            more, needed = None, 0  # the note beside it explains the choice
        end = buttons.draw_spinner(canvas, asking, cut_right(row, needed)[1], _CHOICE_SIZE)
    if more:
        rest = end + 18, row.y, row.right - end - 18, row.h
        guiding = bool(asking.hinted)  # a lesson does not scold a knob that is on its way
        browsing = asking.purpose == "browse"  # the board then shows what the detail lists
        canvas.text(more, rest, 36, SOFT_INK if choice.enabled or guiding else ALARM, weight=REGULAR, may_cut=browsing)
