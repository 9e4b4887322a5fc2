"""What a person has earned: their record, the characters that they have beaten, their stickers, and a fair start."""

from collections.abc import Iterator
from functools import partial

from companion.core.game import Game
from companion.core.panels import Badge, Portrait, Reading
from companion.core.seats import CHARACTERS, Sitter
from companion.core.text import msg, plain, plural
from companion.storage.people import Profile
from companion.table.running_game import RunningGame
from companion.table.table import Table
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages.booklet import Booklet
from companion.ui.pages.common import are_you_sure, back, closing, opener
from companion.ui.players import players
from companion.ui.station import Station

_STICKERS_A_PAGE = 4


def portrait(table: Table, profile: Profile) -> Portrait:
    career, puzzles = table.honours.ledger.career(profile.id), table.honours.puzzles.count(profile.id)
    lines = [
        msg("{game}: won {wins} of {played}", game=game.title, wins=tally.wins, played=len(tally.results))
        for game in table.games.values()
        if (tally := career.games.get(game.id))
    ]
    if puzzles:
        lines.append(msg("Puzzles solved: {count}", count=puzzles))
    [player] = players(table, [Sitter(profile.name, person=profile.id)])
    beaten = tuple(Badge(plain(CHARACTERS[level - 1]), f"robot_{level}") for level in sorted(career.beaten))
    stickers = tuple(Badge(sticker.title, sticker.picture) for sticker in table.honours.stickers(profile.id))
    return Portrait(player, tuple(lines), beaten, stickers)


def person_items(table: Table, station: Station, profile: Profile) -> list[Item | None]:
    worn = next((sticker for sticker in table.honours.stickers(profile.id) if sticker.id == profile.sticker), None)
    wear = item("sticker", msg("Sticker"), opener(station, partial(_stickers, table, profile.id)),
                worn.picture if worn else "medal", msg("For your animal to wear"),
                value=worn.title if worn else msg("None"))  # fmt: skip
    record = opener(station, partial(_record, table, profile.id))
    return [
        item("record", msg("Wins and stickers"), record, "trophy"),
        wear if table.honours.stickers(profile.id) else None,
    ]


def new_stickers_item(table: Table, station: Station, game: RunningGame) -> Item | None:
    pages = []
    for sitter in game.sitters:
        profile = table.people.get(sitter.person)
        if profile and (new := table.honours.stickers_from(profile.id, game.id)):
            heading = plural("A sticker for {name}", "{n} stickers for {name}", len(new), name=profile.name)
            titles = msg("{things}", things=tuple(sticker.title for sticker in new[:_STICKERS_A_PAGE]))
            pictures = tuple(sticker.picture for sticker in new[:_STICKERS_A_PAGE])
            pages.append(Reading(heading, titles if len(new) > 1 else new[0].detail, pictures))
    title = msg("New stickers")
    return item("stickers", title, opener(station, Booklet(title, pages).page), pages[0].pictures[0]) if pages else None


def head_start_items(table: Table, station: Station, game: Game) -> Iterator[Item]:
    """Offers the head starts that would make this game between the company more even."""
    people = [profile for person in table.company.people if (profile := table.people.get(person))]
    sizes = table.honours.suggested_head_starts(game, people)
    for profile in (profile for profile in people if profile.id in sizes):
        size = sizes[profile.id]
        gets = game.head_starts[size - 1] if size else None
        title = msg("A head start for {name}?", name=profile.name) if size else msg("No more head start?")
        body = gets or msg("{name} no longer needs one.", name=profile.name)
        change = partial(table.people.change, profile.id, head_start=size)
        sure = opener(station, are_you_sure(title, body, "scales", msg("Yes, please"), change))
        yield item(f"even {profile.name}", msg("Even it up"), sure, "scales", title)


def _record(table: Table, person: int, station: Station) -> Page | None:
    profile = table.people.get(person)
    return menu("record", plain(profile.name), [back(station)], portrait(table, profile), "page") if profile else None


def _stickers(table: Table, person: int, station: Station) -> Page | None:
    profile = table.people.get(person)
    if profile is None:
        return None

    def wear(id: str) -> None:
        table.people.change(person, sticker=id)

    earned = [
        item(f"wear {sticker.id}", sticker.title, closing(station, partial(wear, sticker.id)), sticker.picture,
             sticker.detail, ticked=sticker.id == profile.sticker)
        for sticker in table.honours.stickers(person)
    ]  # fmt: skip
    bare = item("wear nothing", msg("None"), closing(station, partial(wear, "")), profile.animal)
    return menu("stickers", msg("Sticker"), [*earned, bare], portrait(table, profile), start=f"wear {profile.sticker}")
