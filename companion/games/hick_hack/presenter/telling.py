"""One sentence, a time and a sound for each event."""

from companion.core.presenter import Names, Sound, Telling
from companion.core.rules import Event
from companion.core.text import Text, msg
from companion.games.hick_hack.presenter import words
from companion.games.hick_hack.rules.pieces import ROUNDS, tally
from companion.games.hick_hack.rules.state import View


def tell(event: Event, view: View, names: Names) -> Telling:
    data = event.data
    match event.kind:
        case "deal":
            return Telling(msg("{name} is dealt six cards.", name=names[data["seat"]]), 0.6, "flip")
        case "feed":
            return Telling(_feeding(view, len(data["tokens"])), 1.8, "peck" if data["tokens"] else "")
        case "choose" if data["again"]:
            return Telling(msg("{name} has chosen again.", name=names[data["seat"]]), 0)
        case "choose":
            return Telling(msg("{name} has chosen.", name=names[data["seat"]]), 0)
        case "reveal":
            return Telling(msg("Cards up! The animals run to their troughs."), 3.6, "flip")
        case "clear":
            return Telling(None, 0.6)
        case "win":
            return Telling(_win(view, data["seats"], names), 3.0, "fanfare")
    sounds: dict[str, Sound] = {"peck": "cluck", "steal": "fox", "brawl": "brawl"}
    crowd = len(data["foxes"]) + len(data["chickens"])
    return Telling(_settling(event, view, names), 2.6 if crowd == 1 else 3.8, sounds[event.kind])


def _feeding(view: View, fed: int) -> Text:
    if not fed:
        return msg("Round {round}: there is no more food to put out.", round=view.round)
    if fed < len(view.troughs):
        return msg("Round {round}: the food runs out before every trough is fed.", round=view.round)
    if view.round == ROUNDS:
        return msg("Last round: every trough gets a token.")
    return msg("Round {round}: every trough gets a token.", round=view.round)


def _settling(event: Event, view: View, names: Names) -> Text:
    foxes, chickens = (tuple(names[seat] for seat in event.data[key]) for key in ("foxes", "chickens"))
    where = words.AT_TROUGH[event.data["trough"]]
    eaten = [token for _, token in event.data["bites"]]
    food = words.amount(eaten, view.score) if eaten else None
    fed = chickens[: len(eaten)]  # the last in the pecking order may get nothing
    if len(foxes) > 1:
        return _brawl(foxes, fed, where, food)
    if foxes:
        return _steal(foxes[0], chickens, where, food)
    if len(chickens) > 1 and food:
        if len(eaten) == 1:
            return msg("{name}’s chicken is the hungriest {where} and gets {food}.", name=chickens[0], where=where,
                       food=food)  # fmt: skip
        return msg("The chickens of {names} share {food} {where}.", names=fed, food=food, where=where)
    if len(chickens) > 1:
        return msg("The chickens of {names} find nothing {where}.", names=chickens, where=where)
    if food:
        return msg("{name}’s chicken eats {food} {where}.", name=chickens[0], food=food, where=where)
    return msg("{name}’s chicken finds nothing {where}.", name=chickens[0], where=where)


def _steal(fox: str, chickens: tuple[str, ...], where: Text, food: Text | None) -> Text:
    if chickens and food:
        return msg("{name}’s fox chases off {names} and takes {food} {where}.", name=fox, names=chickens, food=food,
                   where=where)  # fmt: skip
    if chickens:
        return msg("{name}’s fox chases off {names} but finds nothing {where}.", name=fox, names=chickens, where=where)
    if food:
        return msg("{name}’s fox takes {food} {where}.", name=fox, food=food, where=where)
    return msg("{name}’s fox finds nothing {where}.", name=fox, where=where)


def _brawl(foxes: tuple[str, ...], chickens: tuple[str, ...], where: Text, food: Text | None) -> Text:
    if not food:
        return msg("The foxes of {foxes} brawl {where}, and nobody eats.", foxes=foxes, where=where)
    if len(chickens) > 1:
        return msg("The foxes of {foxes} brawl {where}, leaving {food} to {names}.", foxes=foxes, where=where,
                   food=food, names=chickens)  # fmt: skip
    return msg("The foxes of {foxes} brawl {where}, so {name}’s chicken eats {food}.", foxes=foxes, where=where,
               name=chickens[0], food=food)  # fmt: skip


def _win(view: View, seats: list[int], names: Names) -> Text:
    best = view.eaten[seats[0]]
    food, tie_break = words.counts(best, view.score)
    if len(seats) > 1:
        return msg("{names} share the win with {food} each!", names=tuple(names[seat] for seat in seats), food=food)
    level = sum(tally(tokens, view.score)[0] == tally(best, view.score)[0] for tokens in view.eaten)
    if level > 1:
        return msg("{name} wins a tie on {food}, with {tie_break}!", name=names[seats[0]], food=food,
                   tie_break=tie_break)  # fmt: skip
    return msg("{name} wins with {food}!", name=names[seats[0]], food=food)
