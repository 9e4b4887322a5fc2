"""Who sits where: in the lobby the order and the levels, in a game who plays each seat."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from companion.core.panels import Player
from companion.core.panels import Seating as Seats
from companion.core.seats import CHARACTERS, Sitter
from companion.core.text import Text, msg, plain
from companion.core.thinking import STRENGTHS, Level, level_of, strength_of
from companion.table import Company, DeviceOwners, People, RunningGame, Seating
from companion.table.people import STAND_IN_LEVEL
from companion.ui.looks import Looks
from companion.ui.menus import Item, back, closing, item, menu, opener
from companion.ui.pages.profiles import ProfilePages, help_items
from companion.ui.station import Page, PageMaker, Station

_HOLDERS = {"box": msg("On the box"), "pad": msg("On a pad"), "phone": msg("On a phone"), "bot": msg("Computer")}


def whereabouts(player: Player) -> Text:
    return msg("Away") if player.away else _HOLDERS[player.holder]


def level_note(sitter: Sitter) -> Text | None:
    if sitter.bot is None:
        return None
    return msg("An even game") if sitter.even else msg("Level {level}", level=strength_of(sitter.bot))


@dataclass
class SeatPages:
    company: Company
    people: People
    owners: DeviceOwners
    seating: Seating
    looks: Looks
    profiles: ProfilePages

    def seating_panel(self, marked: int | None = None) -> Seats:
        sitters = self.company.sitters
        profiles = [self.people.get(sitter.person) for sitter in sitters]
        notes = [
            msg("Head start") if profile and profile.head_start else level_note(sitter)
            for sitter, profile in zip(sitters, profiles, strict=True)
        ]
        return Seats(msg("At the table"), "logo", self.looks.players(sitters, notes), marked=marked)

    def whose_seat(self, station: Station) -> Page | None:
        panel = self.seating_panel()
        items = [
            item(
                f"seat {player.name}",
                plain(player.name),
                opener(station, partial(self._seat, place, sitter.person)),
                player.picture,
                player.note,
            )
            for place, (sitter, player) in enumerate(zip(self.company.sitters, panel.players, strict=True))
        ]
        return menu("company", msg("Whose seat?"), [*items, back(station, msg("Done"))], panel) if items else None

    def in_game(self, game: RunningGame, station: Station) -> Page:
        items = [
            item(
                f"seat {seat}",
                plain(player.name),
                opener(station, partial(self._who_plays, game, seat)),
                player.picture,
                whereabouts(player),
            )
            for seat, player in enumerate(self.looks.players(game.sitters, game=game.game))
        ]
        return menu("seats", msg("Whose seat?"), [*items, back(station)])

    def _seat(self, opened_at: int, person: int | None, station: Station) -> Page | None:
        """A person is followed wherever they sit; a computer player is the one in that place."""
        company, sitters = self.company, self.company.sitters
        place = opened_at if person is None else company.place(person)
        if place is None or place >= len(sitters) or sitters[place].person != person:
            return None
        sitter, profile = sitters[place], self.people.get(person)
        if profile is None:
            levels = partial(_levels, sitter, partial(company.set_level, place), True)
            own: list[Item | None] = [
                item(
                    "level",
                    msg("Level"),
                    opener(station, levels),
                    "robot",
                    msg("How well it plays"),
                    value=level_note(sitter),
                )
            ]
            leave = closing(station, partial(company.remove, place))
        else:
            own = [*self.profiles.profile_items(station, profile), self._to_box_item(station, person)]
            leave = closing(station, partial(self.seating.leave, person))
        items = [
            *own,
            item(
                "move",
                msg("Sit somewhere else"),
                closing(station, opener(station, partial(self._move, [place], len(company)))),
                "knob",
            ),
            item("leave", msg("Leave the table"), leave, "door"),
            back(station, msg("Done")),
        ]
        return menu(f"seat {person}", plain(sitter.name), items, self.seating_panel(place))

    def _move(self, place: list[int], seats: int, station: Station) -> Page | None:
        """The seat travels round the table as the knob turns. `place` holds where it is now."""
        if len(self.company) != seats:
            return None

        def sit(target: int) -> None:
            self.company.move(place[0], target)
            place[0] = target

        items = [
            item(
                str(at),
                msg("Seat {number}", number=at + 1),
                closing(station, partial(sit, at)),
                "",
                None if at else msg("Goes first"),
            )
            for at in range(seats)
        ]
        title, panel = (
            msg("Where does {name} sit?", name=self.company.sitters[place[0]].name),
            self.seating_panel(place[0]),
        )
        return menu("move", title, items, panel, start=str(place[0]), moved=lambda choice: sit(int(choice.key)))

    def _who_plays(self, game: RunningGame, seat: int, station: Station) -> Page:
        sitter, give = game.sitters[seat], partial(self.seating.give_seat, game, seat)
        levels = opener(station, partial(_levels, sitter, give, False))
        items = [
            item("person", msg("A person"), closing(station, partial(give, None)), "people", ticked=sitter.bot is None),
            self._to_box_item(station, sitter.person),
            item("bot", msg("The computer"), levels, "robot", value=level_note(sitter), ticked=sitter.bot is not None)
            if game.game.has_bots
            else None,
            *(help_items(self.people, own) if (own := self.people.get(sitter.person)) and not sitter.bot else ()),
            back(station),
        ]
        return menu(f"plays {seat}", msg("Who plays for {name}?", name=sitter.name), items)

    def _to_box_item(self, station: Station, person: int | None) -> Item | None:
        release = closing(station, partial(self.seating.move_to_the_box, person))
        return item("box", msg("Play on the box"), release, "box") if self.owners.device_of(person) else None


def _levels(sitter: Sitter, give: Callable[[Level | None], None], may_be_even: bool, station: Station) -> Page:
    now = "even" if sitter.even and may_be_even else strength_of(sitter.bot or STAND_IN_LEVEL)
    even = item(
        "bot even",
        msg("An even game"),
        closing(station, partial(give, None)),
        "robot",
        msg("The table picks a level to suit you"),
        ticked=now == "even",
    )
    items = [
        item(
            f"bot {strength}",
            msg("{name}, level {level}", name=CHARACTERS[strength - 1], level=strength),
            closing(station, partial(give, level_of(strength))),
            f"robot_{strength}",
            _level_detail(strength),
            ticked=sitter.bot is not None and now == strength,
        )
        for strength in STRENGTHS
    ]
    return menu("levels", msg("Level"), [even if may_be_even else None, *items, back(station)], start=f"bot {now}")


def _level_detail(strength: int) -> Text:
    if strength <= 2:
        return msg("A child wins often")
    if strength <= 5:
        return msg("Makes a slip now and then")
    return msg("Plays a sound game") if strength <= 8 else msg("For the best in the house")


def for_one_of(company: Company, people: People, title: Text, make: Callable[[int, Station], Page | None]) -> PageMaker:
    """Asks for whom a page is, unless only one person is here."""
    here = [profile for person in company.people if (profile := people.get(person))]

    def ask(station: Station) -> Page:
        items = [
            item(
                f"solver {each.name}",
                plain(each.name),
                opener(station, partial(make, each.id)),
                each.animal,
                colour=each.colour,
                group="faces",
            )
            for each in here
        ]
        return menu("who is it for", title, [*items, back(station)], layout="faces")

    return partial(make, here[0].id) if len(here) == 1 else ask
