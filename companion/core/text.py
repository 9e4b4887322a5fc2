"""Text as a message id with arguments, so that each screen can word it in its own language."""

from __future__ import annotations

from gettext import NullTranslations
from typing import TypeAlias

Argument: TypeAlias = "str | int | float | Text | tuple[str | Text, ...]"

_ENGLISH = NullTranslations()


class Text:
    """Not a struct or dataclass, so that msgspec hands it to the hook that words it."""

    __slots__ = ("_worded", "arguments", "id", "plural_id")

    def __init__(self, id: str, arguments: dict[str, Argument], plural_id: str = "") -> None:
        self.id = id
        self.arguments = arguments
        self.plural_id = plural_id
        self._worded: tuple[NullTranslations, str] | None = None  # as one text often goes to many screens

    def word(self, catalogue: NullTranslations = _ENGLISH) -> str:
        worded = self._worded
        if not (worded and worded[0] is catalogue):
            worded = self._worded = catalogue, self._word_afresh(catalogue)
        return worded[1]

    def _word_afresh(self, catalogue: NullTranslations) -> str:
        if not self.arguments:
            return catalogue.gettext(self.id)
        if self.plural_id:
            count = self.arguments["n"]
            assert isinstance(count, int)
            template = catalogue.ngettext(self.id, self.plural_id, count)
        else:
            template = catalogue.gettext(self.id)
        return template.format_map({name: _word(value, catalogue) for name, value in self.arguments.items()})

    def __str__(self) -> str:
        return self.word()

    def __repr__(self) -> str:
        return f"Text({self.word()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self.id == other.id and self.arguments == other.arguments

    def __hash__(self) -> int:
        return hash((self.id, *self.arguments.values()))


def msg(id: str, /, **arguments: Argument) -> Text:
    """`msg("{name} buys {card}.", ...)`. A tuple is worded as "a, b and c", a float with the local decimal mark."""
    return Text(id, arguments)


def plural(one: str, many: str, n: int, /, **arguments: Argument) -> Text:
    """`plural("{n} coin", "{n} coins", 3)`."""
    return Text(one, {"n": n, **arguments}, many)


def plain(text: str | int) -> Text:
    """A name, a number or a cell: the same in every language."""
    return Text("{text}", {"text": text})


def _word(value: Argument, catalogue: NullTranslations) -> str | int:
    if isinstance(value, Text):
        return value.word(catalogue)
    if isinstance(value, float):
        whole, _, fraction = f"{value:g}".partition(".")
        return msg("{whole}.{fraction}", whole=whole, fraction=fraction).word(catalogue) if fraction else whole
    if isinstance(value, tuple):
        words = [str(_word(item, catalogue)) for item in value]
        if len(words) < 2:
            return "".join(words)
        return msg("{first} and {last}", first=", ".join(words[:-1]), last=words[-1]).word(catalogue)
    return value
