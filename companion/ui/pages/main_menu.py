"""The menu behind the MENU button, and its entries for the game on the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from companion.core.ports import BOX
from companion.core.text import msg
from companion.table import Agreements, GameSlot, Noticeboard
from companion.ui.menus import Item, Section, are_you_sure, back, closing, gathered, item, menu, opener, switch
from companion.ui.pages import browsing
from companion.ui.pages.seats import SeatPages
from companion.ui.pages.turn import ask_for_hint, gives_hints, why_no_hint
from companion.ui.station import Page, Station


@dataclass
class MainMenu:
    noticeboard: Noticeboard
    sections: Sequence[Section]

    def toggle(self, station: Station) -> None:
        if not station.interrupted:
            station.sound("choose")
            station.close_menus() if station.in_menu else station.open(self.page)

    def page(self, station: Station) -> Page:
        out = back(station, msg("Back to the game") if station.access.game else msg("Back to the lobby"))
        invitation = self.noticeboard.invitation if station.device == BOX else None
        return menu("menu", msg("Menu"), [out, *gathered(self.sections, station)], invitation)


@dataclass
class GameMenu:
    slot: GameSlot
    agreements: Agreements
    seats: SeatPages

    def ask_undo(self, station: Station) -> None:
        game = station.access.game
        if game and station.role.takes_part and not station.interrupted:
            station.close_all() if self.agreements.ask_undo(game, station.device) else station.sound("refuse")

    def player_items(self, station: Station) -> Iterator[Item]:
        if (game := station.access.game) is None or game.is_over:
            return
        if gives_hints(station):
            ask = partial(ask_for_hint, station)
            yield item("hint", msg("Hint"), ask, "bulb", reason=why_no_hint(station), group="play")
        if station.role.takes_part and game.undo_point():
            yield item("undo", msg("Undo"), partial(self.ask_undo, station), "undo", group="play")
        if prompt := browsing.browse_prompt(station):
            look = closing(station, partial(station.open, partial(browsing.browse, ""), pauses=False))
            yield item("browse", prompt.title, look, f"{game.game.id}/cover", group="play")
        if station.role.takes_part and game.game.can_draw and not game.practice:
            draw = partial(self.agreements.ask_draw, game, msg("Nobody wins, if everybody agrees."), station.device)
            yield item("draw", msg("Agree a draw"), closing(station, draw), "people", group="play")

    def host_items(self, station: Station) -> Iterator[Item]:
        game, role = station.access.game, station.role
        if game and game.practice and (role.is_host or role.is_here):
            yield item(
                "leave", msg("Back to the lobby"), partial(self.slot.leave, station.device), "door", group="table"
            )
        if game is None or game.is_over or game.practice or not role.is_host:
            return
        yield item("seats", msg("Seats"), opener(station, partial(self.seats.in_game, game)), "people", group="table")
        if game.game.can_stop_early:
            flip = closing(station, partial(self.agreements.flip_last_round, game))
            yield switch(
                "last_round",
                msg("Finish after this round"),
                game.match.last_round,
                flip,
                "clock",
                msg("Then the leader wins"),
                "table",
            )
        body = msg("It is put aside, and you can carry on later.")
        sure = are_you_sure(msg("Leave this game?"), body, "door", msg("Yes, leave"), self.slot.leave)
        yield item("leave", msg("Leave the game"), opener(station, sure), "door", group="table")
