"""The page for a browser that cannot run the table's own. It needs no script, so the table words it."""

import re
from html import escape

from companion.core.text import msg
from companion.language import LANGUAGES, word

PATH = "/too-old"
LEAST = {"ios": "16.4", "chrome": "111", "firefox": "121"}  # scripts/check_browsers.py holds the page to these

_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Tabletop Companion</title>
<link rel="icon" href="art/logo.svg">
<link rel="stylesheet" href="static/too-old.css">
<div role="main"><img src="art/logo.svg" alt="" width="120" height="120"><h1>{}</h1><p>{}</p><p>{}</p></div>
</html>
"""
_WORDS = (
    msg("This browser is too old for the table"),
    msg(
        "It needs iOS {ios}, Chrome {chrome} or Firefox {firefox}, or newer, with JavaScript on.",
        ios=LEAST["ios"],
        chrome=LEAST["chrome"],
        firefox=LEAST["firefox"],
    ),
    msg("Update it, and scan the code again. Or play at the table: you need no phone there."),
)


def page(accepted_languages: str, tables_language: str) -> str:
    accepted = re.findall(r"(?:^|,)\s*([a-z]+)", accepted_languages.lower())
    language = next((code for code in accepted if code in LANGUAGES), tables_language)
    return _PAGE.format(*(escape(word(text, language)) for text in _WORDS), language=language)
