"""What a page can show beside its choices. The TV, the OLED and the phone each draw every kind."""

from typing import Literal

from msgspec import Struct

from companion.core.text import Text

Holder = Literal["box", "pad", "phone", "bot"]
Mood = Literal["", "cheer", "wince", "wait"]


class Player(Struct, frozen=True):
    name: str
    picture: str  # their animal, or "robot_1" to "robot_10"
    colour: str  # "#rrggbb"; a game's own colours come first
    holder: Holder = "box"
    away: bool = False  # their pad or phone is not connected
    note: Text | None = None  # in a game, their standing; in the lobby, a bot's level or a head start
    mood: Mood = ""
    sticker: str = ""  # a picture that the animal wears


class Badge(Struct, frozen=True):
    text: Text
    picture: str


class BasePanel(Struct, frozen=True, tag_field="kind", tag=str.lower):
    pass


class Reading(BasePanel, frozen=True):
    """A page of how to play, an explanation or a message. At most 220 characters and 4 pictures."""

    heading: Text
    body: Text
    pictures: tuple[str, ...] = ()
    colour: str = ""  # "#rrggbb", dark enough to read on paper: for the heading, and behind the pictures
    framed: bool = False  # the OLED shows only the heading, inside a frame that a wrong chip breaks


class Seating(BasePanel, frozen=True):
    """The lobby: a game, and the people in the order in which they sit. TV and phone add the invitation."""

    title: Text
    picture: str
    players: tuple[Player, ...]
    lines: tuple[Text, ...] = ()  # how long it takes, the options
    marked: int | None = None  # the seat that is being changed


class Podium(BasePanel, frozen=True):
    heading: Text
    players: tuple[Player, ...]
    winners: tuple[int, ...]  # () for a draw
    places: tuple[int, ...] = ()  # each player's, from 1; () where it is no result
    awards: tuple[Badge, ...] = ()  # one for each player, or none
    trophy: bool = False  # it is the end of a cup
    earlier: tuple[int, ...] = ()  # in a cup, each player's place before the last game


class Portrait(BasePanel, frozen=True):
    """A person's own page."""

    player: Player
    lines: tuple[Text, ...] = ()  # their record, a game a line
    beaten: tuple[Badge, ...] = ()  # the computer's characters
    stickers: tuple[Badge, ...] = ()


class Spelling(BasePanel, frozen=True):
    """A name or a password so far. Keyboards and phones can type it instead."""

    text: str
    secret: bool = False  # a password: it is never spoken, and a phone's field hides it
    longest: int = 24
    figures: bool = False  # a number or a sum


class Series(Struct, frozen=True):
    label: Text
    values: tuple[float, ...]
    seat: int | None = None  # drawn in this player's colour, with their animal


class Chart(BasePanel, frozen=True):
    """`lines` run over time. `bars` have one value for each of `labels`, and a second series is drawn as an outline."""

    title: Text
    style: Literal["lines", "bars"]
    series: tuple[Series, ...]
    caption: Text  # the point of the picture in one sentence; all that the OLED says
    labels: tuple[Text, ...] = ()
    pictures: tuple[str, ...] = ()  # one for each label, or none
    players: tuple[Player, ...] = ()  # of its game; the table fills them in


class Rank(Struct, frozen=True):
    player: Player
    figure: Text
    detail: Text
    place: int = 0  # from 1, which equals share; 0 for none


class Ranking(BasePanel, frozen=True):
    heading: Text
    ranks: tuple[Rank, ...]  # at most 5


class Invitation(BasePanel, frozen=True):
    link: str  # what the QR code holds
    address: str = ""  # short enough to type; "" for a public link
    code: str = ""
    network: str = ""  # the table's own hotspot, which a phone must join first
    password: str = ""
    network_link: str = ""  # what the QR code that joins it holds


Panel = Reading | Seating | Podium | Portrait | Spelling | Chart | Ranking | Invitation
