"""The saved games: listing them, looking back over one, and deleting one."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from companion.core.game import Games
from companion.core.match import Match
from companion.core.record import Record
from companion.core.text import Text
from companion.core.thinking import TurningPoint
from companion.honours.honours import Honours
from companion.storage import Autosaver
from companion.storage.saves import Summary, match_of, saved_state
from companion.table.pacer import Pacer
from companion.table.people import People
from companion.table.presence import GameSlot
from companion.table.running_game import Services


@dataclass
class Review:
    """The turning points of a finished game, which are None until the bot worker has found them."""

    record: Record
    helped: tuple[int, ...]
    points: tuple[TurningPoint, ...] | None = None
    cancel: Callable[[], None] = lambda: None


@dataclass
class History:
    saver: Autosaver
    games: Games
    slot: GameSlot
    people: People
    honours: Honours
    services: Services
    review: Review | None = None  # the latest

    def summaries(self, finished: bool, limit: int, before: int | None = None) -> list[Summary]:
        """Newest first. The game on the table is not among those put aside."""
        playing = self.slot.unfinished.id if self.slot.unfinished else None
        return [game for game in self.saver.summaries(finished, limit + 1, before) if game.save.id != playing][:limit]

    def has(self, id: int) -> bool:
        return [game.save.id for game in self.saver.summaries(None, 1, id + 1)] == [id]

    def match(self, id: int) -> Match | None:
        """None for a game that cannot be opened, which must not keep it from being deleted."""
        with suppress(Exception):
            return match_of(self.saver.read(id), self.games)
        return None

    def progress(self, id: int) -> Text | None:
        with suppress(Exception):  # a game that is damaged, or whose package is faulty, says so when it is opened
            game = self.games[(save := self.saver.read(id)).record.game]
            return game.presenter.progress(game.rules.view(saved_state(save, self.games), None))
        return None

    def look_back(self, id: int, match: Match) -> tuple[Review, Pacer]:
        """Has the turning points found, and gives a silent pacer to replay them with."""
        scheduler, services = self.services.scheduler, self.services
        save = self.saver.read(id)
        now = (
            seat for seat, sitter in enumerate(save.sitters) if (own := self.people.get(sitter.person)) and own.helper
        )
        helped = tuple(sorted({*save.helped, *now}))
        if self.review is None or (self.review.record, self.review.helped) != (match.record, helped):
            if self.review:
                self.review.cancel()
            self.review = review = Review(match.record, helped)
            review.cancel = services.thinker.review(
                match.record, lambda points: scheduler.run(lambda: setattr(review, "points", points or ())), helped
            )
        return self.review, Pacer(match, scheduler, services.settings)

    def delete(self, id: int) -> None:
        if self.slot.game and self.slot.game.id == id:
            self.slot.leave()
        self.saver.delete(id)
        for profile in self.people.profiles:
            if profile.sticker and profile.sticker not in [earned.id for earned in self.honours.stickers(profile.id)]:
                self.people.change(profile.id, sticker="")
