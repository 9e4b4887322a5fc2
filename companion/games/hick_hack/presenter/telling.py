"""One sentence, a time and a sound for each event."""

from companion.core.presenter import Names, Telling
from companion.core.rules import Event
from companion.core.text import Text, msg
from companion.games.hick_hack.presenter import words
from companion.games.hick_hack.rules.pieces import ROUNDS
from companion.games.hick_hack.rules.state import View
from companion.games.hick_hack.shared.farm import Visit, is_fox, visits_to
from companion.games.hick_hack.shared.telling import addition, tell_fates, tell_shared


def tell(event: Event, view: View, names: Names) -> Telling:
    data = event.data
    match event.kind:
        case "deal" if head_start := view.eaten[data["seat"]]:
            food = words.amount(head_start, view.score)
            text = msg(
                "{name} is dealt six cards, and has a head start of {food}.", name=names[data["seat"]], food=food
            )
            return Telling(text, 1.2, "flip")
        case "deal":
            return Telling(msg("{name} is dealt six cards.", name=names[data["seat"]]), 0.4, "flip")
        case "feed":
            return Telling(_feeding(view, len(data["food"])), 1.0, "peck" if data["food"] else "")
        case "settle":
            here = sorted(visits_to(view.visits, data["place"]), key=lambda visit: not is_fox(visit.card))
            return tell_fates(words.AT_TROUGH[data["place"]], _fates(here, view, names), here, view)
        case "win":
            return Telling(
                _win(view, data["seats"], names), 2.5, "fanfare", moods=dict.fromkeys(data["seats"], "cheer")
            )
    return tell_shared(event, view, names)


def _feeding(view: View, fed: int) -> Text:
    if not fed:
        return msg("Round {round}: there is no more food to put out.", round=view.round)
    if fed < len(view.troughs):
        return msg("Round {round}: the food runs out before every trough is fed.", round=view.round)
    if view.round == ROUNDS:
        return msg("Last round: every trough gets a token.")
    return msg("Round {round}: every trough gets a token.", round=view.round)


def _fates(here: list[Visit], view: View, names: Names) -> list[Text]:
    brawlers = tuple(names[visit.seat] for visit in here if visit.fate == "beaten")
    brawl = [msg("the foxes of {names} brawl", names=brawlers)] if brawlers else []
    return brawl + [_fate(visit, view, names[visit.seat]) for visit in here if visit.fate != "beaten"]


def _fate(visit: Visit, view: View, name: str) -> Text:
    food, before = words.amount(visit.food, view.score), view.played[-1].troughs[visit.place]
    if view.score == "grains" and len(visit.food) > 1:
        food = msg("{amount} ({sum})", amount=food, sum=addition(visit.food))
    if visit.food:
        takes = msg("{name}’s fox takes {food}", name=name, food=food)
        return takes if is_fox(visit.card) else msg("{name}’s chicken eats {food}", name=name, food=food)
    if is_fox(visit.card):
        return msg("{name}’s fox finds no food", name=name)
    if visit.fate == "chased":
        return msg("{name}’s chicken is chased off", name=name)
    too_late = msg("{name}’s chicken gets nothing after the hungrier ones", name=name)
    return too_late if before else msg("{name}’s chicken finds no food", name=name)


def _win(view: View, seats: list[int], names: Names) -> Text:
    food, tie_break = words.counts(view.eaten[seats[0]], view.score)
    if len(seats) > 1:
        return msg("{names} share the win with {food} each!", names=tuple(names[seat] for seat in seats), food=food)
    if view.scores.count(max(view.scores)) > 1:
        return msg(
            "{name} wins a tie on {food}, with {tie_break}!", name=names[seats[0]], food=food, tie_break=tie_break
        )
    return msg("{name} wins with {food}!", name=names[seats[0]], food=food)
