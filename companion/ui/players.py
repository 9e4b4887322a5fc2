"""People, computer players and positions as the screens show them."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from companion.core.game import Game
from companion.core.panels import Mood, Player
from companion.core.ports import abilities_of
from companion.core.screen import Play
from companion.core.seats import Sitter
from companion.core.text import Text
from companion.core.thinking import strength_of
from companion.storage.people import ANIMALS, COLOURS
from companion.table.pacer import Pacer
from companion.table.table import Table


def players(
    table: Table, sitters: Sequence[Sitter], notes: Sequence[Text | None] = (), game: Game | None = None
) -> tuple[Player, ...]:
    """People keep their own colour, unless someone before them has it too, or the game's pieces have their own."""
    profiles = [table.people.get(sitter.person) for sitter in sitters]
    wished = [profile and profile.colour for profile in profiles]
    spare = (colour for colour in [*COLOURS] * 2 if colour not in wished)
    shown = []
    for seat, (sitter, profile) in enumerate(zip(sitters, profiles, strict=True)):
        device = table.owners.screen_of(sitter.person)
        colour = profile.colour if profile and profile.colour not in wished[:seat] else next(spare)
        player = Player(
            sitter.name,
            _robot(sitter, game) if sitter.bot else profile.animal if profile else list(ANIMALS)[seat % len(ANIMALS)],
            game.seat_colours[seat] if game and game.seat_colours else colour,
            "bot" if sitter.bot else abilities_of(device).shown_as,
            away=not sitter.bot and abilities_of(device).private_screen and device not in table.owners.connected,
            note=notes[seat] if notes else None,
            sticker=table.honours.worn(profile) if profile and not sitter.bot else "",
        )
        shown.append(player)
    return tuple(shown)


def position_on_show(table: Table, id: int, game: Game, sitters: Sequence[Sitter], state: Any) -> Play:
    """A state as the public sees it, with no beat and no log."""
    view, waiting, winners = game.rules.view(state, None), game.rules.waiting(state), game.rules.winners(state)
    shown = players(table, sitters, [game.presenter.standing(view, seat) for seat in range(len(sitters))], game)
    seats, summary = waiting if isinstance(waiting, tuple) else (), game.presenter.summary(view)
    return Play(id, game.id, game.title, view, shown, seats, winners, bool(winners), summary=summary)


def play_on_show(table: Table) -> Play | None:
    """The game on the table as the public sees it, as far as it has been shown."""
    game = table.game
    if game is None:
        return None
    pacer = game.pacer
    play = as_paced(position_on_show(table, game.id, game.game, game.sitters, pacer.state), pacer)
    if game.end_is_shown:
        winners = game.match.winners
        play = _in_moods(replace(play, waiting=(), winners=winners, over=True), dict.fromkeys(winners, "cheer"))
    return replace(play, recap_line=game.game.presenter.recap(pacer.recap, game.names) if pacer.recap else None)


def as_paced(play: Play, pacer: Pacer) -> Play:
    """With the beat, the log and the moods that the pacer has come to."""
    paced = replace(play, beat=pacer.beat, log=tuple(pacer.log), log_length=pacer.log_length, recap=pacer.recap)
    return _in_moods(paced, pacer.moods)


def _in_moods(play: Play, moods: Mapping[int, Mood]) -> Play:
    return replace(
        play, players=tuple(replace(each, mood=moods.get(seat, "")) for seat, each in enumerate(play.players))
    )


def _robot(sitter: Sitter, game: Game | None) -> str:
    """Outside a game, an even computer player has no character."""
    return "robot" if sitter.bot is None or (sitter.even and game is None) else f"robot_{strength_of(sitter.bot)}"
