"""The OLED's picture: the dice, or a card above its number."""

from companion.core.prompt import Choice
from companion.core.rules import Event
from companion.core.sketch import Box, Label, Pixels, Sketch, dice_sketch
from companion.games.quackville.presenter.icons import ICONS
from companion.games.quackville.rules.cards import BUILDINGS, numbers
from companion.games.quackville.rules.state import State

_WIDTH = 32


def sketch(view: State, choice: Choice | None, event: Event | None) -> Sketch | None:
    shown = event.data if event else choice.preview if choice else {}
    if "card" in shown:
        return _card(shown["card"])
    if "faces" in shown:
        return dice_sketch(tuple(shown["faces"]))
    if event and event.kind == "tumble":
        return _unthrown(view.dice_count)
    if choice and "dice" in choice.preview and not event:
        return _unthrown(choice.preview["dice"])
    if (event and event.kind == "pass") or (choice and choice.key == "pass"):
        return _card("piggy_bank")
    return dice_sketch(view.dice) if view.dice and (view.phase in ("keep", "buy") or event) else None


def _card(card_id: str) -> Sketch:
    """The OLED is written in bands of 8 rows. The icon and the number keep to as few as they can."""
    if card_id not in BUILDINGS:
        return Sketch(_WIDTH, (Pixels((0, 16), ICONS[card_id], 2),))
    text = numbers(BUILDINGS[card_id])
    plate = Box((0, 38, _WIDTH - 1, 57), radius=4)
    number = Label((_WIDTH // 2, 48), text, {1: 18, 2: 18, 3: 15, 4: 12, 5: 10}[len(text)], lit=False)
    return Sketch(_WIDTH, (Pixels((0, 0), ICONS[card_id], 2), plate, number))


def _unthrown(dice: int) -> Sketch:
    shapes: list[Box | Label] = []
    for top in (17,) if dice == 1 else (1, 33):
        shapes += [Box((0, top, 29, top + 29), filled=False, radius=5), Label((15, top + 15), "?", 20)]
    return Sketch(30, tuple(shapes))
