"""The prompt bar beneath a board: whose turn it is, what they are asked, and what to press."""

from pygame import Rect

from companion.core.panels import Player
from companion.core.screen import Asking, Screen
from companion.core.text import Text
from companion.display import buttons
from companion.display.kit.canvas import HEAVY, REGULAR, Canvas
from companion.display.kit.layout import around, cut_bottom, cut_left, cut_right
from companion.display.kit.palette import ALARM, PAPER, SOFT_INK, SUN, mix
from companion.display.kit.pieces import badge
from companion.display.kit.typeset import fit
from companion.display.legend import draw_legend, hints

PROMPT_SIZE = 44
NOTE_PAPER = mix(PAPER, SUN, 0.35)
_NOTE_WIDTH = 620
_CHOICE_HEIGHT = 62
_CHOICE_SIZE = 36
_MOST_BUTTONS = 6


def height(canvas: Canvas) -> int:
    return 176 if canvas.preferences.large_text else 132


def draw_bar(canvas: Canvas, screen: Screen, rect: Rect, on_board: bool) -> None:
    """`on_board`: the board shows the choices."""
    asking = screen.asking
    note = asking.note if asking else None
    player = _player(screen)
    shown = hints(screen)
    if note:
        side, rect = cut_right(rect, _NOTE_WIDTH, 16)
        _draw_note(canvas, note, side)
        shown = shown[:1] if screen.roll_lit else [hint for hint in shown if hint.control != "menu"][:2]
    canvas.card(rect, radius=32, rim=player.colour if player else "")
    words = Rect(rect.x + 36, rect.y + 6, draw_legend(canvas, shown, rect) - rect.x - 44, rect.h - 16)
    if player and not note:
        place, words = cut_left(words.move(-14, 0), rect.h - 20, 18)
        badge(canvas, player, (place.centerx, rect.centery), place.w)
    _draw_words(canvas, screen, words, on_board)


def _draw_note(canvas: Canvas, note: Text, rect: Rect) -> None:
    canvas.card(rect, NOTE_PAPER, 32, rim=SUN)
    place, words = cut_left(rect.inflate(-32, -20), 68, 8)
    canvas.picture("bulb", around(place.center, 68))
    canvas.text(note, words, 36)


def _player(screen: Screen) -> Player | None:
    if not (play := screen.play):
        return None
    if screen.asking and screen.asking.seat is not None:
        return play.players[screen.asking.seat]
    if screen.looking is not None:
        return play.players[screen.looking]
    return play.players[play.waiting[0]] if len(play.waiting) == 1 and not play.beat else None


def _draw_words(canvas: Canvas, screen: Screen, rect: Rect, on_board: bool) -> None:
    asking = screen.asking
    if not (asking and asking.choice):
        canvas.text(screen.headline, rect, 56, weight=HEAVY, least=36)
        return
    one_line = not fit(canvas.say(screen.headline), rect.w, rect.h, PROMPT_SIZE, HEAVY, 1, PROMPT_SIZE).cut
    row, title = cut_bottom(rect, _CHOICE_HEIGHT if one_line else 48, 2)
    canvas.text(screen.headline, title, 48, weight=HEAVY, least=PROMPT_SIZE if one_line else 32)
    _draw_choices(canvas, asking, row, on_board)


def _draw_choices(canvas: Canvas, asking: Asking, row: Rect, on_board: bool) -> None:
    choice = asking.choice
    assert choice
    more = choice.reason or choice.detail
    lines = 2 if row.h >= _CHOICE_HEIGHT else 1
    # The longest detail decides, so that the row keeps its form while the knob turns.
    short = asking.prompt.choices if not on_board and len(asking.prompt.choices) <= _MOST_BUTTONS else ()
    details = [canvas.measure(text, 28, REGULAR) for each in short if (text := each.reason or each.detail)]
    needed = max(details) * 1.2 / lines + 40 if details else 0
    if short and buttons.row_width(canvas, asking, row.h, _CHOICE_SIZE) + needed <= row.w:
        end = buttons.draw_row(canvas, asking, row, _CHOICE_SIZE)
    else:
        needed = min(canvas.measure(more, 28, REGULAR) * 1.1 / lines + 30, row.w * 0.55) if more else 0
        end = buttons.draw_spinner(canvas, asking, cut_right(row, needed)[1], _CHOICE_SIZE)
    if more:
        rest = end + 18, row.y, row.right - end - 18, row.h
        guiding = bool(asking.hinted)  # a lesson does not scold a knob that is on its way
        canvas.text(more, rest, 36, SOFT_INK if choice.enabled or guiding else ALARM, weight=REGULAR)
