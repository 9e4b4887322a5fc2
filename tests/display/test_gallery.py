import re
from gettext import NullTranslations
from itertools import islice, product
from string import Formatter
from typing import get_args

import msgspec
import pygame
import pytest
from msgspec.structs import replace

from companion import language
from companion.core.panels import Panel
from companion.core.screen import Layout
from companion.core.seats import BOT_NAMES
from companion.devices.oled.render import compose
from companion.display.kit.canvas import Canvas
from companion.display.picture import Camera
from companion.gallery.album import SHEET_NAME, Album
from companion.gallery.film import film_turn
from companion.gallery.shots import NAMES
from companion.gallery.tour import Tour
from companion.games import GAMES
from companion.language import LANGUAGES, word

GIVEN_NAMES = "Frog Otter Computer Mum Dad Grandma Grandpa"  # worded once, when they become someone's name


@pytest.fixture(scope="module")
def shots():
    return list(Tour(GAMES).shots("en"))


def test_the_tour_reaches_every_layout_panel_and_game(shots):
    asked = [shot.tv.asking for shot in shots if shot.tv.asking]
    assert {asking.layout for asking in asked} == set(get_args(Layout))
    assert {type(asking.panel) for asking in asked if asking.panel} == set(get_args(Panel))
    assert {asking.purpose for asking in asked} == {"menu", "turn", "staged", "cover", "browse"}
    for game in GAMES.values():
        plays = [shot.tv.play for shot in shots if shot.tv.play and shot.tv.play.game == game.id]
        assert any(play.beat for play in plays)
        assert any(play.winners for play in plays)
        assert {len(play.players) for play in plays} >= {game.seats[0], game.seats[-1]}


def on_longest_choice(screen):
    if not (screen.asking and screen.asking.choice):
        return screen
    code = screen.preferences.language
    texts = [(choice.label, choice.reason or choice.detail) for choice in screen.asking.prompt.choices]
    lengths = [sum(len(word(text, code)) for text in pair if text) for pair in texts]
    return replace(screen, asking=replace(screen.asking, cursor=lengths.index(max(lengths))))


def test_no_text_overflows_is_cut_or_is_too_small_in_the_language(shots, checked_language):
    """Text is measured in units, so a small picture finds what a large one would."""
    camera, flaws = Camera(GAMES, (480, 270)), []
    for shot, code in product(shots, {"en", checked_language}):
        screen = replace(shot.tv, preferences=replace(shot.tv.preferences, language=code))
        flaws += [(shot.name, *flaw) for flaw in camera.take(on_longest_choice(screen), shot.progress).flaws]
    assert flaws == []


def test_the_album_has_both_screens_and_a_contact_sheet(shots, tmp_path):
    assert Album(GAMES, tmp_path, (640, 360)).write_screens(islice(shots, 7)) == 7
    assert pygame.image.load(tmp_path / "002-lobby.tv.png").size == (640, 360)
    assert pygame.image.load(tmp_path / "002-lobby.oled.png").size == (128, 64)
    assert pygame.image.load(tmp_path / SHEET_NAME).height > 2 * 270


def test_a_film_runs_from_one_seats_throw_to_the_next_seat(tmp_path):
    frames = film_turn(GAMES, GAMES["quackville"], 2, "en")
    assert frames[0].tv.asking.seat != frames[-1].tv.asking.seat
    assert any(frame.tv.shaking for frame in frames)
    assert any(frame.tv.play.beat and frame.progress < 1 for frame in frames)
    assert pygame.image.load(Album(GAMES, tmp_path, (320, 240), covered=True).write_film("turn", frames)).width > 1900


class Wordless(NullTranslations):
    """Leaves only the fields, so any word that is still shown has bypassed the catalogue."""

    def gettext(self, message):
        return " ".join(f"{{{name}}}" for _, name, _, _ in Formatter().parse(message) if name) or "…"

    def ngettext(self, one, many, n):
        return self.gettext(many)


def test_no_screen_shows_words_that_bypass_the_catalogue(shots, monkeypatch):
    shown, say = set(), Canvas.say

    def note(text):
        shown.add(text)
        return text

    monkeypatch.setattr(language, "catalogue", lambda code: Wordless())
    monkeypatch.setattr(Canvas, "say", lambda canvas, text: note(say(canvas, text)))
    camera = Camera(GAMES, (320, 180))
    for shot in shots:
        msgspec.json.encode((shot.tv, shot.box), enc_hook=lambda text: note(word(text, "de")))
        shown.update(compose(shot.box).texts)
        camera.take(shot.tv, shot.progress)
    names = " ".join([*NAMES, *BOT_NAMES, *LANGUAGES.values(), GIVEN_NAMES, "ROLL BACK MENU"]).split()
    words = {found for text in shown for found in re.findall(r"[^\W\d]{2,}", text)}
    assert words - set(names) == set()
    assert NAMES[0] in words
