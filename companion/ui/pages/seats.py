"""Who sits where: in the lobby the order and the levels, in a game who plays each seat."""

from collections.abc import Callable
from functools import partial

from companion.core.panels import Player, Seating
from companion.core.seats import CHARACTERS, Sitter
from companion.core.text import Text, msg, plain
from companion.core.thinking import STRENGTHS, Level, level_of, strength_of
from companion.table.people import STAND_IN_LEVEL
from companion.table.running_game import RunningGame
from companion.table.table import Table
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages import profiles
from companion.ui.pages.common import back, closing, opener
from companion.ui.players import players
from companion.ui.station import Station

_HOLDERS = {"box": msg("On the box"), "pad": msg("On a pad"), "phone": msg("On a phone"), "bot": msg("Computer")}


def whereabouts(player: Player) -> Text:
    return msg("Away") if player.away else _HOLDERS[player.holder]


def level_note(sitter: Sitter) -> Text | None:
    if sitter.bot is None:
        return None
    return msg("An even game") if sitter.even else msg("Level {level}", level=strength_of(sitter.bot))


def seating_panel(table: Table, marked: int | None = None) -> Seating:
    sitters = table.company.sitters
    profiles = [table.people.get(sitter.person) for sitter in sitters]
    notes = [
        msg("Head start") if profile and profile.head_start else level_note(sitter)
        for sitter, profile in zip(sitters, profiles, strict=True)
    ]
    return Seating(msg("At the table"), "logo", players(table, sitters, notes), marked=marked)


def company(table: Table, station: Station) -> Page | None:
    panel = seating_panel(table)
    items = [
        item(f"seat {player.name}", plain(player.name), opener(station, partial(_seat, table, place, sitter.person)),
             player.picture, player.note)
        for place, (sitter, player) in enumerate(zip(table.company.sitters, panel.players, strict=True))
    ]  # fmt: skip
    return menu("company", msg("Whose seat?"), [*items, back(station, msg("Done"))], panel) if items else None


def in_game(table: Table, game: RunningGame, station: Station) -> Page:
    items = [
        item(f"seat {seat}", plain(player.name), opener(station, partial(_who_plays, table, game, seat)),
             player.picture, whereabouts(player))
        for seat, player in enumerate(players(table, game.sitters, game=game.game))
    ]  # fmt: skip
    return menu("seats", msg("Whose seat?"), [*items, back(station)])


def _seat(table: Table, opened_at: int, person: int | None, station: Station) -> Page | None:
    """A person is followed wherever they sit; a computer player is the one in that place."""
    company, sitters = table.company, table.company.sitters
    place = opened_at if person is None else company.place(person)
    if place is None or place >= len(sitters) or sitters[place].person != person:
        return None
    sitter = sitters[place]
    if person is None:
        levels = partial(_levels, sitter, partial(company.set_level, place), True)
        own: list[Item | None] = [item("level", msg("Level"), opener(station, levels), "robot",
                                       msg("How well it plays"), value=level_note(sitter))]  # fmt: skip
        leave = closing(station, partial(company.remove, place))
    else:
        own = [*profiles.profile_items(table, station, person), _to_box_item(table, station, person)]
        leave = closing(station, partial(table.seating.leave, person))
    items = [
        *own,
        item("move", msg("Sit somewhere else"), closing(station, opener(station, _Move(table, place).page)), "knob"),
        item("leave", msg("Leave the table"), leave, "door"),
        back(station, msg("Done")),
    ]
    return menu(f"seat {person}", plain(sitter.name), items, seating_panel(table, place))


class _Move:
    """The seat travels round the table as the knob turns."""

    def __init__(self, table: Table, place: int) -> None:
        self._table = table
        self._place = place
        self._people = sorted(table.company.people), len(table.company)

    def page(self, station: Station) -> Page | None:
        company = self._table.company
        if (sorted(company.people), len(company)) != self._people:
            return None
        items = [
            item(str(target), msg("Seat {number}", number=target + 1), closing(station, partial(self._sit, target)),
                 detail=None if target else msg("Goes first"))
            for target in range(len(company))
        ]  # fmt: skip
        title = msg("Where does {name} sit?", name=company.sitters[self._place].name)
        page = menu("move", title, items, seating_panel(self._table, self._place), start=str(self._place))
        page.moved = lambda choice: self._sit(int(choice.key))
        return page

    def _sit(self, target: int) -> None:
        self._table.company.move(self._place, target)
        self._place = target


def _who_plays(table: Table, game: RunningGame, seat: int, station: Station) -> Page:
    sitter, give = game.sitters[seat], partial(table.seating.give_seat, game, seat)
    levels = opener(station, partial(_levels, sitter, give, False))
    items = [
        item("person", msg("A person"), closing(station, partial(give, None)), "people", ticked=sitter.bot is None),
        _to_box_item(table, station, sitter.person),
        item("bot", msg("The computer"), levels, "robot", value=level_note(sitter), ticked=sitter.bot is not None),
        *(profiles.help_items(table.people, sitter.person) if sitter.person and not sitter.bot else ()),
        back(station),
    ]
    return menu(f"plays {seat}", msg("Who plays for {name}?", name=sitter.name), items)


def _levels(sitter: Sitter, give: Callable[[Level | None], None], may_be_even: bool, station: Station) -> Page:
    now = "even" if sitter.even and may_be_even else strength_of(sitter.bot or STAND_IN_LEVEL)
    even = item("bot even", msg("An even game"), closing(station, partial(give, None)), "robot",
                msg("The table picks a level to suit you"), ticked=now == "even")  # fmt: skip
    items = [
        item(f"bot {strength}", msg("{name}, level {level}", name=CHARACTERS[strength - 1], level=strength),
             closing(station, partial(give, level_of(strength))), f"robot_{strength}", _level_detail(strength),
             ticked=sitter.bot is not None and now == strength)
        for strength in STRENGTHS
    ]  # fmt: skip
    return menu("levels", msg("Level"), [even if may_be_even else None, *items, back(station)], start=f"bot {now}")


def _level_detail(strength: int) -> Text:
    if strength <= 2:
        return msg("A child wins often")
    if strength <= 5:
        return msg("Makes a slip now and then")
    return msg("Plays a sound game") if strength <= 8 else msg("For the best in the house")


def _to_box_item(table: Table, station: Station, person: int | None) -> Item | None:
    device = table.owners.device_of(person)
    release = closing(station, partial(table.owners.release, device))
    return item("box", msg("Play on the box"), release, "box") if device else None
