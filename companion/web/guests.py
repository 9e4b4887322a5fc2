"""The phones that are in: what each of them is sent, and what its messages do at the table."""

from companion.core.controls import Ask, Press
from companion.core.errors import Mistake, Refused
from companion.core.ports import TablePort
from companion.core.screen import Screen
from companion.core.text import msg
from companion.language import LANGUAGES, word
from companion.web import limits
from companion.web.connection import PhoneConnection
from companion.web.door import TurnedAway
from companion.web.feed import Feed, Parts, encode
from companion.web.files import Files
from companion.web.keys import Keys
from companion.web.messages import Answer, Goodbye, Hint, Join, Message, Prefer, Tap, Undo, Write


class Guests:
    def __init__(self, table: TablePort, keys: Keys, files: Files) -> None:
        self._table = table
        self._keys = keys
        self._files = files
        self._feed = Feed()
        self._tabs: dict[str, list[PhoneConnection]] = {}
        self._wordings: dict[str, Parts] = {}
        self._unsubscribe = table.subscribe(self._wake_all)

    @property
    def connections(self) -> list[PhoneConnection]:
        return [connection for tabs in self._tabs.values() for connection in tabs]

    def close(self) -> None:
        self._unsubscribe()

    def add(self, connection: PhoneConnection, host: bool, confirm: bool | None) -> None:
        device = connection.device
        if len(self._tabs) >= limits.PHONES and not (host or device in self._tabs or device in self._keys.members):
            raise TurnedAway(msg("The table has no room for another phone just now."), Goodbye.TRY_LATER)
        tabs = self._tabs.setdefault(device, [])
        tabs.append(connection)
        # Its tabs share one screen, so one that is far away makes the phone so.
        self._table.connect(device, far=any(tab.far for tab in tabs))
        self._table.prefer(device, connection.language, confirm)
        if len(tabs) > limits.TABS:
            self._dismiss(tabs[0], Goodbye.ANOTHER_TAB)
        if host:
            self._table.grant_host(device)
        connection.once |= encode(
            {"token": connection.token, "version": self._files.version, "boards": self._files.boards}, "en"
        )

    def remove(self, connection: PhoneConnection) -> None:
        tabs = self._tabs.get(connection.device, [])
        if connection in tabs:
            tabs.remove(connection)
            if not tabs:
                del self._tabs[connection.device]
                self._table.disconnect(connection.device)

    def staying(self) -> list[str]:
        """The devices that keep their place when the invitation is renewed."""
        return [device for device in self._tabs if _takes_part(self._table.screen(device))]

    def renewed(self) -> None:
        for connection in self.connections:
            if connection.device in self._keys.members:
                connection.token = self._keys.signed(connection.token)
                connection.once |= encode({"token": connection.token}, "en")
                connection.wake()
            else:
                self._dismiss(connection, Goodbye.NOT_INVITED)

    def current(self, connection: PhoneConnection) -> Parts:
        screen = self._table.screen(connection.device)
        if _takes_part(screen):
            self._keys.enrol(connection.device)
        language = _language(connection, screen)
        return (
            self._feed.parts(screen, language, connection.far)
            | self.wording(language)
            | {"heard": b"%d" % connection.heard}
        )

    def wording(self, language: str) -> Parts:
        if language not in self._wordings:
            values = {"language": language, "languages": LANGUAGES, "words": self._files.words(language)}
            self._wordings[language] = encode(values, language)
        return self._wordings[language]

    def hear(self, connection: PhoneConnection, message: Message) -> None:
        if connection not in self._tabs.get(connection.device, ()):
            return
        screen = self._table.screen(connection.device)
        try:
            self._act(connection, message, screen)
        except Mistake as mistake:
            connection.once |= encode({"problem": mistake.text}, _language(connection, screen))
        connection.heard += 1
        connection.wake()

    def _act(self, connection: PhoneConnection, message: Message, screen: Screen) -> None:
        table, device = self._table, connection.device
        ticket = screen.asking.ticket if screen.asking else ""
        match message:
            case Answer():
                # One that is late or doubled needs no word: the phone sees what the table asks now.
                if not table.answer(device, message.ticket, message.key) and message.ticket == ticket:
                    raise Refused(msg("That is not possible just now."))
            case Write():
                table.write(device, message.ticket, message.text)
            case Join() if message.person is not None:
                table.join_as(device, message.person)
            case Join():
                table.join(device, message.name, message.animal)
            case Tap() if message.ticket == ticket:
                table.signal(device, Press(message.button, True))
            case Hint() if message.ticket == ticket:
                table.signal(device, Ask("hint"))
            case Undo() if screen.undo and message.move == word(screen.undo, _language(connection, screen)):
                table.signal(device, Ask("undo"))
            case Undo():
                raise Refused(msg("It is too late to take that back."))
            case Prefer():
                connection.language = message.language
                table.prefer(device, message.language, message.confirm)

    def _dismiss(self, connection: PhoneConnection, goodbye: Goodbye) -> None:
        connection.hang_up(goodbye)
        self.remove(connection)

    def _wake_all(self) -> None:
        for connection in self.connections:
            connection.wake()


def _takes_part(screen: Screen) -> bool:
    """Only a host is shown the invitation."""
    return screen.owner is not None or screen.invitation is not None


def _language(connection: PhoneConnection, screen: Screen) -> str:
    return connection.language if connection.language in LANGUAGES else screen.preferences.language
