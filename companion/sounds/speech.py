"""What a voice says of a screen, on the TV and on phones. It never says a private prompt or a password."""

from companion.core.panels import Reading
from companion.core.prompt import Choice
from companion.core.screen import Asking, Screen
from companion.core.text import Text
from companion.language import word


def sentences(screen: Screen, language: str, cursor: bool = True) -> list[str]:
    """In the order in which they are read. With no cursor to follow, all of a helper's few choices are read."""
    texts = [screen.news, screen.headline, *(_asked(screen.asking, cursor) if screen.asking else ())]
    worded = (word(text, language).strip() for text in texts if text)
    return list(dict.fromkeys(words if words[-1] in ".!?:…" else f"{words}." for words in worded if words))


def _asked(asking: Asking, cursor: bool) -> list[Text | None]:
    if asking.prompt.private or getattr(asking.panel, "secret", False):
        return []
    panel = [asking.panel.heading, asking.panel.body] if isinstance(asking.panel, Reading) else []
    if cursor:
        choices = [asking.choice] if asking.choice else []
    else:
        choices = list(asking.prompt.choices) if asking.prompt.simple else []
    return [*panel, asking.note, *(text for choice in choices for text in _said_of(choice))]


def _said_of(choice: Choice) -> list[Text | None]:
    if choice.spoken:
        return [choice.spoken, choice.reason]
    return [choice.label, choice.value, choice.reason or choice.detail]
