"""The QR code that brings a phone to the table, with the address and the code to type."""

import math

import pygame
from pygame import Rect, Surface

from companion.core.panels import Invitation
from companion.core.text import msg
from companion.display.kit.canvas import HEAVY, REGULAR, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, cut_left, cut_top, rows
from companion.display.kit.palette import BLACK, RIPPLE, SOFT_INK, WATER, WHITE
from companion.display.kit.pieces import pill

_QUIET = 4  # modules of white that a camera needs around the code
LEAST_WIDTH = 380  # of a card on which the code itself is a quarter of a TV's height


def draw_invitation(canvas: Canvas, invitation: Invitation, rect: Rect) -> None:
    if invitation.network_link:
        _draw_two_steps(canvas, invitation, rect)
        return
    canvas.card(rect, WHITE, 32)
    code, words = _code_and_words(rect)
    _draw_code(canvas, invitation.link, code)
    heading, words = cut_top(words, words.h * 0.38)
    canvas.text(msg("Scan to play on a phone"), heading, words.w / 10, WATER, weight=HEAVY, align="center")
    _draw_address(canvas, invitation, words)


def _code_and_words(card: Rect) -> tuple[Rect, Rect]:
    if card.w > card.h * 1.1:
        code, words = cut_left(card.inflate(-32, -32), min(card.h - 32, card.w * 0.52))
    else:
        code, words = cut_top(card.inflate(-8, -20), min(card.w - 8, card.h - 200))
        words = words.inflate(-16, 0)
    return code, around(words.center, words.w, min(words.h, 460))


def _draw_address(canvas: Canvas, invitation: Invitation, rect: Rect) -> None:
    if invitation.address:
        address, rest = cut_top(rect, rect.h * 0.6)
        typed = msg("or open {address}", address=invitation.address)
        canvas.text(typed, address, max(28, rect.w / 12), SOFT_INK, weight=REGULAR, align="center")
        if invitation.code:
            canvas.text(msg("Code {code}", code=invitation.code), rest, rect.w / 8, weight=HEAVY, align="center")


def _draw_two_steps(canvas: Canvas, invitation: Invitation, rect: Rect) -> None:
    """A phone joins the table's own Wi-Fi first. A narrow card has the two codes and few words."""
    advice, rect = cut_bottom(rect, 64 if rect.w > 2 * LEAST_WIDTH else 76, 8)
    canvas.card(advice, RIPPLE, 24)
    canvas.text(msg("No page? Switch off mobile data."), advice.inflate(-24, -4), 36, align="center")
    roomy = rect.w > 2 * LEAST_WIDTH
    cards = columns(rect, 2, 24) if roomy else rows(rect, 2, 12)
    steps = zip(cards, (invitation.network_link, invitation.link), ("wifi", "phone"), strict=True)
    for number, (card, link, picture) in enumerate(steps, 1):
        canvas.card(card, WHITE, 32)
        if roomy:
            code, words = cut_top(card.inflate(-32, -24), card.h * 0.6)
            heading, words = cut_top(words, 80)
            said = msg("1. Join the table's Wi-Fi") if number == 1 else msg("2. Scan to play")
            canvas.text(said, heading, 48, WATER, weight=HEAVY, align="center")
            if number == 1:
                typed = msg("{network}\nPassword: {password}", network=invitation.network, password=invitation.password)
                canvas.text(typed, words, 44, align="center")
            else:
                _draw_address(canvas, invitation, around(words.center, min(words.w, 480), words.h))
        else:
            side, code = cut_left(card.inflate(-16, -8), 76)
            pill(canvas, str(number), (side.centerx + 6, side.centery - 44), size=40)
            canvas.picture(picture, around((side.centerx + 6, side.centery + 36), 72))
        _draw_code(canvas, link, code)


def _draw_code(canvas: Canvas, link: str, rect: Rect) -> None:
    def make() -> Surface:
        import segno  # only a lobby needs it

        matrix = segno.make_qr(link, error="l").matrix
        small = Surface((len(matrix), len(matrix)), 0, 32)
        for y, row in enumerate(matrix):
            for x, dark in enumerate(row):
                small.set_at((x, y), BLACK if dark else WHITE)
        # Whole pixels for each module keep the edges sharp.
        module = min(rect.size) * canvas.scale / (len(matrix) + 2 * _QUIET)
        quarter = math.ceil(min(canvas.size) / 4 / len(matrix))
        return pygame.transform.scale_by(small, max(int(module), min(quarter, math.ceil(module))))

    canvas.stamp(canvas.kept(("code", link), canvas.pixels(rect.inflate(40, 40)).size, make), rect.center)
