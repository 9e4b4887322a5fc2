"""How the simple game speaks to people."""

from functools import partial
from typing import cast

from companion.core.presenter import Names
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.sketch import Sketch
from companion.core.text import Text
from companion.games.hick_hack.presenter import awards, prompts, telling, words
from companion.games.hick_hack.rules.state import View
from companion.games.hick_hack.shared import history as past
from companion.games.hick_hack.shared import sketches
from companion.games.hick_hack.shared.helping import few_cards
from companion.games.hick_hack.shared.presenter import FarmPresenter


class HickHackPresenter(FarmPresenter[View]):
    place_picture = words.picture("{}_trough")
    own_awards, own_feats = staticmethod(awards.brawls), staticmethod(awards.feats)
    prompt, tell = staticmethod(prompts.hand), staticmethod(telling.tell)

    def simple_prompt(self, view: View, seat: int, names: Names) -> Prompt:
        return few_cards(prompts.hand(view, seat, names), view, partial(prompts.unseen_at, view))

    def standing(self, view: View, seat: int) -> Text:
        return words.full_amount(view.eaten[seat], view.score)

    def sketch(self, view: View, choice: Choice | None, event: Event | None) -> Sketch | None:
        return sketches.of_moment(view, view.hand, choice, event)

    def browse(self, view: View, seat: int | None, names: Names) -> Prompt:
        return prompts.overview(view, names)

    def reason(self, view: View, seat: int, action: str, names: Names) -> Text:
        return prompts.reason(view, action.split()[-1])

    def measure(self, history: past.History) -> tuple[past.Amount, int]:
        by_grains = history and cast(View, history[-1][1]).score == "grains"
        return (words.grains, 2 * awards.FEAST) if by_grains else (words.tokens, awards.FEAST)
