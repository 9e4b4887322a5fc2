"""Brings the gettext catalogues in step with the source: `python scripts/update_catalogues.py [LANGUAGE…]`.

Each game and each part in PARTS has a catalogue of the ids that it uses, and the rest share one. New ids arrive with
the translation that another catalogue has, or else an empty one, and unused ones go. A LANGUAGE is a code such as `nl`,
and may be new; with none it is every language that there is.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import polib
from babel import Locale
from babel.messages.extract import extract_from_file
from babel.messages.plurals import get_plural

from companion.language import LANGUAGES, NAME_FIELD

PACKAGE = Path(__file__).resolve().parents[1] / "companion"
TRANSLATED = [code for code in LANGUAGES if code != "en"]
PARTS = ("devices", "display", "honours", "storage", "web", "wifi")

_SYNTAX = {
    ".py": ("python", {"msg": None, "plural": (1, 2)}),
    ".js": ("javascript", {"t": None, "plural": (1, 2)}),
}
_HEADER = """Tabletop Companion. The text is model-translated and has not been read by a native speaker.
Edit the translations here; scripts/update_catalogues.py keeps the ids in step with the source."""

Id = tuple[str, str]  # the English, and its plural or ""


def sources(package: Path) -> list[Path]:
    patterns = ("**/*.py", "web/static/**/*.js", "games/**/phone/**/*.js")
    return sorted(path for pattern in patterns for path in package.glob(pattern))


def ids_in(path: Path) -> Iterator[Id]:
    method, keywords = _SYNTAX[path.suffix]
    for _, found, _, _ in extract_from_file(method, path, keywords, options={"parse_template_string": True}):
        yield (found, "") if isinstance(found, str) else (found[0], found[1])


def ids_by_folder(package: Path) -> dict[Path, list[Id]]:
    """The folders that hold a catalogue, each with its ids in alphabetical order."""
    homes: dict[Path, set[Id]] = defaultdict(set)
    for path in sources(package):
        parts = path.relative_to(package).parts
        depth = 2 if parts[0] == "games" and len(parts) > 2 else 1 if parts[0] in PARTS else 0
        homes[package.joinpath(*parts[:depth])].update(ids_in(path))
    return {folder: sorted(ids) for folder, ids in homes.items() if ids}


def updated_catalogues(package: Path, language: str) -> dict[Path, polib.POFile]:
    """What each catalogue should hold. A translation follows its id from one catalogue to another."""
    existing = sorted(package.glob(f"**/locale/{language}.po"))
    known = {
        (old.msgid, old.msgid_plural): old for path in existing for old in polib.pofile(str(path)).translated_entries()
    }
    wanted: dict[Path, list[Id]] = {path: [] for path in existing}
    wanted |= {folder / "locale" / f"{language}.po": ids for folder, ids in ids_by_folder(package).items()}
    return {path: _catalogue(language, ids, known) for path, ids in wanted.items()}


def _catalogue(language: str, ids: list[Id], known: dict[Id, polib.POEntry]) -> polib.POFile:
    plurals = get_plural(language)
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.header = _HEADER
    catalogue.metadata = {
        "Language": language,
        NAME_FIELD: Locale.parse(language).get_language_name().capitalize(),
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": plurals.plural_forms,
    }
    for one, many in ids:
        forms = dict.fromkeys(range(plurals.num_plurals), "") if many else {}
        entry = known.get((one, many)) or polib.POEntry(msgid=one, msgid_plural=many, msgstr_plural=forms)
        entry.obsolete, entry.occurrences = False, []
        catalogue.append(entry)
    return catalogue


def main(package: Path = PACKAGE, languages: Sequence[str] = ()) -> None:
    for language in languages or TRANSLATED:
        for path, catalogue in updated_catalogues(package, language).items():
            path.parent.mkdir(exist_ok=True)
            catalogue.save(str(path), newline="\n")
            waiting = sum(not entry.translated() for entry in catalogue)
            print(f"{path.relative_to(package.parent)}: {len(catalogue)} texts, {waiting} to translate")


if __name__ == "__main__":
    main(languages=sys.argv[1:])
