"""What is built, and what is rare: a purchase on its way, a landmark rising, a steal, a jackpot, and the finish."""

from pygame import Vector2
from pygame.typing import Point

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import ease, ease_out, fly, pulse, span
from companion.games.quackville.board.acts import draw_act
from companion.games.quackville.board.marks import change_chip
from companion.games.quackville.board.show import Show
from companion.games.quackville.board.towns import BUILT
from companion.games.quackville.presenter.recap import highlight
from companion.games.quackville.rules.cards import picture

_PARCEL, _MONUMENT, _EMBLEM = 190, 360, 240
_RAYS, _SMOKE = 250, 110
_STARS = 8
_SETS_OFF = 0.1  # nobody knows what will be bought, so its large picture needs a moment to be made
_EMBLEMS = {"nearly": picture("finish_flag"), "win": "trophy", "again": picture("again")}


def draw_moment(canvas: Canvas, show: Show) -> None:
    progress = show.scene.progress
    if show.kind in BUILT and progress < 1:
        (_deliver if show.kind == "buy" else _raise)(canvas, show)
        _dust(canvas, show)
    elif not show.during(0.1, 0.96):
        return
    elif payment := highlight(show.flying):
        centre = _above(show, payment.payee)
        canvas.picture(picture("scene_rays"), around(centre, 2 * _RAYS))
        canvas.picture(picture(payment.card), around(centre - (0, 30), _EMBLEM))
        draw_act(canvas, payment.card, centre - (0, 30), _EMBLEM, progress)
        takings = sum(each.paid for each in show.flying if (each.payee, each.card) == (payment.payee, payment.card))
        change_chip(canvas, takings, centre + Vector2(0, 140), 72)
    elif show.kind in _EMBLEMS:
        centre = _above(show, show.scene.view.turn)
        canvas.picture(picture("scene_rays"), around(centre, 2 * _RAYS))
        canvas.picture(_EMBLEMS[show.kind], around(centre - (0, 24 * pulse(progress * 2 % 1)), _EMBLEM))
        _stars(canvas, centre, _RAYS, progress * 2 % 1)


def draw_props(canvas: Canvas) -> None:
    """The large pictures that any purchase or moment needs, for making them ahead of time."""
    for name, size in (("scene_rays", 2 * _RAYS), ("scene_spot", _PARCEL * 1.3), ("prop_puff", _SMOKE)):
        canvas.picture(picture(name), around(canvas.rect.center, size))


def _above(show: Show, seat: int) -> Vector2:
    """In front of this town, and clear of its lowest terrace."""
    x, y = show.plan.islands[seat].origin
    return Vector2(around((x, y - 280), 2 * _RAYS).clamp(show.plan.area.inflate(60, 0)).center)


def _deliver(canvas: Canvas, show: Show) -> None:
    """From the market it swoops over its town, hangs there for a moment, and drops into its place."""
    progress, seat = show.scene.progress, show.scene.view.turn
    place, size = show.place(seat, show.card), show.lot(seat, show.card).size
    over = Vector2(place.x, max(place.y - 170, show.plan.area.y + _PARCEL / 2))
    if _SETS_OFF <= progress < 0.54:
        centre = Vector2(show.plan.balloon.center).lerp(over, ease_out(span(progress, _SETS_OFF, 0.48)))
        canvas.picture(picture("scene_spot"), around(centre, _PARCEL * 1.3))
        canvas.picture(picture(show.card), around(centre, _PARCEL))
    elif progress >= 0.54 and (dropped := span(progress, 0.54, BUILT["buy"])) < 1:
        _shrinking(canvas, show.card, over.lerp(place, dropped**2), (_PARCEL, size), dropped)


def _raise(canvas: Canvas, show: Show) -> None:
    """It rises, huge, in front of its town, and then takes its place."""
    progress, seat = show.scene.progress, show.scene.view.turn
    centre, place = _above(show, seat), show.place(seat, show.card)
    if 0.07 <= progress < 0.62:
        canvas.picture(picture("scene_rays"), around(centre, 2 * _RAYS))
        foot, sunk = centre.y + _MONUMENT * 0.46, _MONUMENT * (1 - ease_out(span(progress, 0.15, 0.42)))
        with canvas.clipped((0, 0, canvas.rect.w, foot)):
            canvas.picture(picture(show.card), around(centre + Vector2(0, sunk), _MONUMENT))
        for index in range(5):
            billow = 10 * pulse((progress * 5 + index * 0.4) % 1)
            canvas.picture(picture("prop_puff"), around((centre.x + 76 * (index - 2), foot + 14 - billow), _SMOKE))
        _stars(canvas, centre, _RAYS, span(progress, 0.36, 0.62))
    elif 0.62 <= progress < BUILT["landmark"]:
        flown = span(progress, 0.62, BUILT["landmark"])
        sizes = _MONUMENT, show.lot(seat, show.card).size
        _shrinking(canvas, show.card, fly(centre, place, flown, 70), sizes, ease(flown))


def _shrinking(canvas: Canvas, card_id: str, centre: Point, sizes: tuple[float, float], progress: float) -> None:
    """In a few steps, as each is a picture to make."""
    zoom = 1 + (sizes[1] / sizes[0] - 1) * round(4 * progress) / 4
    canvas.picture(picture(card_id), around(centre, sizes[0]), zoom=zoom)


def _dust(canvas: Canvas, show: Show) -> None:
    if 0 < (settled := span(show.scene.progress, BUILT[show.kind], 1)) < 1:
        seat = show.scene.view.turn
        place, size = show.place(seat, show.card), show.lot(seat, show.card).size
        canvas.picture(picture("scene_spot"), around(place, size * 1.3), opacity=3 - 3 * settled)
        canvas.picture(picture(show.card), around(place, size))
        for side in (-1, 1):
            puff = place + Vector2(side * (0.3 + 0.4 * ease_out(settled)), 0.36 - 0.1 * settled) * size
            canvas.picture(picture("prop_puff"), around(puff, 56), opacity=1.6 - 1.6 * settled)
        _stars(canvas, place, size, settled)


def _stars(canvas: Canvas, centre: Point, reach: float, progress: float) -> None:
    for index in range(_STARS if 0 < progress < 1 else 0):
        offset = Vector2(0, reach * (0.5 + 0.55 * ease_out(progress))).rotate(360 * index / _STARS)
        canvas.picture("star", around(centre + offset, 52 if reach >= _RAYS else 30), opacity=3 - 3 * progress)
