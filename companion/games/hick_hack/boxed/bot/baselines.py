"""Fixed habits for the arena. They see what a person sees."""

from collections.abc import Callable
from random import Random

from companion.core.thinking import Bot, Budget, Level
from companion.games.hick_hack.boxed.rules.pieces import plays
from companion.games.hick_hack.boxed.rules.state import View
from companion.games.hick_hack.shared.farm import is_fox, place_of, play


def _habit(appeal: Callable[[View, str], float], answer: str = "share") -> Bot:
    """Plays the cards with the most appeal, breaks ties at random, and always gives the same answer."""

    def choose(view: View, seat: int, level: Level, budget: Budget, rng: Random) -> str:
        if view.phase == "ask":
            return answer
        appeals = {card: appeal(view, card) + rng.random() / 100 for card in view.hand}
        return play(seat, *max(plays(view.hand, view.seats), key=lambda cards: sum(map(appeals.__getitem__, cards))))

    return choose


def _corn(view: View, card: str) -> float:
    return sum(view.yards[place_of(card)])


def _sly(view: View, card: str) -> float:
    """A fox to the richest yard if it has one; otherwise a bird to the best yard that is not the richest."""
    corn = _corn(view, card)
    richest = corn == max(map(sum, view.yards))
    return (100 if richest else -100) if is_fox(card) else (0 if richest else corn)


BASELINES: dict[str, Bot] = {
    "richest": _habit(_corn),
    "quarrelsome": _habit(_corn, "fight"),
    "birds_first": _habit(lambda view, card: _corn(view, card) - 100 * is_fox(card)),
    "sly": _habit(_sly),
}
