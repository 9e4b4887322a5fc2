"""The whole tour of the table."""

from collections.abc import Hashable, Iterator
from contextlib import closing
from functools import cache, partial

from companion.core.game import Game, Games, without_cardboard
from companion.core.text import msg
from companion.gallery.cardboard import walk_cardboard
from companion.gallery.menus import walk_menus
from companion.gallery.playing import full_table, walk_game, walk_lesson, whole_game
from companion.gallery.shots import NAMES, Shot, open_hotspot, set_table, shot
from companion.rehearsal.rig import Rig


class Tour:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._record = cache(lambda game_id: whole_game(games, games[game_id], games[game_id].seats[-1]))

    def shots(self, language: str) -> Iterator[Shot]:
        seen: set[Hashable] = set()
        with closing(Rig(games=self._games, asks_language=True)) as rig:
            yield shot(rig, "the first question")
        yield from walk_menus("lobby", partial(set_table, self._games, language), seen)
        yield from walk_menus("games", partial(self._choosing_a_game, language), seen)
        for game in self._games.values():
            yield from self.game_shots(game, language)
            if game.cardboard:
                continue
            yield from walk_menus(f"{game.id} won", partial(self._won, game, language), seen)
            yield from walk_menus(f"{game.id} menu", partial(self._in_menu, game, language), seen)
        first = next(iter(self._games.values()))
        yield from walk_menus("history", partial(self._in_menu, first, language, "history"), seen)
        yield from self._cup(language)
        yield from self._puzzles(language)
        yield from walk_menus("wifi", partial(self._away_from_home, language), seen)
        yield from self._troubles(first, language)

    def game_shots(self, game: Game, language: str) -> Iterator[Shot]:
        if game.cardboard:
            yield from walk_cardboard(self._games, game, language)
            return
        yield from walk_game(self._games, game, self._record(game.id), language)
        if game.lesson:
            yield from walk_lesson(self._games, game, language)

    def _choosing_a_game(self, language: str) -> Rig:
        rig = set_table(self._games, language)
        rig.choose("animal frog", "animal otter", "add_bot", "start")
        return rig

    def _won(self, game: Game, language: str) -> Rig:
        rig = set_table(self._games, language)
        rig.start(game.id, full_table(game), actions=self._record(game.id))
        rig.wait_for_prompt()
        return rig

    def _in_menu(self, game: Game, language: str, *keys: str) -> Rig:
        """One game is finished and one put aside, so that the history has something to show."""
        rig = self._won(game, language)
        rig.start(game.id, full_table(game), actions=self._record(game.id)[:12])
        rig.start(game.id, full_table(game))
        rig.wait_for_prompt()
        rig.press("menu")
        rig.choose(*keys)
        return rig

    def _cup(self, language: str) -> Iterator[Shot]:
        games = sorted(without_cardboard(self._games).values(), key=lambda game: len(self._record(game.id)))[:2]
        with closing(set_table(self._games, language)) as rig:
            rig.choose("animal frog", "animal otter")
            rig.controller.run(partial(rig.table.honours.begin_cup, [game.id for game in games]))
            for game in games:
                rig.start(game.id, [*NAMES[:2], "bot:3"])
                rig.play()
                yield shot(rig, f"cup after {game.id}")

    def _puzzles(self, language: str) -> Iterator[Shot]:
        for game in (game for game in self._games.values() if game.puzzles):
            with closing(self._choosing_a_game(language)) as rig:
                rig.choose(f"puzzles {game.id}")
                rig.press("push", "push")
                yield shot(rig, f"{game.id} puzzle")
                while rig.wait_for_prompt().purpose != "menu":
                    rig.press("push")
                yield shot(rig, f"{game.id} puzzle over")

    def _away_from_home(self, language: str) -> Rig:
        rig = set_table(self._games, language)
        open_hotspot(rig)
        rig.choose("wifi")
        return rig

    def _troubles(self, game: Game, language: str) -> Iterator[Shot]:
        with closing(set_table(self._games, language)) as rig:
            rig.join("phone:1", NAMES[1])
            yield shot(rig, "a phone joins")
            rig.controller.report("oled", msg("The OLED does not answer. Check its wires."))
            rig.clock.advance(30)
            yield shot(rig, "a fault in the lobby")
            rig.start(game.id, NAMES[: game.seats[0]])
            rig.wait_for_prompt()
            yield shot(rig, "a fault in a game")
            rig.controller.report("oled", None)
            rig.prefer(large_text=True, symbols=True)
            yield shot(rig, "large text")
            rig.clock.advance(3600)
            yield shot(rig, "asleep")
