"""The throw: dice that rattle, cross the screen and land above their number, and what they paid, which stays."""

from collections import Counter

from pygame import Rect, Vector2

from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.dice import dice, shaking_dice, throw_dice
from companion.display.kit.layout import around
from companion.display.kit.motion import ease_out, overshoot, span
from companion.display.kit.palette import BEAK, SUN, WHITE, mix
from companion.display.kit.pieces import badge
from companion.games.quackville.board.marks import LOSS, change_chip
from companion.games.quackville.board.show import Show
from companion.games.quackville.rules.cards import BUILDINGS
from companion.games.quackville.rules.payout import Payment

_DIE_IN_HAND = 340
_LIGHT = mix(SUN, WHITE, 0.45)


def draw_moving_dice(canvas: Canvas, show: Show) -> None:
    scene = show.scene
    if scene.shaking:
        count = scene.choice.preview.get("dice", 1) if scene.choice else scene.view.dice_count
        shaking_dice(canvas, count, around(show.plan.towns.center, _DIE_IN_HAND * count, _DIE_IN_HAND), scene.seconds)
    elif scene.event and show.kind == "tumble":
        faces = tuple(scene.event.data["dice"])
        hand = around(show.plan.towns.center, _DIE_IN_HAND * len(faces), _DIE_IN_HAND)
        throw_dice(canvas, faces, hand, show.plan.landing(faces), scene.progress, swerve=_swerve(show, faces))


def draw_beam(canvas: Canvas, show: Show, from_stalls: bool) -> None:
    """The light that falls from the dice, into each street where a card of that number would pay."""
    if not show.recap.dice:
        return
    beam = show.plan.beam(sum(show.recap.dice))
    if show.plan.folded and beam.x == show.plan.folded.x:
        return
    beam = beam if from_stalls else beam.clip(show.plan.towns)
    fallen = beam.y + beam.h * ease_out(show.scene.progress if show.kind == "dice" else 1)
    for seat, street in enumerate(show.plan.streets):
        for stall in _lit_stalls(show, seat) if street.rect.y < fallen else ():
            canvas.box((stall.x - 2, street.rect.y, stall.w + 4, street.rect.h), _LIGHT, 0)
    canvas.box((beam.x - 6, beam.y - 6, beam.w + 12, max(60, fallen - beam.y + 12)), SUN, 18, width=6)
    for payment in _paid(show):
        _arrow(canvas, show, payment, head=False)
    for seat, card_id in dict.fromkeys((payment.payee, payment.card) for payment in _paid(show)):
        place = show.plan.streets[seat].places[card_id]
        canvas.box(place.inflate(8, 10), BEAK, 22)
        canvas.box(place.inflate(0, 2), WHITE, 18)


def draw_thrown(canvas: Canvas, show: Show) -> None:
    """The dice where they landed, between who threw them and their total."""
    if not (faces := show.recap.dice):
        return
    place = show.plan.landing(faces)
    dice(canvas, faces, place)
    size = min(place.h * 0.62, 76)
    badge(canvas, show.scene.players[show.recap.thrower], (place.x - size * 0.42, place.centery), size)
    if len(faces) > 1:
        canvas.label(f"={sum(faces)}", (place.right + 50, place.centery), 56, WHITE, weight=HEAVY)


def draw_takings(canvas: Canvas, show: Show) -> None:
    """What the throw did: on each card what it earned, in its column who paid, and beside each purse the sums."""
    streets, progress = show.plan.streets, show.scene.progress
    sums: Counter[tuple[int, str, int]] = Counter()
    for payment in _paid(show):
        _arrow(canvas, show, payment, head=True)
        sums[payment.payee, payment.card, 1] += payment.paid
        if payment.payer is not None:
            sums[payment.payer, payment.card, -1] += payment.paid
    for (seat, card_id, sign), coins in sums.items():
        place, rect = streets[seat].places[card_id], streets[seat].rect
        centre = (place.centerx - place.w * 0.26, place.y + 10) if sign > 0 else (place.centerx + 10, rect.centery)
        change_chip(canvas, sign * coins, centre, 28)
    for seat, street in enumerate(streets):
        won = sum(payment.paid for payment in show.recap.payments if payment.payee == seat)
        lost = sum(payment.paid for payment in show.recap.payments if payment.payer == seat)
        totals = [coins for coins in (won, -lost) if coins]
        fresh = any(seat in (payment.payee, payment.payer) for payment in show.flying)
        zoom = round(overshoot(span(progress, 0, 0.3)) * 5) / 5 if fresh else 1
        size = 32 if len(totals) > 1 and street.rect.h < 120 else 44 if max(won, lost) < 10 else 36
        for index, coins in enumerate(totals):
            y = street.takings.centery + (index - (len(totals) - 1) / 2) * canvas.text_size(size) * 1.3
            change_chip(canvas, coins, (street.takings.centerx - 4, y), size, zoom)


def _lit_stalls(show: Show, seat: int) -> list[Rect]:
    colours = ("blue", "green", "purple") if seat == show.recap.thrower else ("blue", "red")
    cards = (card for card in BUILDINGS.values() if sum(show.recap.dice) in card.rolls and card.colour in colours)
    return [show.plan.stalls[card.id] for card in cards if card.id in show.plan.stalls]


def _swerve(show: Show, faces: tuple[int, ...]) -> Vector2:
    """Dice go the long way round, by the side of the screen that their number is not on."""
    towns = show.plan.towns
    return Vector2(towns.w * (0.62 if show.plan.landing(faces).centerx < towns.centerx + 100 else -0.62), 120)


def _arrow(canvas: Canvas, show: Show, payment: Payment, head: bool) -> None:
    """The shaft, or the head, of an arrow from the payer's street to the card that took the coins."""
    if payment.payer is None:
        return
    place, start = show.plan.streets[payment.payee].places[payment.card], show.plan.streets[payment.payer].rect.centery
    down = 1 if start < place.y else -1
    tip = Vector2(place.centerx + 10, place.centery - down * (place.h / 2 - 6))
    top, bottom = sorted((start, tip.y - down * 20))
    for colour, rim in ((WHITE, 4), (LOSS, 0)):
        if head:
            barbs = [tip + Vector2(side, -down * 22) for side in (-15, 15)]
            canvas.polygon([tip, *barbs], colour, rounding=2 + rim)
        else:
            canvas.box((tip.x - 7 - rim, top, 14 + 2 * rim, bottom - top), colour, 0)


def _paid(show: Show) -> list[Payment]:
    return [payment for payment in show.recap.payments if payment.paid and payment.card in show.plan.stalls]
