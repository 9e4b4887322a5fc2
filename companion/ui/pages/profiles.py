"""A person's name, animal, colour and helps, and the list of everyone the table knows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.core.prompt import Choice
from companion.core.text import Text, msg, plain
from companion.storage.people import ANIMALS, COLOURS, Profile
from companion.table import Naming, NextGame, People, Presence, Seating
from companion.table.naming import merging_words
from companion.ui.menus import Item, are_you_sure, back, closing, item, menu, opener, switch
from companion.ui.pages.achievements import AchievementPages
from companion.ui.pages.spelling import choose_name
from companion.ui.station import Page, PageMaker, Station

_HEAD_STARTS = (msg("None"), msg("Small"), msg("Medium"), msg("Big"))
_HELPER_STEPS = (
    (msg("Off"), msg("Speaks on your turn, and shows big pictures")),
    (msg("Pictures"), msg("Speaks on your turn, and shows big pictures")),
    (msg("Warnings"), msg("Shows every choice, and warns of a blunder")),
)


@dataclass
class ProfilePages:
    people: People
    naming: Naming
    seating: Seating
    presence: Presence
    achievements: AchievementPages
    next_game: NextGame

    def profile_items(self, station: Station, profile: Profile) -> list[Item | None]:
        def entry(field: str, label: Text, picture: str, detail: Text, **more: Any) -> Item:
            page = self._about(profile.id, partial(self._choose, field))
            return item(field, label, opener(station, page), picture, detail, **more)

        renamed = partial(self.naming.rename, station.device, profile.id)
        rename = opener(station, partial(choose_name, renamed, self.people.names))
        ahead, ring = msg("A younger player begins ahead"), msg("The ring round your animal")
        head_start = entry("head_start", msg("Head start"), "scales", ahead, value=_HEAD_STARTS[profile.head_start])
        return [
            item(
                "rename",
                msg("Name"),
                rename,
                "pencil",
                msg("The animal, colour and wins stay"),
                value=plain(profile.name),
            ),
            entry(
                "animal", msg("Animal"), profile.animal, msg("Who you are on the board"), value=ANIMALS[profile.animal]
            ),
            entry("colour", msg("Colour"), "", ring, value=COLOURS[profile.colour], colour=profile.colour),
            *([child_item(self.people, profile), head_start] if station.role.is_host else ()),
            *help_items(self.people, profile),
        ]

    def own_page_items(self, station: Station) -> Iterator[Item]:
        """The page of the person whose device this is."""
        if station.role.is_here and (profile := self.people.get(station.role.person)):
            yield item("me", msg("My page"), opener(station, self._about(profile.id, self._person)), profile.animal)

    def own_seat_items(self, station: Station) -> Iterator[Item]:
        if station.role.is_here:
            to_the_box = closing(station, partial(self.seating.move_to_the_box, station.role.person))
            yield item("box", msg("Play on the box"), to_the_box, "box", group="seat")
            body = msg("If you are in a game, the computer finishes it for you.")
            if (game := station.access.game) and not game.game.has_bots:
                body = msg("Your scores stay on the sheet.")
            leave = closing(station, partial(self.seating.leave, station.role.person))
            sure = are_you_sure(msg("Leave the table?"), body, "door", msg("Yes, leave"), leave)
            yield item("leave_table", msg("Leave the table"), opener(station, sure), "door", group="seat")

    def everyone(self, station: Station) -> Page:
        items = [
            item(
                f"person {known.name}",
                plain(known.name),
                opener(station, self._about(known.id, self._person)),
                known.animal,
            )
            for known in self.people.latest_first
        ]
        return menu("people", msg("People"), [*items, back(station)])

    def _person(self, profile: Profile, station: Station) -> Page | None:
        person = profile.id
        if not (station.role.is_host or station.role.person == person):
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
        stickers = self.achievements.honours.stickers(person)
        worn = next((sticker for sticker in stickers if sticker.id == profile.sticker), None)
        wear = item(
            "sticker",
            msg("Sticker"),
            opener(station, self._about(person, partial(self._choose, "sticker"))),
            worn.picture if worn else "medal",
            msg("For your animal to wear"),
            value=worn.title if worn else msg("None"),
        )
        record = item("record", msg("Wins and stickers"), opener(station, self._about(person, self._record)), "trophy")
        merge = item(
            "merge",
            msg("The same person as…"),
            opener(station, partial(self._merge, person)),
            "people",
            msg("Makes one person of two"),
        )
        items = [
            record,
            wear if stickers else None,
            *self.profile_items(station, profile),
            *([merge, delete] if station.role.is_host else []),
            back(station),
        ]
        return menu(f"person {person}", plain(profile.name), items, self.achievements.portrait(profile))

    def _record(self, profile: Profile, station: Station) -> Page:
        return menu("record", plain(profile.name), [back(station)], self.achievements.portrait(profile), "page")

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

    def _choose(self, field: str, profile: Profile, station: Station) -> Page:
        """The values that one of a person's fields can have. The present one is ticked."""
        (title, choices), now = self._values(field, profile), getattr(profile, field)
        items = [
            Item(
                replace(choice, ticked=value == now),
                closing(station, partial(self.people.change, profile.id, **{field: value})),
            )
            for value, choice in choices.items()
        ]
        if field == "animal":
            return menu(field, title, [*items, back(station)], layout="faces", start=now)
        page = menu(
            field, title, items, self.achievements.portrait(profile), start=choices[now].key if now in choices else ""
        )
        page.moved = (lambda choice: self.people.change(profile.id, colour=choice.key)) if field == "colour" else None
        return page

    def _values(self, field: str, profile: Profile) -> tuple[Text, dict[Any, Choice]]:
        match field:
            case "animal":
                return msg("Choose an animal"), {
                    id: Choice(id, name, picture=id, group="faces") for id, name in ANIMALS.items()
                }
            case "colour":
                return msg("Choose a colour"), {id: Choice(id, name, colour=id) for id, name in COLOURS.items()}
            case "sticker":
                earned = {
                    each.id: Choice(f"wear {each.id}", each.title, picture=each.picture, detail=each.detail)
                    for each in self.achievements.honours.stickers(profile.id)
                }
                return msg("Sticker"), earned | {"": Choice("wear nothing", msg("None"), picture=profile.animal)}
        game = self.next_game.game
        gets = [None, *(msg("{game}: {head_start}", game=game.title, head_start=each) for each in game.head_starts)]
        return msg("Head start"), {
            size: Choice(str(size), name, picture="scales", detail=gets[game.head_start_size(size)])
            for size, name in enumerate(_HEAD_STARTS)
        }

    def _about(self, person: int, make: Callable[[Profile, Station], Page | None]) -> PageMaker:
        """A page that closes when its person is forgotten."""
        return lambda station: make(profile, station) if (profile := self.people.get(person)) else None


def child_item(people: People, profile: Profile, group: str = "") -> Item:
    """One switch for all of a small child's helps."""
    on = not profile.child
    flip = partial(people.change, profile.id, child=on, helper=on, warns_only=False, open_hand=on, head_start=int(on))
    detail = msg("{name} gets the Helper, open cards and a head start", name=profile.name)
    return switch("child", msg("A small child"), profile.child, flip, "child", detail, group)


def help_items(people: People, profile: Profile) -> list[Item]:
    change, step = partial(people.change, profile.id), profile.helper * (1 + profile.warns_only)
    name, detail = _HELPER_STEPS[step]
    onward = partial(change, helper=step < 2, warns_only=step == 1)
    in_the_open = msg("Your cards are on the TV, and you choose last")
    return [
        item("helper", msg("Helper"), onward, "helper", detail, value=name),
        switch(
            "open_hand",
            msg("Cards in the open"),
            profile.open_hand,
            partial(change, open_hand=not profile.open_hand),
            "eye",
            in_the_open,
        ),
    ]
