"""Who is here for the next game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from companion.core.text import msg, plain
from companion.storage.people import ANIMALS, Profile
from companion.table import Company, Naming, People, Seating
from companion.table.company import MAX_COMPANY
from companion.ui.looks import Looks
from companion.ui.menus import Item, Section, back, closing, gathered, item, menu, opener
from companion.ui.pages.profiles import child_item
from companion.ui.pages.seats import SeatPages, level_note, whereabouts
from companion.ui.station import Page, PageMaker, Station


@dataclass
class Lobby:
    company: Company
    people: People
    naming: Naming
    seating: Seating
    looks: Looks
    seats: SeatPages
    shelf: PageMaker
    main_menu: PageMaker
    leading: Sequence[Section]
    for_hosts: Sequence[Section]
    for_guests: Sequence[Section]

    def page(self, station: Station) -> Page:
        nobody = None if len(self.company) else msg("First pick who is playing.")
        shelf = opener(station, self.shelf)
        start = item("start", msg("Play"), shelf, "play", msg("Choose a game"), reason=nobody, roll="confirms")
        if not station.role.is_host:
            items = [
                *gathered(self.leading, station),
                start if station.role.may_move_on else None,
                *gathered(self.for_guests, station),
            ]
            return menu("guest lobby", msg("Waiting for the game to start"), items, self.seats.seating_panel())
        full = msg("The table is full.") if len(self.company) >= MAX_COMPANY else None
        items = [
            *self._with_a_child(list(self._faces(station))),
            *gathered(self.leading, station),
            start,
            item("add_bot", msg("Add a computer player"), self.company.add_computer, "robot", reason=full),
            item("seats", msg("Names and seats"), opener(station, self.seats.whose_seat), "people", reason=nobody),
            *gathered(self.for_hosts, station),
            item("menu", msg("Menu"), opener(station, self.main_menu), "gear"),
        ]
        note = msg("Turn to your animal, and push.") if station.can.cursor and nobody else None
        return menu(
            "who",
            msg("Who’s here?"),
            items,
            layout="faces",
            start="" if nobody else "next" if any(each and each.choice.key == "next" for each in items) else "start",
            note=note,
        )

    def _faces(self, station: Station) -> Iterator[Item]:
        """The people whom the table knows and a way in for a new one; on the first evening, the animals themselves."""
        known, sitters = self.people.latest_first, self.company.sitters
        if any(profile.last_game for profile in known):
            yield from map(self._face, known)
            yield item("add_person", msg("Someone new"), opener(station, self._someone_new), "people", group="faces")
        else:
            for animal in ANIMALS:
                yield from [self._face(each) for each in known if each.animal == animal] or [
                    self._animal(station, animal)
                ]
        for place, (sitter, player) in enumerate(zip(sitters, self.looks.players(sitters), strict=True)):
            if sitter.bot:
                remove, look = (
                    partial(self.company.remove, place),
                    {"ticked": True, "colour": player.colour, "group": "faces"},
                )
                yield item(
                    f"face {player.name}", plain(player.name), remove, player.picture, level_note(sitter), **look
                )

    def _with_a_child(self, faces: list[Item]) -> list[Item]:
        """Beside the latest newcomer stands a picture that makes them a small child. Nobody need answer it."""
        here = filter(None, map(self.people.get, self.company.people))
        if newcomer := max((each for each in here if not each.last_game), key=lambda each: each.id, default=None):
            after = [face.choice.key for face in faces].index(f"face {newcomer.name}") + 1
            choice, flip = child_item(self.people, newcomer, "faces")
            faces.insert(after, Item(replace(choice, value=None), flip))
        return faces

    def _face(self, known: Profile) -> Item:
        here = self.company.place(known.id) is not None
        flip = partial(self.seating.leave if here else self.company.add_person, known.id)
        where = whereabouts(player) if here and (player := self.looks.player(known)).holder != "box" else None
        key = f"face {known.name}"
        return item(key, plain(known.name), flip, known.animal, where, ticked=here, colour=known.colour, group="faces")

    def _animal(self, station: Station, animal: str) -> Item:
        sit = partial(self.naming.add_animal, animal, station.preferences.language)
        return item(f"animal {animal}", ANIMALS[animal], closing(station, sit), animal, ticked=False, group="faces")

    def _someone_new(self, station: Station) -> Page:
        taken = [known.animal for known in self.people.profiles]
        items = [*(self._animal(station, animal) for animal in ANIMALS), back(station)]
        return menu(
            "someone new",
            msg("Choose an animal"),
            items,
            layout="faces",
            start=f"animal {min(ANIMALS, key=taken.count)}",
        )
