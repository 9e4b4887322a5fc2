"""The Helper: a few pictures to choose from with the cursor on none, and a warning before a blunder."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from companion.core.prompt import Choice, Prompt
from companion.core.text import msg
from companion.table.running_game import RunningGame

UNDECIDED = Choice("undecided", msg("You choose"), picture="knob", group="undecided", detail=msg("Turn the knob"))


def helped_prompt(game: RunningGame, seat: int, with_pictures: bool, has_cursor: bool) -> Prompt:
    presenter, view, prompt = game.game.presenter, game.match.view(seat), game.prompt(seat)

    def warned(choice: Choice) -> Choice:
        blunder = presenter.blunder(view, seat, choice.action, game.names) if choice.action else None
        return replace(choice, warning=choice.warning or blunder)

    if with_pictures:
        few = presenter.simple_prompt(view, seat, game.names) or prompt
        prompt = _left_to_her(few, Random(f"{game.id} {game.turn(seat)}"), has_cursor)
    return each_choice(prompt, warned)


def each_choice(prompt: Prompt, change: Callable[[Choice], Choice]) -> Prompt:
    """Changes them at every depth."""
    choices = (replace(change(each), opens=each.opens and each_choice(each.opens, change)) for each in prompt.choices)
    return replace(prompt, choices=tuple(choices))


def _left_to_her(prompt: Prompt, rng: Random, has_cursor: bool) -> Prompt:
    """Offers that were picked from more are shuffled, as their order could tell which is best."""
    choices = [
        replace(each, opens=_left_to_her(each.opens, rng, has_cursor)) if each.opens and each.opens.simple else each
        for each in prompt.choices
    ]
    if sum(choice.enabled for choice in choices) < 2:
        return prompt
    if prompt.simple and choices[-1].opens and not choices[-1].preview:
        choices[:-1] = rng.sample(choices[:-1], len(choices) - 1)
    # On the way to a secret, the number of clicks must tell nothing.
    start = rng.randrange(len(choices)) if prompt.private else 0
    choices[start:start] = [UNDECIDED] if has_cursor else []
    return replace(prompt, choices=tuple(choices), cursor=start, remember="")
