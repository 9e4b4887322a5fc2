"""Last Crumb: peck one, two or three crumbs in turn. Whoever gets the last one wins."""

from random import Random

from msgspec import Struct

from companion.core.errors import Refused
from companion.core.game import Game
from companion.core.presenter import Names, Presenter, Telling
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event, Outcome, Rules, Setup, Step, Waiting
from companion.core.tableau import Piece, Tableau, Zone
from companion.core.text import msg, plural


class Plate(Struct, frozen=True):
    seats: int
    crumbs: int = 13
    turn: int = 0  # once the plate is empty, the winner


class CrumbRules(Rules[Plate, Plate]):
    state_type = view_type = Plate

    def begin(self, setup: Setup) -> Plate:
        if setup.start:
            raise Refused(msg("Last Crumb always begins with a full plate."))
        return Plate(setup.seats)

    def waiting(self, state: Plate) -> Waiting:
        return (state.turn,) if state.crumbs else ()

    def legal(self, state: Plate, seat: int) -> list[str]:
        return [f"peck {n}" for n in (1, 2, 3) if n <= state.crumbs and seat == state.turn]

    def apply(self, state: Plate, action: str) -> Outcome[Plate]:
        if action not in self.legal(state, state.turn):
            raise Refused(msg("Peck 1, 2 or 3 of the crumbs that are left."))
        pecked = int(action[-1])
        left = state.crumbs - pecked
        after = Plate(state.seats, left, (state.turn + 1) % state.seats if left else state.turn)
        return Outcome(after, (Step(Event("peck", {"seat": state.turn, "n": pecked}), after),))

    def view(self, state: Plate, seat: int | None) -> Plate:
        return state  # nothing is secret

    def sample(self, view: Plate, rng: Random) -> Plate:
        return view

    def winners(self, state: Plate) -> tuple[int, ...]:
        return () if state.crumbs else (state.turn,)


class CrumbPresenter(Presenter[Plate]):
    def prompt(self, view: Plate, seat: int, names: Names) -> Prompt:
        choices = [
            Choice(action, plural("{n} crumb", "{n} crumbs", int(action[-1])), action)
            for action in CrumbRules().legal(view, seat)
        ]
        return Prompt(msg("{name}, how many?", name=names[seat]), tuple(choices))

    def tell(self, event: Event, view: Plate, names: Names) -> Telling:
        return Telling(msg("{name} pecks {n}.", name=names[event.data["seat"]], n=event.data["n"]), sound="peck")

    def tableau(self, view: Plate, names: Names) -> Tableau:
        left = plural("{n} crumb is left", "{n} crumbs are left", view.crumbs)
        return (Zone("plate", left, (Piece("crumb", "crumb", count=view.crumbs),)),)


GAME = Game(
    id="last_crumb",
    title=msg("Last Crumb"),
    tagline=msg("Who gets the last one?"),
    seats=range(2, 5),
    rules=CrumbRules(),
    presenter=CrumbPresenter(),
    package=__name__,
)
