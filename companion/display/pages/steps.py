"""A podium's steps, each with a medal, a name, a note and an award."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from companion.core.panels import Badge, Podium
from companion.display.kit.canvas import BOLD, HEAVY, REGULAR, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, cut_top
from companion.display.kit.palette import INK, PAPER, PAPER_SHADE, RIPPLE, SUN, WHITE, mix
from companion.display.kit.steady import steady
from companion.display.kit.typeset import height_of, wrap
from companion.fonts.shaping import drawable

_RISES = {1: 0.11, 2: 0.07, 3: 0.035}  # of the stage's height, for each place; twice that with no awards
_MEDALS = {1: "#fff0b3", 2: "#d5dae4", 3: "#e3a56b"}
_NAME_HEIGHT, _AWARD_PICTURE = 60, 68


class Step(NamedTuple):
    rect: Rect
    note_height: int
    award_height: int


@steady
def plan_steps(canvas: Canvas, panel: Podium, places: Sequence[int], stage: Rect) -> list[Step]:
    """For these places, which are in order. The best is in the middle."""
    ranks = list(range(len(places)))
    stands = dict(zip([*reversed(ranks[1::2]), *ranks[::2]], columns(stage, len(ranks), 12, widest=460), strict=True))
    note, award = _note_height(canvas, panel, stands[0].w), _award_height(canvas, panel.awards, stands[0].w, stage.h)
    tall = stage.h if panel.awards else stage.h * 2
    heights = (_NAME_HEIGHT + note + award + tall * _RISES.get(place, 0) + 28 for place in places)
    return [Step(cut_bottom(stands[rank], height)[0], note, award) for rank, height in enumerate(heights)]


def _note_height(canvas: Canvas, panel: Podium, width: int) -> int:
    notes = [player.note for player in panel.players if player.note]
    one_line = all(canvas.fits(note, (width - 20, 40), REGULAR) for note in notes)
    return 0 if not notes else canvas.text_size(32) + 10 if one_line else 68


def _award_height(canvas: Canvas, awards: Sequence[Badge], width: int, stage_height: int) -> int:
    """What the longest award needs with its picture. Beside a list, a crowd has room only for the pictures."""
    if awards and width < 200:
        return _AWARD_PICTURE + 12
    size = canvas.text_size(32 if width > 330 else 28)
    lines = [len(wrap(drawable(canvas.say(award.text)), width - 40, size, BOLD)) for award in awards]
    return round(min(stage_height * 0.36, _AWARD_PICTURE + 20 + height_of(max(lines), size))) if awards else 0


@steady
def draw_step(canvas: Canvas, rect: Rect, place: int, golden: bool) -> None:
    """Place 0 has no medal."""
    canvas.card(rect, SUN if golden else PAPER, 28)
    if place:
        size = min(88 if place == 1 else 72, round(rect.w * 0.32))
        centre = rect.x + size * 0.4, rect.y - size * 0.2
        canvas.disc(centre, size / 2, _MEDALS.get(place, RIPPLE))
        canvas.disc(centre, size / 2, INK, width=4)
        canvas.text(str(place), around(centre, size * 0.7), max(28, size * 0.7), weight=HEAVY, align="center")


@steady
def draw_words(canvas: Canvas, panel: Podium, seat: int, step: Step, only_name: bool = False) -> None:
    player, golden = panel.players[seat], seat in panel.winners and not only_name
    award, rest = cut_bottom(step.rect.inflate(-20, -20), step.award_height)
    note, rest = cut_bottom(rest, step.note_height)
    canvas.text(player.name, rest, 64 if golden else 48, weight=HEAVY, align="center", lines=1, may_cut=True)
    if only_name:
        return
    canvas.text(player.note or "", note, 32, weight=REGULAR, align="center", valign="top")
    if panel.awards:
        canvas.box(award, mix(SUN, WHITE, 0.6) if golden else PAPER_SHADE, 20)
        picture, words = cut_top(award.inflate(-16, -12), _AWARD_PICTURE)
        canvas.picture(panel.awards[seat].picture, around(picture.center, picture.h))
        if words.h > 0:
            canvas.text(panel.awards[seat].text, words, 32, align="center")
