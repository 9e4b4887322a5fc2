"""Tiny games whose best play is known, and bots that misbehave on request."""

import os
from dataclasses import replace
from pathlib import Path

from msgspec import Struct

from companion.core.game import Game
from companion.core.rules import Outcome, Rules
from companion.core.text import plain


class Heap(Struct, frozen=True):
    left: int = 10
    turn: int = 0
    note: str = ""


class Nim(Rules):
    """Take one to three; whoever takes the last one wins. Leaving a multiple of four wins."""

    state_type = view_type = Heap

    def begin(self, setup):
        return Heap()

    def waiting(self, state):
        return (state.turn,) if state.left else ()

    def legal(self, state, seat):
        return [f"take {count}" for count in (1, 2, 3) if count <= state.left and seat == state.turn]

    def apply(self, state, action):
        return Outcome(Heap(state.left - int(action[-1]), 1 - state.turn))

    def view(self, state, seat):
        return state

    def sample(self, view, rng):
        return view

    def winners(self, state):
        return () if state.left else (1 - state.turn,)


class Bids(Struct, frozen=True):
    bids: tuple[int, ...] = (0, 0)


class Auction(Nim):
    """Both bid at once and in secret. The higher bid wins, and equal bids share the win."""

    state_type = view_type = Bids

    def begin(self, setup):
        return Bids()

    def waiting(self, state):
        return tuple(seat for seat, bid in enumerate(state.bids) if not bid)

    def legal(self, state, seat):
        return [] if state.bids[seat] else [f"bid {seat} {bid}" for bid in (1, 2, 3)]

    def apply(self, state, action):
        seat, bid = map(int, action.split()[1:])
        return Outcome(Bids((*state.bids[:seat], bid, *state.bids[seat + 1 :])))

    def view(self, state, seat):
        return Bids(tuple(bid if other == seat or not bid else -1 for other, bid in enumerate(state.bids)))

    def sample(self, view, rng):
        return Bids(tuple(rng.randint(1, 3) if bid < 0 else bid for bid in view.bids))

    def winners(self, state):
        return () if 0 in state.bids else tuple(seat for seat in (0, 1) if state.bids[seat] == max(state.bids))


def moody(view, seat, strength, budget, rng):
    """Does what the view's note says."""
    mood, _, detail = view.note.partition(" ")
    if mood == "die" or (mood == "die_once" and not Path(detail).exists()):
        Path(detail).touch()
        os._exit(1)
    if mood == "raise":
        raise ValueError("a fault in the bot")
    if mood == "print":
        print("chatter", flush=True)
    while mood == "ponder" and budget.spend():
        pass
    return f"take {view.left}"


BASELINES = {"nibbler": lambda *_: "take 1", "cheat": lambda *_: "take 9"}

NIM = Game("nim", plain("Nim"), plain(""), range(2, 3), Nim(), None, __name__, baselines=f"{__name__}:BASELINES")
AUCTION = replace(NIM, id="auction", rules=Auction(), baselines="")
MOODY = replace(NIM, id="moody", ladder=f"{__name__}:moody")
GAMES = {game.id: game for game in (NIM, AUCTION, MOODY)}
CATALOGUE = f"{__name__}:GAMES"
