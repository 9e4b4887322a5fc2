"""A seat's own prompt, the cover over a secret one, and what to do about a seat that cannot be asked."""

from dataclasses import dataclass
from functools import partial

from companion.core.ports import abilities_of
from companion.core.prompt import Choice, Prompt
from companion.core.text import Text, msg
from companion.table import Asker, DeviceOwners, People, RunningGame, Seating
from companion.table.people import STAND_IN_LEVEL
from companion.ui.looks import Looks
from companion.ui.menus import Item, item, menu
from companion.ui.station import Page, Station

_SHORT_LINE = 80


@dataclass
class TurnPages:
    asker: Asker
    people: People
    owners: DeviceOwners
    seating: Seating
    looks: Looks

    def page(self, game: RunningGame, station: Station) -> Page | None:
        access = station.access
        is_due = not {access.asked, *access.covered}.isdisjoint(game.must_answer())
        if not (is_due or access.uncovered) and (page := self._remedies(game, station)):
            return page
        if access.prompt and access.asked is not None:
            return self._own_prompt(game, station, access.asked, access.prompt)
        return self._cover(game, station, access.covered) if access.covered else None

    def hurry(self, station: Station) -> bool:
        """Skips the introductions, or ends the beat of one's own move if nobody else watches. Says whether it did."""
        game = station.access.game
        if game and game.pacer.is_introducing and station.role.takes_part:
            game.pacer.skip_introductions()
            return True
        if game is None or not game.pacer.busy or (seat := game.acting_seat) is None or game.sitters[seat].bot:
            return False
        watched = any(abilities_of(device).shows_board for device in self.owners.connected - {station.device})
        alone = sum(not sitter.bot for sitter in game.sitters) == 1 and not watched
        if alone := alone and self.owners.asked_on(game.sitters[seat].person) == station.device:
            game.hurry()
        return alone

    def stuck(self, game: RunningGame) -> tuple[int, Text] | None:
        """A seat for which the table waits in vain, and why."""
        for seat in () if game.game.cardboard else game.must_answer():
            person, name = game.sitters[seat].person, game.names[seat]
            if self.owners.is_away(person):
                return seat, msg("{name}’s phone is away", name=name)
            if (game, seat, self.owners.asked_on(person)) in self.seating.refused:
                return seat, msg("{name}’s cards are on another device", name=name)
        return None

    def _remedies(self, game: RunningGame, station: Station) -> Page | None:
        """For a device that may use them; or the way back for someone whom the computer plays for."""
        own = game.seat_of(station.role.person)
        if own is not None and game.sitters[own].bot:
            take = item(
                "take_seat", msg("Take my seat back"), partial(self.seating.give_seat, game, own, None), "people"
            )
            return menu("covered", msg("The computer plays for you"), [take], layout="board")
        if not (station.role.may_move_on and (stuck := self.stuck(game))):
            return None
        seat, title = stuck
        to_the_box = partial(self.seating.move_to_the_box, game.sitters[seat].person)
        items = [
            item("wait", msg("Wait for {name}", name=game.names[seat]), lambda: None, "clock"),
            item("box", msg("Play on the box"), to_the_box, "box") if station.role.is_host else None,
            item(
                "bot",
                msg("Let the computer play"),
                partial(self.seating.give_seat, game, seat, STAND_IN_LEVEL),
                "robot",
            ),
        ]
        return menu(f"away {seat}", title, items, layout="board")

    def _own_prompt(self, game: RunningGame, station: Station, seat: int, prompt: Prompt) -> Page:
        asking, uncovered = (seat, game.turn(seat)), station.access.uncovered

        def choose(choice: Choice) -> None:
            station.close_all()
            game.answer(seat, choice, self.asker.has_helper(game, seat))
            if prompt.remember and len(prompt.choices) > 1:
                self.people.note_habit(game.sitters[seat].person, prompt.remember, choice.key)

        page = Page(f"turn {game.id} {asking}", prompt, choose, "board", purpose="turn", seat=seat)
        page.person, page.guarded = game.names[seat], True
        page.alive = lambda: (station.access.asked, game.turn(seat)) == asking
        page.back = partial(self.asker.cover, station.device) if uncovered else None
        if game.practice:
            action, said = game.practice.coaching(game.match)
            page.hinted = prompt.key_of(action)
            page.note = _with_the_way(said, prompt.path(page.hinted)[0], station) if page.hinted else said
        elif station.hint_for == asking:
            _add_hint(page, game, seat)
        return page

    def _cover(self, game: RunningGame, station: Station, seats: tuple[int, ...]) -> Page:
        first, waiting, name = seats[0], game.match.waiting_seats, game.names[seats[0]]
        if first not in waiting:
            title = msg("Chosen! Waiting for {names}", names=tuple(game.names[seat] for seat in waiting))
        elif self.asker.others_would_see(station.device) and not self.asker.plays_in_the_open(game, first):
            title = msg("Everyone but {name}, look away!", name=name)
        else:
            title = msg("{name}, your turn to look", name=name)
        items = [self._uncover_item(game, station, seat) for seat in seats]
        id = f"cover {game.id} {[game.turn(seat) for seat in seats]}"
        return menu(id, title, items, layout="board", purpose="cover", seat=first, person=name, guarded=True)

    def _uncover_item(self, game: RunningGame, station: Station, seat: int) -> Item:
        name, chosen = game.names[seat], seat not in game.match.waiting_seats
        label = msg("{name}: change my card", name=name) if chosen else msg("{name}: see my cards", name=name)
        detail = msg("Everyone else, look away!") if self.asker.others_would_see(station.device) else msg("No peeking!")
        detail = msg("Everyone may look") if self.asker.plays_in_the_open(game, seat) else detail
        picture, uncover = (
            self.looks.players(game.sitters)[seat].picture,
            partial(self.asker.uncover, game, seat, station.device),
        )
        return item(f"look {seat}", label, uncover, picture, detail, roll="" if chosen else "confirms")


def _with_the_way(said: Text | None, choice: Choice, station: Station) -> Text:
    """A lesson's words, and where there is room, how that is done on this device."""
    if not station.can.cursor:
        way = msg("Tap where the hand points.")
    else:
        way = msg("Press ROLL.") if choice.roll == "throws" else msg("Turn to the hand, and push.")
    return said if said and len(str(said)) > _SHORT_LINE else msg("{one} {other}", one=said, other=way) if said else way


def ask_for_hint(station: Station) -> None:
    game, seat = station.access.game, station.access.asked
    if reason := why_no_hint(station):
        station.tell(reason)
    elif game and seat is not None and gives_hints(station):
        station.hint_for = (seat, game.turn(seat))
        game.bots.think(seat, "hard")
        station.close_all()


def gives_hints(station: Station) -> bool:
    game = station.access.game
    if game is None or game.practice or game.is_over or not game.game.has_bots:
        return False
    return station.preferences.hints and station.role.takes_part


def why_no_hint(station: Station) -> Text | None:
    game = station.access.game
    if station.access.covered:
        return msg("Look at your cards first.")
    return (
        None
        if game and station.access.asked in game.match.waiting_seats
        else msg("Ask when it is your turn to choose.")
    )


def _add_hint(page: Page, game: RunningGame, seat: int) -> None:
    thought = game.bots.thought(seat, "hard")
    if thought.action is None or thought.failed:
        page.note = msg("Sorry, I have no hint just now.") if thought.failed else msg("Let me think…")
    else:
        page.note = game.game.presenter.reason(game.match.view(seat), seat, thought.action, game.names)
        page.hinted, page.jump_to_hint = page.prompt.key_of(thought.action), True
