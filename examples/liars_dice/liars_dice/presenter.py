"""What the players are asked and told, and what lies on the table. It sees only views, so it cannot leak."""

from companion.core.presenter import Names, Presenter, Telling
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.tableau import NO_FACE, Piece, Tableau, ToMove, Zone
from companion.core.text import Text, msg, plain, plural
from liars_dice.rules import FACES, State


class LiarsPresenter(Presenter[State]):
    def prompt(self, view: State, seat: int, names: Names) -> Prompt:
        choices = [_face(view, face) for face in FACES if view.counts(face)]
        if any(view.bid):
            choices.append(Choice("liar", msg("Liar!"), "liar", picture="eye", staged=True))
        return Prompt(msg("{name}, which number do you bid?", name=names[seat]), tuple(choices), private=True)

    def tell(self, event: Event, view: State, names: Names) -> Telling:
        if event.kind == "shake":
            return Telling(msg("Everyone shakes."), 1.2, "dice")
        seat = event.data["seat"]
        match event.kind:
            case "bid":
                return Telling(msg("{name} bids {bid}.", name=names[seat], bid=_bid(*view.bid)), 1.2, "flip")
            case "liar":
                return Telling(msg("{name} says “Liar!”", name=names[seat]), 2, "drumroll")
            case "count":
                return Telling(msg("The cups hid {bid}.", bid=_bid(view.matching, view.bid[1])), 3)
        return Telling(msg("{name} loses a die.", name=names[seat]), 1.5, "oops", moods={seat: "wince"})

    def standing(self, view: State, seat: int) -> Text:
        return plural("{n} die", "{n} dice", len(view.cups[seat]))

    def tableau(self, view: State, names: Names) -> Tableau:
        count, face = view.bid
        cups = [[_die(view, seat, place) for place in range(len(cup))] for seat, cup in enumerate(view.cups)]
        title = (
            msg("{name} bids {bid}.", name=names[view.bidder], bid=_bid(count, face)) if count else msg("No bid yet")
        )
        if view.phase == "count":  # the dice that count leave their cups, and each screen moves them by their ids
            middle = tuple(die for cup in cups for die in cup if die.die == face)
        else:
            middle = (Piece(f"bid on {face}", die=face, count=count),) if count else ()
        places = (
            Zone(f"cup {seat}", None, tuple(die for die in cup if die not in middle), seat)
            for seat, cup in enumerate(cups)
        )
        return Zone("bid", title, middle), *places, ToMove(view.turn)


def _die(view: State, seat: int, place: int) -> Piece:
    id, face = f"die {place} of {seat}", view.cups[seat][place]
    if not face:
        return Piece(id, die=NO_FACE, face_down=view.phase == "bid")
    return Piece(id, die=face, choice=f"face {face}" if view.counts(face) else "")


def _face(view: State, face: int) -> Choice:
    bids = (Choice(f"bid {count} {face}", _bid(count, face), f"bid {count} {face}") for count in view.counts(face))
    how_many = Prompt(msg("How many are under all the cups?"), tuple(bids))
    return Choice(f"face {face}", plain(face), opens=how_many, picture=f"die_{face}")


def _bid(count: int, face: int) -> Text:
    return plural("{n} die with a {face}", "{n} dice with a {face}", count, face=face)
