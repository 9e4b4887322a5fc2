"""The errors that are meant for people to read."""

from companion.core.text import Text, msg, plain


class Mistake(Exception):
    """Something that a person can mend. Commands print it as one line, and screens show it."""

    def __init__(self, text: Text | str) -> None:
        self.text = plain(text) if isinstance(text, str) else text
        super().__init__(self.text)


class Refused(Mistake):
    """An action, position or record that the rules do not allow. `at` is the index of the action at fault."""

    def __init__(self, text: Text | str, at: int | None = None) -> None:
        super().__init__(text)
        self.at = at


class GameFault(Mistake):
    """A package's code has failed. The table leaves that game, where for another Mistake it only says so."""

    def __init__(self, game: Text, cause: str) -> None:
        super().__init__(msg("The game {name} has a fault: {cause}", name=game, cause=cause))
