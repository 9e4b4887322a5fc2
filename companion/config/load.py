"""Reads config.yaml. A mistake names the file, the line and the mend."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from companion.config.model import Config
from companion.config.settings import ALWAYS_THERE, OLED_SIZE, SECTIONS, SINGLES, check_oled_size, says_absent
from companion.core.errors import Mistake
from companion.core.preferences import Preferences
from companion.core.text import Text, msg
from companion.files import values
from companion.files.document import Node, parse
from companion.files.encoding import Flaw, decode, read_bytes
from companion.files.writing import replace_file

MAX_CONFIG_BYTES = 64 * 1024
LAST_GOOD = "last-good-config.json"


def load_config(path: Path | None) -> Config:
    if path is None:
        return Config()
    try:
        return parse_config(decode(read_bytes(path, MAX_CONFIG_BYTES)))
    except Flaw as flaw:
        raise Mistake(flaw.within(path)) from None


def load_or_last_good(path: Path | None, data: Path, keep: bool = True) -> tuple[Config, Text | None]:
    """For a table with no keyboard, which must start whatever the file says. The text is the mistake, to show."""
    try:
        config = load_config(path)
    except Mistake as mistake:
        try:
            config = msgspec.json.decode((data / LAST_GOOD).read_bytes(), type=Config)
        except (OSError, ValueError, msgspec.DecodeError):
            return Config(), msg("The table is using its default settings. {mistake}", mistake=mistake.text)
        return config, msg("The table is using its last good settings. {mistake}", mistake=mistake.text)
    if keep:
        _keep(config, data / LAST_GOOD)
    return config, None


def parse_config(text: str) -> Config:
    """Raises Flaw."""
    lines: dict[str, int] = {}
    parts: dict[str, Any] = {}
    for name, node in values.fields(parse(text), "The config", Config.__struct_fields__, _misplaced()).items():
        lines[name] = node.line
        parts[name] = SINGLES[name](node, name) if name in SINGLES else _section(name, node, lines)
    config = Config(**parts)
    _check_pins(config, lines)
    return config


def _section(name: str, node: Node, lines: dict[str, int]) -> object:
    """What is left out keeps its default."""
    default, readers = getattr(Config(), name), SECTIONS[name]
    if says_absent(node) and name not in ALWAYS_THERE:
        return None
    if node.text.lower() in ("true", "yes", "on"):
        return default
    outer = {
        values.bare(key): "it belongs at the start of its line, with no indent" for key in Config.__struct_fields__
    }
    given = values.fields(node, name, [*readers, *(OLED_SIZE if name == "oled" else ())], outer)
    for key in [key for key in given if key not in readers]:
        check_oled_size(given.pop(key), key)
    lines.update({f"{name}.{key}": value.line for key, value in given.items()})
    return replace(default, **{key: readers[key](value, f"{name}.{key}") for key, value in given.items()})


def _misplaced() -> dict[str, str]:
    mends = {values.bare(key): "it is set from the table's menu" for key in Preferences.__struct_fields__}
    for key in {key for readers in SECTIONS.values() for key in readers}:
        owners = " or ".join(name for name, readers in SECTIONS.items() if key in readers)
        mends[values.bare(key)] = f"indent it under {owners}"
    return mends


def _check_pins(config: Config, lines: dict[str, int]) -> None:
    pins, users = config.chosen_pins(), {}
    if oled := config.oled:
        mend = f"the OLED's {oled.interface.upper()} bus; choose a free pin, or write `oled: none`"
        users = dict.fromkeys(oled.bus_pins(), mend)
    # Defaults first, so that the blame falls on a line that is in the file.
    for name in sorted(pins, key=lambda name: lines.get(name, 0)):
        if (pin := pins[name]) in users:
            raise Flaw(f"{name} is on GPIO{pin}, which is already used by {users[pin]}.", lines.get(name))
        where = f"on line {lines[name]}" if name in lines else "by default"
        users[pin] = f"{name} ({where}); give one of them a free pin, or none"


def _keep(config: Config, path: Path) -> None:
    """Only on a change, to spare the memory card."""
    content = msgspec.json.encode(config)
    with suppress(OSError):
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, content)
