"""What the presenters of open dice games share: the throw, a helper's offers, sums, awards and charts."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from companion.core.dice import FACES, D, DiceState, Numbers
from companion.core.panels import Chart, Series
from companion.core.presenter import Award, Names, Presenter, Telling, Throw
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.tableau import NO_FACE, Piece
from companion.core.text import Text, msg, plain, plural

History = Sequence[tuple[Event, D]]


class DicePresenter(Presenter[D]):
    @abstractmethod
    def question(self, view: D, name: str) -> Prompt:
        """The prompt of the phase "choose"."""

    @abstractmethod
    def offers(self, view: D) -> list[str]:
        """Up to three sensible actions of that phase, of different kinds."""

    @abstractmethod
    def tell_move(self, event: Event, view: D, name: str) -> Telling:
        """Tells the game's own events. `name` is that of the event's seat."""

    @abstractmethod
    def situation(self, view: D, seat: int) -> Text:
        """What there is to know of a seat beyond its points, in one short line."""

    def prompt(self, view: D, seat: int, names: Names) -> Prompt:
        name = names[seat]
        if view.phase == "choose":
            return self.question(view, name)
        one = view.due == 1
        picture = "die_5" if one else "dice"
        roll = Choice("roll", msg("Roll"), "roll", picture=picture, preview={"dice": view.due}, roll="throws")
        title = msg("{name}, roll the die!", name=name) if one else msg("{name}, roll the dice!", name=name)
        return Prompt(title, (roll,))

    def simple_prompt(self, view: D, seat: int, names: Names) -> Prompt | None:
        if view.phase != "choose":
            return None
        whole, offered = self.question(view, names[seat]), self.offers(view)
        moves = [whole.path(action)[-1] for action in whole.actions()]
        few = [move for move in moves if move.action in offered]
        if rest := tuple(move for move in moves if move.action not in offered):
            others = replace(whole, choices=rest, cursor=0)
            few.append(Choice("others", msg("Something else"), opens=others, group="others", picture="more"))
        return Prompt(whole.title, tuple(few), simple=True)

    def tell(self, event: Event, view: D, names: Names) -> Telling:
        seat = event.data["seat"]
        name = names[seat]
        match event.kind:
            case "starts":
                return Telling(msg("{name} starts with {points}.", name=name, points=points(view.points[seat])), 0)
            case "roll" | "turn" | "end":
                return Telling(None, 0)
            case "tumble":
                return Telling(None, 0.8, "dice", caption=msg("{name} is rolling…", name=name), starts_recap=True)
            case "win":
                return _tell_win(event.data["winners"], view, names)
        return self.tell_move(event, view, name)

    def headline(self, view: D, waiting: tuple[int, ...], names: Names) -> Text:
        name = names[view.turn]
        if view.phase == "choose":
            return msg("{name} is choosing.", name=name)
        if view.phase == "dice":
            return msg("{name} is rolling…", name=name)
        return msg("{name} is about to roll.", name=name)

    def standing(self, view: D, seat: int) -> Text:
        return points(view.points[seat])

    def browse(self, view: D, seat: int | None, names: Names) -> Prompt:
        players = tuple(
            Choice(
                f"seat {other}",
                msg("{name}: {standing}", name=names[other], standing=self.standing(view, other)),
                group="players",
                detail=self.situation(view, other),
                preview={"seat": other},
            )
            for other in view.seats_from(view.turn if seat is None else seat)
        )
        return Prompt(msg("The scores"), players)

    def throw(self, view: D, names: Names) -> Throw:
        return Throw("dice", (view.turn,) * view.due)


def dice_pieces(view: DiceState, held: Numbers = ()) -> tuple[Piece, ...]:
    """The dice that lie on the table, or are about to be thrown. `held` are places."""
    waiting, choice = view.phase in ("roll", "dice"), "roll" if view.phase == "roll" else ""
    faces = view.with_thrown((NO_FACE,) * view.due) if waiting or not view.dice else view.dice
    return tuple(Piece(die_id(at), die=face, held=at in held, choice=choice) for at, face in enumerate(faces))


def die_id(place: int) -> str:
    return f"die {place}"


def points(count: int) -> Text:
    return plural("{n} point", "{n} points", count)


def addition(parts: Sequence[int]) -> str:
    """As in "3 + 4 = 7". One number stands alone."""
    return f"{' + '.join(map(str, parts))} = {sum(parts)}" if len(parts) > 1 else str(sum(parts))


def records(
    kind: str, picture: str, figures: Sequence[int], great: int, word: Callable[[int, bool], Text]
) -> Iterator[Award]:
    """An award for each seat with a figure above 0. `word` is told the figure, and whether it beats all the others."""
    for seat, figure in enumerate(figures):
        if figure > 0:
            best = sum(other >= figure for other in figures) == 1
            yield Award(seat, kind, word(figure, best), picture, (best + min(1, figure / great)) / 2)


def deeds(history: History[D], kind: str, figure: Callable[[Event, D], int] = lambda *_: 1) -> list[list[int]]:
    """For each seat, a figure for each of its events of this kind."""
    found: list[list[int]] = [[] for _ in history[0][1].points] if history else []
    for event, view in history:
        if event.kind == kind:
            found[event.data["seat"]].append(figure(event, view))
    return found


def game_charts(
    history: History[D], names: Names, race: Callable[[D], Sequence[int]], caption: Text
) -> tuple[Chart, ...]:
    """Each seat's figure in the `race` from turn to turn, and how often each face came up."""
    if not history:
        return ()
    moments = [history[0][1], *(view for event, view in history if event.kind in ("turn", "win"))]
    lines = tuple(
        Series(plain(names[seat]), figures, seat) for seat, figures in enumerate(zip(*map(race, moments), strict=True))
    )
    thrown = Counter(face for event, _ in history if event.kind == "tumble" for face in event.data["faces"])
    return Chart(msg("The race"), "lines", lines, caption), *([_dice_chart(thrown)] if thrown else [])


def _dice_chart(thrown: Counter[int]) -> Chart:
    ((lucky, times),), usual = thrown.most_common(1), round(thrown.total() / len(FACES), 1)
    caption = plural(
        "The {total} came up {n} time; about {expected} would be usual.",
        "The {total} came up {n} times; about {expected} would be usual.",
        times,
        total=lucky,
        expected=usual,
    )
    bars = Series(msg("Thrown"), tuple(thrown[face] for face in FACES)), Series(msg("Expected"), (usual,) * len(FACES))
    pictures = tuple(f"die_{face}" for face in FACES)
    return Chart(msg("The dice"), "bars", bars, caption, tuple(map(plain, FACES)), pictures)


def _tell_win(winners: Sequence[int], view: D, names: Names) -> Telling:
    score, who = points(view.points[winners[0]]), tuple(names[seat] for seat in winners)
    alone = msg("{name} wins with {points}!", name=who[0], points=score)
    text = alone if len(who) == 1 else msg("{names} share the win with {points}!", names=who, points=score)
    return Telling(text, 2.0, moods=dict.fromkeys(winners, "cheer"))
