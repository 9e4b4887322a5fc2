"""The pad in words, and what lies on the table: the dice and the sheet."""

from collections.abc import Sequence

from companion.core.panels import Chart
from companion.core.presenter import Award, Names, Presenter, Telling
from companion.core.prompt import Prompt
from companion.core.rules import Event
from companion.core.sums import signed
from companion.core.tableau import Cell, Grid, Row, Tableau, ToMove, Zone
from companion.core.text import Text, msg, plain
from companion.core.tray import TUMBLE_SECONDS
from companion.games.score_pad import honours, prompts
from companion.games.score_pad.state import State


class ScorePadPresenter(Presenter[State]):
    def prompt(self, view: State, seat: int, names: Names) -> Prompt:
        return prompts.prompt(view, seat, (seat,), True, names)

    def anytime_prompt(self, view: State, seat: int | None, keeps_score: bool, names: Names) -> Prompt | None:
        seats = [each for each in view.seats if keeps_score or each == seat]
        return prompts.prompt(view, seat, seats, keeps_score, names) if seats and view.phase == "open" else None

    def sand_seconds(self, view: State) -> int:
        return 0 if view.is_at_end else view.settings.timer

    def tell(self, event: Event, view: State, names: Names) -> Telling:
        """Only chance takes time, so that nobody who is writing has to wait."""
        name, data = names[event.data["seat"]], event.data
        match event.kind:
            case "score" | "correct":
                return Telling(_written(event, name), 0, "flip")
            case "tumble":
                return Telling(None, TUMBLE_SECONDS, "dice", msg("{name} throws…", name=name))
            case "dice":
                faces = " + ".join(map(str, view.dice.faces))
                dice = f"{faces} = {sum(view.dice.faces)}" if len(view.dice.faces) > 1 else faces
                return Telling(msg("{name} throws {dice}.", name=name, dice=dice), 0)
            case "next":
                return Telling(msg("{name} is next.", name=name), 0)
            case "pick":
                return Telling(None, 1.5, "drumroll", msg("Who starts?"))
            case "first":
                return Telling(msg("{name} starts!", name=name), 2, "award", moods={data["seat"]: "cheer"})
            case "finish":
                winners = tuple(names[seat] for seat in view.best(view.totals))
                shared = msg("{names} share the win!", names=winners)
                return Telling(shared if len(winners) > 1 else msg("{name} wins!", name=winners[0]), 0)
        return Telling(None, 0)

    def headline(self, view: State, waiting: tuple[int, ...], names: Names) -> Text:
        return prompts.headline(view, names)

    def standing(self, view: State, seat: int) -> Text:
        return honours.points(view.totals[seat])

    def progress(self, view: State) -> Text:
        return msg("Round {round}", round=view.open_rounds[-1])

    def tableau(self, view: State, names: Names) -> Tableau:
        is_closed = view.is_at_end or view.phase == "over"
        middle = [view.dice_on_show.zone()] if view.has_dice else [Zone("aim", _aim(view), ())] if view.is_blank else []
        rounds = view.open_rounds[: view.rounds_done] if is_closed else view.open_rounds
        sheet = Grid("scores", (*(_round(view, round) for round in rounds), _totals(view)))
        return (*middle, sheet) if is_closed or view.phase == "first" else (*middle, sheet, ToMove(view.turn))

    def charts(self, history: Sequence[tuple[Event, State]], names: Names) -> tuple[Chart, ...]:
        return (honours.race(history[-1][1], names),)

    def awards(self, history: Sequence[tuple[Event, State]], names: Names) -> tuple[Award, ...]:
        return tuple(honours.awards(history[-1][1]))


def _written(event: Event, name: str) -> Text:
    round, points = event.data["round"], signed(event.data["points"])
    if event.kind == "score":
        return msg("Round {round}: {name} scores {points}.", round=round, name=name, points=points)
    was = signed(event.data["was"])
    return msg("Round {round}: {name} scores {points}, not {was}.", round=round, name=name, points=points, was=was)


def _aim(view: State) -> Text:
    return msg("The lowest score wins.") if view.settings.wins == "lowest" else msg("The highest score wins.")


def _round(view: State, round: int) -> Row:
    cells = tuple(
        Cell(
            "" if (points := view.written(seat, round)) is None else signed(points),
            choice=view.score_action(seat, round),
        )
        for seat in view.seats
    )
    return Row(str(round), plain(round), cells)


def _totals(view: State) -> Row:
    """Nobody leads while all are level."""
    totals = view.totals
    leaders = view.best(totals) if len(set(totals)) > 1 else ()
    cells = tuple(Cell(signed(total), leads=seat in leaders) for seat, total in enumerate(totals))
    return Row("total", msg("Total"), cells, is_sum=True)
