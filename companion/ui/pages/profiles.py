"""A person's name, animal, colour and helps, and the list of everyone the table knows."""

from functools import partial

from companion.core.text import Text, msg, plain
from companion.storage.people import ANIMALS, COLOURS
from companion.table.naming import merging_words
from companion.table.people import People
from companion.table.table import Table
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages import achievements, naming
from companion.ui.pages.common import are_you_sure, back, closing, opener, switch
from companion.ui.station import Station

_HEAD_STARTS = (msg("None"), msg("Small"), msg("Medium"), msg("Big"))


def profile_items(table: Table, station: Station, person: int) -> list[Item]:
    people, profile = table.people, table.people.get(person)
    if profile is None:
        return []
    rename = partial(naming.choose_name, partial(table.naming.rename, station.device, person), people.names)
    head_start = item("head_start", msg("Head start"), opener(station, partial(_head_starts, table, person)),
                      "scales", msg("A younger player begins ahead"),
                      value=_HEAD_STARTS[profile.head_start])  # fmt: skip
    return [
        item("rename", msg("Name"), opener(station, rename), "pencil", msg("The animal, colour and wins stay"),
             value=plain(profile.name)),
        item("animal", msg("Animal"), opener(station, partial(_animals, people, person)), profile.animal,
             msg("Who you are on the board"), value=ANIMALS[profile.animal]),
        item("colour", msg("Colour"), opener(station, partial(_colours, table, person)), "",
             msg("The ring round your animal"), value=COLOURS[profile.colour], colour=profile.colour),
        *([head_start] if station.is_host else []),
        *help_items(people, person),
    ]  # fmt: skip


def help_items(people: People, person: int) -> list[Item]:
    profile = people.get(person)
    if profile is None:
        return []
    return [
        switch("helper", msg("Helper"), profile.helper, partial(people.change, person, helper=not profile.helper),
               "helper", msg("Speaks on your turn, and shows big pictures")),
        switch("open_hand", msg("Cards in the open"), profile.open_hand,
               partial(people.change, person, open_hand=not profile.open_hand), "eye",
               msg("Your cards are on the TV, and you choose last")),
    ]  # fmt: skip


def own_item(table: Table, station: Station) -> Item | None:
    """The page of the person whose device this is."""
    profile = table.people.get(table.owners.owner(station.device))
    if profile is None:
        return None
    return item("me", msg("My page"), opener(station, partial(_person, table, profile.id)), profile.animal)


def everyone(table: Table, station: Station) -> Page:
    items = [
        item(
            f"person {known.name}", plain(known.name), opener(station, partial(_person, table, known.id)), known.animal
        )
        for known in table.people.latest_first
    ]
    return menu("people", msg("People"), [*items, back(station)])


def _person(table: Table, person: int, station: Station) -> Page | None:
    profile = table.people.get(person)
    if profile is None or not (station.is_host or table.owners.owner(station.device) == person):
        return None
    sure = are_you_sure(
        msg("Forget {name}?", name=profile.name),
        msg("The name, the animal and the place in the hall of fame go. Saved games stay."),
        "bin",
        msg("Yes, forget"),
        partial(table.seating.forget, person),
    )
    seated = msg("{name} is at the table just now.", name=profile.name) if table.presence.is_here(person) else None
    delete = item("delete", msg("Forget this person"), opener(station, sure), "bin", reason=seated)
    items = [*achievements.person_items(table, station, profile), *profile_items(table, station, person)]
    merge = item(
        "merge",
        msg("The same person as…"),
        opener(station, partial(_merge, table, person)),
        "people",
        msg("Makes one person of two"),
    )
    items += [*([merge, delete] if station.is_host else []), back(station)]
    return menu(f"person {person}", plain(profile.name), items, achievements.portrait(table, profile))


def _merge(table: Table, person: int, station: Station) -> Page | None:
    profile = table.people.get(person)
    if profile is None or profile.id != person:
        return None
    items = []
    for known in (known for known in table.people.latest_first if known.id != person):
        title, merge = (
            msg("Is {other} really {name}?", other=profile.name, name=known.name),
            partial(table.naming.merge, person, known.id),
        )
        sure = are_you_sure(title, merging_words(profile, known), known.animal, msg("Yes, one person"), merge)
        items.append(item(f"person {known.name}", plain(known.name), opener(station, sure), known.animal))
    return menu("merge", msg("Who is {name} really?", name=profile.name), [*items, back(station)])


def _animals(people: People, person: int, station: Station) -> Page | None:
    profile = people.get(person)
    if profile is None:
        return None
    items = [
        item(animal, label, closing(station, partial(people.change, person, animal=animal)), animal,
             ticked=animal == profile.animal, group="faces")
        for animal, label in ANIMALS.items()
    ]  # fmt: skip
    return menu("animals", msg("Choose an animal"), [*items, back(station)], layout="faces", start=profile.animal)


def _colours(table: Table, person: int, station: Station) -> Page | None:
    people, profile = table.people, table.people.get(person)
    if profile is None:
        return None
    items = [
        item(colour, label, closing(station, partial(people.change, person, colour=colour)), colour=colour,
             ticked=colour == profile.colour)
        for colour, label in COLOURS.items()
    ]  # fmt: skip
    page = menu("colours", msg("Choose a colour"), items, achievements.portrait(table, profile), start=profile.colour)
    page.moved = lambda choice: people.change(person, colour=choice.key)
    return page


def _head_starts(table: Table, person: int, station: Station) -> Page | None:
    profile, game = table.people.get(person), table.next_game.game
    if profile is None:
        return None

    def detail(size: int) -> Text | None:
        size = game.head_start_size(size)
        return msg("{game}: {head_start}", game=game.title, head_start=game.head_starts[size - 1]) if size else None

    items = [
        item(str(size), label, closing(station, partial(table.people.change, person, head_start=size)), "scales",
             detail(size), ticked=size == profile.head_start)
        for size, label in enumerate(_HEAD_STARTS)
    ]  # fmt: skip
    return menu(
        "head start", msg("Head start"), items, achievements.portrait(table, profile), start=str(profile.head_start)
    )
