"""A game as the table sees it: rules, presenter, and a few facts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any, NamedTuple

from companion.core.errors import Refused
from companion.core.panels import Reading
from companion.core.presenter import Presenter
from companion.core.rules import Options, Rules
from companion.core.seats import name_key, tidy_name
from companion.core.spelling import suggest, tidy_id, whole_number
from companion.core.text import Text, msg, plain

MAX_TITLE_LENGTH = 40


class Option(NamedTuple):
    id: str
    title: Text
    values: Mapping[str | int, Text]  # the first is the default
    seats: tuple[int, ...] = ()  # only with these numbers of players; () for any
    detail: Text | None = None  # what it does, in a line
    next_step: str | int | None = None  # makes it a choice on the box, and leads once all have finished the default
    numbers: range = range(0)  # further values, which people type
    picture: str = ""

    @property
    def default(self) -> str | int:
        return next(iter(self.values))

    def applies(self, seats: int) -> bool:
        return not self.seats or seats in self.seats

    def allows(self, value: object) -> bool:
        return value in self.values or (isinstance(value, int) and value in self.numbers)


class LessonStep(NamedTuple):
    action: str  # the learner is seat 0 and must take it; the table plays other seats' and chance actions
    say: Text | None = None  # shown before the action, in at most 110 characters


class Lesson(NamedTuple):
    """A guided first game, scripted to its end."""

    seats: int
    steps: tuple[LessonStep, ...]
    start: Mapping[str, Any] | None = None
    options: Options = MappingProxyType({})


def rule_pages(folder: str, *pages: tuple[Text, Text, str]) -> tuple[Reading, ...]:
    """Each is a heading, a body and its pictures' names: "cube" is in `folder`, and "/crown" is the table's."""
    return tuple(
        Reading(
            heading, body, tuple(name.lstrip("/") if "/" in name else f"{folder}/{name}" for name in pictures.split())
        )
        for heading, body, pictures in pages
    )


class Feat(NamedTuple):
    """Something worth a sticker, which a person's animal can wear."""

    id: str
    title: Text
    detail: Text  # how it is earned
    picture: str


class Puzzle(NamedTuple):
    """Seat 0 must win within so many of its moves, against the best defence."""

    id: str
    grade: int  # from 1, the easiest
    moves: int
    task: Text
    start: Mapping[str, Any]
    solution: str  # the one first move that does it
    seats: int = 2


@dataclass(frozen=True)
class Game:
    id: str
    title: Text
    tagline: Text
    seats: range
    rules: Rules[Any, Any]
    presenter: Presenter[Any]
    package: str  # `__name__` of the game's folder, which may hold art/ (with cover.svg), phone/board.js and locale/
    minutes: Callable[[int, Options], int] = field(default=lambda seats, options: 5 * seats)
    options: tuple[Option, ...] = ()
    how_to_play: tuple[Reading, ...] = ()
    lesson: Lesson | None = None
    head_starts: tuple[Text, ...] = ()  # what a younger player gets, in up to three sizes
    feats: tuple[Feat, ...] = ()
    basics: tuple[str, ...] = ()  # what `Telling.introduces` need not, to someone who has finished a default game
    age: int = 0  # the youngest who can enjoy it, with the Helper; 0 for unknown
    box: str = ""  # the id of another game, with which it shares a box on the shelf
    edition: Text | None = None  # what it is called in that box
    order: int = 100  # its place in the lobby, lowest first
    seat_colours: tuple[str, ...] = ()  # "#rrggbb" for each seat, where the pieces have colours of their own
    can_draw: bool = False  # the table may agree a draw
    can_stop_early: bool = False  # `Rules.leaders` is implemented
    cardboard: bool = False  # it keeps the score of games in cardboard, with `Presenter.anytime_prompt`
    own_title: str = ""  # of that game in cardboard; see `called`
    # These are "module:name", so that only the process that needs one imports it. "" means the default.
    board: str = ""
    ladder: str = ""  # a computer player for strengths 1 to 10
    judge: str = ""  # each seat's chance of winning a state, for the turning points
    puzzles: str = ""  # a sequence of Puzzles
    baselines: str = ""  # a mapping of names to bots, for the arena

    @property
    def has_bots(self) -> bool:
        """Whether the computer can play it, and so give hints and find turning points."""
        return not self.cardboard

    def called(self, title: str) -> "Game":
        """The same game under a title that people have given it. Raises Refused."""
        if not self.cardboard:
            raise Refused(f"{self.title} cannot have a title of its own")
        title = tidy_name(title, MAX_TITLE_LENGTH)
        return replace(self, title=plain(title), own_title=title)

    def head_start_size(self, wanted: int) -> int:
        """The nearest size that this game has; 0 for none."""
        return min(wanted, len(self.head_starts))

    def check_seats(self, seats: int) -> None:
        if seats not in self.seats:
            fewest, most = self.seats[0], self.seats[-1]
            text = msg(
                "{game} is for {fewest} to {most} players, not {seats}.",
                game=self.title,
                fewest=fewest,
                most=most,
                seats=seats,
            )
            raise Refused(text)

    def resolve_options(self, given: Mapping[str, Any], seats: int) -> dict[str, str | int]:
        """Checks options as typed, and fills in the defaults."""
        known = {option.id: option for option in self.options}
        resolved = {option.id: option.default for option in self.options}
        for name, value in given.items():
            option = known.get(tidy_id(str(name)))
            if option is None:
                mend = suggest(str(name), known) if known else "it has none"
                raise Refused(f"{self.title} has no option {name!r}; {mend}")
            values = _spellings(option)
            if (number := whole_number(str(value).strip())) is not None and number in option.numbers:
                values[tidy_id(str(value))] = number
            if (typed := tidy_id(str(value))) not in values:
                allowed = ", ".join(str(allowed).lower() for allowed in option.values)
                allowed += f", or {option.numbers[0]} to {option.numbers[-1]}" if option.numbers else ""
                raise Refused(f"The option {option.id} cannot be {value!r}; use one of {allowed}")
            if not option.applies(seats) and values[typed] != option.default:
                raise Refused(f"The option {option.id} is only for {' or '.join(map(str, option.seats))} players")
            resolved[option.id] = values[typed]
        return resolved


def _spellings(option: Option) -> dict[str, str | int]:
    """Each value by every way of typing it. YAML reads a bare `on` as true, so those are one."""
    values = {tidy_id(str(allowed)): allowed for allowed in option.values}
    for words in (("true", "on", "yes"), ("false", "off", "no")):
        if meant := next((word for word in words if word in values), None):
            values = dict.fromkeys(words, values[meant]) | values
    return values


Games = Mapping[str, Game]


def without_cardboard(games: Games) -> Games:
    """Those that are played on the table itself."""
    return {id: game for id, game in games.items() if not game.cardboard}


def game_key(id: str, title: str) -> str:
    """What plays are counted under. Titles that look the same are one."""
    return f"{id}:{name_key(title)}" if title else id


def find_game(games: Games, name: str) -> Game:
    if game := games.get(tidy_id(name)):
        return game
    raise Refused(f"There is no game {name[:60]!r}; {suggest(tidy_id(name), games)}")
