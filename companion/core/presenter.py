"""How a game speaks to people. A presenter sees views and public events, never a state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Generic, NamedTuple

from companion.core.panels import Chart, Mood
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event, V
from companion.core.sketch import Sketch
from companion.core.tableau import Tableau
from companion.core.text import Text, msg, plain

Names = Sequence[str]
Sound = str  # "dice" is one of the table's; "last_crumb/peck" is in that game's sounds folder; "" is silence


class Telling(NamedTuple):
    text: Text | None  # one plain sentence for the log; None for an event that only moves things
    seconds: float = 1.5  # at the relaxed pace; with 0 nobody waits for it
    sound: Sound = ""
    caption: Text | None = None  # the headline during an event that has no line in the log
    together: str = ""  # neighbouring events with the same word here are shown as one beat; see `tell_together`
    starts_recap: bool = False  # the events from this one on stay in `Play.recap`, until the next such event
    moods: Mapping[int, Mood] = MappingProxyType({})  # how the seats' animals take it
    introduces: str = ""  # a thing's id: the beat is shown only if someone at the table has not met it
    without_coordinates: Text | None = None  # the log's line, where a table does not name cells

    def line(self, coordinates: bool) -> Text | None:
        return self.text if coordinates else self.without_coordinates or self.text


class Throw(NamedTuple):
    """Dice that people throw. The chance action is the verb and the faces, as in `duel 4 2`."""

    verb: str
    seats: tuple[int, ...]  # whose each die is
    title: Text | None = None  # asks for ROLL; with None, the move before has asked, and the dice fall at once


class Award(NamedTuple):
    """Something true and kind to say of a seat after a game."""

    seat: int
    kind: str  # the table gives each kind to one seat only, where it can
    text: Text
    picture: str
    merit: float  # how remarkable it is, from 0 to 1


class Presenter(ABC, Generic[V]):
    @abstractmethod
    def prompt(self, view: V, seat: int, names: Names) -> Prompt:
        """What a waiting seat, or one that may change its choice, is asked. `view` is that seat's."""

    @abstractmethod
    def tell(self, event: Event, view: V, names: Names) -> Telling:
        """`view` is the public one just after the event."""

    def tell_together(self, events: Sequence[Event], view: V, names: Names) -> Telling:
        """The one beat of events that share a `together`. `view` is after the last, and the log has each one's line."""
        return self.tell(events[-1], view, names)

    def simple_prompt(self, view: V, seat: int, names: Names) -> Prompt | None:
        """For a person with a helper: a few sensible choices of different kinds, with all the rest one step away.

        The table shuffles them, and starts the cursor on none.
        """
        return None

    def puzzle_prompt(self, view: V, seat: int, names: Names) -> Prompt:
        """The prompt without anything that tells which move is good."""
        return self.prompt(view, seat, names)

    def anytime_prompt(self, view: V, seat: int | None, keeps_score: bool, names: Names) -> Prompt | None:
        """For `Game.cardboard`: what a device may do, whoever's turn it is. One that `keeps_score` acts for all."""
        return None

    def sand_seconds(self, view: V) -> int:
        """For `Game.cardboard`: how long the sand timer runs; 0 for none."""
        return 0

    def forced(self, view: V, seat: int) -> str | None:
        """An action that the table takes without asking, such as a pass with nothing to buy."""
        return None

    def headline(self, view: V, waiting: tuple[int, ...], names: Names) -> Text:
        """What everyone else reads while these seats decide."""
        return msg("Waiting for {names}", names=tuple(names[seat] for seat in waiting))

    def standing(self, view: V, seat: int) -> Text | None:
        """How a seat is doing, in two or three words, from the public view."""
        return None

    def summary(self, view: V) -> Text | None:
        """The position in one line, for a game with no board of its own."""
        return None

    def tableau(self, view: V, names: Names) -> Tableau:
        """Which pieces lie in which zones, for a game with no board of its own. Each device gets its own view's."""
        return ()

    def progress(self, view: V) -> Text | None:
        """How far a game has got, in a few words, for the list of saved games."""
        return None

    def recap(self, events: Sequence[Event], names: Names) -> Text | None:
        """`Play.recap` in one short line, for the OLED."""
        return None

    def sketch(self, view: V, choice: Choice | None, event: Event | None) -> Sketch | None:
        """The OLED's picture for the choice under the cursor, the event being shown, or neither."""
        return None

    def browse(self, view: V, seat: int | None, names: Names) -> Prompt | None:
        """Public things to look through at any time, such as a market. Knob 2's push, the menu or a click opens it."""
        return None

    def throw(self, view: V, names: Names) -> Throw | None:
        """The chance action that is due, if it is dice. With "Our own dice", people then enter theirs."""
        return None

    def blunder(self, view: V, seat: int, action: str, names: Names) -> Text | None:
        """What a person with a helper is told before a move that is plainly bad, in one short question."""
        return None

    def reason(self, view: V, seat: int, action: str, names: Names) -> Text:
        """One true line on why `action` is a good move, for a hint."""
        path = self.prompt(view, seat, names).path(action)
        return msg("Try this: {move}", move=path[-1].label if path else plain(action))

    def charts(self, history: Sequence[tuple[Event, V]], names: Names) -> tuple[Chart, ...]:
        """The pictures of a finished game, from each event and the public view after it."""
        return ()

    def awards(self, history: Sequence[tuple[Event, V]], names: Names) -> tuple[Award, ...]:
        """All that the seats of a finished game could be praised for, at least one thing each."""
        return ()

    def feats(self, history: Sequence[tuple[Event, V]], winners: tuple[int, ...]) -> tuple[tuple[int, str], ...]:
        """Each seat that earned one of `Game.feats` in a finished game, with the feat's id."""
        return ()
