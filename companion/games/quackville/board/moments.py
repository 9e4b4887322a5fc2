"""What is rare, and so gets the screen: a steal, a jackpot, a landmark, and one landmark to go."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around, columns, cut_bottom, rows
from companion.display.kit.motion import ease_out, span
from companion.display.kit.palette import SUN, WHITE, mix
from companion.display.kit.pieces import animal
from companion.games.quackville.board.flights import sparkle
from companion.games.quackville.board.marks import change_chip, colours
from companion.games.quackville.board.show import Show
from companion.games.quackville.presenter.recap import highlight
from companion.games.quackville.rules.cards import picture
from companion.games.quackville.rules.payout import Payment

_SKY, _HORIZON, _GRASS, _EMPTY = "#7cc8ee", "#e6f7fb", "#86c866", "#4f9d55"
_CLOUD = f'<path d="M10 25a9 9 0 0 1 2-17a13 13 0 0 1 24-1a9 9 0 0 1 13 3a7.5 7.5 0 0 1 2 15Z" fill="{WHITE}"/>'
_MONUMENT = 640
_RAYS = "".join(f'<path d="M0 0L-9-70H9Z" transform="rotate({turn})" fill="{SUN}"/>' for turn in range(0, 360, 30))
_CURTAIN = 0.24  # the share of the beat in which the meadow unrolls


def draw_moment(canvas: Canvas, show: Show) -> None:
    if payment := highlight(show.flying):
        _big_payment(canvas, show, payment)
    elif show.kind in ("landmark", "nearly", "win"):
        _celebration(canvas, show)


def hides_the_board(show: Show) -> bool:
    return show.kind in ("nearly", "win") or (show.kind == "landmark" and show.scene.progress >= _CURTAIN)


def _big_payment(canvas: Canvas, show: Show, payment: Payment) -> None:
    """The card and its sum, above who gets the coins and who had them."""
    stage, progress, players = show.plan.stage(show.recap.dice), show.scene.progress, show.scene.players
    same = [each for each in show.flying if (each.payee, each.card) == (payment.payee, payment.card) and each.paid]
    victims = [each.payer for each in same if each.payer is not None]
    cast, top = cut_bottom(stage.inflate(-24, -24), 190)

    def paint() -> None:
        canvas.box(stage, colours(payment.card)[1], 30)
        canvas.svg(_RAYS, (-50, -50, 100, 100), around(top.center, top.h), opacity=0.6)
        canvas.box(stage, colours(payment.card)[0], 30, width=8)
        canvas.picture(picture(payment.card), around((top.centerx - 70, top.centery), 220))
        change_chip(canvas, sum(each.paid for each in same), (top.centerx + 116, top.centery), 72)
        if victims:
            canvas.picture(picture("arrow"), around(cast.center, 60), flip=True)

    canvas.layer("moment", (show.scene.play.beat, victims), stage, paint)
    winner = Vector2(cast.x + 90 if victims else cast.centerx, cast.centery)
    animal(canvas, players[payment.payee], winner, 170, "cheer", progress)
    for index, seat in enumerate(victims):
        offset = Vector2(index % 2 * 84 - 42, (index // 2 * 84 - 42) * (len(victims) > 2)) * (len(victims) > 1)
        centre = Vector2(cast.right - 90, cast.centery) + offset
        animal(canvas, players[seat], centre, 170 if len(victims) == 1 else 92, "wince", progress)
    for index in range(0 if victims or progress >= 1 else 6):
        flown = (progress * 2 + index / 6) % 1
        across = (index % 2 * 2 - 1) * (110 + 30 * (index % 3)) * flown
        canvas.picture("coin", around(winner + Vector2(across, 40 - 520 * flown * (1 - flown)), 60))


def _celebration(canvas: Canvas, show: Show) -> None:
    """A meadow over the whole screen. Its parts come in one after another, so that no frame has much to paint."""
    scene, screen = show.scene, canvas.rect
    progress, rising = scene.progress, show.kind == "landmark"
    ground = scene.area.bottom - 130
    parts = _meadow(canvas, show, ground)
    for paint in parts[: round(len(parts) * span(progress, 0, _CURTAIN))] if rising else parts:
        paint()
    if rising and progress < _CURTAIN:
        return
    centre = Vector2(screen.centerx, ground - _MONUMENT / 2 + 24)
    if rising:
        sunk = _MONUMENT * (1 - ease_out(span(progress, _CURTAIN, 0.62)))
        with canvas.clipped((screen.x, screen.y, screen.w, ground + 6)):
            canvas.picture(picture(show.card), around(centre + Vector2(0, sunk), _MONUMENT))
    else:
        drawing = picture("finish_flag") if show.kind == "nearly" else "trophy"
        canvas.picture(drawing, around(centre, 480).move(20, 50))
    hop = span(progress, 0.5 if rising else 0, 1)
    animal(canvas, scene.players[scene.view.turn], (screen.centerx - 560, ground - 130), 320, "cheer", hop)
    sparkle(canvas, centre, 460, span(progress, 0.55, 0.95))


def _meadow(canvas: Canvas, show: Show, ground: int) -> list[Callable[[], object]]:
    """Grass, sky, the town's landmarks so far, and the rivals who look on."""
    screen, view, players = canvas.rect, show.scene.view, show.scene.players
    grass = rows(Rect(screen.x, ground, screen.w, screen.bottom - ground), 3)
    sky = rows(Rect(screen.x, screen.y, screen.w, ground), 9)
    bands = [(band, _GRASS) for band in grass[::-1]]
    bands += [(band, mix(_HORIZON, _SKY, index / 8)) for index, band in enumerate(sky[::-1])]
    parts: list[Callable[[], object]] = [partial(canvas.box, band.inflate(0, 2), colour, 0) for band, colour in bands]
    for across, down in ((0.16, 0.18), (0.76, 0.13), (0.88, 0.34)):
        parts.append(
            partial(canvas.svg, _CLOUD, (0, 0, 60, 26), around((screen.w * across, screen.h * down), 240, 104))
        )
    for index, slot in enumerate(columns(around((screen.centerx, ground + 70), 620, 116), view.goal, 20, widest=116)):
        parts.append(partial(_slot, canvas, slot, view.town.landmarks[index : index + 1]))
    for index, seat in enumerate(view.others(view.turn)):
        place = screen.centerx + 420 + 130 * index, ground - 50 - 110 * (index % 2)
        parts.append(partial(animal, canvas, players[seat], place, 150, players[seat].mood, show.scene.progress))
    return parts


def _slot(canvas: Canvas, slot: Rect, built: tuple[str, ...]) -> None:
    canvas.disc(slot.center, slot.w / 2, WHITE)
    canvas.disc(slot.center, slot.w / 2 - 5, SUN if built else _EMPTY)
    for card_id in built:
        canvas.picture(picture(card_id), slot.scale_by(0.94))
