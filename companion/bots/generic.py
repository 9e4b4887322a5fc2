"""A computer player for a game that brings none: Monte Carlo tree search over states that fit the view."""

from math import inf, log, sqrt
from random import Random
from typing import Any

from companion.core.rules import CHANCE, Rules
from companion.core.thinking import Budget

PLAYOUTS_PER_ACTION = dict(enumerate((1, 2, 3, 4, 6, 9, 15, 30, 80, 2000), 1))  # by strength
POSITIONS_PER_STRENGTH = 600  # below the top, so that a slow machine plays as a fast one does
PLAYOUT_LENGTH = 400  # a game that is not over by then counts as half a win, whoever asks
EXPLORATION = 0.8


class _Node:
    """One sequence of actions. Samples differ, so a node counts the visits at which its action was on offer."""

    __slots__ = ("children", "offered", "score", "visits")

    def __init__(self) -> None:
        self.children: dict[str, _Node] = {}
        self.offered = self.visits = 0
        self.score = 0.0

    @property
    def promise(self) -> float:
        return self.score / self.visits + EXPLORATION * sqrt(log(self.offered) / self.visits) if self.visits else inf

    def child(self, action: str) -> "_Node":
        if action not in self.children:
            self.children[action] = _Node()
        return self.children[action]

    def select(self, legal: list[str], rng: Random) -> str:
        for action in legal:
            self.child(action).offered += 1
        return max(rng.sample(legal, len(legal)), key=lambda action: self.children[action].promise)


class GenericBot:
    def __init__(self, rules: Rules[Any, Any]) -> None:
        self._rules = rules

    def __call__(self, view: Any, seat: int, strength: int, budget: Budget, rng: Random) -> str:
        legal = self._rules.legal(self._rules.sample(view, rng), seat)
        if len(legal) == 1:
            return legal[0]
        root = _Node()
        most = budget.examined + (POSITIONS_PER_STRENGTH * strength if strength < max(PLAYOUTS_PER_ACTION) else inf)
        for _ in range(PLAYOUTS_PER_ACTION[strength] * len(legal)):
            if not self._explore(root, self._rules.sample(view, rng), seat, budget, rng) or budget.examined > most:
                break
        return max(rng.sample(legal, len(legal)), key=lambda action: root.child(action).score)

    def _explore(self, node: _Node, state: Any, seat: int, budget: Budget, rng: Random) -> bool:
        """Plays one game out and scores it along its path. False when the budget ran out."""
        rules = self._rules
        path: list[tuple[_Node, int]] = []
        waiting = rules.waiting(state)
        in_tree = True
        for _ in range(PLAYOUT_LENGTH):
            if waiting == CHANCE:
                action = rules.chance(state, rng)
                node = node.child(action) if in_tree else node
            elif in_tree:
                action = node.select(rules.legal(state, seat), rng)
                node = node.children[action]
                path.append((node, seat))
                # Below a secret choice, a tree would let the other seats answer what they cannot see.
                in_tree = node.visits > 0 and len(waiting) == 1
            else:
                action = rng.choice(rules.legal(state, seat))
            state = rules.apply(state, action).state
            if not budget.spend():
                return False
            if not (waiting := rules.waiting(state)):
                break
            if isinstance(waiting, tuple):
                seat = waiting[0]
        winners = rules.winners(state)
        for node, chooser in path:
            node.visits += 1
            node.score += (chooser in winners) / len(winners) if winners else 0.5
        return True


def judge_by_playouts(
    rules: Rules[Any, Any], seats: int, state: Any, budget: Budget, rng: Random, is_last_round: bool = False
) -> tuple[float, ...]:
    """Each seat's share of the wins when the game is played on at random. One imagined shared win damps the noise."""
    wins = [1 / seats] * seats
    while True:
        end, length, leaders = state, 0, tuple[int, ...]()
        while (waiting := rules.waiting(end)) and length < PLAYOUT_LENGTH and not leaders:
            action = rng.choice(rules.legal(end, waiting[0])) if isinstance(waiting, tuple) else rules.chance(end, rng)
            end, length = rules.apply(end, action).state, length + 1
            leaders = rules.leaders(end) if is_last_round else ()
        winners = rules.winners(end) or leaders or range(seats)
        for seat in winners:
            wins[seat] += 1 / len(winners)
        if not budget.spend(max(length, 1)):
            return tuple(won / sum(wins) for won in wins)
