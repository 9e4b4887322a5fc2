"""Fails if the phones' page uses what the oldest browsers that it admits lack. check_javascript.sh runs it.

It goes by names, against MDN's data, so it misses a new method that shares its name with an old one.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from companion.web.too_old import LEAST

PROJECT = Path(__file__).resolve().parents[1]
BROWSERS = {"safari_ios": LEAST["ios"], "chrome_android": LEAST["chrome"], "firefox_android": LEAST["firefox"]}
# The page does without these where they are missing.
OPTIONAL = {"-webkit-tap-highlight-color", "-webkit-touch-callout", "align-content: safe", "mask-image"}
OPTIONAL |= {"cursor: default", "cursor: pointer", "scrollbar-width", "scrollbar-width: none", "user-select"}
OPTIONAL |= {"Intl.Segmenter", ".Segmenter(", ".segment("}
# The methods of other interfaces are left out, as our own functions may share their names.
EVERYDAY = {"Document", "Element", "HTMLElement", "Navigator", "Node", "Window"}

Feature = dict[str, Any]


def is_everywhere(feature: Feature) -> bool:
    def is_in(browser: str, least: str) -> bool:
        ways = feature["__compat"]["support"][browser]
        plain = (way for way in (ways if isinstance(ways, list) else [ways]) if not {"prefix", "flags"} & way.keys())
        versions = (re.search(r"[\d.]+", str(way["version_added"])) for way in plain)
        return any(float(version[0]) <= float(least) for version in versions if version)

    return all(is_in(browser, least) for browser, least in BROWSERS.items())


def parts(feature: Feature) -> list[tuple[str, Feature]]:
    return [(name, part) for name, part in feature.items() if "__compat" in part]


def spellings(data: Feature) -> Iterator[tuple[str, Feature]]:
    """Each feature, as the functions below find it."""
    css = data["css"]
    for name, feature in parts(css["properties"]):
        yield name, feature
        yield from ((f"{name}: {value}", part) for value, part in parts(feature))
    for name, feature in parts(css["types"]):
        yield from ((f"{function}(", part) for function, part in [(name, feature), *parts(feature)])
    yield from ((f"@{name}", feature) for name, feature in parts(css["at-rules"]))
    yield from (("&" if name == "nesting" else f":{name}", feature) for name, feature in parts(css["selectors"]))
    for owner, feature in [*parts(data["javascript"]["builtins"]), *parts(data["api"])]:
        for member, part in parts(feature):
            name = member.removesuffix("_static")
            yield f"{owner}.{name}", part
            if owner in EVERYDAY or owner not in data["api"] or is_everywhere(part):
                yield f".{name}(", part


def used_in_css(text: str) -> Iterator[str]:
    for name, value in re.findall(r"([\w-]+): ([^;{}]+);", text):
        yield from (name, *(f"{name}: {word}" for word in re.findall(r"[\w-]+", value)))
    yield from re.findall(r"(?<![:\w-])[\w-]+\(|[@:][a-z][\w-]+|&", text)


def used_in_script(text: str) -> Iterator[str]:
    yield from re.findall(r"\b[A-Z]\w+\.\w+", text)
    yield from re.findall(r"\.\w+\(", text)


def main() -> int:
    safe: dict[str, bool] = defaultdict(bool)
    data = json.loads((PROJECT / "node_modules/@mdn/browser-compat-data/data.json").read_bytes())
    for spelling, feature in spellings(data):
        safe[spelling] |= is_everywhere(feature)
    faults = [
        f"{path.relative_to(PROJECT)}: {used} is too new"
        for pattern, uses in (("*.css", used_in_css), ("*.js", used_in_script))
        for path in sorted((PROJECT / "companion").rglob(pattern))
        for used in sorted(set(uses(re.sub(r"(?s)/\*.*?\*/", "", path.read_text("utf-8")))) - OPTIONAL)
        if not safe.get(used, True)
    ]
    sys.stderr.writelines(f"{fault}\n" for fault in faults)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
