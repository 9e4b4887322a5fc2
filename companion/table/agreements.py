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

    def offer_draw(self, game: RunningGame) -> None:
        """Asks everyone, if the game is going round in circles."""
        is_due = game.settled and not game.match.over and len(game.match.actions) >= game.offers_end_from
        if is_due and game.game.can_draw and game.match.repeats >= 3:
            game.offers_end_from = len(game.match.actions) + _MOVES_BETWEEN_OFFERS
            self.ask_draw(game, msg("This position has now come up three times."), None)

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
