"""What both games present alike: the round, and what its settling brought."""

from collections.abc import Sequence
from typing import TypeVar

from companion.core.presenter import Names, Presenter, Telling
from companion.core.rules import Event
from companion.core.text import Text
from companion.games.hick_hack.shared.farm import Farm
from companion.games.hick_hack.shared.telling import recap, round_of, tell_gains

F = TypeVar("F", bound=Farm)


class FarmPresenter(Presenter[F]):
    def tell_together(self, events: Sequence[Event], view: F, names: Names) -> Telling:
        return tell_gains((event.data["place"] for event in events), view, names)

    def summary(self, view: F) -> Text:
        return round_of(view)

    def progress(self, view: F) -> Text:
        return round_of(view)

    def recap(self, events: Sequence[Event], names: Names) -> Text | None:
        return recap(events, names)
