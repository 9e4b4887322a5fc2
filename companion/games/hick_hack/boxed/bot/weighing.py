"""What each card in a hand is worth now, and whether to share or fight."""

from random import Random

from companion.core.thinking import Budget
from companion.games.hick_hack.boxed.bot.guessing import Rival
from companion.games.hick_hack.boxed.rules.odds import duel_chances, expected_points
from companion.games.hick_hack.boxed.rules.pieces import DECK, ROUNDS, VALUES, is_fleet
from companion.games.hick_hack.boxed.rules.state import View
from companion.games.hick_hack.shared.chances import winning_chances
from companion.games.hick_hack.shared.farm import COLOURS, place_of

SWING = 3.0  # see `winning_chances`
ENOUGH_GUESSES = 600  # past this, more thought does not change the answer
KEEPING = 0.2  # of a yard's corn: what a card of its colour is worth for later rounds


def card_worths(view: View, seat: int, guesses: int | None, budget: Budget, rng: Random) -> dict[str, float]:
    """In points: what each card wins and takes from the rivals, less what it would be worth to keep it."""
    rivals = {other: Rival(view, other) for other in range(view.seats) if other != seat and view.hand_sizes[other]}
    threat = _threats(view, seat)
    yards = [tuple(sorted(corn)) for corn in view.yards]
    totals, made = dict.fromkeys(view.hand, 0.0), 0
    while made < (guesses or ENOUGH_GUESSES):
        company: list[list[tuple[str, int]]] = [[] for _ in COLOURS]
        for other, rival in rivals.items():
            for card in rival.guess(rng):
                there = company[place_of(card)]
                if sum(card == guessed for guessed, _ in there) < DECK[card]:
                    there.append((card, other))
        for card in totals:
            totals[card] += _difference(card, company[place_of(card)], yards[place_of(card)], threat)
        made += 1
        if not budget.spend():
            break
    return {card: total / made - _keeping(view, card) for card, total in totals.items()}


def fighting_gain(view: View, seat: int) -> float:
    """How much a duel would add to this seat's chance of winning the game, compared with the split."""
    left, prize = ROUNDS - view.round, sum(view.yards[view.yard])

    def chance_after(gains: dict[int, int]) -> float:
        scores = [score + gains.get(other, 0) for other, score in enumerate(view.scores)]
        return winning_chances(scores, left, SWING)[seat]

    odds = duel_chances(tuple(VALUES[visit.card] for visit in view.contenders()))
    fought = sum(odd * chance_after({winner: prize}) for winner, odd in zip(view.rivals, odds, strict=True))
    return fought - chance_after({other: sum(share) for other, share in view.shares().items()})


def _threats(view: View, seat: int) -> list[float]:
    """What a point for each rival costs this seat: most for whoever is likeliest to win."""
    chances = winning_chances(view.scores, ROUNDS + 1 - view.round, SWING)
    rivals = sum(chances[:seat] + chances[seat + 1 :]) or 1
    return [chance / rivals for chance in chances]


def _difference(card: str, company: list[tuple[str, int]], corn: tuple[int, ...], threat: list[float]) -> float:
    others = tuple(other for other, _ in company)
    mine, *theirs = expected_points((card, *others), corn)
    if not company:
        return mine
    alone = expected_points(others, corn)
    return mine - sum(threat[seat] * (now - then) for (_, seat), now, then in zip(company, theirs, alone, strict=True))


def _keeping(view: View, card: str) -> float:
    """What a card is worth in later rounds, beyond the one that would be drawn for it."""
    later = KEEPING * sum(view.yards[place_of(card)]) - 0.5 * is_fleet(card)
    return later * min(1, (ROUNDS - view.round) / 3)
