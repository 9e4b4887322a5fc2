"""Replays the moments that swung a finished game, and says whether each was luck or a choice."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.core.match import Match
from companion.core.panels import Reading
from companion.core.prompt import Choice
from companion.core.review import TurningPoint
from companion.core.seats import Sitter
from companion.core.text import Text, msg
from companion.table import History
from companion.ui.looks import Looks
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages.common import back, message, opener
from companion.ui.station import Station

TITLE = msg("The turning point")


class TurningPoints:
    def __init__(self, history: History, looks: Looks, id: int, match: Match, sitters: Sequence[Sitter]) -> None:
        self._history, self._looks, self._id, self._match, self._sitters = history, looks, id, match, sitters
        self._names = [sitter.name for sitter in sitters]
        self._review, self._pacer = history.look_back(match)
        self._number: int | None = None

    def page(self, station: Station) -> Page | None:
        if self._history.review is not self._review:
            return None  # someone has asked about another game
        points = self._review.points
        if not points:
            body = msg("Looking back over the game…") if points is None else msg("No one moment decided this game.")
            return message(Reading(TITLE, body, ("signpost",)))(station)
        if self._number is None:
            count = msg("Moments that swung this game: {count}", count=len(points))
            show = item("next", msg("Show me"), partial(self._replay, points, 0), "play")
            return menu("moments", TITLE, [show, back(station)], Reading(TITLE, count, ("signpost",)), "page")
        point, more = points[self._number], self._number + 1 < len(points)
        better = opener(station, partial(self._better_page, point))
        items = [
            item("next", msg("Next"), partial(self._replay, points, self._number + 1), "play") if more else None,
            item("better", msg("A better move"), better, "bulb") if self._better_choice(point) else None,
            item("again", msg("Once more"), partial(self._replay, points, self._number), "undo"),
            back(station, msg("Close")),
        ]
        play = self._looks.paced(self._id, self._match.game, self._sitters, self._pacer)
        return menu(f"moment {self._number}", self._verdict(point), items, layout="board", play=play)

    def _replay(self, points: Sequence[TurningPoint], number: int) -> None:
        self._number, point, moves = number, points[number], self._match.moves
        states = [*(move.before for move in moves), self._match.state]
        self._pacer.rewind(states[point.start])
        for index in range(point.start, point.end):
            self._pacer.show(moves[index], states[index + 1], TITLE if index == point.start else None)

    def _verdict(self, point: TurningPoint) -> Text:
        gainer = max(range(len(self._names)), key=lambda seat: point.after[seat] - point.before[seat])
        seat = gainer if point.seat is None else point.seat
        before, after = round(100 * point.before[seat]), round(100 * point.after[seat])
        swing = msg("chances go from {before}% to {after}%", before=before, after=after)
        if point.seat is None:
            return msg("Luck for {name}: {swing}", name=self._names[seat], swing=swing)
        return msg("{name}’s choice: {swing}", name=self._names[seat], swing=swing)

    def _better_choice(self, point: TurningPoint) -> Choice | None:
        if point.better is None or point.seat is None:
            return None
        view = self._match.rules.view(self._match.moves[point.start].before, point.seat)
        prompt = self._match.game.presenter.prompt(view, point.seat, self._names)
        return next(reversed(prompt.path(prompt.key_of(point.better))), None)

    def _better_page(self, point: TurningPoint, station: Station) -> Page:
        """The position before the choice, with the better move aimed on the board."""
        choice, game, state = self._better_choice(point), self._match.game, self._match.moves[point.start].before
        assert choice and point.seat is not None and point.better
        shown = Item(replace(choice, action=None, staged=False, warning=None, roll=""), station.close)
        title = msg("A better move for {name}", name=self._names[point.seat])
        note = game.presenter.reason(game.rules.view(state, point.seat), point.seat, point.better, self._names)
        play = self._looks.position(self._id, game, self._sitters, state)
        return menu("better", title, [shown, back(station)], layout="board", note=note, play=play)
