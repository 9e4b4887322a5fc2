"""Every game passes the shipped checks, and games with known faults fail them."""

from dataclasses import replace

import pytest
from msgspec import Struct

from companion.core.conformance import Nonconforming, check_game, check_secrecy, checks
from companion.core.errors import Refused
from companion.core.game import Game
from companion.core.presenter import Presenter, Telling
from companion.core.prompt import Choice, Prompt
from companion.core.rules import CHANCE, Event, Outcome, Rules, Step
from companion.core.tableau import Cell, Grid, Piece, Row, Track, Zone
from companion.core.text import plain
from companion.games import GAMES, TABLE_GAMES
from companion.guard import guarded
from tests.support import last_crumb

CHECKS = {name: check for game in (*TABLE_GAMES.values(), last_crumb.GAME) for name, check in checks(game).items()}


@pytest.mark.parametrize("name", CHECKS)
def test_the_game_conforms(name):
    CHECKS[name]()


class Cards(Struct, frozen=True):
    hands: tuple[int, ...] = ()  # one card each; 0 where it is hidden
    spare: int = 0
    shown: int = 0  # how many seats have shown theirs


class HighCard(Rules):
    """Two players are dealt a card each, and show them in turn."""

    state_type = view_type = Cards

    def begin(self, setup):
        return Cards()

    def waiting(self, state):
        return CHANCE if not state.hands else (state.shown,) if state.shown < 2 else ()

    def legal(self, state, seat):
        return ["show"] if self.waiting(state) == (seat,) else []

    def chance(self, state, rng):
        return "deal " + "".join(rng.choices("123456789", k=3))

    def apply(self, state, action):
        if state.hands and action == "show":
            after = Cards(state.hands, state.spare, state.shown + 1)
            return Outcome(after, (Step(Event("show", reveals=True), after),))
        cards = action.removeprefix("deal ")
        if state.hands or len(cards) != 3 or not set(cards) <= set("123456789"):
            raise Refused("Not now.")
        after = Cards((int(cards[0]), int(cards[1])), int(cards[2]))
        return Outcome(after, (Step(self.dealt(after), after),))

    def dealt(self, state):
        return Event("deal")

    def view(self, state, seat):
        hands = tuple(card * (owner == seat or owner < state.shown) for owner, card in enumerate(state.hands))
        return Cards(hands, 0, state.shown)

    def sample(self, view, rng):
        hands = tuple(card or rng.randint(1, 9) for card in view.hands)
        return Cards(hands, view.spare or (rng.randint(1, 9) if hands else 0), view.shown)

    def winners(self, state):
        return (state.hands.index(max(state.hands)),) if state.shown == 2 else ()


class Showing(Presenter):
    def __init__(self, private=True):
        self.private = private

    def prompt(self, view, seat, names):
        return Prompt(plain("Show"), (Choice("show", plain("Show"), "show"),), private=self.private)

    def tell(self, event, view, names):
        return Telling(plain(event.kind))


class TellsItsCard(Showing):
    def prompt(self, view, seat, names):
        return Prompt(plain(f"Show your {view.hands[seat]}"), (Choice("show", plain("Show"), "show"),))


class ShowsTheState(HighCard):
    def view(self, state, seat):
        return state


class ShowsRivalsEachOther(HighCard):
    def view(self, state, seat):
        return super().view(state, seat) if seat is None else Cards(state.hands, 0, state.shown)


class ShowsTheSpare(HighCard):
    def view(self, state, seat):
        return Cards(super().view(state, seat).hands, state.spare, state.shown)


class TellsTheDeal(HighCard):
    def dealt(self, state):
        return Event("deal", {"cards": state.hands})


HIGH_CARD = Game("high_card", plain("High Card"), plain(""), range(2, 3), HighCard(), Showing(), __name__)


def test_a_game_that_keeps_its_secrets_passes():
    check_game(HIGH_CARD, secrets=("hands", "spare"))


@pytest.mark.parametrize(
    ("changes", "secrets", "rule"),
    [
        ({"rules": ShowsTheState()}, (), "hides something that seat 0 knows"),
        ({"rules": ShowsTheState(), "presenter": Showing(private=False)}, (), "as an event reveals a secret"),
        ({"rules": ShowsRivalsEachOther()}, (), "the view of seat 1 hides something that seat 0 knows"),
        ({"rules": ShowsTheSpare()}, ("spare",), "hides spare"),
        ({"presenter": TellsItsCard()}, (), "is private if it depends on a secret"),
        ({"rules": TellsTheDeal()}, (), "the events of the next chance action"),
    ],
)
def test_a_leaking_game_fails(changes, secrets, rule):
    with pytest.raises(Nonconforming, match=rule):
        check_secrecy(replace(HIGH_CARD, **changes), secrets)


def test_hick_hack_fails_once_its_view_is_its_state(monkeypatch):
    game = GAMES["hick_hack"]
    honest = game.rules.view
    monkeypatch.setattr(game.presenter, "prompt", lambda *asked: Prompt(plain(""), (), private=True))
    monkeypatch.setattr(game.rules, "view", lambda state, seat: (honest(state, seat), state))
    with pytest.raises(Nonconforming, match="chose"):
        check_secrecy(game)


def test_a_game_that_accepts_anything_fails():
    class Lax(last_crumb.CrumbRules):
        def apply(self, state, action):
            return super().apply(state, action if action in self.legal(state, state.turn) else "peck 1")

    with pytest.raises(Nonconforming, match="is refused"):
        check_game(replace(last_crumb.GAME, rules=Lax()))


def zone(*pieces, **fields):
    return Zone("zone", None, pieces, **fields)


def laying(tableau, preview=()):
    class Laying(Showing):
        def prompt(self, view, seat, names):
            return Prompt(plain("Show"), (Choice("show", plain("Show"), "show", preview=dict(preview)),), private=True)

        def tableau(self, view, names):
            return tableau

    return replace(HIGH_CARD, presenter=Laying())


UNDRAWABLE = {
    "has 'a' only once": (zone(Piece("a", die=1), Piece("a", die=2)),),
    "has 'zone' only once": (zone(), zone()),
    "face-down piece 'a' keeps its secret": (zone(Piece("a", die=3, face_down=True)),),
    "face-down piece 'b' keeps its secret": (zone(Piece("b", "star", face_down=True)),),
    "shows one of them": (zone(Piece("a", die=7)),),
    "has a seat of this game": (zone(seat=2),),
    "a place for each seat": (Track("race", 10, (1,)),),
    "a cell for each seat": (Grid("sheet", (Row("1", plain(1), (Cell(),)),)),),
}


@pytest.mark.parametrize("rule", UNDRAWABLE)
def test_a_faulty_tableau_fails_and_never_reaches_a_screen(rule):
    game = laying(UNDRAWABLE[rule])
    with pytest.raises(Nonconforming, match=rule):
        checks(game)["high_card-2-lays_its_table"]()
    assert guarded(game).presenter.tableau(Cards(), ("Ann", "Ben")) == ()


@pytest.mark.parametrize(
    ("choice", "picks", "rule"), [("shwo", "a", "choice 'shwo' is a key"), ("show", "b", "piece 'b' of 'show'")]
)
def test_a_tableau_and_its_prompt_must_name_each_other_rightly(choice, picks, rule):
    with pytest.raises(Nonconforming, match=rule):
        check_game(laying((zone(Piece("a", die=1, choice=choice)),), {"pieces": [picks]}))
