"""Market Day's deal: one building for each stall, in dice order, and then four landmarks."""

from collections.abc import Sequence
from random import Random

from companion.core.errors import Refused
from companion.core.spelling import suggest
from companion.games.quackville.rules.cards import LANDMARKS, Building
from companion.games.quackville.rules.pool import (
    FIRST_LANDMARK,
    LANDMARK_POOL,
    LANDMARKS_DEALT,
    POOL,
    STALLS,
    candidates,
    stall,
)


def deal(rng: Random) -> tuple[str, ...]:
    """A card that counts others brings them along. One that brings two comes half as often, to keep deals varied."""
    stalls: dict[int, Building] = {}
    for number in STALLS:
        cards = candidates(number)
        (card,) = rng.choices(cards, [1 / max(1, len(each.per)) for each in cards])
        stalls.setdefault(number, card)
        stalls |= {stall(POOL[other]): POOL[other] for other in stalls[number].per}
    landmarks = sorted(rng.sample(LANDMARK_POOL, LANDMARKS_DEALT), key=LANDMARK_POOL.index)
    return (*(stalls[number].id for number in STALLS), *landmarks)


def checked_market(cards: Sequence[str]) -> tuple[str, ...]:
    """Raises Refused, with the first thing that is wrong."""
    for card_id in cards:
        if card_id not in POOL and card_id not in LANDMARKS:
            raise Refused(f"The market has an unknown card {card_id[:60]!r}; {suggest(card_id, [*POOL, *LANDMARKS])}")
        if card_id == FIRST_LANDMARK:
            raise Refused(f"The market cannot have {card_id}: everyone starts with it")
        if cards.count(card_id) > 1:
            raise Refused(f"The market has {card_id} twice")
    if len(cards) != len(STALLS) + LANDMARKS_DEALT:
        wanted = f"{len(STALLS)} buildings in dice order, then {LANDMARKS_DEALT} landmarks"
        raise Refused(f"A market has {wanted}, not {len(cards)} cards")
    places = [
        *([card.id for card in candidates(number)] for number in STALLS),
        *[list(LANDMARK_POOL)] * LANDMARKS_DEALT,
    ]
    for place, (card_id, fitting) in enumerate(zip(cards, places, strict=True), start=1):
        if card_id not in fitting:
            raise Refused(f"Card {place} of the market cannot be {card_id}; use one of {', '.join(fitting)}")
    return tuple(cards)
