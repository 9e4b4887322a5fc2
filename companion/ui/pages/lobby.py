"""The way into a game: who is here, then which game."""

from collections.abc import Iterator
from functools import partial

from companion.core.game import Game
from companion.core.ports import BOX
from companion.core.seats import Sitter
from companion.core.text import msg, plain, plural
from companion.storage.people import ANIMALS, Profile
from companion.table.company import MAX_COMPANY
from companion.table.table import Table
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages import achievements, cup, history, learning, main_menu, profiles, puzzles, seats, settings, wifi
from companion.ui.pages.common import back, closing, opener
from companion.ui.pages.line_up import LineUp
from companion.ui.pages.tray import Tray
from companion.ui.players import players
from companion.ui.station import Station


def who_is_here(table: Table, station: Station) -> Page:
    company, invitation = table.company, table.noticeboard.invitation
    nobody = None if len(company) else msg("First pick who is playing.")
    full = msg("The table is full.") if len(company) >= MAX_COMPANY else None
    items = [
        *_faces(table, station),
        item("start", msg("Play"), opener(station, partial(_which_game, table)), "play", msg("Choose a game"),
             reason=nobody, roll="confirms"),
        item("add_bot", msg("Add a computer player"), company.add_computer, "robot", reason=full),
        item("seats", msg("Names and seats"), opener(station, partial(seats.company, table)), "people", reason=nobody),
        history.carry_on_item(table, station),
        wifi.wifi_item(table, station, msg("Set up Wi-Fi")) if invitation is None or invitation.network else None,
        item("menu", msg("Menu"), opener(station, partial(main_menu.main_menu, table)), "gear"),
    ]  # fmt: skip
    page = menu("who", msg("Who’s here?"), items, layout="faces", start="start" if len(company) else "")
    if station.can.cursor and not len(company):
        page.note = msg("Turn to your animal, and push.")
    return page


def guest_lobby(table: Table, station: Station) -> Page:
    person = table.owners.owner(station.device)
    start = item("start", msg("Play"), opener(station, partial(_which_game, table)), "play", msg("Choose a game"))
    items = [
        start if table.presence.may_move_on(station.device) else None,
        item("help", msg("Learn to play"), opener(station, partial(learning.what_to_learn, table)), "book"),
        profiles.own_item(table, station) if table.presence.is_here(person) else None,
    ]
    return menu("guest lobby", msg("Waiting for the game to start"), items, seats.seating_panel(table))


def _faces(table: Table, station: Station) -> Iterator[Item]:
    """The people whom the table knows and a way in for a new one; on the first evening, the animals themselves."""
    people = table.people
    if not any(known.last_game for known in people.profiles):
        for animal in ANIMALS:
            theirs = [_face(table, known) for known in people.profiles if known.animal == animal]
            yield from theirs or [_animal(table, station, animal, "faces")]
    else:
        yield from (_face(table, known) for known in people.latest_first)
        new = opener(station, partial(_someone_new, table))
        yield item("add_person", msg("Someone new"), new, "people", group="faces")
    sitters = table.company.sitters
    for place, player in enumerate(players(table, sitters)):
        if sitters[place].bot:
            remove, level = partial(table.company.remove, place), seats.level_note(sitters[place])
            yield item(f"face {player.name}", plain(player.name), remove, player.picture, level, ticked=True,
                       colour=player.colour, group="faces")  # fmt: skip


def _face(table: Table, known: Profile) -> Item:
    here = table.company.place(known.id) is not None
    flip = partial(table.seating.leave, known.id) if here else partial(table.company.add_person, known.id)
    has_device = here and table.owners.screen_of(known.id) != BOX
    where = seats.whereabouts(players(table, [Sitter(known.name, person=known.id)])[0]) if has_device else None
    return item(
        f"face {known.name}", plain(known.name), flip, known.animal, where, ticked=here, colour=known.colour,
        group="faces",
    )  # fmt: skip


def _animal(table: Table, station: Station, animal: str, group: str) -> Item:
    sit = partial(table.naming.add_animal, animal, station.language)
    return item(f"animal {animal}", ANIMALS[animal], sit, animal, ticked=False, group=group)


def _someone_new(table: Table, station: Station) -> Page:
    taken = [known.animal for known in table.people.profiles]
    animals = [_animal(table, station, animal, "faces") for animal in ANIMALS]
    items = [Item(animal.choice, closing(station, animal.run)) for animal in animals]
    start = f"animal {min(ANIMALS, key=taken.count)}"
    return menu("someone new", msg("Choose an animal"), [*items, back(station)], layout="faces", start=start)


def _which_game(table: Table, station: Station) -> Page | None:
    if not len(table.company):
        return None
    tray = opener(station, Tray(table.chance.source("tray")).page)
    items = [
        *(_cover(table, station, game) for game in table.games.values()),
        item("options", msg("Options"), opener(station, partial(_options, table)), "star"),
        cup.cup_item(table, station, table.company.sitters),
        *puzzles.puzzle_items(table, station),
        item("learn", msg("Learn to play"), opener(station, partial(learning.what_to_learn, table)), "book"),
        item("tray", msg("Dice tray"), tray, "dice", msg("Just dice, for any game")),
        back(station),
    ]
    return menu(
        "games", msg("What shall we play?"), items, seats.seating_panel(table), "covers", table.next_game.game.id
    )


def _cover(table: Table, station: Station, game: Game) -> Item:
    options = table.next_game.options(game)
    minutes = plural("About {n} minute", "About {n} minutes", game.minutes(_seats(table, game), options))
    start = partial(LineUp(table, game, options, table.company.sitters).start, station)
    detail = msg("{tagline} {minutes}.", tagline=game.tagline, minutes=minutes)
    return item(game.id, game.title, start, f"{game.id}/cover", detail, group="covers", roll="confirms")


def _options(table: Table, station: Station) -> Page:
    items = []
    for game in table.games.values():
        chosen = table.next_game.options(game)
        items += [
            item(f"option {game.id} {option.id}", option.title, partial(table.next_game.next_value, game, option),
                 f"{game.id}/cover", option.detail or game.title, value=option.values[chosen[option.id]], group=game.id)
            for option in game.options
            if option.applies(_seats(table, game))
        ]  # fmt: skip
    even = achievements.head_start_items(table, station, table.next_game.game)
    switches = [settings.switch_item(table.settings, name, "table") for name in ("real_dice", "symbols")]
    return menu("options", msg("Options"), [*items, *even, *switches, back(station, msg("Done"))])


def _seats(table: Table, game: Game) -> int:
    return max(game.seats[0], min(len(table.company), game.seats[-1]))
