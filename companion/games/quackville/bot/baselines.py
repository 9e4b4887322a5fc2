"""Yardsticks for the arena: fixed plans, a stand-in for a child, and some plain habits."""

from random import Random
from typing import NamedTuple

from companion.core.thinking import Bot
from companion.games.quackville.bot.habits import with_habit
from companion.games.quackville.bot.model import Position
from companion.games.quackville.rules.cards import LANDMARKS

# Found by benchmarks/training/tune.py: for two players, then for more.
PLANS = {
    "shops": (
        "arcade corner_shop:6! lighthouse! fun_fair boat_dock",
        "corner_shop:5! arcade lighthouse! fun_fair boat_dock",
    ),
    "stalls": (
        "bread_stall:7 arcade corner_shop:3 lighthouse! boat_dock! fun_fair!",
        "bread_stall:6! arcade bread_stall:7 corner_shop:2 lighthouse! bread_stall:7 boat_dock fun_fair",
    ),
    "dairies": (
        "duck_farm:4 boat_dock dairy:2 duck_farm dairy duck_farm:6! lighthouse fun_fair arcade dairy:3!",
        "duck_farm:6! boat_dock dairy:2 lighthouse fun_fair dairy:3! arcade",
    ),
    "carpenters": (
        "lighthouse fun_fair woodlot:4 carpenter! boat_dock! woodlot:3 carpenter:3 arcade carpenter:4 woodlot:5! "
        "quarry:2",
        "lighthouse fun_fair woodlot:3 boat_dock carpenter:3 arcade woodlot:6 quarry:4",
    ),
    "spread": (
        "corner_shop:2 duck_farm:2 bread_stall:2 arcade reed_bed:2 snack_hut:2 reed_bed:2 lighthouse! boat_dock "
        "fun_fair",
        "arcade snack_hut duck_farm:2 bread_stall:2 corner_shop:2 snack_hut:2 reed_bed:2 lighthouse! fun_fair "
        "boat_dock!",
    ),
    "market_day": (
        "town_hall lighthouse arcade windmill wishing_well toy_shop:5 fun_fair pancake_house:6 quarry:4 carpenter:4 "
        "bank clock_tower toll_bridge duck_farm:4! dairy:2 ice_rink:4 orchard diner fruit_market:6 orchard:3 picnic:5 "
        "museum:2 frog_choir:2 flower_bed:2",
    )
    * 2,
}


class Step(NamedTuple):
    card: str
    copies: int
    save: bool  # when it is too dear, pass; otherwise go on to the next step


Plan = tuple[Step, ...]


def read_plan(text: str) -> Plan:
    """`dairy:3` is a step to own three Dairies, and `arcade!` one to save up for the Arcade."""
    words = [(*word.rstrip("!").partition(":"), word.endswith("!")) for word in text.split()]
    return tuple(Step(card_id, int(copies or 1), save) for card_id, _, copies, save in words)


def follow(plan: Plan, position: Position) -> str | None:
    """After its list, a plan builds any landmark, so that it can win in a market that it was not made for."""
    on_sale = position.on_sale()
    for step in plan:
        if step.card in on_sale and position.estates[0].count(step.card) < step.copies:
            if on_sale[step.card] <= position.coins[0]:
                return step.card
            if step.save:
                return None
    return next((card_id for card_id in position.affordable() if card_id in LANDMARKS), None)


def planner(for_two: Plan, for_more: Plan) -> Bot:
    return with_habit(lambda position, rng: follow(for_two if len(position.coins) == 2 else for_more, position))


def _child(position: Position, rng: Random) -> str | None:
    """Buys any card that it can afford, landmarks first."""
    cards = position.affordable()
    return rng.choice([card_id for card_id in cards if card_id in LANDMARKS] or cards) if cards else None


def _dearest_of(*colours: str) -> Bot:
    """Buys the dearest thing that it can, among the landmarks and the buildings of these colours."""

    def shop(position: Position, rng: Random) -> str | None:
        liked = {*LANDMARKS, *(card.id for card in position.estates[0].market.buildings if card.colour in colours)}
        cards, prices = [card_id for card_id in position.affordable() if card_id in liked], position.on_sale()
        return max(cards, key=lambda card_id: prices[card_id] + rng.random(), default=None)

    return with_habit(shop)


BASELINES: dict[str, Bot] = {
    **{name: planner(*map(read_plan, texts)) for name, texts in PLANS.items()},
    "child": with_habit(_child),
    "saver": _dearest_of(),
    "spender": _dearest_of("blue", "green", "red", "purple"),
    "blues": _dearest_of("blue"),
    "robber": _dearest_of("red", "purple"),
}
