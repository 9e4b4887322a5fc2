"""How the boxed game speaks to people."""

from functools import partial

from msgspec.structs import replace

from companion.core.presenter import Names, Throw
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.sketch import Sketch, dice_sketch
from companion.core.text import Text, msg
from companion.games.hick_hack.boxed.presenter import awards, prompts, telling, words
from companion.games.hick_hack.boxed.rules.pieces import is_fleet
from companion.games.hick_hack.boxed.rules.state import View
from companion.games.hick_hack.shared import history as past
from companion.games.hick_hack.shared import sketches
from companion.games.hick_hack.shared.helping import few_cards
from companion.games.hick_hack.shared.presenter import FarmPresenter


class BoxedPresenter(FarmPresenter[View]):
    place_picture = words.picture("{}_bowl")
    own_awards, own_feats = staticmethod(awards.quarrels), staticmethod(awards.feats)
    tell = staticmethod(telling.tell)

    def prompt(self, view: View, seat: int, names: Names) -> Prompt:
        return (prompts.offer if view.phase == "ask" else prompts.hand)(view, seat, names)

    def simple_prompt(self, view: View, seat: int, names: Names) -> Prompt:
        if view.phase == "ask":
            return replace(prompts.offer(view, seat, names), simple=True)
        return few_cards(prompts.hand(view, seat, names), view, partial(prompts.unseen_in, view))

    def blunder(self, view: View, seat: int, action: str, names: Names) -> Text | None:
        is_rash = action == "fight" and prompts.duel_odds(view, seat) <= 2
        return msg("Your bird would nearly always lose. Fight?") if is_rash else None

    def throw(self, view: View, names: Names) -> Throw | None:
        return Throw("duel", view.rivals) if view.phase == "duel" else None

    def headline(self, view: View, waiting: tuple[int, ...], names: Names) -> Text:
        if view.phase == "ask":
            return msg("Will {name} share or fight?", name=names[view.rivals[view.agreed]])
        return _duel(view, names) if view.phase == "duel" else super().headline(view, waiting, names)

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
            return prompts.reason_for_answer(view, seat, action)
        return prompts.reason_for_cards(view, action.split()[2:])

    def measure(self, history: past.History) -> tuple[past.Amount, int]:
        return words.points, awards.FEAST


def _duel(view: View, names: Names) -> Text:
    return msg("A duel between {names}!", names=tuple(names[seat] for seat in view.rivals))
