"""How Feed the Ducks speaks to people."""

from collections.abc import Sequence

from companion.core.panels import Chart
from companion.core.presenter import Award, Names, Presenter
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.sketch import Sketch
from companion.core.text import Text, msg
from companion.games.feed_the_ducks.presenter.awards import awards, feats, race, swimmers
from companion.games.feed_the_ducks.presenter.hints import reason
from companion.games.feed_the_ducks.presenter.prompts import (
    drop_prompt,
    flock_prompt,
    helpers_prompt,
    missed_win,
    place_prompt,
    puzzle_prompt,
    winner_prompt,
)
from companion.games.feed_the_ducks.presenter.sketches import pond_sketch
from companion.games.feed_the_ducks.presenter.telling import tell
from companion.games.feed_the_ducks.presenter.words import progress
from companion.games.feed_the_ducks.rules.pond import COLOUR_NAMES
from companion.games.feed_the_ducks.rules.state import State


class DuckPresenter(Presenter[State]):
    tell, standing, browse = staticmethod(tell), staticmethod(progress), staticmethod(flock_prompt)

    def prompt(self, view: State, seat: int, names: Names) -> Prompt:
        if view.phase == "pick":
            return winner_prompt(view, names)
        return place_prompt(view, names[seat]) if view.phase == "place" else drop_prompt(view, names)

    def simple_prompt(self, view: State, seat: int, names: Names) -> Prompt | None:
        return helpers_prompt(view, names) if view.phase == "drop" else None

    def puzzle_prompt(self, view: State, seat: int, names: Names) -> Prompt:
        return puzzle_prompt(view, names) if view.phase == "drop" else self.prompt(view, seat, names)

    def blunder(self, view: State, seat: int, action: str, names: Names) -> Text | None:
        return missed_win(view, action)

    def headline(self, view: State, waiting: tuple[int, ...], names: Names) -> Text:
        name = names[view.turn]
        if view.phase == "place":
            return msg("{name} is placing a duck", name=name)
        if view.phase == "pick":
            return msg("{name} is choosing the winner", name=name)
        return msg("{name} has the crumb", name=name)

    def summary(self, view: State) -> Text:
        flocks = (
            msg("{colour} has {progress}", colour=COLOUR_NAMES[s], progress=progress(view, s)) for s in view.seats
        )
        return msg("{flocks}.", flocks=tuple(flocks))

    def sketch(self, view: State, choice: Choice | None, event: Event | None) -> Sketch:
        if choice and choice.preview:
            return pond_sketch(view, choice.preview)
        if view.phase == "over":
            return pond_sketch(view, {"flock": view.united[0]})
        if event and view.last:
            return pond_sketch(view, {"cell": view.last.cell, "swims": view.last.swims, "seat": view.last.seat})
        return pond_sketch(view, {})

    def reason(self, view: State, seat: int, action: str, names: Names) -> Text:
        return reason(view, action, names)

    def charts(self, history: Sequence[tuple[Event, State]], names: Names) -> tuple[Chart, ...]:
        views = [view for event, view in history if event.kind == "drop"]
        return (race(views, names), swimmers(views, names)) if views else ()

    def awards(self, history: Sequence[tuple[Event, State]], names: Names) -> tuple[Award, ...]:
        return tuple(awards(history))

    def feats(self, history: Sequence[tuple[Event, State]], winners: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
        return tuple(feats(history, winners))
