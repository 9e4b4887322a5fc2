"""The end of a game, and a cup's standings: the animals hop to their steps, the winners jump, and then all is still."""

import math
from collections.abc import Sequence

from msgspec.structs import replace
from pygame import Rect, Vector2

from companion.core.panels import Player, Podium
from companion.display.kit.bodies import Pose, body
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around, cut_top
from companion.display.kit.motion import ease, ease_out, overshoot, pulse, span
from companion.display.kit.palette import DEEP_WATER, PAPER, SUN
from companion.display.pages.confetti import PARTY_SECONDS
from companion.display.pages.steps import Step, draw_step, draw_words, plan_steps

_LEAVING, _ARRIVED = 1.2, 3.0  # seconds, in a cup
_WORDS_APART = 0.12  # seconds from one step's words to the next one's
_STRIDES: tuple[Pose, Pose] = "walk_1", "walk_2"
_GLOW = (
    '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
    f'<stop offset="0.3" stop-color="{SUN}" stop-opacity="0.75"/>'
    f'<stop offset="1" stop-color="{SUN}" stop-opacity="0"/></radialGradient>'
) + "".join(
    f'<path d="M50 50L{50 + 50 * math.cos(ray):.1f} {50 + 50 * math.sin(ray):.1f}'
    f'L{50 + 50 * math.cos(ray + 0.26):.1f} {50 + 50 * math.sin(ray + 0.26):.1f}Z" fill="url(#g)"/>'
    for ray in (index * math.tau / 12 for index in range(12))
)


def party_age(panel: Podium, age: float) -> float:
    """The seconds since everyone has stood in their place."""
    return age - _ARRIVED if panel.earlier and panel.places else age


def draw_podium(canvas: Canvas, panel: Podium, rect: Rect, age: float) -> bool:
    panel = replace(panel, players=tuple(replace(player, away=False) for player in panel.players))
    heading, stage = cut_top(rect, min(112, rect.h * 0.16))
    if len(panel.players) == 1 and not (panel.winners or panel.awards):
        size = min(*stage.size, 520)
        body(canvas, panel.players[0], (stage.centerx, stage.centery + size / 2), size, "wave")
        canvas.text(panel.heading, heading, 104, PAPER, weight=HEAVY, align="center", lines=1, may_cut=True)
        return False
    places = panel.places or [1 if seat in panel.winners else 2 for seat in range(len(panel.players))]
    ranked, party = _ranked(places), party_age(panel, age)
    steps = plan_steps(canvas, panel, sorted(places), stage)
    size = round(min(steps[0].rect.w * 1.15, (steps[0].rect.y - stage.y) * 0.92, 340))
    if party < 0:
        _draw_change(canvas, panel, steps, ranked, size, span(age, _LEAVING, _ARRIVED))
    else:
        _draw_result(canvas, panel, steps, ranked, size, party)
    if party >= 0 or not panel.winners:
        canvas.text(panel.heading, heading, 104, SUN, weight=HEAVY, align="center", outline=DEEP_WATER)
    return party < (PARTY_SECONDS if panel.winners else 2)


def _ranked(places: Sequence[int]) -> list[int]:
    return sorted(range(len(places)), key=places.__getitem__)


def _feet(step: Step) -> Vector2:
    return Vector2(step.rect.centerx + 8, step.rect.y + 6)


def _draw_change(
    canvas: Canvas, panel: Podium, steps: list[Step], ranked: list[int], size: int, progress: float
) -> None:
    """They stand as they did before the last game, and then hop from step to step."""
    # Of equals, each already stands as near as can be to where they are going.
    before = sorted(ranked, key=panel.earlier.__getitem__)
    for seat, place, step in zip(before, sorted(panel.places), steps, strict=True):
        draw_step(canvas, step.rect, place if progress else panel.earlier[seat], False)
        if progress == 0:
            draw_words(canvas, panel, seat, step, only_name=True)
    for seat in reversed(ranked):
        start, end = _feet(steps[before.index(seat)]), _feet(steps[ranked.index(seat)])
        if progress == 0 or start == end:
            body(canvas, panel.players[seat], start, size)
            continue
        hops = progress * (round(abs(end.x - start.x) / steps[0].rect.w) + 1)
        ground, pose = start.lerp(end, ease(progress)), _STRIDES[not 0.15 < hops % 1 < 0.85]
        under = [_feet(step).y for step in steps if step.rect.left < ground.x < step.rect.right]
        lift = size * 0.3 * pulse(hops % 1)
        ground.y = min([ground.y, *under])
        body(canvas, panel.players[seat], ground, size, pose, left=end.x < start.x, lift=lift)


def _draw_result(canvas: Canvas, panel: Podium, steps: list[Step], ranked: list[int], size: int, age: float) -> None:
    for seat, step in zip(ranked, steps, strict=True):
        if seat in panel.winners:
            _draw_glow(canvas, _feet(step) - (0, size / 2), size, age)
    for rank, (seat, step) in enumerate(zip(ranked, steps, strict=True)):
        draw_step(canvas, step.rect, panel.places[seat] if panel.places else 0, seat in panel.winners)
        if age >= _WORDS_APART * (rank + 1):
            draw_words(canvas, panel, seat, step)
    for rank, (seat, step) in reversed(list(enumerate(zip(ranked, steps, strict=True)))):
        if seat in panel.winners:
            _draw_winner(canvas, panel.players[seat], _feet(step), size, age, panel.trophy)
        else:
            left = step.rect.x > steps[0].rect.x
            body(canvas, panel.players[seat], _feet(step), size, _pose(panel, seat, age - rank * 0.2), left=left)


def _pose(panel: Podium, seat: int, age: float) -> Pose:
    """Whoever has moved up cheers, and everyone waves to a winner. Nobody sulks here."""
    if panel.earlier and panel.places and panel.places[seat] < panel.earlier[seat]:
        return "cheer"
    return "wave" if panel.winners and 0.6 < age < 4 and int(age / 0.4) % 2 else "stand"


def _draw_glow(canvas: Canvas, centre: Vector2, size: int, age: float) -> None:
    if age > 0.8:
        canvas.svg(_GLOW, (0, 0, 100, 100), around(centre, size * 2))
    for dx, dy, star in ((-0.6, -0.2, 0.2), (0.62, -0.3, 0.24), (-0.48, -0.5, 0.13), (0.44, -0.56, 0.12)):
        zoom = overshoot(span(age, star * 4, star * 4 + 0.5))
        canvas.picture("star", around(centre + Vector2(dx, dy) * size, star * size), zoom=zoom)


def _draw_winner(canvas: Canvas, player: Player, feet: Vector2, size: int, age: float, trophy: bool) -> None:
    """A crown comes down on their head, and at the end of a cup the trophy beside them."""
    lift = abs(math.sin(age * 1.5 * math.pi)) * 36 * (1 - age / PARTY_SECONDS) if age < PARTY_SECONDS else 0
    body(canvas, player, feet, size, "cheer", lift=lift)
    if age > 0.2:
        above = size * 0.93 + lift + canvas.rect.h / 2 * (1 - ease_out(span(age, 0.2, 1)))
        canvas.picture("crown", around(feet - (size * 0.06, above), size * 0.32), angle=12)
    if trophy and age > 0.8:
        above = size * 0.3 + canvas.rect.h * (1 - ease_out(span(age, 0.8, 2.2)))
        canvas.picture("trophy", around(feet + Vector2(size * 0.46, -above), size * 0.66))
