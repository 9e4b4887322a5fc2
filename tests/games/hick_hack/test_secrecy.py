"""Two games that differ only in what Ann may not know look the same to her, and to the TV."""

from random import Random

import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.core.ports import BOX
from companion.devices.oled.render import render
from companion.display.picture import Camera
from companion.games import GAMES
from companion.games.hick_hack import GAME
from companion.rehearsal.rig import Rig
from tests.support.playing import NAMES, new_match, random_play

RULES = GAME.rules
CAMERA = Camera(GAMES, (800, 480))
games = given(seats=st.integers(2, 5), round=st.integers(1, 5), seed=st.integers(0, 10_000))


def twins(seats, round, seed):
    """Two starts with the same hand for seat 0, and other hands that are dealt apart."""
    playing = random_play(new_match(GAME, seats), seed)
    state = next(match.state for match in playing if match.state.phase == "choose" and match.state.round == round)
    twin = RULES.sample(RULES.view(state, 0), Random(seed + 1))
    return RULES.position(state), RULES.position(twin)


def sights_in_the_rules(start, seed):
    seats, rng = len(start["hands"]), Random(seed)
    match = new_match(GAME, seats, start=start)
    for seat in [*range(1, seats)] * 2:  # the second time, they change their minds or do not
        for event, state in match.play(f"play {seat} {rng.choice(start['hands'][seat])}").steps:
            own, public = RULES.view(state, 0), RULES.view(state, None)
            yield event, own, public, GAME.presenter.tell(event, public, NAMES)
            yield GAME.presenter.prompt(own, 0, NAMES), GAME.presenter.browse(own, 0, NAMES)


def sights_at_the_table(start, seed):
    """The others look, turn the knob and choose on the box, while Ann watches her phone, the TV and the cover."""
    seats, rng, rig = len(start["hands"]), Random(seed), Rig()
    rig.start(GAME.id, NAMES[:seats], start=start)
    rig.join("phone:ann", "Ann")

    def sight():
        return rig.tv(), rig.screen("phone:ann"), pygame.image.tobytes(CAMERA.take(rig.tv()).surface, "RGB")

    for seat in range(1, seats):
        rig.choose(f"look {seat}")
        assert rig.screen(BOX).asking.prompt.private
        rig.press(*["right"] * rng.randrange(4))
        yield sight()
        rig.press("push")
        yield sight(), rig.screen(BOX), render(rig.screen(BOX)).tobytes()
    rig.close()


@games
def test_views_events_and_prompts_are_the_same(seats, round, seed):
    one, other = twins(seats, round, seed)
    assert list(sights_in_the_rules(one, 1)) == list(sights_in_the_rules(other, 2))


@settings(max_examples=5)
@games
def test_screens_and_pixels_are_the_same(seats, round, seed):
    one, other = twins(seats, round, seed)
    for first, second in zip(sights_at_the_table(one, 1), sights_at_the_table(other, 2), strict=True):
        assert first == second


@settings(max_examples=5)
@games
def test_a_hand_that_is_opened_again_shows_the_same_pixels_whatever_was_chosen(seats, round, seed):
    start, _ = twins(seats, round, seed)
    pictures = set()
    for card in start["hands"][0][0], start["hands"][0][-1]:
        rig = Rig()
        rig.start(GAME.id, NAMES[:seats], start=start, actions=[f"play 0 {card}"])
        rig.choose("look 0")
        assert str(rig.tv().news) == "Ann is looking at their cards again."
        pictures.add(render(rig.screen()).tobytes())
        rig.close()
    assert len(pictures) == 1
