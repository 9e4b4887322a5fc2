"""What a phone needs beyond other devices, so that it only has to draw."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from companion.core.game import Games
from companion.core.panels import Badge
from companion.core.prompt import Choice, Prompt
from companion.core.screen import Face, Screen, Welcome
from companion.core.text import Text, msg
from companion.storage.people import ANIMALS
from companion.table import DeviceOwners, People, Presence, Requests
from companion.ui.looks import Looks
from companion.ui.pages.turn import gives_hints, why_no_hint
from companion.ui.station import Page, Station, staging_question

_MOST_FACES = 12  # anyone else types their name


@dataclass
class PhoneScreens:
    games: Games
    people: People
    owners: DeviceOwners
    presence: Presence
    requests: Requests
    looks: Looks
    _browsed: dict[object, Prompt | None] = field(default_factory=dict)  # so that all watchers share one
    _faces: list[Face] | None = None

    def forget(self) -> None:
        self._browsed, self._faces = {}, None

    def completed(self, screen: Screen, station: Station) -> Screen:
        game, page, asking = station.access.game, station.page, screen.asking
        if asking and page:
            is_due = page.purpose == "turn" and game is not None and page.seat in game.must_answer()
            asking = replace(asking, prompt=_decided(page.prompt, page, station), is_due=is_due)
        point = game.undo_point() if game and screen.seat is not None and not game.awaits_save(screen.seat) else None
        return replace(
            screen,
            asking=asking,
            browse=self._browse(screen, station),
            undo=game.label_of(point.move) if game and point and point.seat == screen.seat else None,
            hint=why_no_hint(station) is None if gives_hints(station) and screen.seat is not None else None,
            welcome=self._welcome(station),
            pending=self.requests.awaited_by(station.device),
            waits_for=self._waits_for(station),
        )

    def _browse(self, screen: Screen, station: Station) -> Prompt | None:
        game, replaying = station.access.game, station.page and station.page.play
        if replaying and replaying.game in self.games:
            names = [player.name for player in replaying.players]
            return self.games[replaying.game].presenter.browse(replaying.view, None, names)
        if game and (game, screen.seat) not in self._browsed:
            self._browsed[game, screen.seat] = _unspoken(game.browse(screen.seat))
        return self._browsed.get((game, screen.seat))

    def _waits_for(self, station: Station) -> Text | None:
        """Why the phone has nothing to do, where the headline would not say it."""
        game, role = station.access.game, station.role
        if game and not game.is_over and game.seat_of(role.person) is None:
            if game.seat_of(self.owners.last_owner(station.device)) is not None and not role.is_here:
                return msg("Your seat is played somewhere else now.")
            return msg("You play in the next game.") if role.is_here else msg("You are watching.")
        if (game and not game.end_is_shown) or role.may_move_on:
            return None
        hosts = (
            self.people.get(self.owners.owner(host)) for host in self.owners.connected if self.owners.is_host(host)
        )
        if names := tuple(sorted(host.name for host in hosts if host)):
            return msg("Waiting for {names} to choose a game.", names=names)
        return msg("Waiting for someone at the box to choose a game.")

    def _welcome(self, station: Station) -> Welcome:
        own, is_here = self.people.get(self.owners.last_owner(station.device)), self.presence.is_here
        if self._faces is None:
            held = self.owners.connected
            free = (
                each
                for each in self.people.latest_first
                if not (is_here(each.id) and self.owners.own_screen(each.id) in held)
            )
            first = sorted(free, key=lambda each: not is_here(each.id))[:_MOST_FACES]
            self._faces = [Face(each.id, self.looks.player(each)) for each in first]
        faces = [face for face in self._faces if is_here(face.person) or not station.role.is_here]
        faces.sort(key=lambda face: own is None or face.person != own.id)
        taken = [known.animal for sitter in self.presence.sitters if (known := self.people.get(sitter.person))]
        animals = tuple(Badge(ANIMALS[animal], animal) for animal in sorted(ANIMALS, key=taken.count))
        return Welcome(own.name if own else "", tuple(faces), animals)


def _decided(prompt: Prompt, page: Page, station: Station) -> Prompt:
    """At every depth, a choice is `staged` just if it is to be confirmed, and says how it takes a repeated tap."""
    preferences = station.preferences
    is_harmless = len(prompt.choices) == 1 and prompt.choices[0].roll == "throws"

    def decided(choice: Choice) -> Choice:
        question = staging_question(choice, preferences.confirm)
        guarded = (page.guarded or page.unasked) and not is_harmless
        return replace(
            choice,
            staged=question is not None,
            question=question,
            guard="" if not guarded else "die" if "faces" in choice.preview else "move",
            opens=choice.opens and _decided(choice.opens, page, station),
        )

    return replace(prompt, choices=tuple(map(decided, prompt.choices)))


def _unspoken(prompt: Prompt | None) -> Prompt | None:
    """A phone has no cursor whose choice the voice would read."""
    return prompt and replace(prompt, choices=tuple(replace(choice, spoken=None) for choice in prompt.choices))
