"""Looking back at a finished game: its turning points, its pictures, and step by step."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from companion.core.match import Match
from companion.core.seats import Sitter
from companion.core.text import Text, msg
from companion.table import History
from companion.ui.looks import Looks
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages import turning_points
from companion.ui.pages.booklet import Booklet
from companion.ui.station import Station

_WINDOW = 20  # steps either side of the cursor; a long game would make a long prompt


@dataclass
class ReviewPages:
    history: History
    looks: Looks

    def items(self, station: Station, id: int, match: Match, sitters: Sequence[Sitter]) -> list[Item | None]:
        def pictures() -> None:
            charts = match.game.presenter.charts(list(match.history()), [sitter.name for sitter in sitters])
            if charts:
                shown = self.looks.players(sitters, game=match.game)
                station.open(Booklet(match.game.title, [replace(chart, players=shown) for chart in charts]).page)
            else:
                station.tell(msg("This game has no pictures."))

        def replay() -> None:
            station.open(turning_points.TurningPoints(self.history, self.looks, id, match, sitters).page)

        if not (match.is_whole and match.moves):
            return []
        return [
            item("turning", turning_points.TITLE, replay, "signpost", msg("What swung the game: luck or a choice?")),
            item("pictures", msg("Pictures"), pictures, "chart"),
            item(
                "steps", msg("Step by step"), lambda: station.open(Stepper(self.looks, id, match, sitters).page), "knob"
            ),
        ]


class Stepper:
    def __init__(self, looks: Looks, id: int, match: Match, sitters: Sequence[Sitter]) -> None:
        self._looks = looks
        self._id, self._game, self._sitters = id, match.game, sitters
        self._steps: list[tuple[Text, Any]] = [(msg("The game begins."), match.moves[0].before)]
        names = [sitter.name for sitter in sitters]
        for move in match.moves:
            for event, state in move.steps:
                if text := match.game.presenter.tell(event, match.rules.view(state, None), names).text:
                    self._steps.append((text, state))
        self._at = 0

    def page(self, station: Station) -> Page:
        sentence, state = self._steps[self._at]
        if not station.can.cursor:
            page = menu("steps", sentence, self._buttons(station), layout="board")
        else:
            page = menu("steps", sentence, self._window(station), layout="board", start=str(self._at))
            page.moved = lambda choice: self._go(int(choice.key))
        play = self._looks.position(self._id, self._game, self._sitters, state)
        recent = self._steps[max(self._at - 9, 0) : self._at + 1]
        page.play = replace(play, log=tuple(text for text, _ in recent), log_length=self._at + 1)
        return page

    def _window(self, station: Station) -> list[Item]:
        """It wraps round, so that one click left of the start is the end."""
        count = len(self._steps)
        near = range(count) if count <= 2 * _WINDOW else range(self._at - _WINDOW, self._at + _WINDOW)
        return [
            item(str(step % count), self._label(step % count), station.close, detail=msg("Push to close"))
            for step in near
        ]

    def _buttons(self, station: Station) -> list[Item]:
        return [
            item("next", msg("Next"), lambda: self._go(self._at + 1), "play", self._label(self._at)),
            item("previous", msg("Previous"), lambda: self._go(self._at - 1), "undo"),
            item("back", msg("Close"), station.close, "door"),
        ]

    def _label(self, step: int) -> Text:
        return msg("Step {step} of {steps}", step=step + 1, steps=len(self._steps))

    def _go(self, step: int) -> None:
        self._at = step % len(self._steps)
