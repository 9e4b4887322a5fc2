"""What a person has earned: their record, the characters that they have beaten, their stickers, and a fair start."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from companion.core.game import Game, Games, game_key
from companion.core.panels import Badge, Portrait, Reading
from companion.core.seats import CHARACTERS
from companion.core.text import msg, plain, plural
from companion.honours.honours import Honours
from companion.storage.people import Profile
from companion.table import Company, People, RunningGame
from companion.ui.looks import Looks
from companion.ui.menus import Booklet, Item, are_you_sure, item, opener
from companion.ui.station import Station

_STICKERS_A_PAGE = 4
_GAMES_A_PORTRAIT = 7  # the hall of fame has the rest
_GAMES_WITH_PICTURES = 6


@dataclass
class AchievementPages:
    honours: Honours
    games: Games
    looks: Looks
    people: People
    company: Company

    def portrait(self, profile: Profile) -> Portrait:
        career, puzzles = self.honours.ledger.career(profile.id), self.honours.puzzles.count(profile.id)
        latest = sorted(career.games, key=lambda key: -career.games[key].results[-1].number)[:_GAMES_A_PORTRAIT]
        lines = [
            msg("{game}: won {wins} of {played}", game=fame.title or game.title, wins=fame.wins, played=fame.played)
            for game in self.games.values()
            for fame in self.honours.ledger.fame([profile])
            if fame.game == game.id and game_key(game.id, fame.title) in latest
        ]
        if more := len(career.games) - len(latest):
            lines.append(plural("And {n} more game", "And {n} more games", more))
        if puzzles:
            lines.append(msg("Puzzles solved: {count}", count=puzzles))
        beaten = tuple(Badge(plain(CHARACTERS[level - 1]), f"robot_{level}") for level in sorted(career.beaten))
        stickers = tuple(Badge(sticker.title, sticker.picture) for sticker in self.honours.stickers(profile.id))
        return Portrait(self.looks.player(profile), tuple(lines), beaten, stickers)

    def new_stickers_item(self, station: Station, game: RunningGame) -> Item | None:
        pages = []
        for sitter in game.sitters:
            profile = self.people.get(sitter.person)
            if profile and (new := self.honours.stickers_from(profile.id, game.id)):
                heading = plural("A sticker for {name}", "{n} stickers for {name}", len(new), name=profile.name)
                titles = msg("{things}", things=tuple(sticker.title for sticker in new[:_STICKERS_A_PAGE]))
                pictures = tuple(sticker.picture for sticker in new[:_STICKERS_A_PAGE])
                pages.append(Reading(heading, titles if len(new) > 1 else new[0].detail, pictures))
        title = msg("New stickers")
        return (
            item("stickers", title, opener(station, Booklet(title, pages).page), pages[0].pictures[0])
            if pages
            else None
        )

    def next_step_items(self, station: Station) -> Iterator[Item]:
        """Offers the Helper's second step to whoever has played enough with the first, and wins with it."""
        for profile in filter(None, map(self.people.get, self.company.people)):
            career = self.honours.ledger.career(profile.id)
            if (
                profile.helper
                and not profile.warns_only
                and career.played >= _GAMES_WITH_PICTURES
                and "w" in career.lately
            ):
                title = msg("Is {name} ready for more?", name=profile.name)
                body = msg("The Helper would show every choice, and only warn of a blunder.")
                change = partial(self.people.change, profile.id, warns_only=True)
                sure = opener(station, are_you_sure(title, body, "helper", msg("Yes, please"), change))
                yield item(f"ready {profile.name}", msg("Ready for more?"), sure, "helper", title)

    def head_start_items(self, station: Station, game: Game) -> Iterator[Item]:
        """Offers the head starts that would make this game between the company more even."""
        people = [profile for person in self.company.people if (profile := self.people.get(person))]
        sizes = self.honours.suggested_head_starts(game, people)
        for profile in (profile for profile in people if profile.id in sizes):
            size = sizes[profile.id]
            gets = game.head_starts[size - 1] if size else None
            title = msg("A head start for {name}?", name=profile.name) if size else msg("No more head start?")
            body = gets or msg("{name} no longer needs one.", name=profile.name)
            change = partial(self.people.change, profile.id, head_start=size)
            sure = opener(station, are_you_sure(title, body, "scales", msg("Yes, please"), change))
            yield item(f"even {profile.name}", msg("Even it up"), sure, "scales", title)
