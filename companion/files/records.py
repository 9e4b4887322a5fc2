"""Game records in and out, as YAML or JSON."""

import json
import re
import sys
from pathlib import Path
from typing import Any, NamedTuple, get_args

import msgspec
import yaml
from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.game import Games, find_game
from companion.core.match import Match
from companion.core.record import FORMAT, Ending, Handover, Record
from companion.core.thinking import ALL_LEVELS
from companion.files import values
from companion.files.document import CURLY_QUOTES, Node, parse
from companion.files.encoding import Flaw, decode, read_bytes, too_large

MAX_RECORD_BYTES = 1024 * 1024
MAX_ACTIONS = 20_000
MAX_SEAT = 99
STANDARD_INPUT = Path("-")

_LISTS = ("seats", "names", "played_by", "head_start", "head_start_sizes", "actions")
_KEYS = ("format", *Record.__struct_fields__, "ask")


class Written(NamedTuple):
    """A record, and where its parts stand in the text."""

    record: Record
    nodes: dict[str, Node]

    def play(self, games: Games) -> Match:
        return Match(find_game(games, self.record.game), self.record)

    def locate(self, refusal: Refused, games: Games) -> Flaw:
        if refusal.at is None:
            node = self.nodes.get(self._key_at_fault(games))
            return Flaw(str(refusal), node.line if node else None)
        action = values.listed(self.nodes["actions"], "actions")[refusal.at]
        return Flaw(f"Action {refusal.at + 1}, {action.text[:60]!r}, is refused: {refusal}", action.line)

    def _key_at_fault(self, games: Games) -> str:
        """Builds the record up again, a key at a time, until it is refused."""
        try:
            game = find_game(games, self.record.game)
        except Refused:
            return "game"
        partial = Record(game=game.id, seats=[])
        for key in ("seats", "title", "names", "played_by", "options", "start", "head_start", "head_start_sizes"):
            partial = replace(partial, **{key: getattr(self.record, key)})
            try:
                Match(game, partial)
            except Refused:
                return key
        return "ended"


def parse_record(text: str) -> Written:
    """Checks the form, but not the rules. Raises Flaw."""
    root = parse(text)
    if root.is_blank:
        raise Flaw("This is empty. A record needs at least game and seats.")
    _check_format(root)
    nodes = values.fields(root, "A record", _KEYS, {"players": "did you mean seats?", "moves": "did you mean actions?"})
    for key, example in (("game", "the game's id"), ("seats", "the players, as in `seats: [Ann, bot:easy]`")):
        if key not in nodes:
            raise Flaw(f"The record has no `{key}`; add it, with {example}.")
    given = {key: node for key, node in nodes.items() if not values.is_nothing(node)}
    lists = {key: values.listed(given[key], key) if key in given else [] for key in _LISTS}
    if len(lists["actions"]) > MAX_ACTIONS:
        raise Flaw(f"There are too many actions; the limit is {MAX_ACTIONS:,}.", given["actions"].line)
    record = Record(
        game=values.text(nodes["game"], "game"),
        id=_id(given["id"]) if "id" in given else "",
        title=_title(nodes["title"]) if "title" in nodes else "",
        seats=[_seat(node) for node in lists["seats"]],
        names=[values.text(node, "A name") for node in lists["names"]],
        played_by=[_handover(node) for node in lists["played_by"]],
        options=_mapping(given.get("options"), "options") or {},
        head_start=[values.number(node, "A seat in head_start", 0, MAX_SEAT) for node in lists["head_start"]],
        head_start_sizes=[values.number(node, "A head start's size", 1, 3) for node in lists["head_start_sizes"]],
        start=_mapping(given.get("start"), "start"),
        actions=[values.text(node, "An action") if not node.is_scalar else node.text for node in lists["actions"]],
        last_round="last_round" in given and values.switch(given["last_round"], "last_round"),
        ended=values.one_of(given["ended"], "ended", get_args(Ending)) if "ended" in given else None,
    )
    return Written(record, given)


def read_text(path: Path) -> str:
    """`-` is standard input. Raises Flaw."""
    if path != STANDARD_INPUT:
        return decode(read_bytes(path, MAX_RECORD_BYTES))
    content = sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)
    if len(content) > MAX_RECORD_BYTES:
        raise too_large(MAX_RECORD_BYTES)
    return decode(content)


def read_record(path: Path, games: Games) -> Match:
    """Reads a record and plays it through. A refusal names the file and, where it can, the line."""
    try:
        written = parse_record(read_text(path))
    except Flaw as flaw:
        raise Refused(flaw.within(path)) from None
    try:
        return written.play(games)
    except Refused as refusal:
        raise Refused(written.locate(refusal, games).within(path), refusal.at) from None


def record_as_json(record: Record) -> str:
    """One line, as `companion analyse` reads it."""
    return json.dumps(_exported(record), ensure_ascii=False) + "\n"


def record_as_yaml(record: Record) -> str:
    """One action a line, so that a mistake's line number finds it."""
    exported = _exported(record)
    actions = {"actions": exported.pop("actions")}
    parts = ((exported, None), (actions, False))
    return "".join(
        yaml.dump(part, Dumper=_Dumper, default_flow_style=flow, allow_unicode=True, sort_keys=False, width=120)
        for part, flow in parts
    )


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        """Our reader would take curly quotes round a name for quotes."""
        return super().represent_scalar(tag, value, "'" if value.startswith(tuple(CURLY_QUOTES)) else style)


def _exported(record: Record) -> dict[str, Any]:
    names = {"names": record.names} if record.names else {}
    title = {"title": record.title} if record.title else {}
    always = {"format": FORMAT, "game": record.game, **title, "seats": record.seats, **names, "options": record.options}
    return {**always, **msgspec.to_builtins(record), "actions": record.actions}


def _check_format(root: Node) -> None:
    """Comes first, as a newer format may have keys that this version does not know."""
    if "format" in (found := values.entries(root)):
        node = found["format"][1]
        version = values.whole(node)
        if version is not None and version > FORMAT:
            raise Flaw(f"This record is in format {version}, from a newer version. Update the table.", node.line)
        if version != FORMAT:
            raise values.wrong(node, "format", f"write {FORMAT}, or leave it out")


def _title(node: Node) -> str:
    """A game may be called None."""
    return "" if node.from_json and not node.quoted and node.text == "null" else values.text(node, "title")


def _seat(node: Node) -> str:
    if node.pairs and len(node.pairs) == 1 and node.pairs[0][0].text.lower() == "bot":  # `bot: hard`, with a space
        return f"bot:{node.pairs[0][1].text}"
    return values.text(node, "A seat")


def _id(node: Node) -> str:
    if not re.fullmatch(r"[\w-]{1,64}", id := values.text(node, "id")):
        raise values.wrong(node, "id", "keep it as it was exported, or leave it out")
    return id


def _handover(node: Node) -> Handover:
    given = values.fields(node, "An entry of played_by", Handover.__struct_fields__)
    if not {"at", "seat"} <= given.keys():
        raise values.wrong(node, "An entry of played_by", "write it as {at: 0, seat: 1, bot: 7}")
    given = {key: value for key, value in given.items() if key in ("at", "seat") or not values.is_nothing(value)}
    return Handover(
        values.number(given["at"], "at", 0, MAX_ACTIONS),
        values.number(given["seat"], "seat", 0, MAX_SEAT),
        values.one_of(given["bot"], "bot", ALL_LEVELS) if "bot" in given else None,
        values.one_of(given["device"], "device", ("box", "pad", "phone")) if "device" in given else "",
    )


def _mapping(node: Node | None, name: str) -> dict[str, Any] | None:
    if node is None:
        return None
    if node.pairs is None:
        raise values.wrong(node, name, "write `key: value` pairs, as in {key: value}")
    return dict(values.untyped(node))
