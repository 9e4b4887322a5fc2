import math
from itertools import pairwise

import msgspec
import pygame
import pytest
from pygame import Surface

from companion.core.screen import Screen
from companion.display.board import Board
from companion.display.kit import sprites
from companion.display.kit.bodies import IDLE_SECONDS
from companion.display.painter import Painter
from companion.display.picture import render
from companion.games import GAMES
from companion.language import encoder, read_text
from companion.rehearsal.rig import Rig
from tests.display.screens import SCREENS
from tests.games.hick_hack.scenes import beats

SIZE = 480, 270


def as_sent(screen):
    return msgspec.json.decode(encoder("en").encode(screen), type=Screen, dec_hook=read_text)


@pytest.fixture(scope="module")
def round_of_beats():
    return list(map(as_sent, beats(Rig(pace="relaxed"))))


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_the_tv_hears_which_beat_is_next(round_of_beats):
    for screen, following in pairwise(round_of_beats[:6]):
        told = screen.coming[0]
        assert (told.play.beat, told.play.view) == (following.play.beat, following.play.view)
        assert (told.play.players, str(told.headline)) == (following.play.players, str(following.headline))


def test_a_beat_that_was_foreseen_draws_no_svg_and_looks_as_it_would_have(round_of_beats, monkeypatch):
    drawn, quick_to_blit = [], sprites.quick_to_blit
    monkeypatch.setattr(sprites, "quick_to_blit", lambda image: drawn.append(image) or quick_to_blit(image))
    painter = Painter(Surface(SIZE, 0, 32), GAMES, forgiving=False)
    for now, screen in enumerate(round_of_beats[:6]):
        painter.show(screen, now * 10)
        drawn.clear()
        painter.draw(now * 10)
        assert bool(drawn) == (now == 0), screen.play.beat.event
        painter.foresight.work(now * 10, math.inf)
        assert not painter.foresight.busy
        painter.draw(now * 10 + 9)
        assert pixels(painter.surface) == pixels(render(screen, GAMES, SIZE).surface)


@pytest.mark.parametrize(("before", "gradual"), [("board", True), ("list", False)])
def test_only_when_a_board_comes_or_goes_is_the_screen_filled_in_over_several_frames(games, before, gradual):
    painter, frames = Painter(Surface(SIZE, 0, 32), games), 1
    painter.show(SCREENS[before], 0)
    painter.draw(0)
    painter.show(SCREENS["cards"], 0)
    while painter.draw(0, patience=0):
        frames += 1
    assert frames > 10 if gradual else frames == 1
    assert pixels(painter.surface) == pixels(render(SCREENS["cards"], games, SIZE).surface)


class BadGuesser(Board):
    def draw(self, scene):
        self.canvas.card(scene.area)

    def draw_ahead(self, scene):
        self.canvas.picture("coin", scene.area)
        raise ValueError("no idea")


def test_a_board_that_fails_to_look_ahead_is_still_shown(games, caplog):
    games["plain"].board = f"{__name__}:BadGuesser"
    painter = Painter(Surface(SIZE, 0, 32), games, forgiving=False)
    painter.show(SCREENS["board"], 0)
    painter.draw(0)
    painter.foresight.work(0, math.inf)
    painter.draw(1)
    assert "no idea" in caplog.text
    assert painter.changed == []


@pytest.mark.parametrize("game", ["feed_the_ducks", "hick_hack", "hick_hack_boxed"])
def test_the_animals_fidget_for_a_moment_after_a_move_and_then_nothing_is_drawn(game):
    rig, painter = Rig(pace="relaxed"), Painter(Surface(SIZE, 0, 32), GAMES, forgiving=False)
    rig.start(game, ["Ann", "Ben"])
    painter.show(rig.tv(), -5)
    rig.wait_for_prompt()
    painter.show(rig.tv(), 0)
    looks = {pixels(painter.surface) for now in (0.1, 0.5, 1.5) if painter.draw(now)}
    assert len(looks) > 1
    assert not painter.draw(IDLE_SECONDS)
