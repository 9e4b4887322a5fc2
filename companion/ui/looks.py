"""People, computer players and positions as the screens show them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from companion.core.game import Game
from companion.core.panels import Mood, Player
from companion.core.ports import abilities_of
from companion.core.screen import Play
from companion.core.seats import Sitter
from companion.core.text import Text
from companion.core.thinking import strength_of
from companion.honours.honours import Honours
from companion.storage.people import ANIMALS, COLOURS, Profile
from companion.table import DeviceOwners, Pacer, People, RunningGame


@dataclass
class Looks:
    people: People
    owners: DeviceOwners
    honours: Honours

    def players(
        self, sitters: Sequence[Sitter], notes: Sequence[Text | None] = (), game: Game | None = None
    ) -> tuple[Player, ...]:
        """People keep their own colour, unless someone before them has it too, or the game's pieces have their own."""
        profiles = [self.people.get(sitter.person) for sitter in sitters]
        wished = [profile and profile.colour for profile in profiles]
        spare = (colour for colour in [*COLOURS] * 2 if colour not in wished)
        shown = []
        for seat, (sitter, profile) in enumerate(zip(sitters, profiles, strict=True)):
            device = self.owners.own_screen(sitter.person)
            colour = profile.colour if profile and profile.colour not in wished[:seat] else next(spare)
            player = Player(
                sitter.name,
                _robot(sitter, game)
                if sitter.bot
                else profile.animal
                if profile
                else list(ANIMALS)[seat % len(ANIMALS)],
                game.seat_colours[seat] if game and game.seat_colours else colour,
                "bot" if sitter.bot else abilities_of(device).shown_as,
                away=not sitter.bot and abilities_of(device).private_screen and device not in self.owners.connected,
                note=notes[seat] if notes else None,
                sticker=self.honours.worn(profile) if profile and not sitter.bot else "",
            )
            shown.append(player)
        return tuple(shown)

    def stand_ins(self) -> dict[str, Text]:
        """For each name beyond ASCII, what to write where no font has its letters."""
        return {known.name: ANIMALS[known.animal] for known in self.people.profiles if not known.name.isascii()}

    def player(self, profile: Profile) -> Player:
        return self.players([Sitter(profile.name, person=profile.id)])[0]

    def position(self, id: int, game: Game, sitters: Sequence[Sitter], state: Any) -> Play:
        """A state as the public sees it, with no beat and no log."""
        view, waiting, winners = game.rules.view(state, None), game.rules.waiting(state), game.rules.winners(state)
        shown = self.players(sitters, [game.presenter.standing(view, seat) for seat in range(len(sitters))], game)
        seats, summary = waiting if isinstance(waiting, tuple) else (), game.presenter.summary(view)
        return seen_as(
            Play(id, game.id, game.title, view, shown, seats, winners, bool(winners), summary=summary), game, view
        )

    def paced(self, id: int, game: Game, sitters: Sequence[Sitter], pacer: Pacer) -> Play:
        """With the state, the beat, the log and the moods that the pacer has come to."""
        play, names = self.position(id, game, sitters, pacer.state), [sitter.name for sitter in sitters]
        line = game.presenter.recap(pacer.recap, names) if pacer.recap else None
        play = replace(
            play, beat=pacer.beat, log=tuple(pacer.log), log_length=pacer.log_length, recap=pacer.recap, recap_line=line
        )
        before = game.presenter.tableau(pacer.beat.before, names) if pacer.beat else ()
        return _in_moods(replace(play, tableau_before=before), pacer.moods)

    def play(self, game: RunningGame) -> Play:
        """The game as the public sees it, as far as it has been shown."""
        play, winners = self.paced(game.id, game.game, game.sitters, game.pacer), game.match.winners
        if game.end_is_shown:
            return _in_moods(replace(play, waiting=(), winners=winners, over=True), dict.fromkeys(winners, "cheer"))
        return replace(play, tableau=(*play.tableau, *game.sand.on_show))


def seen_as(play: Play, game: Game, view: Any) -> Play:
    return replace(play, view=view, tableau=game.presenter.tableau(view, [player.name for player in play.players]))


def _in_moods(play: Play, moods: Mapping[int, Mood]) -> Play:
    return replace(
        play, players=tuple(replace(each, mood=moods.get(seat, "")) for seat, each in enumerate(play.players))
    )


def _robot(sitter: Sitter, game: Game | None) -> str:
    """Outside a game, an even computer player has no character."""
    return "robot" if sitter.bot is None or (sitter.even and game is None) else f"robot_{strength_of(sitter.bot)}"
