"""For each device, what it is asked and what it may see. No other code lets a secret out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from companion.core.ports import abilities_of
from companion.core.prompt import Choice, Prompt
from companion.core.text import msg
from companion.table.atmosphere import Atmosphere
from companion.table.device_owners import DeviceOwners
from companion.table.helping import each_choice, helped_prompt
from companion.table.machine import Machine
from companion.table.noticeboard import Noticeboard
from companion.table.people import People
from companion.table.presence import GameSlot
from companion.table.running_game import RunningGame
from companion.table.settings import Settings


class Access(NamedTuple):
    game: RunningGame | None = None
    sees: int | None = None  # the seat whose view it may be sent; None for the public's
    asked: int | None = None  # the seat whose prompt it shows
    prompt: Prompt | None = None
    covered: tuple[int, ...] = ()  # or the seats whose hands it offers to uncover
    uncovered: bool = False


class _Look(NamedTuple):
    game: RunningGame
    seat: int
    turn: int
    on_tv: bool


@dataclass
class Asker:
    slot: GameSlot
    people: People
    owners: DeviceOwners
    machine: Machine
    noticeboard: Noticeboard
    atmosphere: Atmosphere
    settings: Settings
    _open: dict[str, _Look] = field(default_factory=dict)  # by device, the hand that is uncovered on it
    _last: dict[int, _Look] = field(default_factory=dict)  # by seat, its latest look

    def access(self, device: str) -> Access:
        game, can = self.slot.seen_on(device), abilities_of(device)
        if game is None:
            return Access()
        own = game.seat_of(self.owners.owner(device)) if can.private_screen else None
        sees = own if own is not None and may_show(game, own, device) and not has_chosen_elsewhere(game, own) else None
        if not (seats := self._seats_to_ask(game, device)):
            return Access(game, sees)
        look = self._open.get(device)
        look = look if look and look.game is game and look.seat in seats and look.turn == game.turn(look.seat) else None
        seat = look.seat if look else seats[0]
        prompt = self._prompt(game, seat, device)
        if look:
            return Access(game, seat, seat, replace(prompt, private=not look.on_tv), uncovered=True)
        if prompt.private and self._needs_no_cover(game, seat, device):
            return Access(game, seat, seat, replace(prompt, private=not self._last[seat].on_tv))
        if not prompt.private:
            return (
                Access(game, sees) if self._waits_for_undo(game, device, prompt) else Access(game, sees, seat, prompt)
            )
        # A pad covers a chosen card, as it is put down on the table.
        in_hand = can.private_screen and (not can.cursor or seat in game.match.waiting_seats)
        return Access(game, sees, seat, prompt) if in_hand else Access(game, sees, covered=tuple(seats))

    def uncover(self, game: RunningGame, seat: int, device: str) -> None:
        on_tv = self.plays_in_the_open(game, seat) or self._has_only_the_tv(device)
        look = self._open[device] = _Look(game, seat, game.turn(seat), on_tv)
        if (self._last.get(seat) == look or seat not in game.match.waiting_seats) and not abilities_of(
            device
        ).private_screen:
            self.atmosphere.announce(msg("{name} is looking at their cards again.", name=game.names[seat]))
        self._last[seat] = look
        note_seen(game, seat, device, looked=True)

    def cover(self, device: str) -> None:
        self._open.pop(device, None)

    def others_would_see(self, device: str) -> bool:
        return (self.machine.box_on_screen and not abilities_of(device).private_screen) or self._has_only_the_tv(device)

    def has_helper(self, game: RunningGame, seat: int) -> bool:
        profile = self.people.get(game.sitters[seat].person)
        return profile is not None and profile.helper and not game.sitters[seat].bot

    def plays_in_the_open(self, game: RunningGame, seat: int) -> bool:
        profile = None if game.sitters[seat].bot else self.people.get(game.sitters[seat].person)
        return bool(profile and profile.open_hand and not abilities_of(self.owners.asked_on(profile.id)).private_screen)

    def _seats_to_ask(self, game: RunningGame, device: str) -> list[int]:
        """Those who must answer here, then those who may change their minds. Open cards are chosen last of all."""
        here = [
            seat
            for seat, sitter in enumerate(game.sitters)
            if not sitter.bot and self.owners.asked_on(sitter.person) == device and may_show(game, seat, device)
        ]
        if not here or game.is_over or any(map(game.awaits_save, here)):
            return []
        must, waiting = game.must_answer(), game.match.waiting_seats
        in_the_open = {seat for seat in range(len(game.sitters)) if self.plays_in_the_open(game, seat)}
        if in_the_open >= set(waiting):
            return [seat for seat in must if seat in here]
        may = [seat for seat in game.may_change() if not has_chosen_elsewhere(game, seat)]
        return [seat for seat in (*must, *may) if seat in here and seat not in in_the_open]

    def _needs_no_cover(self, game: RunningGame, seat: int, device: str) -> bool:
        """After its first look, a hand that is hidden from nobody here need not be uncovered again."""
        has_looked = seat in self._last and self._last[seat].game is game and seat in game.match.waiting_seats
        is_alone = sum(not sitter.bot for sitter in game.sitters) == 1
        is_open = has_looked and self._last[seat].on_tv and self.plays_in_the_open(game, seat)
        return has_looked and (is_alone or is_open) and not abilities_of(device).private_screen

    def _prompt(self, game: RunningGame, seat: int, device: str) -> Prompt:
        """With the cursor on the person's last answer, where that is remembered."""
        profile, preferences = self.people.get(game.sitters[seat].person), self.settings.now
        is_helped = self.has_helper(game, seat) and not game.practice and seat in game.match.waiting_seats
        if profile and is_helped:
            prompt = helped_prompt(game, seat, not profile.warns_only, abilities_of(device).cursor)
        else:
            prompt = game.prompt(seat)

        def as_preferred(choice: Choice) -> Choice:
            warning = choice.warning if preferences.hints or is_helped else None
            return replace(choice, label=choice.name(preferences.coordinates), warning=warning)

        habit = prompt.index(profile.habits.get(prompt.remember, "")) if profile else None
        return replace(each_choice(prompt, as_preferred), cursor=prompt.cursor if habit is None else habit)

    def _waits_for_undo(self, game: RunningGame, device: str, prompt: Prompt) -> bool:
        point = game.undo_point() if game.wait_before(prompt) else None
        return point is not None and self.owners.asked_on(game.sitters[point.seat].person) != device

    def _has_only_the_tv(self, device: str) -> bool:
        """Whether gamepads work a table that has no little screen at all."""
        owners = self.owners
        has_oled = self.machine.box_on_screen or owners.pad_is_the_box or self.noticeboard.parts.get("oled", ()) is None
        has_gamepads = not all(abilities_of(other).screen for other in owners.connected)
        return has_gamepads and not (abilities_of(device).private_screen or has_oled)


SETTLING_SECONDS = 60  # for everyone to take their seat onto a phone, after the first has


def may_show(game: RunningGame, seat: int, device: str) -> bool:
    return game.secrets.granted.get(seat) == device or not game.has_secrets(seat)


def may_move(game: RunningGame, seat: int, device: str) -> bool:
    """Whether the seat can go to the device with nobody asked."""
    match, secrets = game.match, game.secrets
    if may_show(game, seat, device) or game.practice:
        return True
    moves = enumerate(match.moves, len(match.actions) - len(match.moves))
    moved = not match.is_whole or any(move.seat is not None and not match.level_at(move.seat, at) for at, move in moves)
    knows_another = abilities_of(device).private_screen and any(device in seen for seen in secrets.seen_on.values())
    return not (secrets.looked or moved or knows_another or secrets.seen_on.get(seat))


def grant(game: RunningGame, seat: int, device: str) -> None:
    game.note_secrets(granted=game.secrets.granted | {seat: device})


def note_seen(game: RunningGame, seat: int, device: str, looked: bool = False) -> None:
    seen = tuple(dict.fromkeys((*game.secrets.seen_on.get(seat, ()), device)))
    game.note_secrets(seen_on=game.secrets.seen_on | {seat: seen}, looked=looked or game.secrets.looked)


def has_chosen_elsewhere(game: RunningGame, seat: int) -> bool:
    """Whether the seat's secret choice was made before it changed hands, and so stays hidden."""
    match = game.match
    if seat not in match.rules.may_change(game.pacer.state):
        return False
    since = max((change.at for change in match.handovers if change.seat == seat), default=0)
    return since > 0 and all(
        move.seat != seat for move in match.moves[max(since - len(match.actions) + len(match.moves), 0) :]
    )
