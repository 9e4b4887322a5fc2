"""The computer player, which sees one seat's view and mixes its choices; and the judge of who is winning."""

from random import Random

from companion.core.thinking import Budget
from companion.games.hick_hack.boxed.bot.levels import CHARACTERS, feeling, feels_like_fighting
from companion.games.hick_hack.boxed.bot.weighing import SWING, card_worths, fighting_gain
from companion.games.hick_hack.boxed.rules.odds import duel_chances, expected_points
from companion.games.hick_hack.boxed.rules.pieces import ROUNDS, VALUES, plays, points
from companion.games.hick_hack.boxed.rules.state import State, View
from companion.games.hick_hack.shared.chances import pick, winning_chances
from companion.games.hick_hack.shared.farm import COLOURS, is_fox, play, visits_to


def choose(view: View, seat: int, strength: int, budget: Budget, rng: Random) -> str:
    character = CHARACTERS[strength]
    if view.phase == "ask":
        fights = (
            fighting_gain(view, seat) > 0
            if character.thought
            else not character.fear and feels_like_fighting(view, seat)
        )
        return "fight" if fights else "share"
    liking = {card: feeling(character, view, card) for card in view.hand}
    if character.thought:
        for card, worth in card_worths(view, seat, character.guesses, budget, rng).items():
            liking[card] += character.thought * worth
    return play(
        seat, *pick({cards: sum(map(liking.__getitem__, cards)) for cards in plays(view.hand, view.seats)}, rng)
    )


def judge(state: State, budget: Budget, rng: Random) -> tuple[float, ...]:
    """From the scores, with what the animals that are still in the yards can expect."""
    settling = state.phase in ("ask", "duel")
    scores = [float(score) for score in state.scores]
    left = ROUNDS - state.round + (not settling)
    if not settling:
        return winning_chances(scores, left, SWING)
    for yard in range(state.yard + 1, len(COLOURS)):
        if here := visits_to(state.visits, yard):
            gains = expected_points(tuple(visit.card for visit in here), state.yards[yard])
            for visit, gain in zip(here, gains, strict=True):
                scores[visit.seat] += gain
    chances = [0.0] * state.seats
    for likelihood, takings in _endings(state):
        ending = winning_chances([score + takings.get(seat, 0) for seat, score in enumerate(scores)], left, SWING)
        chances = [total + likelihood * chance for total, chance in zip(chances, ending, strict=True)]
    return tuple(chances)


def _endings(state: State) -> list[tuple[float, dict[int, int]]]:
    """How likely each end of the quarrel in this yard is, and who then gets what."""
    if state.phase == "ask":
        return [(1, {seat: sum(share) for seat, share in state.shares().items()})]
    rivals = state.contenders()
    birds = [visit.card for visit in visits_to(state.visits, state.yard) if not is_fox(visit.card)]
    prize = points((), birds) if is_fox(rivals[0].card) else sum(state.yards[state.yard])
    odds = duel_chances(tuple(VALUES[visit.card] for visit in rivals))
    return [(odd, {seat: prize}) for odd, seat in zip(odds, state.rivals, strict=True)]
