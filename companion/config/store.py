"""Changes settings in config.yaml, and leaves its comments and layout as they are."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

import msgspec

from companion.config.load import MAX_CONFIG_BYTES, parse_config
from companion.config.model import Config
from companion.core.errors import Mistake
from companion.files import values
from companion.files.document import Node, Place, parse
from companion.files.encoding import Flaw, decode, encode_like, read_bytes
from companion.files.writing import replace_file
from companion.paths import shipped

_LINE_BREAK = re.compile("\r\n|[\n\r\x85\u2028\u2029]")  # as YAML counts lines


def store_settings(path: Path, settings: Mapping[str, object]) -> None:
    """`{"knob1.reverse": True, "piezo": None}`. Stores all or nothing. A missing file starts as the shipped one."""
    try:
        content = read_bytes(path if path.exists() else shipped("config.yaml"), MAX_CONFIG_BYTES)
        text = decode(content)
        expected = changed(parse_config(text), settings)
        for name, value in settings.items():
            text = _set(text, name, spelled(name, value))
        if parse_config(text) != expected:
            raise Flaw(f"The layout is too intricate to change safely. Set {', '.join(settings)} in an editor.")
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, encode_like(text, content))
    except msgspec.ValidationError as error:
        raise Mistake(f"That setting cannot be stored: {error}") from None
    except Flaw as flaw:
        raise Mistake(flaw.within(path)) from None
    except OSError as error:
        raise Mistake(f"{path} cannot be changed: {error.strerror}.") from None


def changed(config: Config, settings: Mapping[str, object]) -> Config:
    tree, defaults = msgspec.to_builtins(config), msgspec.to_builtins(Config())
    for name, value in settings.items():
        section, _, key = name.partition(".")
        tree[section] = {**(tree.get(section) or defaults.get(section, {})), key: value} if key else value
    return msgspec.convert(tree, Config)


def spelled(name: str, value: object) -> str:
    """The setting's value as the file has it."""
    if value is None:
        return "none"
    if name == "oled.address" and isinstance(value, int):
        return f"0x{value:02X}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(spelled(name, item) for item in value)}]"
    return value if isinstance(value, str) and re.fullmatch(r"\w+", value) else json.dumps(value)


def _set(text: str, name: str, value: str) -> str:
    root = parse(text)
    section, _, key = name.partition(".")
    in_brackets = f"{{{key}: {value}}}" if key else value
    newline = "\r\n" if "\r\n" in text else "\n"
    found = values.entries(root).get(values.bare(section))
    if found is None:
        if root.pairs is not None and (root.in_brackets or root.start[1]):
            return _insert(text, root, f"{section}: {in_brackets}", newline)
        added = f"{section}:{newline}  {key}: {value}" if key else f"{section}: {value}"
        return text + (newline if text and not text.endswith("\n") else "") + added + newline
    node = found[1]
    if not key or node.pairs is None:
        return _replace(text, *found, in_brackets)
    inner = values.entries(node).get(values.bare(key))
    return _replace(text, *inner, value) if inner else _insert(text, node, f"{key}: {value}", newline)


def _replace(text: str, key: Node, node: Node, value: str) -> str:
    start, end = _offset(text, node.start), _offset(text, _end_of(node))
    if node.is_blank:
        value = " " + value
    elif not node.is_scalar and not node.in_brackets:
        start, value = _offset(text, key.end), ": " + value
    return text[:start] + value + text[end:]


def _insert(text: str, mapping: Node, entry: str, newline: str) -> str:
    """Puts the entry first, where the indent is known."""
    if not mapping.pairs:
        at = _offset(text, mapping.end) - 1
        return text[:at] + entry + text[at:]
    first = mapping.pairs[0][0].start
    at = _offset(text, first)
    return text[:at] + entry + (", " if mapping.in_brackets else newline + " " * first[1]) + text[at:]


def _end_of(node: Node) -> Place:
    """YAML ends a block where the next one begins, which would swallow the comments between them."""
    children = node.items or [value for _, value in node.pairs or ()]
    return _end_of(children[-1]) if children and not node.in_brackets else node.end


def _offset(text: str, place: Place) -> int:
    starts = [0, *(found.end() for found in _LINE_BREAK.finditer(text)), len(text)]
    return starts[place[0]] + place[1]
