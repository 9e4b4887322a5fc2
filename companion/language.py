"""Words Text in a language, from the gettext catalogues in the package's `locale` folders."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Any

import msgspec

from companion.core.text import Text, plain

NAME_FIELD = "X-Language-Name"  # in a catalogue's header

_folders = [Path(__file__).parent]


def _own_name(catalogue: Path) -> str:
    with catalogue.open(encoding="utf-8-sig") as lines:
        names = (line.partition(":")[2].strip().removesuffix('\\n"') for line in lines if NAME_FIELD in line)
        return next(names, catalogue.stem)


# Each by its own name. A language is there once the table's own catalogue is.
LANGUAGES = {"en": "English"} | {path.stem: _own_name(path) for path in sorted(_folders[0].glob("locale/*.po"))}


def catalogue_files(language: str) -> list[Path]:
    return [path for folder in _folders for path in sorted(folder.glob(f"**/locale/{language}.po"))]


def add_catalogues(folder: Path) -> None:
    """Also reads the `locale` folder of a game from another package."""
    if not any(folder.is_relative_to(known) for known in _folders):
        _folders.append(folder)
        catalogue.cache_clear()


@cache
def catalogue(language: str) -> NullTranslations:
    """Reads the .po files themselves, so that there is no build step and nothing compiled to go stale."""
    merged = NullTranslations()
    for path in catalogue_files(language) if language in LANGUAGES and language != "en" else ():
        import polib  # English never needs it

        merged.add_fallback(GNUTranslations(BytesIO(polib.pofile(str(path)).to_binary())))
    return merged


def word(text: Text, language: str) -> str:
    return text.word(catalogue(language))


@cache
def encoder(language: str) -> msgspec.json.Encoder:
    """Encodes screens and the like as JSON, with every Text as a string in this language."""
    return msgspec.json.Encoder(enc_hook=lambda text: word(text, language))


def read_text(shape: type, value: Any) -> Text:
    """The `dec_hook` that undoes `encoder`."""
    if shape is Text and isinstance(value, str):
        return plain(value)
    raise TypeError(f"expected text, got {type(value).__name__}")
