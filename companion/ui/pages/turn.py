"""A seat's own prompt, and the cover over a secret one."""

from functools import partial

from msgspec.structs import replace

from companion.core.ports import abilities_of
from companion.core.prompt import Choice
from companion.core.text import Text, msg
from companion.table.running_game import RunningGame
from companion.table.table import Table
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages import absence
from companion.ui.players import players
from companion.ui.station import Station


def turn(table: Table, game: RunningGame, station: Station) -> Page | None:
    seats = _seats_to_ask(table, game, station)
    if (
        not set(seats) & set(game.must_answer())
        and not station.looking
        and (page := absence.remedies(table, game, station))
    ):
        return page
    if not seats:
        return None
    looking = next((seat for seat in seats if station.looking == (seat, game.turn(seat))), None)
    page = _own_prompt(table, game, station, seats[0] if looking is None else looking)
    if not page.prompt.private:
        return None if _waits_for_undo(table, game, station, page) else page
    if looking is not None:
        page.prompt = replace(page.prompt, private=not station.looking_on_tv)
        return page
    # A pad covers a chosen card, as it is put down on the table.
    in_hand = station.can.private_screen and (not station.can.cursor or seats[0] in game.match.waiting_seats)
    return page if in_hand else _cover(table, game, station, seats)


def has_helper(table: Table, game: RunningGame, seat: int) -> bool:
    profile = table.people.get(game.sitters[seat].person)
    return profile is not None and profile.helper and not game.sitters[seat].bot


def chose_elsewhere(game: RunningGame, seat: int, device: str) -> bool:
    """Whether the seat has a secret choice that was made on another device, and so stays hidden from this one."""
    return seat in game.match.rules.may_change(game.pacer.state) and game.hands.chosen_on(seat) != device


def hurry(table: Table, station: Station) -> bool:
    """Ends the beat of one's own move, unless someone else is watching it. Says whether it did."""
    game = table.game
    if game is None or not game.pacer.busy or (seat := game.acting_seat) is None or game.sitters[seat].bot:
        return False
    alone = sum(not sitter.bot for sitter in game.sitters) == 1 and not any(
        abilities_of(device).shows_board for device in table.owners.connected - {station.device}
    )
    if not alone or table.owners.asked_on(game.sitters[seat].person) != station.device:
        return False
    game.pacer.next()
    return True


def why_no_hint(table: Table, game: RunningGame, station: Station) -> Text | None:
    page = turn(table, game, station)
    if page and page.purpose == "cover":
        return msg("Look at your cards first.")
    if page is None or page.purpose != "turn" or page.seat not in game.match.waiting_seats:
        return msg("Ask when it is your turn to choose.")
    return None


def ask_for_hint(table: Table, station: Station) -> None:
    game = table.game
    if game is None or game.is_practice or not table.settings.now.hints:
        return
    if reason := why_no_hint(table, game, station):
        station.tell(reason)
    elif (page := turn(table, game, station)) and page.seat is not None:
        station.hint_for = (page.seat, game.turn(page.seat))
        game.bots.think(page.seat, "hard")
        station.close_all()


def _seats_to_ask(table: Table, game: RunningGame, station: Station) -> list[int]:
    """Those who must answer here, then those who may change their minds. Open cards are chosen last of all."""
    here = [
        seat
        for seat, sitter in enumerate(game.sitters)
        if not sitter.bot and table.owners.asked_on(sitter.person) == station.device
    ]
    if any(map(game.awaits_save, here)):
        return []
    must, waiting = game.must_answer(), game.match.waiting_seats
    open_hands = [seat for seat in waiting if _plays_in_the_open(table, game, seat)]
    if open_hands and len(open_hands) == len(waiting):
        return [seat for seat in must if seat in here]
    may = [
        seat
        for seat in game.may_change()
        if not (chose_elsewhere(game, seat, station.device) or _plays_in_the_open(table, game, seat))
    ]
    return [seat for seat in (*must, *may) if seat in here and seat not in open_hands]


def _plays_in_the_open(table: Table, game: RunningGame, seat: int) -> bool:
    sitter = game.sitters[seat]
    profile = None if sitter.bot else table.people.get(sitter.person)
    return bool(profile and profile.open_hand and not abilities_of(table.owners.asked_on(profile.id)).private_screen)


def _own_prompt(table: Table, game: RunningGame, station: Station, seat: int) -> Page:
    person, asking, looking = game.sitters[seat].person, (seat, game.turn(seat)), station.looking
    prompt, profile = game.prompt(seat, has_helper(table, game, seat)), table.people.get(person)
    if profile and (habit := prompt.index(profile.habits.get(prompt.remember, ""))) is not None:
        prompt = replace(prompt, cursor=habit)

    def choose(choice: Choice) -> None:
        station.cover_hand()
        station.close_all()
        game.answer(seat, choice, station.device)
        if prompt.remember and len(prompt.choices) > 1:
            table.people.note_habit(person, prompt.remember, choice.key)

    page = Page(f"turn {game.id} {asking}", prompt, choose, "board", purpose="turn", seat=seat)
    page.person, page.guarded = game.names[seat], True
    page.alive = lambda: (
        game.turn(seat) == asking[1] and station.looking == looking and seat in _seats_to_ask(table, game, station)
    )
    if looking == asking:
        page.back = station.cover_hand
    if coaching := game.coaching():
        page.hinted, page.note = coaching
    elif station.hint_for == asking:
        _add_hint(page, game, seat)
    return page


def _add_hint(page: Page, game: RunningGame, seat: int) -> None:
    thought = game.bots.thought(seat, "hard")
    if thought.action is None or thought.failed:
        page.note = msg("Sorry, I have no hint just now.") if thought.failed else msg("Let me think…")
    else:
        page.note = game.game.presenter.reason(game.match.view(seat), seat, thought.action, game.names)
        page.hinted, page.jump_to_hint = page.prompt.key_of(thought.action), True


def _waits_for_undo(table: Table, game: RunningGame, station: Station, page: Page) -> bool:
    point = game.undo_point() if game.wait_before(page.prompt) else None
    return point is not None and table.owners.asked_on(game.sitters[point.seat].person) != station.device


def _cover(table: Table, game: RunningGame, station: Station, seats: list[int]) -> Page:
    first, waiting = seats[0], game.match.waiting_seats
    name, in_the_open = game.names[first], _plays_in_the_open(table, game, first)
    if first not in waiting:
        title = msg("Chosen! Waiting for {names}", names=tuple(game.names[seat] for seat in waiting))
    elif _others_would_see(table, station) and not in_the_open:
        title = msg("Everyone but {name}, look away!", name=name)
    else:
        title = msg("{name}, your turn to look", name=name)
    items = [_uncover_item(table, game, station, seat) for seat in seats]
    page = menu(f"cover {game.id} {[game.turn(seat) for seat in seats]}", title, items, layout="board")
    page.purpose, page.seat, page.person, page.guarded = "cover", first, name, True
    return page


def _uncover_item(table: Table, game: RunningGame, station: Station, seat: int) -> Item:
    name, chosen = game.names[seat], seat not in game.match.waiting_seats
    label = msg("{name}: change my card", name=name) if chosen else msg("{name}: see my cards", name=name)
    detail = msg("Everyone else, look away!") if _others_would_see(table, station) else msg("No peeking!")
    picture, uncover = players(table, game.sitters)[seat].picture, partial(_uncover, table, game, station, seat)
    return item(f"look {seat}", label, uncover, picture, detail, roll="" if chosen else "confirms")


def _uncover(table: Table, game: RunningGame, station: Station, seat: int) -> None:
    elsewhere = game.hands.seen_elsewhere(seat, station.device)
    again = game.hands.look(seat, station.device) or seat not in game.match.waiting_seats
    stands_in = elsewhere and table.owners.screen_of(game.sitters[seat].person) != station.device
    if (again or stands_in) and not station.can.private_screen:
        table.atmosphere.announce(msg("{name} is looking at their cards again.", name=game.names[seat]))
    on_tv = _plays_in_the_open(table, game, seat) or _has_only_the_tv(table, station)
    station.uncover_hand(seat, game.turn(seat), on_tv)


def _others_would_see(table: Table, station: Station) -> bool:
    return (table.machine.box_on_screen and not station.can.private_screen) or _has_only_the_tv(table, station)


def _has_only_the_tv(table: Table, station: Station) -> bool:
    """Whether gamepads work a table that has no little screen at all."""
    machine, owners = table.machine, table.owners
    has_oled = machine.box_on_screen or owners.pad_is_the_box or table.noticeboard.parts.get("oled", ()) is None
    return not (station.can.private_screen or has_oled or all(abilities_of(other).screen for other in owners.connected))
