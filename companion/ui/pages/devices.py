"""Pads, gamepads and phones: whose each one is, hosts, and invitations."""

from collections.abc import Iterator
from functools import partial

from companion.core.panels import Reading
from companion.core.ports import BOX, abilities_of
from companion.core.text import msg, plain
from companion.table.noticeboard import Noticeboard
from companion.table.table import Table
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages.common import are_you_sure, back, closing, message, opener
from companion.ui.players import players
from companion.ui.station import Station


def claim_pad(table: Table, station: Station) -> Page:
    """A seat whose pad is away can be claimed too, after the free ones: pads break."""
    free = [
        (profile, player)
        for sitter, player in zip(table.presence.sitters, players(table, table.presence.sitters), strict=True)
        if (profile := table.people.get(sitter.person)) and not sitter.bot and table.owners.asked_on(profile.id) == BOX
    ]
    items = [
        item(f"claim {player.name}", plain(player.name), partial(table.seating.take_seat, station.device, profile),
             player.picture, msg("Push if this is you"))
        for profile, player in sorted(free, key=lambda seat: seat[1].away)
    ]  # fmt: skip
    share = partial(table.owners.share, station.device)
    items.append(item("share", msg("Everyone’s"), share, "box", msg("It works like the box")))
    return menu("claim", msg("Whose pad is this?"), items)


def devices(table: Table, station: Station) -> Page:
    board, owners = table.noticeboard, table.owners
    show = item("show", msg("Show the invitation"), opener(station, partial(_invitation, board)), "phone")
    items = [
        back(station),
        show if board.invitation else None,
        far_invitation_item(table, station),
        *(_host_items(table) if station.device == BOX else ()),
        *_gamepad_items(table, station),
    ]
    if pad := owners.shared_pad:
        items.append(item("unshare", msg("Free the shared pad"), partial(owners.release, pad), "pad"))
    if renew := board.renew_invitations:
        body = msg("The old links and the old code stop working.")
        sure = are_you_sure(msg("Make a new invitation?"), body, "phone", msg("Yes, a new one"), renew)
        items.append(item("renew", msg("New invitation"), opener(station, sure), "phone"))
    return menu("devices", msg("Phones and pads"), items, board.invitation)


def far_invitation_item(table: Table, station: Station) -> Item:
    far = opener(station, partial(far_invitation, table))
    return item("far", msg("Invite someone far away"), far, "phone", group="seat")


def far_invitation(table: Table, station: Station) -> Page:
    title = msg("Invite someone far away")
    if table.noticeboard.far_invitation is None:
        body = msg("First give the table a public address: set up a tunnel as docs/phones.md shows, "
                   "and put its address in config.yaml as public_url.")  # fmt: skip
        return message(Reading(title, body, ("phone",)))(station)

    def send_to(phone: str, name: str) -> None:
        station.open_on(phone, partial(far_invitation, table))
        table.atmosphere.announce(msg("The link is on {name}’s phone.", name=name))
        station.close_all()

    items = [
        item(f"send {phone}", msg("Put it on {name}’s phone", name=name), partial(send_to, phone, name), "phone")
        for phone, name in (_phones(table) if station.device == BOX else ())
    ]
    return menu("far", title, [*items, back(station)], table.noticeboard.far_invitation)


def _invitation(board: Noticeboard, station: Station) -> Page | None:
    """A page to itself, so that the OLED too has room for the QR code."""
    title = msg("Join with a phone")
    return menu("invitation", title, [back(station)], board.invitation, "page") if board.invitation else None


def _phones(table: Table) -> list[tuple[str, str]]:
    """Each connected phone of someone who is here, with their name."""
    return [
        (device, profile.name)
        for device in sorted(table.owners.connected)
        if abilities_of(device).shows_board
        and (profile := table.people.get(table.owners.owner(device)))
        and table.presence.is_here(profile.id)
    ]


def _host_items(table: Table) -> Iterator[Item]:
    for phone, name in _phones(table):
        is_host = table.owners.is_host(phone)
        detail = msg("Runs the table") if is_host else msg("Push to let it run the table")
        flip = partial(table.owners.set_host, phone, not is_host)
        yield item(f"host {phone}", msg("{name}’s phone", name=name), flip, "phone", detail, ticked=is_host)


def _gamepad_items(table: Table, station: Station) -> Iterator[Item]:
    gamepads = sorted(device for device in table.owners.connected if not abilities_of(device).screen)
    for number, gamepad in enumerate(gamepads, start=1):
        owner = table.people.get(table.owners.owner(gamepad))
        whose = opener(station, partial(_whose_gamepad, table, gamepad))
        yield item(gamepad, msg("Gamepad {number}", number=number), whose, "gamepad", msg("Whose turns it plays"),
                   value=plain(owner.name) if owner else msg("Everyone’s"))  # fmt: skip


def _whose_gamepad(table: Table, gamepad: str, station: Station) -> Page | None:
    owners = table.owners
    if gamepad not in owners.connected:
        return None
    on_the_box = [
        profile
        for sitter in table.presence.sitters
        if (profile := table.people.get(sitter.person)) and owners.screen_of(profile.id) == BOX
    ]
    items = [
        item("share", msg("Everyone’s"), closing(station, partial(owners.release, gamepad)), "box",
             msg("It works like the box"), ticked=owners.owner(gamepad) is None),
        *(
            item(f"claim {profile.name}", plain(profile.name),
                 closing(station, partial(owners.claim, gamepad, profile.id)), profile.animal,
                 ticked=owners.owner(gamepad) == profile.id)
            for profile in on_the_box
        ),
        back(station),
    ]  # fmt: skip
    return menu("gamepad", msg("Whose gamepad is this?"), items)
