"""How the simple game speaks to people."""

from collections.abc import Sequence
from itertools import chain

from companion.core.panels import Chart
from companion.core.presenter import Award, Names, Telling
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.sketch import Sketch
from companion.core.text import Text
from companion.games.hick_hack.presenter import awards, hints, prompts, telling, words
from companion.games.hick_hack.rules.state import View
from companion.games.hick_hack.shared import history as past
from companion.games.hick_hack.shared import sketches
from companion.games.hick_hack.shared.farm import COLOURS, play
from companion.games.hick_hack.shared.presenter import FarmPresenter
from companion.games.hick_hack.shared.telling import choosing

History = Sequence[tuple[Event, View]]


class HickHackPresenter(FarmPresenter[View]):
    def prompt(self, view: View, seat: int, names: Names) -> Prompt:
        return prompts.hand(view, seat, names)

    def forced(self, view: View, seat: int) -> str | None:
        """Only a last card: playing one of two alike without asking would show everyone that they are alike."""
        return play(seat, *view.hand) if len(view.hand) == 1 else None

    def tell(self, event: Event, view: View, names: Names) -> Telling:
        return telling.tell(event, view, names)

    def headline(self, view: View, waiting: tuple[int, ...], names: Names) -> Text:
        return choosing(waiting, names)

    def standing(self, view: View, seat: int) -> Text:
        return words.full_amount(view.eaten[seat], view.score)

    def sketch(self, view: View, choice: Choice | None, event: Event | None) -> Sketch | None:
        return sketches.of_moment(view, view.hand, choice, event)

    def browse(self, view: View, seat: int | None, names: Names) -> Prompt:
        return prompts.overview(view, names)

    def reason(self, view: View, seat: int, action: str, names: Names) -> Text:
        return hints.reason(view, action.split()[-1])

    def charts(self, history: History, names: Names) -> tuple[Chart, ...]:
        troughs = [words.picture(f"{colour}_trough") for colour in COLOURS]
        return past.charts(history, names, _amount(history), troughs)

    def awards(self, history: History, names: Names) -> tuple[Award, ...]:
        amount = _amount(history)
        feast = awards.FEAST if amount is words.tokens else 2 * awards.FEAST
        earned = (
            (*past.awards(history, seat, amount, feast), *awards.brawls(history, seat)) for seat in range(len(names))
        )
        return tuple(chain(*earned))

    def feats(self, history: History, winners: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
        seats = range(len(history[-1][1].eaten) if history else 0)
        return tuple((seat, feat) for seat in seats for feat in awards.feats(history, seat))


def _amount(history: History) -> past.Amount:
    return words.grains if history and history[-1][1].score == "grains" else words.tokens
