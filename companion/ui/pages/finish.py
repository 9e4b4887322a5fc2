"""The winner's screen."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice

from companion.core.panels import Podium
from companion.core.text import msg
from companion.honours.cup import Standings
from companion.table import GameSlot, RunningGame
from companion.ui.looks import Looks
from companion.ui.menus import Booklet, Item, back, item, menu, opener
from companion.ui.pages.achievements import AchievementPages
from companion.ui.pages.challenges import ChallengePages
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
    challenges: ChallengePages

    def winner(self, game: RunningGame, station: Station) -> Page:
        """In a cup, the standings follow the applause by themselves."""
        standings, podium = self.cup.standings, self._podium(game)
        if game.practice:
            leave = item("lobby", msg("Now for a real game"), partial(self.slot.leave, station.device), "play")
            items = [leave if station.role.is_host or station.role.is_here else None]
        elif standings and game.id in standings.played:
            items = [*self._in_a_cup(game, standings, station), *self._after_a_game(game, station, podium)]
            podium = podium if game.applause.running else self.cup.podium(standings, game.id)
        else:
            items = [*self._onward(game, station), *self._after_a_game(game, station)]
        # It is nobody's: the push that ended the game must not start the next.
        return menu(f"winner {game.id}", podium.heading, items, podium, "page", person="", guarded=True)

    def _podium(self, game: RunningGame) -> Podium:
        match, players = game.match, self.looks.play(game).players
        return Podium(match.verdict(game.names), players, match.winners, match.places, game.awards)

    def _in_a_cup(self, game: RunningGame, standings: Standings, station: Station) -> Iterator[Item]:
        def put_away() -> None:
            self.cup.honours.put_cup_away()
            self.slot.leave()

        yield from self.cup.next_item(station)
        if not standings.to_play and game.applause.running:
            yield item("trophy", msg("Who wins the cup?"), game.applause.cancel, "trophy")
        elif not standings.to_play and station.role.may_move_on:
            yield item("done", msg("Put the trophy away"), put_away, "trophy")

    def _onward(self, game: RunningGame, station: Station) -> Iterator[Item | None]:
        yield from self.cup.open_cup_items(station)
        if station.role.may_move_on:
            yield None if self.cup.standings else self.challenges.after(game)
            again = partial(self.line_up.start, station, game.game, game.match.options)
            yield item("again", msg("Play again"), again, "play")

    def _after_a_game(self, game: RunningGame, station: Station, podium: Podium | None = None) -> Iterator[Item | None]:
        """`podium` is the game's own, if the page shows another."""
        if podium or (game.match.is_whole and game.match.moves):
            yield item(
                "look_back", msg("Look back"), opener(station, partial(self._look_back, game, podium)), "signpost"
            )
        yield self.achievements.new_stickers_item(station, game)
        if station.role.may_move_on:
            suggestions = chain(
                self.achievements.next_step_items(station), self.achievements.head_start_items(station, game.game)
            )
            yield from islice(suggestions, 1)
            yield item("lobby", msg("Back to the lobby"), self.slot.leave, "door")

    def _look_back(self, game: RunningGame, podium: Podium | None, station: Station) -> Page:
        items = self.review.items(station, game.id, game.match, game.sitters)
        if podium:
            items.append(
                item("podium", podium.heading, opener(station, Booklet(game.game.title, [podium]).page), "medal")
            )
        return menu("look back", msg("Look back"), [*items, back(station)], layout="cards")
