"""The end of a game: the winners hop on their steps under falling confetti, and then all is still."""

import math
from collections.abc import Sequence
from random import Random

from pygame import Rect

from companion.core.panels import Badge, Podium
from companion.display.kit.canvas import BOLD, HEAVY, REGULAR, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, cut_top
from companion.display.kit.motion import overshoot, span
from companion.display.kit.palette import (
    BEAK,
    BRICK,
    DEEP_WATER,
    INK,
    PAPER,
    PAPER_SHADE,
    PLUM,
    REED,
    RIPPLE,
    SKY,
    SUN,
    WHITE,
    mix,
)
from companion.display.kit.pieces import badge
from companion.display.kit.typeset import height_of, wrap
from companion.fonts.shaping import drawable

PARTY_SECONDS = 6
_RISES = {1: 0.11, 2: 0.07, 3: 0.035}  # of the stage's height, for each place
_MEDALS = {1: "#fff0b3", 2: "#d5dae4", 3: "#e3a56b"}
_NAME_HEIGHT, _AWARD_PICTURE = 60, 68
_PIECES = 90
_COLOURS = SUN, BEAK, BRICK, REED, PLUM, SKY, PAPER, RIPPLE
_GLOW = (
    '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
    f'<stop offset="0.3" stop-color="{SUN}" stop-opacity="0.75"/>'
    f'<stop offset="1" stop-color="{SUN}" stop-opacity="0"/></radialGradient>'
) + "".join(
    f'<path d="M50 50L{50 + 50 * math.cos(ray):.1f} {50 + 50 * math.sin(ray):.1f}'
    f'L{50 + 50 * math.cos(ray + 0.26):.1f} {50 + 50 * math.sin(ray + 0.26):.1f}Z" fill="url(#g)"/>'
    for ray in (index * math.tau / 12 for index in range(12))
)


def draw_podium(canvas: Canvas, panel: Podium, rect: Rect, age: float) -> bool:
    heading, stage = cut_top(rect, min(112, rect.h * 0.16))
    if len(panel.players) == 1 and not (panel.winners or panel.awards):
        badge(canvas, panel.players[0], stage.center, min(stage.size) * 0.8)
        canvas.text(panel.heading, heading, 104, PAPER, weight=HEAVY, align="center", lines=1, may_cut=True)
        return False
    seats = range(len(panel.players))
    places = panel.places or tuple(1 if seat in panel.winners else 2 for seat in seats)
    ranked = sorted(seats, key=places.__getitem__)
    order = [*reversed(ranked[1::2]), *ranked[::2]]  # the best in the middle
    stands = dict(zip(order, columns(stage, len(order), 12, widest=460), strict=True))
    award_height = _award_height(canvas, panel.awards, stands[ranked[0]].w, stage.h * 0.36)
    for seat in ranked:  # the winner first, so that the glow lies behind the others
        rise = stage.h * _RISES.get(places[seat], 0)
        step, above = cut_bottom(
            stands[seat], _NAME_HEIGHT + _note_height(canvas, panel, stands[seat].w) + award_height + rise + 28
        )
        _draw_player(canvas, panel, seat, above, age)
        _draw_step(canvas, panel, seat, step, award_height)
    canvas.text(panel.heading, heading, 104, SUN, weight=HEAVY, align="center", outline=DEEP_WATER)
    return bool(panel.winners) and age < PARTY_SECONDS


def _note_height(canvas: Canvas, panel: Podium, width: int) -> int:
    notes = [player.note for player in panel.players if player.note]
    one_line = all(canvas.fits(note, (width - 20, 40), REGULAR) for note in notes)
    return 0 if not notes else canvas.text_size(32) + 10 if one_line else 68


def _award_height(canvas: Canvas, awards: Sequence[Badge], width: int, most: float) -> int:
    """What the longest award needs with its picture. Beside a list, a crowd has room only for the pictures."""
    if awards and width < 200:
        return _AWARD_PICTURE + 12
    size = canvas.text_size(32 if width > 330 else 28)
    lines = [len(wrap(drawable(canvas.say(award.text)), width - 40, size, BOLD)) for award in awards]
    return round(min(most, _AWARD_PICTURE + 20 + height_of(max(lines), size))) if awards else 0


def _draw_player(canvas: Canvas, panel: Podium, seat: int, room: Rect, age: float) -> None:
    player, won = panel.players[seat], seat in panel.winners
    size = min(room.w * 0.84, room.h * 0.78, 330) if won else min(room.w * 0.6, room.h * 0.56, 210)
    x, y = room.centerx, room.bottom - size / 2 - 4
    if not won:
        badge(canvas, player, (x, y), size)
        return
    canvas.svg(_GLOW, (0, 0, 100, 100), around((x, y), size * 2.4))
    for dx, dy, star in ((-0.72, -0.42, 0.24), (0.74, -0.5, 0.3), (-0.6, -0.85, 0.16), (0.55, -0.95, 0.15)):
        zoom = overshoot(span(age, star * 2, star * 2 + 0.5))
        canvas.picture("star", around((x + dx * size, y + dy * size * 0.8), star * size), zoom=zoom)
    if age < PARTY_SECONDS:
        y -= abs(math.sin(age * 1.5 * math.pi)) * 36 * (1 - age / PARTY_SECONDS)
    badge(canvas, player, (x, y), size, "cheer")
    zoom = overshoot(span(age, 0.1, 0.7))
    canvas.picture("crown", around((x - size * 0.08, y - size * 0.6), size * 0.46), angle=12, zoom=zoom)
    if panel.trophy:
        canvas.picture("trophy", around((x + size * 0.56, room.bottom - size * 0.42), size * 0.9), zoom=zoom)


def _draw_step(canvas: Canvas, panel: Podium, seat: int, step: Rect, award_height: int) -> None:
    player, colour = panel.players[seat], SUN if seat in panel.winners else PAPER
    canvas.card(step, colour, 28)
    award, rest = cut_bottom(step.inflate(-20, -20), award_height)
    note, rest = cut_bottom(rest, _note_height(canvas, panel, step.w))
    if panel.places:
        place = panel.places[seat]
        size, centre = 88 if place == 1 else 72, (step.x + 36, step.y - 16)
        canvas.disc(centre, size / 2, _MEDALS.get(place, RIPPLE))
        canvas.disc(centre, size / 2, INK, width=4)
        canvas.text(str(place), around(centre, size * 0.7), size * 0.7, weight=HEAVY, align="center")
    canvas.text(player.name, rest, 64 if colour == SUN else 48, weight=HEAVY, align="center", lines=1, may_cut=True)
    canvas.text(player.note or "", note, 32, weight=REGULAR, align="center", valign="top")
    if panel.awards:
        canvas.box(award, mix(colour, WHITE, 0.6) if colour == SUN else PAPER_SHADE, 20)
        picture, words = cut_top(award.inflate(-16, -12), _AWARD_PICTURE)
        canvas.picture(panel.awards[seat].picture, around(picture.center, picture.h))
        if words.h > 0:
            canvas.text(panel.awards[seat].text, words, 32, align="center")


def draw_confetti(canvas: Canvas, age: float) -> bool:
    """Every piece has left the screen when the party ends."""
    if age >= PARTY_SECONDS:
        return False
    rng = Random(1)
    for index in range(_PIECES):
        x, start, seconds, spin = rng.random(), rng.uniform(-0.5, 2.5), rng.uniform(2.4, 3.5), rng.uniform(-1, 1)
        fallen = (age - start) / seconds
        if 0 < fallen < 1:
            centre = x * canvas.rect.w + 50 * math.sin(fallen * 9 + index), fallen * (canvas.rect.h + 60) - 30
            body = f'<rect width="28" height="16" rx="4" fill="{_COLOURS[index % len(_COLOURS)]}"/>'
            canvas.svg(body, (0, 0, 28, 16), around(centre, 28, 16), angle=round(spin * fallen * 50) * 18 % 180)
    return True
