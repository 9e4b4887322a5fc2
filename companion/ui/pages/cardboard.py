"""Getting ready to keep the score of a game in cardboard: which game, who plays, and how it ends."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from companion.core.game import Game, Games, game_key
from companion.core.panels import Seating
from companion.core.rules import Options
from companion.core.seats import Sitter
from companion.core.text import msg, plain, plural
from companion.table import Company, History, RunningGame, Starter
from companion.ui.looks import Looks
from companion.ui.menus import Item, back, closing, item, menu, opener
from companion.ui.pages.option_values import option_item
from companion.ui.pages.spelling import spell_title
from companion.ui.station import Page, Station

_MOST_IN_A_CUP = 4


@dataclass
class CardboardPages:
    games: Games
    company: Company
    history: History
    starter: Starter
    looks: Looks

    def items(self, station: Station) -> Iterator[Item]:
        for game in (game for game in self.games.values() if game.cardboard):
            yield item(game.id, game.title, partial(self.open, station, game), f"{game.id}/cover", game.tagline)

    def menu_items(self, station: Station) -> Iterator[Item]:
        game = station.access.game
        if game and game.game.cardboard and game.match.is_whole and not game.is_over and station.role.may_move_on:
            yield item(
                "set_up",
                msg("Change the set-up"),
                lambda: station.open(SetUp(self, self.games[game.game.id], game).page),
                f"{game.game.id}/cover",
                msg("The name, who wins, the dice and the timer"),
                group="table",
            )

    def cup_items(self, picked: list[Game]) -> Iterator[Item]:
        """Each push adds one more play to the cup, until it starts again from none."""

        def add(game: Game) -> None:
            picked[:] = (
                [*picked, game] if picked.count(game) < _MOST_IN_A_CUP else [each for each in picked if each != game]
            )

        for game in (game for game in self.games.values() if game.cardboard):
            count, detail = picked.count(game), msg("Push once for each game in cardboard.")
            value = plural("{n} game", "{n} games", count) if count else None
            yield item(
                f"pick {game.id}",
                game.title,
                partial(add, game),
                f"{game.id}/cover",
                detail,
                value=value,
                ticked=count > 0,
            )

    def open(self, station: Station, game: Game) -> None:
        station.open(SetUp(self, game).page)

    def played_before(self, game: Game) -> dict[str, tuple[str, Options]]:
        """By key, each title as it was first spelled and its latest options. The latest played comes first."""
        aside = (summary.save for summary in self.history.summaries(False, sys.maxsize - 1))
        plays = [(save.id, save.record.game, save.record.title, save.record.options) for save in aside]
        plays += [(each.id, each.game, each.title, each.options) for each in self.history.honours.ledger.results]
        found: dict[str, tuple[str, Options]] = {}
        for _, id, title, options in sorted(plays, key=lambda play: play[0]):
            if id == game.id:
                key = game_key(id, title)
                found[key] = found.pop(key, (title,))[0], options
        return dict(reversed(found.items()))


class SetUp:
    """For a new play, or to change the one that is `running`."""

    def __init__(self, pages: CardboardPages, pad: Game, running: RunningGame | None = None) -> None:
        self._pages, self._pad, self._running = pages, pad, running
        self._known = pages.played_before(pad)
        self._game = running.game if running else None
        self._options = dict(running.match.options) if running else {}
        self._watching: set[int | None] = set()

    def page(self, station: Station) -> Page | None:
        game, pages = self._game, self._pages
        if self._running and self._running.is_over:
            return None
        if game is None:
            return self._which_game(station)
        sitters = self._running.sitters if self._running else self._playing()
        if self._running:
            done = partial(pages.starter.change_set_up, self._running, game, self._options)
            start = item("start", msg("Done"), closing(station, done), "play")
        else:
            begin = partial(pages.starter.start_game, game, self._options, tuple(self._watching))
            nobody = None if sitters else msg("First pick who is playing.")
            start = item("start", msg("Start"), begin, "play", reason=nobody, roll="confirms")
        cover, names = f"{game.id}/cover", msg("{things}", things=tuple(sitter.name for sitter in sitters))
        rename = opener(station, spell_title(self._name))
        items = [
            start,
            None if self._running else item("who", msg("Who plays?"), opener(station, self._who), "people", names),
            *(
                option_item(station, option, self._options[option.id], partial(self._options.__setitem__, option.id))
                for option in game.options
            ),
            item("name", msg("Title"), rename, "pencil", value=game.title, group="back"),
            back(station, msg("Cancel")),
        ]
        return menu("set up", self._pad.title, items, Seating(game.title, cover, pages.looks.players(sitters)))

    def _which_game(self, station: Station) -> Page:
        cover = f"{self._pad.id}/cover"
        known = [
            item(key, plain(title), partial(self._name, title), cover, group="known")
            for key, (title, _) in self._known.items()
            if title
        ]
        items = [
            item("name", msg("Name a game"), opener(station, spell_title(self._name)), "pencil"),
            item("nameless", msg("No name"), partial(self._pick, self._pad), "play", msg("Just keep the score")),
            *known,
            back(station),
        ]
        return menu("which game", msg("Which game is it?"), items, start=known[0].choice.key if known else "")

    def _name(self, title: str) -> None:
        """A game that was played before keeps its spelling."""
        title = self._pad.called(title).own_title
        self._pick(self._pad.called(self._known.get(game_key(self._pad.id, title), (title,))[0]))

    def _pick(self, game: Game) -> None:
        if self._game is None:
            last = self._known.get(game_key(game.id, game.own_title), ("", {}))[1]
            self._options |= {
                each.id: last[each.id] if each.allows(last.get(each.id)) else each.default for each in game.options
            }
        self._game = game

    def _people(self) -> list[Sitter]:
        return [sitter for sitter in self._pages.company.sitters if not sitter.bot]

    def _playing(self) -> list[Sitter]:
        return [sitter for sitter in self._people() if sitter.person not in self._watching]

    def _who(self, station: Station) -> Page:
        people = self._people()
        faces = [
            item(
                f"face {player.name}",
                plain(player.name),
                partial(self._watching.symmetric_difference_update, {sitter.person}),
                player.picture,
                ticked=sitter.person not in self._watching,
                colour=player.colour,
                group="faces",
            )
            for sitter, player in zip(people, self._pages.looks.players(people), strict=True)
        ]
        return menu("who plays", msg("Who plays?"), [*faces, back(station, msg("Done"))], layout="faces")
