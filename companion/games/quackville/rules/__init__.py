"""Quackville's rules, for the classic market and for Market Day."""

from random import Random
from typing import Any

from companion.core.errors import Refused
from companion.core.rules import CHANCE, Outcome, Rules, Setup, Waiting
from companion.core.text import msg
from companion.games.quackville.rules.cards import LANDMARKS
from companion.games.quackville.rules.deal import deal
from companion.games.quackville.rules.pool import POOL
from companion.games.quackville.rules.start import first_state
from companion.games.quackville.rules.state import State, affordable
from companion.games.quackville.rules.turn import FACES, PHASES, second_thoughts


class QuackvilleRules(Rules[State, State]):
    state_type = State
    view_type = State
    vocabulary = (*POOL, *LANDMARKS)

    def begin(self, setup: Setup) -> State:
        return first_state(setup)

    def waiting(self, state: State) -> Waiting:
        if state.phase in ("market", "dice"):
            return CHANCE
        return () if state.phase == "over" else (state.turn,)

    def legal(self, state: State, seat: int) -> list[str]:
        if self.waiting(state) != (seat,):
            return []
        if state.phase == "roll":
            return ["roll 1", "roll 2"][: state.town.most_dice]
        if state.phase == "keep":
            return ["keep", *second_thoughts(state)]
        return ["pass", *(f"buy {card_id}" for card_id in affordable(state, seat))]

    def apply(self, state: State, action: str) -> Outcome[State]:
        if state.phase == "over":
            raise Refused(msg("The game is over."))
        return PHASES[state.phase](state, action)

    def chance(self, state: State, rng: Random) -> str:
        if state.phase == "market":
            return " ".join(["market", *deal(rng)])
        return " ".join(["dice", *(rng.choice(FACES) for _ in range(state.dice_count))])

    def view(self, state: State, seat: int | None) -> State:
        return state

    def sample(self, view: State, rng: Random) -> State:
        return view

    def winners(self, state: State) -> tuple[int, ...]:
        return (state.turn,) if state.phase == "over" else ()

    def leaders(self, state: State) -> tuple[int, ...]:
        if state.phase != "roll" or state.turn != state.starter or state.extra_turn or state.round == 1:
            return ()
        ranks = [town.merit for town in state.players]
        return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))

    def merit(self, state: State, seat: int) -> tuple[int, ...]:
        return state.players[seat].merit

    def position(self, state: State) -> dict[str, Any]:
        towns = [
            {"coins": town.coins, "buildings": dict(town.buildings), "landmarks": list(town.landmarks)}
            for town in state.players
        ]
        return {"turn": state.turn, "players": towns, **({"market": list(state.market)} if state.dealt else {})}
