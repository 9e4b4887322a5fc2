"""How Quackville speaks to people."""

from collections.abc import Sequence

from companion.core.panels import Chart
from companion.core.presenter import Award, Names, Presenter, Telling, Throw
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.sketch import Sketch
from companion.core.text import Text, msg
from companion.games.quackville.presenter.awards import find_awards, find_feats
from companion.games.quackville.presenter.blunders import warning
from companion.games.quackville.presenter.charts import History, game_charts
from companion.games.quackville.presenter.helping import few_choices
from companion.games.quackville.presenter.hints import hint_reason
from companion.games.quackville.presenter.prompts import keep_prompt, roll_prompt
from companion.games.quackville.presenter.recap import in_short, read_recap
from companion.games.quackville.presenter.shopping import buy_prompt, shelves
from companion.games.quackville.presenter.sketches import sketch
from companion.games.quackville.presenter.telling import tell, tell_payments
from companion.games.quackville.presenter.towns import standing, standings, town
from companion.games.quackville.rules.state import State, can_buy
from companion.games.quackville.townscape.postcard import postcards


class QuackvillePresenter(Presenter[State]):
    def prompt(self, view: State, seat: int, names: Names) -> Prompt:
        ask = {"roll": roll_prompt, "keep": keep_prompt, "buy": buy_prompt}[view.phase]
        return ask(view, names[seat])

    def simple_prompt(self, view: State, seat: int, names: Names) -> Prompt:
        return few_choices(view, self.prompt(view, seat, names))

    def blunder(self, view: State, seat: int, action: str, names: Names) -> Text | None:
        return warning(view, action)

    def tell(self, event: Event, view: State, names: Names) -> Telling:
        return tell(event, view, names)

    def tell_together(self, events: Sequence[Event], view: State, names: Names) -> Telling:
        return tell_payments(events, view, names)

    def recap(self, events: Sequence[Event], names: Names) -> Text | None:
        payments = read_recap(events).payments
        return in_short(payments, names) if payments else None

    def forced(self, view: State, seat: int) -> str | None:
        return "pass" if view.phase == "buy" and seat == view.turn and not can_buy(view, seat) else None

    def headline(self, view: State, waiting: tuple[int, ...], names: Names) -> Text:
        name = names[view.turn]
        if view.phase == "market":
            return msg("The stalls are being set up…")
        if view.phase == "buy":
            return msg("{name} is at the market.", name=name)
        if view.phase == "keep":
            return msg("Will {name} keep the {total}?", name=name, total=sum(view.dice))
        if view.phase == "dice":
            return msg("{name} is rolling…", name=name)
        return msg("{name} is about to roll.", name=name)

    def standing(self, view: State, seat: int) -> Text:
        return standing(view, seat)

    def browse(self, view: State, seat: int | None, names: Names) -> Prompt:
        viewer, pictures = view.turn if seat is None else seat, postcards(view)
        own = town(view, viewer, names[viewer] if seat is None else None, pictures[viewer])
        rivals = (town(view, other, names[other], pictures[other]) for other in view.others(viewer))
        return Prompt(msg("The market"), (own, standings(view, names), *shelves(view, seat), *rivals))

    def throw(self, view: State, names: Names) -> Throw | None:
        return Throw("dice", (view.turn,) * view.dice_count) if view.phase == "dice" else None

    def sketch(self, view: State, choice: Choice | None, event: Event | None) -> Sketch | None:
        return sketch(view, choice, event)

    def reason(self, view: State, seat: int, action: str, names: Names) -> Text:
        return hint_reason(view, action)

    def charts(self, history: History, names: Names) -> tuple[Chart, ...]:
        return game_charts(history, names)

    def awards(self, history: History, names: Names) -> tuple[Award, ...]:
        return find_awards(history)

    def feats(self, history: History, winners: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
        return find_feats(history, winners)
