"""A helper's few cards: the best of each kind of plan, and the rest of the hand one step away."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.core.prompt import Choice, Prompt
from companion.core.text import msg
from companion.games.hick_hack.shared.farm import Farm, is_fox, place_of


def few_cards(hand: Prompt, view: Farm, others: Callable[[int], tuple[int, int]], key: str = "others") -> Prompt:
    """`others` tells how many birds and foxes a place may get from the other players."""

    def food(choice: Choice) -> int:
        return view.worth(view.food[place_of(choice.preview["card"])])

    def plan(choice: Choice) -> str:
        birds, foxes = others(place_of(choice.preview["card"]))
        if is_fox(choice.preview["card"]):
            return "hunt" if birds else "lonely hunt"
        return "feast" if foxes and food(choice) == max(map(food, hand.choices)) else "quiet meal"

    best = {plan(choice): choice for choice in sorted(hand.choices, key=food) if food(choice)}
    offers = [choice for kind, choice in best.items() if kind != "lonely hunt"] or [max(hand.choices, key=food)]
    few = [
        replace(each, opens=each.opens and few_cards(each.opens, view, others, f"{key} {each.key}")) for each in offers
    ]
    if rest := tuple(choice for choice in hand.choices if choice not in offers):
        opens = replace(hand, choices=rest)
        few.append(Choice(key, msg("My other cards"), opens=opens, group="others", picture="hick_hack/card_back"))
    return replace(hand, choices=tuple(few), simple=True)
