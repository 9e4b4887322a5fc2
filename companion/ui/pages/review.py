"""Looking back at a finished game: its turning points, its pictures, and step by step."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.core.match import Match
from companion.core.panels import Reading
from companion.core.prompt import Choice
from companion.core.seats import Sitter
from companion.core.text import Text, msg
from companion.core.thinking import TurningPoint
from companion.table import History
from companion.ui.looks import Looks
from companion.ui.menus import Booklet, Item, back, item, menu, message, notice, opener
from companion.ui.station import Page, Station

_TURNING_POINT = msg("The turning point")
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
            station.open(TurningPoints(self.history, self.looks, id, match, sitters).page)

        if not (match.is_whole and match.moves):
            return []
        return [
            item("turning", _TURNING_POINT, replay, "signpost", msg("What swung the game: luck or a choice?"))
            if match.game.has_bots
            else None,
            item("pictures", msg("Pictures"), pictures, "chart"),
            item(
                "steps",
                msg("Step by step"),
                lambda: station.open(Stepper(self.looks, id, match, sitters, station.preferences.coordinates).page),
                "knob",
            ),
        ]


class Stepper:
    def __init__(self, looks: Looks, id: int, match: Match, sitters: Sequence[Sitter], coordinates: bool) -> None:
        self._looks = looks
        self._id, self._game, self._sitters = id, match.game, sitters
        self._steps: list[tuple[Text, Any]] = [(msg("The game begins."), match.moves[0].before)]
        names = [sitter.name for sitter in sitters]
        for move in match.moves:
            for event, state in move.steps:
                if text := match.game.presenter.tell(event, match.rules.view(state, None), names).line(coordinates):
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


class TurningPoints:
    def __init__(self, history: History, looks: Looks, id: int, match: Match, sitters: Sequence[Sitter]) -> None:
        self._history, self._looks, self._id, self._match, self._sitters = history, looks, id, match, sitters
        self._names = [sitter.name for sitter in sitters]
        self._review, self._pacer = history.look_back(id, match)
        self._number: int | None = None
        self._coordinates = history.services.settings.now.coordinates

    def page(self, station: Station) -> Page | None:
        if self._history.review is not self._review:
            return None  # someone has asked about another game
        points = self._review.points
        if not points:
            body = msg("Looking back over the game…") if points is None else msg("No one moment decided this game.")
            return message(Reading(_TURNING_POINT, body, ("signpost",)))(station)
        if self._number is None:
            count = msg("Moments that swung this game: {count}", count=len(points))
            show = item("next", msg("Show me"), partial(self._replay, points, 0), "play")
            return notice("moments", Reading(_TURNING_POINT, count, ("signpost",)), [show, back(station)])
        point, more = points[self._number], self._number + 1 < len(points)
        better = opener(station, partial(self._better_page, point))
        items = [
            item("next", msg("Next"), partial(self._replay, points, self._number + 1), "play") if more else None,
            item("better", msg("A better move"), better, "bulb") if self._better_choice(point) else None,
            item("again", msg("Once more"), partial(self._replay, points, self._number), "undo"),
            back(station, msg("Close")),
        ]
        play = self._looks.paced(self._id, self._match.game, self._sitters, self._pacer)
        seat = self._whose(point)
        what, why, play = self._what(point, seat), self._why(point, seat), replace(play, waiting=())
        return menu(f"moment {self._number}", what, items, layout="board", seat=seat, note=why, play=play)

    def _replay(self, points: Sequence[TurningPoint], number: int) -> None:
        self._number, point, moves = number, points[number], self._match.moves
        states = [*(move.before for move in moves), self._match.state]
        self._pacer.rewind(states[point.start])
        for index in range(point.start, point.end):
            self._pacer.show(moves[index], states[index + 1], _TURNING_POINT if index == point.start else None)

    def _whose(self, point: TurningPoint) -> int:
        """Who chose, or whom the luck favoured."""
        gainer = max(range(len(self._names)), key=lambda seat: point.after[seat] - point.before[seat])
        return next(seat for seat in (point.best_of, point.seat, gainer) if seat is not None)

    def _what(self, point: TurningPoint, seat: int) -> Text:
        """The log's first line of it; or the secret choice, by its name."""
        match, name = self._match, self._names[seat]
        moves = match.moves[point.start if point.chosen_at is None else point.chosen_at : point.end]
        if point.seat is not None:
            prompt = match.game.presenter.prompt(match.rules.view(moves[0].before, seat), seat, self._names)
            if prompt.private:
                cards = tuple(choice.label for choice in prompt.path(prompt.key_of(moves[0].action)))
                return msg("{name} plays: {cards}", name=name, cards=cards)
        steps = (step for move in moves for step in move.steps)
        told = (match.game.presenter.tell(event, match.rules.view(state, None), self._names) for event, state in steps)
        lines = (line for telling in told if (line := telling.line(coordinates=False)))
        return next(lines, msg("Luck for {name}", name=name))

    def _why(self, point: TurningPoint, seat: int) -> Text:
        name, before, after = self._names[seat], round(100 * point.before[seat]), round(100 * point.after[seat])
        swing = msg("The chance of winning goes from {before}% to {after}%.", before=before, after=after)
        if point.best_of is not None:
            return msg("{name}’s best moment! {swing}", name=name, swing=swing)
        if point.seat is None:
            return msg("Luck for {name}! {swing}", name=name, swing=swing)
        if after > before:
            return msg("A good move by {name}. {swing}", name=name, swing=swing)
        return msg("It turns out badly for {name}. {swing}", name=name, swing=swing)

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
        shown = Item(
            replace(choice, label=choice.name(self._coordinates), action=None, staged=False, warning=None, roll=""),
            station.close,
        )
        title = msg("A better move for {name}", name=self._names[point.seat])
        reason = game.presenter.reason(game.rules.view(state, point.seat), point.seat, point.better, self._names)
        note = msg("A tip for {name}: {reason}", name=self._names[point.seat], reason=reason)
        play = self._looks.position(self._id, game, self._sitters, state)
        return menu("better", title, [shown, back(station)], layout="board", note=note, play=play, seat=point.seat)
