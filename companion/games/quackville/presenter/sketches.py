"""The OLED's picture: the dice, a card with its number and price, a town, or the standings."""

from companion.core.prompt import Choice
from companion.core.rules import Event
from companion.core.sketch import (
    BAND_HEIGHT,
    FULL_WIDTH,
    Box,
    Drawing,
    Label,
    Oval,
    Pixels,
    Sketch,
    dice_sketch,
    pips,
)
from companion.games.quackville.presenter.towns import ranking
from companion.games.quackville.rules.cards import DIE_FACES, Building, Card, picture
from companion.games.quackville.rules.state import State, Town
from companion.games.quackville.rules.turn import ADD

Shapes = list[Box | Drawing | Label | Oval | Pixels]

_CARD_WIDTH = 32
_STACK_HEIGHT = 28


def sketch(view: State, choice: Choice | None, event: Event | None) -> Sketch | None:
    shown = event.data if event else choice.preview if choice else {}
    if "card" in shown:
        return _card(view.card(shown["card"]), shown["cost"] if not event and shown.get("on_sale", True) else None)
    if "town" in shown:
        return _town(view, view.players[shown["town"]])
    if "standings" in shown:
        return _standings(view, shown["standings"])
    if "faces" in shown:
        return dice_sketch(tuple(shown["faces"]))
    if event and event.kind == "tumble":
        return dice_sketch(tuple(event.data["dice"]), tumbling=1)
    if event and event.kind in _EVENT_SKETCHES:
        return _EVENT_SKETCHES[event.kind]
    if choice and "dice" in choice.preview:
        return dice_sketch((0,) * choice.preview["dice"])
    if choice and choice.action in ("pass", ADD):
        return _EVENT_SKETCHES["pass" if choice.action == "pass" else "add"]
    if choice and choice.opens:
        return _icon(picture("market"))
    return dice_sketch(view.dice) if view.dice and (view.phase in ("keep", "buy") or event) else None


def _icon(name: str) -> Sketch:
    return Sketch(_CARD_WIDTH, (Drawing((0, 16), name, _CARD_WIDTH),))


def _card(card: Card, cost: int | None) -> Sketch:
    """From the top: its picture, the throws that work it, and its price on a coin."""
    rolls = card.rolls if isinstance(card, Building) else ()
    priced = cost is not None
    top = 0 if priced and rolls else 8 if priced or rolls else 16
    shapes: Shapes = [Drawing((0, top), picture(card.id), _CARD_WIDTH)]
    for index, total in enumerate(rolls):
        shapes += _total(total, (_CARD_WIDTH + 2 - 17 * len(rolls)) // 2 + 17 * index, top + 32)
    if priced:
        shapes += [Oval((6, 48, 25, 63), filled=False), Label((16, 56), str(cost), 11)]
    return Sketch(_CARD_WIDTH, tuple(shapes))


def _total(total: int, left: int, top: int) -> Shapes:
    die = Box((left, top, left + 14, top + 14), radius=2)
    if total > DIE_FACES:
        return [die, Label((left + 8, top + 8), str(total), 11, lit=False)]
    spots = [(left + 2 + 4 * column, top + 2 + 4 * row) for column, row in pips(total)]
    return [die, *(Box((x, y, x + 2, y + 2), lit=False) for x, y in spots)]


def _town(view: State, town: Town) -> Sketch:
    """Above each number, a block for every building that works on it. Drawings this small could not be told apart."""
    shapes: Shapes = []
    for total in range(1, 2 * DIE_FACES + 1):
        left = 10 * (total - 1) + 2 * max(0, total - 9) + 1
        copies = sum(count for card_id, count in town.buildings.items() if total in view.buildings[card_id].rolls)
        step = min(6, _STACK_HEIGHT // max(copies, 1))
        shapes.append(Label((left + 4, BAND_HEIGHT - 5), str(total), 9))
        for top in range(_STACK_HEIGHT - step, -1, -step)[:copies]:
            shapes.append(Box((left, top, left + 7, top + max(0, step - 2))))
    return Sketch(FULL_WIDTH, tuple(shapes))


def _standings(view: State, initials: list[str]) -> Sketch:
    """A column for each town, the leader first: its initials, a box to fill for each landmark, and its coins."""
    pitch = min(40, FULL_WIDTH // len(view.players))
    step = (pitch - 4) // 4
    shapes: Shapes = []
    for place, seat in enumerate(ranking(view)):
        town, middle = view.players[seat], round(FULL_WIDTH / 2 + pitch * (place - (len(view.players) - 1) / 2))
        shapes += [
            Label((middle, 6), initials[seat], 12),
            Label((middle, BAND_HEIGHT - 7), str(min(town.coins, 999)), 12),
        ]
        for index in range(view.goal):
            left = middle - step * view.goal // 2 + step * index
            shapes.append(Box((left, 15, left + step - 2, 22), filled=index < len(town.landmarks)))
    return Sketch(FULL_WIDTH, tuple(shapes))


_FLAG = ("#" * 14, *(["#..##..##..###"] * 2 + ["###..##..##..#"] * 2) * 2, "#" * 14, *["#"] * 6)
_EVENT_SKETCHES = {
    "market": _icon(picture("market")),
    "add": _icon(picture("clock_tower")),
    "pass": _icon("piggy_bank"),
    "again": _icon(picture("fun_fair")),
    "nearly": Sketch(_CARD_WIDTH, (Pixels((2, 16), _FLAG, 2),)),
    "win": Sketch(_CARD_WIDTH, (Pixels((2, 16), _FLAG, 2),)),
}
