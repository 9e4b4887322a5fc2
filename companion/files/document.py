"""Reads YAML or JSON into nodes that know their line. Nothing is typed yet, so `No` and `007` are still as written."""

import json
import re
from dataclasses import dataclass, replace

import yaml

from companion.files.encoding import NOT_TEXT, Flaw

MAX_DEPTH = 16
MAX_VALUES = 25_000
MAX_CHARACTERS = 1024 * 1024

CURLY_QUOTES = "“”„‘’"
_TOO_DEEP = f"This is nested too deeply; the limit is {MAX_DEPTH} levels."
_UNREADABLE = "\ufdd0"  # stands in for a byte that is not UTF-8; Unicode keeps it free for such use
_NOT_UTF_8 = "This line has a letter that cannot be read. Open the file in its editor, and save it as UTF-8."
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map")}
_NOT_CONTENT = re.compile(r"^(```\w*|[ \t]*//[^\r\n]*)(?=\r?$)", re.MULTILINE)  # Markdown fences, // comments
_NO_SPACE_AFTER_KEY = re.compile(r"([\w -]{1,40})[:=](?=[^\s:])(?!.*: )")
_ESCAPE = re.compile(r"(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})|\\.", re.IGNORECASE)

Place = tuple[int, int]  # line and column, from 0


@dataclass(slots=True)
class Node:
    start: Place
    end: Place
    text: str = ""
    items: "list[Node] | None" = None
    pairs: "list[tuple[Node, Node]] | None" = None
    quoted: bool = False
    from_json: bool = False
    in_brackets: bool = False
    values: int = 1  # these three count what aliases stand for too
    characters: int = 0
    depth: int = 0

    @property
    def line(self) -> int:
        return self.start[0] + 1

    @property
    def is_scalar(self) -> bool:
        return self.items is None and self.pairs is None

    @property
    def is_blank(self) -> bool:
        return self.is_scalar and not self.text and not self.quoted


def parse(text: str) -> Node:
    """Raises Flaw. JSON is read as the YAML that it is, so that its mistakes get their lines too."""
    if text.lstrip().startswith("{\\rtf"):
        raise Flaw("This was saved as rich text. Save it as plain text; in TextEdit, choose Format, Make Plain Text.")
    if "\0" in text:
        raise Flaw(NOT_TEXT)
    text = re.sub("[\ud800-\udfff]", _UNREADABLE, text)
    # Pasting from a web page brings no-break spaces, and old Windows tools end a file with Ctrl-Z.
    text = _NOT_CONTENT.sub("", text.replace("\u00a0", " ").rstrip("\x1a"))
    json_error = _json_error(text)
    if json_error is None:
        text = _ESCAPE.sub(_join_surrogates, text).replace("\t", " ")
    try:
        return _Builder(from_json=json_error is None).build(text)
    except yaml.YAMLError as error:
        if stray := re.search(f"^[^#\n]*{_UNREADABLE}", text, re.MULTILINE):
            raise Flaw(_NOT_UTF_8, text.count("\n", 0, stray.start()) + 1) from None
        if isinstance(json_error, json.JSONDecodeError) and re.match(r'\s*\{\s*"', text):
            reason = f"This is not valid JSON: {json_error.msg} (column {json_error.colno})."
            raise Flaw(reason, json_error.lineno) from None
        raise _explain(error, text) from None


class _Builder:
    """Works from the parser's events, so that it can stop at the first value past a limit."""

    def __init__(self, from_json: bool) -> None:
        self._from_json = from_json
        self._anchors: dict[str, Node] = {}
        self._open: list[tuple[Node, list[Node], str | None]] = []
        self._documents: list[Node] = []
        self._values = self._characters = 0

    def build(self, text: str) -> Node:
        for event in yaml.parse(text, _LOADER):
            if isinstance(event, yaml.NodeEvent):
                self._begin(event)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._close(_place(event.end_mark))
        filled = [document for document in self._documents if not document.is_blank]
        if len(filled) > 1:
            raise Flaw("A second document begins here. Remove the line ---, or use two files.", filled[1].line)
        return filled[0] if filled else Node((0, 0), (0, 0))

    def _begin(self, event: yaml.NodeEvent) -> None:
        node = Node(_place(event.start_mark), _place(event.end_mark), from_json=self._from_json)
        tag = getattr(event, "tag", None)
        if tag and tag not in _PLAIN_TAGS:
            raise Flaw("Tags, which begin with !, are not read. If this is a name, put it in quotes.", node.line)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Flaw("This * refers to nothing complete above. If it is a name, put it in quotes.", node.line)
            node = replace(self._anchors[event.anchor], start=node.start, end=node.end)
        elif isinstance(event, yaml.ScalarEvent):
            if _UNREADABLE in event.value:
                raise Flaw(_NOT_UTF_8, node.line)
            node.text, node.quoted, node.characters = event.value, bool(event.style), len(event.value)
            if not node.quoted and len(node.text) > 1 and {node.text[0], node.text[-1]} <= set(CURLY_QUOTES):
                node.text, node.quoted = node.text[1:-1], True
        self._count(node)
        if isinstance(event, yaml.CollectionStartEvent):
            node.in_brackets = bool(event.flow_style)
            node.items, node.pairs = ([], None) if isinstance(event, yaml.SequenceStartEvent) else (None, [])
            self._open.append((node, [], event.anchor))
        else:
            self._add(node, event.anchor)

    def _count(self, node: Node) -> None:
        self._values += node.values
        self._characters += node.characters
        if len(self._open) + node.depth > MAX_DEPTH:
            raise Flaw(_TOO_DEEP, node.line)
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            limits = f"{MAX_VALUES:,} values and {MAX_CHARACTERS:,} characters, with aliases written out"
            raise Flaw(f"This is too large; the limit is {limits}.", node.line)

    def _close(self, end: Place) -> None:
        node, children, anchor = self._open.pop()
        node.end = end
        node.values += sum(child.values for child in children)
        node.characters = sum(child.characters for child in children)
        node.depth = 1 + max((child.depth for child in children), default=0)
        if node.pairs is None:
            node.items = children
        else:
            node.pairs = list(zip(children[::2], children[1::2], strict=True))
        self._add(node, anchor)

    def _add(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = node
        (self._open[-1][1] if self._open else self._documents).append(node)


def _place(mark: object) -> Place:
    return getattr(mark, "line", 0), getattr(mark, "column", 0)


def _json_error(text: str) -> Exception | None:
    try:
        json.loads(text)
    except (ValueError, RecursionError) as error:
        return error
    return None


def _join_surrogates(escape: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes, which YAML refuses."""
    return str(json.loads(f'"{escape[1]}"')) if escape[1] else escape[0]


def _explain(error: yaml.YAMLError, text: str) -> Flaw:
    if not isinstance(error, yaml.MarkedYAMLError):
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, found.start()) + 1 if found else None
        return Flaw("There is an invisible control character here. Type the line again.", line)
    lines = text.splitlines() or [""]
    at = min(_place(error.problem_mark)[0], len(lines) - 1)
    context = error.context or ""
    began = _place(error.context_mark)[0] + 1
    if "nesting" in str(error.problem):  # libyaml looks ahead, and may meet its own limit first
        return Flaw(_TOO_DEEP, at + 1)
    if "\t" in lines[at][: _place(error.problem_mark)[1] + 1]:
        return Flaw("There is a tab here. Indent with spaces instead.", at + 1)
    for number in (at, at - 1):
        if number >= 0 and (joined := _NO_SPACE_AFTER_KEY.match(lines[number].lstrip())):
            return Flaw(f"Write a colon and a space after {joined[1].strip()}.", number + 1)
    if "quoted scalar" in context:
        return Flaw(f"The text in quotes that begins here cannot be read ({error.problem}). Close the quote.", began)
    if "flow" in context and "node" not in context:
        return Flaw("A comma or a closing bracket is missing in the list that begins here.", began)
    if "simple key" in context:
        return Flaw("A colon and a space are missing here, as in `name: value`.", began)
    mend = "Line it up with its neighbours, and put quotes round text that has : # @ or brackets."
    return Flaw(f"This cannot be read ({error.problem}). {mend}", at + 1)
