"""What the table agrees on during a game: an undo, a draw, a last round."""

from dataclasses import dataclass
from functools import partial

from companion.core.ports import BOX
from companion.core.text import Text, msg
from companion.table.atmosphere import Atmosphere
from companion.table.consent import Request, Requests
from companion.table.device_owners import DeviceOwners
from companion.table.presence import GameSlot
from companion.table.running_game import RunningGame

_MOVES_BETWEEN_OFFERS = 12


@dataclass
class Agreements:
    slot: GameSlot
    owners: DeviceOwners
    requests: Requests
    atmosphere: Atmosphere

    def ask_undo(self, game: RunningGame, proposer: str) -> bool:
        """Asks the one who made the last move, on their own device. Says whether there was a move to ask about."""
        point, announce = game.undo_point(), self.atmosphere.announce
        if point is None:
            announce(msg("There is nothing to take back."), proposer)
            return False
        name, device = game.names[point.seat], self._answers_for(game.sitters[point.seat].person)
        if game.game.cardboard and self.owners.is_host(proposer):
            device = proposer  # it may change any score anyway

        def take_back() -> None:
            if latest := game.undo_point():
                game.take_back(latest)
                announce(msg("{name} takes the move back.", name=name))

        request = Request(
            "undo",
            msg("{name}, take back your move?", name=name),
            msg("The move was: {move}", move=game.label_of(point.move)),
            msg("Yes, undo it"),
            msg("No, play on"),
            {device},
            take_back,
            "undo",
            lambda: self.slot.game is game and (latest := game.undo_point()) is not None and latest.move is point.move,
            proposer=proposer,
            holds_bots=True,
        )
        if device != proposer:
            request.refused = partial(announce, msg("{name} keeps the move.", name=name))
        if self.requests.put(request) and device != proposer:
            announce(msg("{name} is asked to take back a move.", name=name))
        return True

    def flip_last_round(self, game: RunningGame) -> None:
        game.set_last_round(not game.match.last_round)
        self.atmosphere.announce(
            msg("This is the last round.") if game.match.last_round else msg("We play to the end.")
        )

    def offer_an_end(self, game: RunningGame) -> None:
        """Asks, if the game is going round in circles or runs long."""
        match = game.match
        if not game.settled or match.over or game.practice:
            return
        if match.rules.runs_long(match.state) and not match.last_round and game.people and _is_due(game, "last round"):
            self._ask_for_a_last_round(game)
        elif game.game.can_draw and match.repeats >= 3 and not match.last_round and _is_due(game, "draw"):
            self.ask_draw(game, msg("This position has now come up three times."), None)

    def _ask_for_a_last_round(self, game: RunningGame) -> None:
        request = Request(
            "last round",
            msg("Finish after this round?"),
            msg("This is a long game. Whoever leads then wins."),
            msg("Yes, a last round"),
            msg("No, play on"),
            {BOX, *filter(self.owners.is_host, self.owners.connected)},
            partial(self.flip_last_round, game),
            "clock",
            lambda: self.slot.unfinished is game and not game.match.last_round,
        )
        self.requests.put(request)

    def ask_draw(self, game: RunningGame, why: Text, proposer: str | None) -> None:
        devices = {self._answers_for(sitter.person) for sitter in game.sitters if not sitter.bot}
        request = Request(
            "draw",
            msg("Call it a draw?"),
            why,
            msg("Yes, a draw"),
            msg("No, play on"),
            (devices or {BOX}) | ({proposer} if proposer else set()),
            game.agree_draw,
            "people",
            lambda: self.slot.unfinished is game,
            partial(self.atmosphere.announce, msg("No draw: the game goes on.")),
            needs_all=True,
            holds_bots=bool(devices),
        )
        self.requests.put(request)

    def _answers_for(self, person: int | None) -> str:
        return BOX if self.owners.is_away(person) else self.owners.asked_on(person)


def _is_due(game: RunningGame, offer: str) -> bool:
    """Whether it was not made lately. If so, it counts as made now."""
    if is_due := len(game.match.actions) >= game.offers_from.get(offer, 0):
        game.offers_from[offer] = len(game.match.actions) + _MOVES_BETWEEN_OFFERS
    return is_due
