"""How Quackville speaks to people."""

from collections.abc import Sequence

from companion.core.panels import Chart
from companion.core.presenter import Names, Presenter, Telling
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.sketch import Sketch
from companion.core.text import Text, msg
from companion.games.quackville.presenter.charts import game_charts
from companion.games.quackville.presenter.hints import hint_reason
from companion.games.quackville.presenter.prompts import coins, dice_prompt, keep_prompt, roll_prompt
from companion.games.quackville.presenter.shopping import buy_prompt, market
from companion.games.quackville.presenter.sketches import sketch
from companion.games.quackville.presenter.telling import tell
from companion.games.quackville.rules.state import State, can_buy


class QuackvillePresenter(Presenter[State]):
    def prompt(self, view: State, seat: int, names: Names) -> Prompt:
        ask = {"roll": roll_prompt, "keep": keep_prompt, "buy": buy_prompt}[view.phase]
        return ask(view, names[seat])

    def tell(self, event: Event, view: State, names: Names) -> Telling:
        return tell(event, view, names)

    def forced(self, view: State, seat: int) -> str | None:
        return "pass" if view.phase == "buy" and seat == view.turn and not can_buy(view, seat) else None

    def headline(self, view: State, waiting: tuple[int, ...], names: Names) -> Text:
        name = names[view.turn]
        if view.phase == "buy":
            return msg("{name} is at the market.", name=name)
        if view.phase == "keep":
            return msg("Will {name} keep the {total}?", name=name, total=sum(view.dice))
        if view.phase == "dice":
            return msg("{name} is rolling…", name=name)
        return msg("{name} is about to roll.", name=name)

    def standing(self, view: State, seat: int) -> Text:
        town = view.players[seat]
        return msg("{coins}, {built}/{goal} built", built=len(town.landmarks), goal=view.goal, coins=coins(town.coins))

    def browse(self, view: State, seat: int | None, names: Names) -> Prompt:
        return market(view, seat)

    def chance_prompt(self, view: State, names: Names) -> tuple[int, Prompt]:
        return view.turn, dice_prompt(view, names[view.turn])

    def sketch(self, view: State, choice: Choice | None, event: Event | None) -> Sketch | None:
        return sketch(view, choice, event)

    def reason(self, view: State, seat: int, action: str, names: Names) -> Text:
        return hint_reason(view, action)

    def charts(self, history: Sequence[tuple[Event, State]], names: Names) -> tuple[Chart, ...]:
        return game_charts(history, names)
