"""The page of a game in cardboard. Nobody waits: each writes their own score, and a host anyone's."""

from dataclasses import dataclass

from msgspec.structs import replace

from companion.core.prompt import Choice, Prompt
from companion.core.text import msg
from companion.table import DeviceOwners, RunningGame
from companion.table.sand_timer import TIMER
from companion.ui.looks import Looks
from companion.ui.pages.numbers import DIALLED, Dial, Keypad
from companion.ui.station import Page, Station


@dataclass
class ScoreKeeping:
    owners: DeviceOwners
    looks: Looks

    def page(self, game: RunningGame, station: Station) -> Page | None:
        own, view, presenter = game.seat_of(station.role.person), game.view_on_show(None), game.game.presenter
        prompt = presenter.anytime_prompt(view, own, station.role.may_move_on, game.names)
        if prompt is None or not game.settled or game.is_over or game.durable is None:
            return None
        if seconds := presenter.sand_seconds(view):
            prompt = _with_timer(prompt, game.sand.is_running)

        def choose(choice: Choice) -> None:
            station.close_all()
            if choice.key == TIMER:
                game.sand.put_away() if game.sand.is_running else game.sand.turn_over(seconds)
            elif choice.asks_number:
                self._ask_number(game, station, choice)
            else:
                _answer(game, choice)

        waiting, first = game.game.rules.waiting(game.pacer.state), prompt.choices[0]
        here = (
            seat
            for seat in game.match.waiting_seats
            if self.owners.asked_on(game.sitters[seat].person) == station.device
        )
        # The cursor goes back to the first choice when that is a new one, or the turn has passed.
        page = Page(f"score {waiting} {first.key}", prompt, choose, "board", purpose="turn", seat=next(here, own))
        page.guarded, page.alive = first.staged, lambda: not game.is_over
        return page

    def _ask_number(self, game: RunningGame, station: Station, choice: Choice) -> None:
        assert choice.action
        (stem, _, now), title = choice.action.rpartition(" "), choice.question or choice.label

        def done(number: int) -> None:
            _answer(game, replace(choice, action=f"{stem} {number}"))

        # Where the last number needed the keypad, so will this one.
        earlier = (action.rpartition(" ")[2] for action in reversed(game.match.actions) if _is_like(action, stem))
        last = int(next((word for word in earlier if word.lstrip("-").isdecimal()), 0))
        dial = Dial(title, int(now) or (0 if last in DIALLED else last), done)

        def dialling(station: Station) -> Page:
            page = dial.page(station)
            page.play = dial.on(self.looks.play(game), lambda cell: cell.choice.startswith(f"{stem} "))
            return page

        make = dialling if station.can.cursor else Keypad(title, done).page
        station.open(lambda station: None if game.is_over else make(station), pauses=False)


def _is_like(action: str, other: str) -> bool:
    return action.split()[0] == other.split()[0]


def _answer(game: RunningGame, choice: Choice) -> None:
    """The sand runs for one turn."""
    before = game.match.waiting_seats
    game.answer(before[0], choice)
    if game.match.waiting_seats != before:
        game.sand.put_away()


def _with_timer(prompt: Prompt, is_running: bool) -> Prompt:
    """Before the choices that open further ones."""
    timer = Choice(TIMER, msg("Stop the timer") if is_running else msg("Sand timer"), picture="clock")
    return replace(prompt, choices=tuple(sorted((*prompt.choices, timer), key=lambda each: each.opens is not None)))
