"""A person's name, animal, colour and helps, and the list of everyone the table knows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from companion.core.text import Text, msg, plain
from companion.storage.people import ANIMALS, COLOURS
from companion.table import Naming, NextGame, People, Presence, Seating
from companion.table.naming import merging_words
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages import naming
from companion.ui.pages.achievements import AchievementPages
from companion.ui.pages.common import are_you_sure, back, closing, opener, switch
from companion.ui.station import Station

_HEAD_STARTS = (msg("None"), msg("Small"), msg("Medium"), msg("Big"))


@dataclass
class ProfilePages:
    people: People
    naming: Naming
    seating: Seating
    presence: Presence
    achievements: AchievementPages
    next_game: NextGame

    def profile_items(self, station: Station, person: int) -> list[Item]:
        people, profile = self.people, self.people.get(person)
        if profile is None:
            return []
        rename = partial(naming.choose_name, partial(self.naming.rename, station.device, person), people.names)
        head_start = item(
            "head_start",
            msg("Head start"),
            opener(station, partial(self._head_starts, person)),
            "scales",
            msg("A younger player begins ahead"),
            value=_HEAD_STARTS[profile.head_start],
        )
        return [
            item(
                "rename",
                msg("Name"),
                opener(station, rename),
                "pencil",
                msg("The animal, colour and wins stay"),
                value=plain(profile.name),
            ),
            item(
                "animal",
                msg("Animal"),
                opener(station, partial(_animals, people, person)),
                profile.animal,
                msg("Who you are on the board"),
                value=ANIMALS[profile.animal],
            ),
            item(
                "colour",
                msg("Colour"),
                opener(station, partial(self._colours, person)),
                "",
                msg("The ring round your animal"),
                value=COLOURS[profile.colour],
                colour=profile.colour,
            ),
            *([head_start] if station.role.is_host else []),
            *help_items(people, person),
        ]

    def own_page_items(self, station: Station) -> Iterator[Item]:
        """The page of the person whose device this is."""
        if station.role.is_here and (profile := self.people.get(station.role.person)):
            yield item("me", msg("My page"), opener(station, partial(self._person, profile.id)), profile.animal)

    def own_seat_items(self, station: Station) -> Iterator[Item]:
        if station.role.is_here:
            to_the_box = closing(station, partial(self.seating.move_to_the_box, station.role.person))
            yield item("box", msg("Play on the box"), to_the_box, "box", group="seat")
            body = msg("If you are in a game, the computer finishes it for you.")
            leave = closing(station, partial(self.seating.leave, station.role.person))
            sure = are_you_sure(msg("Leave the table?"), body, "door", msg("Yes, leave"), leave)
            yield item("leave_table", msg("Leave the table"), opener(station, sure), "door", group="seat")

    def everyone(self, station: Station) -> Page:
        items = [
            item(
                f"person {known.name}",
                plain(known.name),
                opener(station, partial(self._person, known.id)),
                known.animal,
            )
            for known in self.people.latest_first
        ]
        return menu("people", msg("People"), [*items, back(station)])

    def _person(self, person: int, station: Station) -> Page | None:
        profile = self.people.get(person)
        if profile is None or not (station.role.is_host or station.role.person == person):
            return None
        sure = are_you_sure(
            msg("Forget {name}?", name=profile.name),
            msg("The name, the animal and the place in the hall of fame go. Saved games stay."),
            "bin",
            msg("Yes, forget"),
            partial(self.seating.forget, person),
        )
        seated = msg("{name} is at the table just now.", name=profile.name) if self.presence.is_here(person) else None
        delete = item("delete", msg("Forget this person"), opener(station, sure), "bin", reason=seated)
        items = [*self.achievements.person_items(station, profile), *self.profile_items(station, person)]
        merge = item(
            "merge",
            msg("The same person as…"),
            opener(station, partial(self._merge, person)),
            "people",
            msg("Makes one person of two"),
        )
        items += [*([merge, delete] if station.role.is_host else []), back(station)]
        return menu(f"person {person}", plain(profile.name), items, self.achievements.portrait(profile))

    def _merge(self, person: int, station: Station) -> Page | None:
        profile = self.people.get(person)
        if profile is None or profile.id != person:
            return None
        items = []
        for known in (known for known in self.people.latest_first if known.id != person):
            title, merge = (
                msg("Is {other} really {name}?", other=profile.name, name=known.name),
                partial(self.naming.merge, person, known.id),
            )
            sure = are_you_sure(title, merging_words(profile, known), known.animal, msg("Yes, one person"), merge)
            items.append(item(f"person {known.name}", plain(known.name), opener(station, sure), known.animal))
        return menu("merge", msg("Who is {name} really?", name=profile.name), [*items, back(station)])

    def _colours(self, person: int, station: Station) -> Page | None:
        people, profile = self.people, self.people.get(person)
        if profile is None:
            return None
        items = [
            item(
                colour,
                label,
                closing(station, partial(people.change, person, colour=colour)),
                colour=colour,
                ticked=colour == profile.colour,
            )
            for colour, label in COLOURS.items()
        ]
        page = menu("colours", msg("Choose a colour"), items, self.achievements.portrait(profile), start=profile.colour)
        page.moved = lambda choice: people.change(person, colour=choice.key)
        return page

    def _head_starts(self, person: int, station: Station) -> Page | None:
        profile, game = self.people.get(person), self.next_game.game
        if profile is None:
            return None

        def detail(size: int) -> Text | None:
            size = game.head_start_size(size)
            return msg("{game}: {head_start}", game=game.title, head_start=game.head_starts[size - 1]) if size else None

        items = [
            item(
                str(size),
                label,
                closing(station, partial(self.people.change, person, head_start=size)),
                "scales",
                detail(size),
                ticked=size == profile.head_start,
            )
            for size, label in enumerate(_HEAD_STARTS)
        ]
        return menu(
            "head start", msg("Head start"), items, self.achievements.portrait(profile), start=str(profile.head_start)
        )


def help_items(people: People, person: int) -> list[Item]:
    profile = people.get(person)
    if profile is None:
        return []
    return [
        switch(
            "helper",
            msg("Helper"),
            profile.helper,
            partial(people.change, person, helper=not profile.helper),
            "helper",
            msg("Speaks on your turn, and shows big pictures"),
        ),
        switch(
            "open_hand",
            msg("Cards in the open"),
            profile.open_hand,
            partial(people.change, person, open_hand=not profile.open_hand),
            "eye",
            msg("Your cards are on the TV, and you choose last"),
        ),
    ]


def _animals(people: People, person: int, station: Station) -> Page | None:
    profile = people.get(person)
    if profile is None:
        return None
    items = [
        item(
            animal,
            label,
            closing(station, partial(people.change, person, animal=animal)),
            animal,
            ticked=animal == profile.animal,
            group="faces",
        )
        for animal, label in ANIMALS.items()
    ]
    return menu("animals", msg("Choose an animal"), [*items, back(station)], layout="faces", start=profile.animal)
