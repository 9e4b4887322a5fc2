"""How the boxed game speaks to people."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from companion.core.panels import Chart
from companion.core.presenter import Award, Names, Telling, Throw
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.sketch import Sketch, dice_sketch
from companion.core.text import Text, msg
from companion.games.hick_hack.boxed.presenter import awards, hints, prompts, telling, words
from companion.games.hick_hack.boxed.rules.pieces import is_fleet
from companion.games.hick_hack.boxed.rules.state import View
from companion.games.hick_hack.shared import history as past
from companion.games.hick_hack.shared import sketches
from companion.games.hick_hack.shared.farm import COLOURS, play
from companion.games.hick_hack.shared.presenter import FarmPresenter
from companion.games.hick_hack.shared.telling import choosing

History = Sequence[tuple[Event, View]]


class BoxedPresenter(FarmPresenter[View]):
    def prompt(self, view: View, seat: int, names: Names) -> Prompt:
        return (prompts.offer if view.phase == "ask" else prompts.hand)(view, seat, names)

    def simple_prompt(self, view: View, seat: int, names: Names) -> Prompt | None:
        """A hand is a few pictures already."""
        return replace(prompts.offer(view, seat, names), simple=True) if view.phase == "ask" else None

    def forced(self, view: View, seat: int) -> str | None:
        """Only a last card: any other play made without asking would tell everyone something about the hand."""
        return play(seat, *view.hand) if view.phase == "choose" and len(view.hand) == 1 else None

    def throw(self, view: View, names: Names) -> Throw | None:
        return Throw("duel", view.rivals, _duel(view, names)) if view.phase == "duel" else None

    def tell(self, event: Event, view: View, names: Names) -> Telling:
        return telling.tell(event, view, names)

    def headline(self, view: View, waiting: tuple[int, ...], names: Names) -> Text:
        if view.phase == "ask":
            return msg("Will {name} share or fight?", name=names[view.rivals[view.agreed]])
        return _duel(view, names) if view.phase == "duel" else choosing(waiting, names)

    def standing(self, view: View, seat: int) -> Text:
        return words.points(view.scores[seat])

    def sketch(self, view: View, choice: Choice | None, event: Event | None) -> Sketch | None:
        if event and event.kind in ("throw", "duel") and len(event.data["dice"]) == 2:
            return dice_sketch(tuple(event.data["dice"]), tumbling=0.8 * (event.kind == "throw"))
        return sketches.of_moment(
            view, view.hand, choice, event, lambda card: "" if is_fleet(card) else words.number(card)
        )

    def browse(self, view: View, seat: int | None, names: Names) -> Prompt:
        return prompts.overview(view, names)

    def reason(self, view: View, seat: int, action: str, names: Names) -> Text:
        if view.phase == "ask":
            return hints.reason_for_answer(view, seat, action)
        return hints.reason_for_cards(view, action.split()[2:])

    def charts(self, history: History, names: Names) -> tuple[Chart, ...]:
        return past.charts(history, names, words.points, [words.picture(f"{colour}_bowl") for colour in COLOURS])

    def awards(self, history: History, names: Names) -> tuple[Award, ...]:
        earned = (
            (*past.awards(history, seat, words.points, awards.FEAST), *awards.quarrels(history, seat))
            for seat in range(len(names))
        )
        return tuple(chain(*earned))

    def feats(self, history: History, winners: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
        seats = range(history[-1][1].seats if history else 0)
        return tuple((seat, feat) for seat in seats for feat in awards.feats(history, seat))


def _duel(view: View, names: Names) -> Text:
    return msg("A duel between {names}!", names=tuple(names[seat] for seat in view.rivals))
