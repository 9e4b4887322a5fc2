"""Lays a Screen out for the OLED. Nothing here knows a device or a clock."""

from functools import partial

from PIL import Image

from companion.core.game import Games
from companion.core.panels import Invitation, Player, Reading, Spelling
from companion.core.prompt import Choice
from companion.core.screen import Asking, Screen
from companion.core.sketch import BAND_HEIGHT, FULL_WIDTH
from companion.core.tableau_parts import zones
from companion.core.text import msg
from companion.devices.oled import HEIGHT, WIDTH
from companion.devices.oled.dice import draw_throw
from companion.devices.oled.drawings import head
from companion.devices.oled.lettering import BOLD, LARGE, MEDIUM, SMALL, paragraph
from companion.devices.oled.pages import Words, draw_hotspot, draw_page, draw_speller, panel_words, standing
from companion.devices.oled.sheet import DETAIL, FOOTER, HEADLINE_FACES, LINE, Sheet
from companion.devices.oled.sketches import HAND, NO_GAMES, WARNING
from companion.devices.oled.view import Film, View
from companion.devices.throw import throw_of

_SENTENCE_FACES = (LARGE, MEDIUM, BOLD, SMALL)
_PICTURE_LAYOUTS = ("cards", "faces", "covers")
_SMALL_PICTURE, _PICTURE, _LARGE_PICTURE = 32, 46, 60


def render(screen: Screen, seconds: float = 0.0, games: Games = NO_GAMES) -> Image.Image:
    """The 128×64 picture, in mode "1", of a screen that has been shown for `seconds`. `games` have the drawings."""
    return compose(screen, games).image(seconds)


def compose(screen: Screen, games: Games = NO_GAMES) -> View:
    sheet = Sheet(screen, games)
    if throw := throw_of(screen):
        sheet.view.film = Film(throw.ends, partial(draw_throw, throw))
    if throw and screen.shaking:
        sheet.body(sheet.words(screen.headline), _SENTENCE_FACES, 0)
        sheet.footer(sheet.words(msg("Let go!")))
    else:
        _draw_screen(sheet, screen)
    return sheet.view


def _draw_screen(sheet: Sheet, screen: Screen) -> None:
    asking = screen.asking
    if asking is None:
        _draw_sentence(sheet, screen)
    elif isinstance(asking.panel, Invitation) and asking.panel.network and asking.layout == "page":
        draw_hotspot(sheet, asking, asking.panel)
    elif isinstance(asking.panel, Spelling):
        draw_speller(sheet, asking, asking.panel)
        sheet.header(sheet.words(screen.news, asking.note, asking.prompt.title))
    elif asking.panel and (asking.layout == "page" or asking.choice is None):
        draw_page(sheet, asking, asking.panel, FOOTER if asking.choice else HEIGHT)
        if choice := asking.choice:
            words = sheet.words(screen.news) or sheet.words(choice.label, choice.reason)
            sheet.button(words, arrows=len(asking.prompt.choices) > 1 and not screen.news)
    elif screen.play and asking.choice and asking.note and asking.choice.reason:
        # On the way to a lesson's move, its words get the room of a picture that does not matter.
        sheet.body(sheet.words(asking.note), _SENTENCE_FACES, 0)
        sheet.button(sheet.words(asking.choice.label, asking.choice.reason), arrows=True)
    elif asking.choice:
        _draw_choice(sheet, screen, asking, asking.choice)
    else:
        _draw_sentence(sheet, screen)


def _draw_choice(sheet: Sheet, screen: Screen, asking: Asking, choice: Choice) -> None:
    band = screen.sketch if screen.sketch and screen.sketch.width >= FULL_WIDTH else None
    if band:
        sheet.band(band, LINE)
    else:
        _draw_picture(sheet, screen, asking, choice)
    if screen.faults:
        sheet.badge(WARNING)
    if choice.key == asking.hinted:
        sheet.badge(HAND)
    left_out = _draw_header(sheet, screen, asking, choice)
    position = screen.play.summary if screen.play and asking.purpose == "turn" and not screen.sketch else None
    fresh = screen.play and asking.purpose == "turn" and asking.cursor == asking.prompt.cursor and not band
    recap = screen.play.recap_line if screen.play and fresh else None
    details: Words = [asking.note, choice.reason, choice.detail, recap, *_beside(asking, choice), position]
    details += _titles(screen) if asking.purpose == "turn" else []
    if screen.shaking:
        details, left_out = [msg("Let go!")], []
    if band:
        _draw_footer(sheet, screen, [choice.label, *details], FOOTER, left_out)
        return
    sheet.rule(asking.cursor, len(asking.prompt.choices))
    _draw_label(sheet, asking, choice)
    _draw_footer(sheet, screen, details, DETAIL, left_out)


def _titles(screen: Screen) -> Words:
    """Those of the zones in the middle of a tableau. A number is in its picture."""
    titles = [zone.title for zone in zones(screen.play.tableau, None)] if screen.play else []
    return [title for title in titles if any(map(str.isalpha, str(title or "")))]


def _draw_picture(sheet: Sheet, screen: Screen, asking: Asking, choice: Choice) -> None:
    if asking.prompt.simple and choice.picture and not (screen.sketch and screen.sketch.dice and choice.roll):
        sheet.beside(sheet.drawing(choice.picture, _LARGE_PICTURE))
    elif asking.layout in _PICTURE_LAYOUTS and choice.picture:
        sheet.beside(sheet.drawing(choice.picture, _PICTURE))
    elif screen.sketch:
        sheet.sketch(screen.sketch)
    elif head(choice.picture):
        sheet.beside(sheet.drawing(choice.picture, _SMALL_PICTURE))


def _draw_label(sheet: Sheet, asking: Asking, choice: Choice) -> None:
    left = sheet.left
    if choice.ticked or (choice.ticked is not None and asking.layout != "faces"):
        sheet.tick(choice.ticked)
    label = sheet.words(choice.label)
    if choice.value:
        sheet.setting(label, sheet.words(choice.value))
    else:
        sheet.label(label, _SENTENCE_FACES if len(label) > 4 else HEADLINE_FACES)
    sheet.left = left


def _draw_header(sheet: Sheet, screen: Screen, asking: Asking, choice: Choice) -> Words:
    """Returns what found no room in it."""
    player, title = _player(screen, asking.seat), asking.prompt.title
    if player and screen.play and asking.purpose == "turn":
        return [title, sheet.player_header(player, screen.play.players)]
    if asking.layout == "faces" and (here := [each.picture for each in asking.prompt.choices if each.ticked]):
        sheet.heads(here)
    else:
        named = player is None or sheet.worded(player.name) in sheet.worded(title) + sheet.worded(choice.label)
        sheet.header(sheet.words(player.name if player and not named else None, title), SMALL)
    return []


def _beside(asking: Asking, choice: Choice) -> Words:
    """What the TV shows beside a list. The first choice carries all of it, so that the others stay short."""
    lines = [] if asking.layout == "covers" else panel_words(asking.panel)[1:]
    if asking.cursor == 0 or isinstance(asking.panel, Reading):
        return lines
    return [] if choice.detail else lines[:1]


def _draw_sentence(sheet: Sheet, screen: Screen) -> None:
    play = screen.play
    if play and play.beat:
        _draw_beat(sheet, screen, [player for player in play.players if player.mood in ("cheer", "wince")])
        return
    mover = play.players[play.waiting[0]] if play and len(play.waiting) == 1 else None
    lines: Words = [*screen.faults, screen.asking.note if screen.asking else None]
    lines += [play.recap_line, play.summary, *map(standing, play.players)] if play else []
    if screen.sketch and screen.sketch.width >= FULL_WIDTH:
        sheet.band(screen.sketch, LINE)
        _draw_footer(sheet, screen, [screen.headline, *lines], FOOTER)
    else:
        sheet.sketch(screen.sketch)
        bottom = FOOTER if screen.news or any(lines) else HEIGHT
        sheet.body(sheet.words(screen.headline), _SENTENCE_FACES, LINE if screen.owner or mover else 0, bottom)
        _draw_footer(sheet, screen, lines, FOOTER)
    if player := screen.owner or mover:
        sheet.player_header(player, play.players if play else ())


def _draw_beat(sheet: Sheet, screen: Screen, moved: list[Player]) -> None:
    """An event is soon over, so it gets all the room and seldom has to scroll. `moved` are those who cheer or wince."""
    sentence, top, bottom = sheet.words(screen.headline), 0, FOOTER if screen.news else HEIGHT
    sketch, is_long = screen.sketch, paragraph(sentence, (SMALL,), WIDTH, 0, "left").height > HEIGHT - BAND_HEIGHT
    if is_long and screen.play and screen.play.tableau:
        sketch = None  # the tableau is there again when the beat is over
    if sketch and sketch.width >= FULL_WIDTH:
        sheet.band(sketch, 0)
        top = BAND_HEIGHT
    elif sketch:
        sheet.sketch(sketch)
    elif len(moved) == 1 and paragraph(sentence, (SMALL,), WIDTH - _SMALL_PICTURE - 3, 0, "left").height <= bottom:
        sheet.beside(sheet.face(moved[0], _SMALL_PICTURE))
    sheet.body(sentence, _SENTENCE_FACES, top, bottom)
    if screen.news:
        sheet.button(sheet.words(screen.news))


def _draw_footer(sheet: Sheet, screen: Screen, lines: Words, top: int, then: Words | None = None) -> None:
    if screen.news:
        sheet.button(sheet.words(screen.news), top)
    elif words := sheet.words(*lines, *screen.faults):
        sheet.footer(words, top, sheet.words(*then or ()))
    elif then:
        sheet.footer(sheet.words(*then), top)


def _player(screen: Screen, seat: int | None) -> Player | None:
    return screen.play.players[seat] if screen.play and seat is not None else None
