"""Everything that one device shows at one moment. The TV, each OLED and each phone get their own."""

from typing import Any, Literal

from msgspec import Struct

from companion.core.panels import Badge, Invitation, Panel, Player
from companion.core.preferences import Preferences
from companion.core.presenter import Sound
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.sketch import Sketch
from companion.core.tableau import Tableau
from companion.core.text import Text

# board: the game's board stays in full view, and shows the choice under the cursor.
# list: a menu, with its panel beside it. cards: a row of pictures. keys: a grid of letters.
# page: the panel fills the screen, with a few choices in a row beneath it.
# faces: a grid of animals to tick, and in a row beneath it the choices whose group is not "faces".
# covers: the games' boxes, and in a row beneath them the choices whose group is not "covers".
Layout = Literal["board", "list", "cards", "keys", "page", "faces", "covers"]


class Beat(Struct, frozen=True):
    """An event, or several together, while being shown."""

    serial: int  # a new number starts a new animation
    event: Event
    seconds: float
    before: Any  # the view before the event; `Play.view` is the one after it
    events: tuple[Event, ...] = ()  # all of them; `event` is the first


class Play(Struct, frozen=True):
    """The game on the table, as far as it has been shown."""

    id: int
    game: str
    title: Text
    view: Any
    players: tuple[Player, ...]
    waiting: tuple[int, ...]
    winners: tuple[int, ...] = ()
    over: bool = False
    beat: Beat | None = None
    log: tuple[Text, ...] = ()  # its last lines, the newest last
    log_length: int = 0  # of the whole log, so that a phone can tell what it missed
    summary: Text | None = None
    recap: tuple[Event, ...] = ()  # all since the last throw or reveal, as far as it has been shown
    recap_line: Text | None = None
    tableau: Tableau = ()
    tableau_before: Tableau = ()  # before the beat


class Coming(Struct, frozen=True):
    """What the TV will show when a beat has ended, so that it can prepare its pictures."""

    play: Play
    headline: Text


class Asking(Struct, frozen=True):
    ticket: str  # an answer names it; a late or repeated one changes nothing
    prompt: Prompt
    cursor: int
    layout: Layout
    panel: Panel | None = None
    seat: int | None = None  # whose prompt it is
    note: Text | None = None  # a hint's reason, or what the guided game says
    hinted: str = ""  # the key that a hint or the guided game points at
    # turn: a seat's own prompt. staged: confirm or cancel. cover: press to see a hand. browse: looking around.
    purpose: Literal["menu", "turn", "staged", "cover", "browse"] = "menu"
    can_go_back: bool = False
    is_due: bool = False  # only for phones: the game waits for this answer
    interrupts: bool = False  # a question or a notice that comes before everything else

    @property
    def choice(self) -> Choice | None:
        return self.prompt.choices[self.cursor] if self.prompt.choices else None


class Cue(Struct, frozen=True):
    serial: int = 0  # a new number plays the sound once
    sound: Sound = ""


class Face(Struct, frozen=True):
    person: int
    player: Player


class Welcome(Struct, frozen=True):
    """A phone's way in."""

    name: str  # of its own person or else its last one, as they are called today
    faces: tuple[Face, ...]  # whom it could be
    animals: tuple[Badge, ...]  # for someone new; those that nobody here has come first


class Screen(Struct, frozen=True):
    preferences: Preferences
    headline: Text  # the prompt's title, the sentence of the beat, or whom the table waits for
    play: Play | None = None
    asking: Asking | None = None  # on the TV, never a private prompt
    seat: int | None = None  # whose view `play.view` is
    looking: int | None = None  # only for the TV: whose secret prompt is open on the box
    coming: tuple[Coming, ...] = ()  # only for the TV
    owner: Player | None = None  # whose pad or phone this is
    news: Text | None = None  # for a few seconds: someone joined, a move was taken back
    faults: tuple[Text, ...] = ()  # for as long as they last: a missing part, a full disk
    invitation: Invitation | None = None
    can_skip: bool = False  # a push ends the introductions
    roll_lit: bool = False
    shaking: bool = False  # ROLL is held down
    has_menu_button: bool = True
    asleep: bool = False  # dimmed, until a control is touched
    cue: Cue = Cue()
    sketch: Sketch | None = None  # only for OLEDs
    browse: Prompt | None = None  # only for phones: the game's things to look through
    welcome: Welcome | None = None  # only for phones
    pending: Text | None = None  # what this device is waiting to hear from the table
    waits_for: Text | None = None  # only for phones: why there is nothing to do
    hint: bool | None = None  # only for phones: whether one can be had now; None where there are none
    undo: Text | None = None  # this device's own move, while it can be taken back
    speak: bool = False  # it is the turn of a person with a helper
    stand_ins: dict[str, Text] = {}  # for each name beyond ASCII, what to write where no font has its letters
