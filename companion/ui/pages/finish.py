"""The winner's screen."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from companion.core.panels import Podium
from companion.core.text import msg
from companion.table import GameSlot, RunningGame
from companion.ui.looks import Looks
from companion.ui.menus import Item, back, item, menu, opener
from companion.ui.pages.achievements import AchievementPages
from companion.ui.pages.cup import CupPages
from companion.ui.pages.line_up import LineUp
from companion.ui.pages.review import ReviewPages
from companion.ui.station import Page, Station


@dataclass
class FinishPages:
    slot: GameSlot
    looks: Looks
    line_up: LineUp
    cup: CupPages
    achievements: AchievementPages
    review: ReviewPages

    def winner(self, game: RunningGame, station: Station) -> Page:
        match, verdict = game.match, game.match.verdict(game.names)
        podium = Podium(verdict, self.looks.play(game).players, match.winners, match.places, game.awards)
        onward = (
            item("lobby", msg("Now for a real game"), self.slot.leave, "play") if station.role.may_move_on else None
        )
        items = [onward] if game.practice else self._after_a_game(game, station)
        # It is nobody's: the push that ended the game must not start the next.
        return menu(f"winner {game.id}", verdict, items, podium, "page", person="", guarded=True)

    def _after_a_game(self, game: RunningGame, station: Station) -> Iterator[Item | None]:
        yield from self.cup.items(station)
        if station.role.may_move_on:
            yield item(
                "again", msg("Play again"), partial(self.line_up.start, station, game.game, game.match.options), "play"
            )
        if game.match.is_whole and game.match.moves:
            yield item("look_back", msg("Look back"), opener(station, partial(self._look_back, game)), "signpost")
        yield self.achievements.new_stickers_item(station, game)
        if station.role.may_move_on:
            yield from islice(self.achievements.head_start_items(station, game.game), 1)
            yield item("lobby", msg("Back to the lobby"), self.slot.leave, "door")

    def _look_back(self, game: RunningGame, station: Station) -> Page:
        items = self.review.items(station, game.id, game.match, game.sitters)
        return menu("look back", msg("Look back"), [*items, back(station)], layout="cards")
