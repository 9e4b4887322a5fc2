"""The languages in which screens are checked for text that does not fit."""

from functools import cache

import polib

from companion.language import LANGUAGES, catalogue_files


@cache
def length(code):
    entries = (entry for path in catalogue_files(code) for entry in polib.pofile(str(path)))
    return sum(len(entry.msgstr or entry.msgstr_plural[0]) for entry in entries)


def checked_languages(every):
    return list(LANGUAGES) if every else [max(LANGUAGES, key=length)]
