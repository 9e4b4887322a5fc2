"""Pads, gamepads and phones: whose each one is, hosts, and invitations."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from companion.core.panels import Reading
from companion.core.ports import BOX, abilities_of
from companion.core.text import msg, plain
from companion.table import DeviceOwners, Gamepads, Noticeboard, People, Presence, Seating
from companion.ui.looks import Looks
from companion.ui.menus import Item, are_you_sure, back, closing, item, menu, message, opener
from companion.ui.station import Page, Station


@dataclass
class DevicePages:
    presence: Presence
    looks: Looks
    people: People
    owners: DeviceOwners
    seating: Seating
    noticeboard: Noticeboard
    gamepads: Gamepads
    station_of: Callable[[str], Station]

    def host_items(self, station: Station) -> Iterator[Item]:
        if station.role.is_host:
            yield item("devices", msg("Phones and pads"), opener(station, self._devices), "phone", group="settings")

    def guest_items(self, station: Station) -> Iterator[Item]:
        if station.can.shows_board and station.role.is_here and not station.role.is_host:
            yield self._far_invitation_item(station)

    def claim_pad(self, station: Station) -> Page:
        """A seat whose pad is away can be claimed too, after the free ones: pads break."""
        free = [
            (profile, player)
            for sitter, player in zip(self.presence.sitters, self.looks.players(self.presence.sitters), strict=True)
            if (profile := self.people.get(sitter.person))
            and not sitter.bot
            and self.owners.asked_on(profile.id) == BOX
        ]
        items = [
            item(
                f"claim {player.name}",
                plain(player.name),
                partial(self.seating.take_seat, station.device, profile),
                player.picture,
                msg("Push if this is you"),
            )
            for profile, player in sorted(free, key=lambda seat: seat[1].away)
        ]
        share = partial(self.owners.share, station.device)
        items.append(item("share", msg("Everyone’s"), share, "box", msg("It works like the box")))
        return menu("claim", msg("Whose pad is this?"), items)

    def _devices(self, station: Station) -> Page:
        board, owners = self.noticeboard, self.owners
        show = item("show", msg("Show the invitation"), opener(station, self._invitation), "phone")
        items = [
            back(station),
            show if board.invitation else None,
            self._far_invitation_item(station),
            *(self._host_items() if station.device == BOX else ()),
            *self._gamepad_items(station),
        ]
        if pad := owners.shared_pad:
            items.append(item("unshare", msg("Free the shared pad"), partial(owners.release, pad), "pad"))
        if renew := board.renew_invitations:
            body = msg("The old links and the old code stop working.")
            sure = are_you_sure(msg("Make a new invitation?"), body, "phone", msg("Yes, a new one"), renew)
            items.append(item("renew", msg("New invitation"), opener(station, sure), "phone"))
        return menu("devices", msg("Phones and pads"), items, board.invitation)

    def _far_invitation_item(self, station: Station) -> Item:
        far = opener(station, self.far_invitation)
        return item("far", msg("Invite someone far away"), far, "phone", group="seat")

    def far_invitation(self, station: Station) -> Page:
        title = msg("Invite someone far away")
        if self.noticeboard.far_invitation is None:
            body = msg(
                "First give the table a public address: set up a tunnel as docs/phones.md shows, "
                "and put its address in config.yaml as public_url."
            )
            return message(Reading(title, body, ("phone",)))(station)

        def send_to(phone: str, name: str) -> None:
            self.station_of(phone).open(self.far_invitation)
            station.tell(msg("The link is on {name}’s phone.", name=name))
            station.close_all()

        items = [
            item(f"send {phone}", msg("Put it on {name}’s phone", name=name), partial(send_to, phone, name), "phone")
            for phone, name in (self._phones() if station.device == BOX else ())
        ]
        return menu("far", title, [*items, back(station)], self.noticeboard.far_invitation)

    def _phones(self) -> list[tuple[str, str]]:
        """Each connected phone of someone who is here, with their name."""
        return [
            (device, profile.name)
            for device in sorted(self.owners.connected)
            if abilities_of(device).shows_board
            and (profile := self.people.get(self.owners.owner(device)))
            and self.presence.is_here(profile.id)
        ]

    def _host_items(self) -> Iterator[Item]:
        for phone, name in self._phones():
            is_host = self.owners.is_host(phone)
            detail = msg("Runs the table") if is_host else msg("Push to let it run the table")
            flip = partial(self.owners.set_host, phone, not is_host)
            yield item(f"host {phone}", msg("{name}’s phone", name=name), flip, "phone", detail, ticked=is_host)

    def _gamepad_items(self, station: Station) -> Iterator[Item]:
        gamepads = sorted(device for device in self.owners.connected if not abilities_of(device).screen)
        for number, gamepad in enumerate(gamepads, start=1):
            owner = self.people.get(self.owners.owner(gamepad))
            whose = opener(station, partial(self._whose_gamepad, gamepad))
            yield item(
                gamepad,
                msg("Gamepad {number}", number=number),
                whose,
                "gamepad",
                msg("Whose turns it plays"),
                value=plain(owner.name) if owner else msg("Everyone’s"),
            )

    def _whose_gamepad(self, gamepad: str, station: Station) -> Page | None:
        owners = self.owners
        if gamepad not in owners.connected:
            return None
        on_the_box = [
            profile
            for sitter in self.presence.sitters
            if (profile := self.people.get(sitter.person)) and owners.own_screen(profile.id) == BOX
        ]
        items = [
            item(
                "share",
                msg("Everyone’s"),
                closing(station, partial(owners.release, gamepad)),
                "box",
                msg("It works like the box"),
                ticked=owners.owner(gamepad) is None,
            ),
            *(
                item(
                    f"claim {profile.name}",
                    plain(profile.name),
                    closing(station, partial(owners.claim, gamepad, profile.id)),
                    profile.animal,
                    ticked=owners.owner(gamepad) == profile.id,
                )
                for profile in on_the_box
            ),
            item("teach", msg("Teach its buttons"), partial(self.gamepads.begin_lesson, gamepad), "gamepad"),
            back(station),
        ]
        return menu("gamepad", msg("Whose gamepad is this?"), items)

    def _invitation(self, station: Station) -> Page | None:
        """A page to itself, so that the OLED too has room for the QR code."""
        invitation = self.noticeboard.invitation
        return menu("invitation", msg("Join with a phone"), [back(station)], invitation, "page") if invitation else None
