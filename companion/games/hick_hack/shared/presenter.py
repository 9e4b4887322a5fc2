"""What both games present alike: the round, what its settling brought, and the look back."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import TypeVar

from companion.core.panels import Chart
from companion.core.presenter import Award, Names, Presenter, Telling
from companion.core.rules import Event
from companion.core.text import Text, msg
from companion.games.hick_hack.shared import history as past
from companion.games.hick_hack.shared.farm import COLOURS, Farm, play
from companion.games.hick_hack.shared.telling import recap, round_of, tell_gains

F = TypeVar("F", bound=Farm)


class FarmPresenter(Presenter[F]):
    place_picture: str  # with {} for the colour

    @abstractmethod
    def measure(self, history: past.History) -> tuple[past.Amount, int]:
        """How a part of a score is worded, and the haul that is so large that it is rare."""

    @abstractmethod
    def own_awards(self, history: past.History, seat: int) -> Iterable[Award]: ...

    @abstractmethod
    def own_feats(self, history: past.History, seat: int) -> Iterable[str]: ...

    def forced(self, view: F, seat: int) -> str | None:
        """Only a last card: any other play made without asking would tell everyone something about the hand."""
        return play(seat, *view.hand) if view.phase == "choose" and len(view.hand) == 1 else None

    def tell_together(self, events: Sequence[Event], view: F, names: Names) -> Telling:
        return tell_gains((event.data["place"] for event in events), view, names)

    def headline(self, view: F, waiting: tuple[int, ...], names: Names) -> Text:
        if len(waiting) == 1:
            return msg("{name} is choosing", name=names[waiting[0]])
        return msg("{names} are choosing cards", names=tuple(names[seat] for seat in waiting))

    def summary(self, view: F) -> Text:
        return round_of(view)

    progress = summary

    def recap(self, events: Sequence[Event], names: Names) -> Text | None:
        return recap(events, names)

    def charts(self, history: past.History, names: Names) -> tuple[Chart, ...]:
        return past.charts(history, names, self.measure(history)[0], list(map(self.place_picture.format, COLOURS)))

    def awards(self, history: past.History, names: Names) -> tuple[Award, ...]:
        return tuple(
            award
            for seat in range(len(names))
            for award in (*past.awards(history, seat, *self.measure(history)), *self.own_awards(history, seat))
        )

    def feats(self, history: past.History, winners: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
        seats = range(len(history[-1][1].scores) if history else 0)
        return tuple((seat, feat) for seat in seats for feat in self.own_feats(history, seat))
