"""The TV's board, drawn from the real table's screens."""

import pygame
import pytest

from companion.display.painter import Painter
from companion.display.picture import render
from companion.games import GAMES
from companion.games.feed_the_ducks import GAME
from companion.rehearsal.rig import Rig
from tests.games.feed_the_ducks.ponds import SETUP, TIE, position

SIZE = 960, 540
FOUR = ["Ann", "Grandmother Wilhelmina", "Zoë", "Δημήτρης"]


def table(seats=("Ann", "Ben"), pace="instant", **fields):
    rig = Rig(pace=pace)
    rig.start(GAME.id, seats, **(fields or {"actions": [SETUP]}))
    return rig


def cell_rects():
    """In pixels. On an empty pond, the rim and the open water between them cover every cell."""
    rigs = table(), table(options={"setup": "placed"})
    targets = [target for rig in rigs for target in render(rig.tv(), GAMES, SIZE).targets]
    return {key.split()[1]: pygame.Rect([side / 2 for side in rect]) for key, rect in targets[::-1] if " " in key}


def look_at(rig, rect, progress=1):
    return pygame.image.tobytes(render(rig.tv(), GAMES, SIZE, progress).surface.subsurface(rect), "RGB")


@pytest.fixture(scope="module")
def cells():
    return {name: rect.inflate(-16, -16) for name, rect in cell_rects().items()}


@pytest.mark.parametrize("size", [(800, 480), (1024, 768), (1920, 1080)])
def test_every_phase_fits_with_every_aid_switched_on(size):
    tie, placing = table(FOUR, start=position(3, **TIE)), table(FOUR[:3], options={"setup": "placed"})
    for rig, keys in ((tie, ["push2", "back push", "push"]), (placing, ["push"])):
        rig.prefer(symbols=True, coordinates=True, large_text=True)
        for key in keys:
            rig.press(*key.split())
            assert render(rig.tv(), GAMES, size).flaws == []


def test_the_mouse_can_reach_every_legal_cell_and_every_panel():
    rig = table(actions=[SETUP, "drop e5"])
    targets = render(rig.tv(), GAMES, SIZE).targets
    assert {target.key for target in targets} >= {*rig.match.legal(), "flock 0", "flock 1"}
    for key, rect in targets:
        assert [other.key for other in targets if other.rect.collidepoint(rect.center)][-1] == key


def test_ghosts_and_paths_follow_the_cursor(cells):
    rig = table()
    aimed = {name: look_at(rig, cells[name]) for name in ("e4", "e3", "g6")}
    rig.point_at("drop b4")
    assert [look_at(rig, cells[name]) != aimed[name] for name in aimed] == [True, True, False]


def test_barred_lines_are_darker(cells):
    rig = table(actions=[SETUP, "drop e5"])
    surface = render(rig.tv(), GAMES, SIZE).surface
    barred, free = (sum(pygame.transform.average_color(surface, cells[name])[:3]) for name in ("h5", "h4"))
    assert barred < free - 100


@pytest.mark.parametrize(("preference", "cell"), [("symbols", "a1"), ("coordinates", "g2")])
def test_a_preference_changes_the_pond(cells, preference, cell):
    rig = table()
    plain = look_at(rig, cells[cell])
    rig.prefer(**{preference: True})
    assert look_at(rig, cells[cell]) != plain


def test_only_the_browsed_flock_is_lit(cells):
    rig = table()
    plain = {name: look_at(rig, cells[name]) for name in ("a2", "b1")}  # in the white flock, and in the green one
    rig.press("push2")
    assert [look_at(rig, cells[name]) != plain[name] for name in plain] == [True, False]
    rig.press("right")
    assert [look_at(rig, cells[name]) != plain[name] for name in plain] == [False, True]


def test_ducks_swim_during_the_beat_unless_motion_is_reduced(cells):
    rig = table(pace="relaxed")
    rig.wait_for_prompt()
    rig.choose("drop e5", "drop e5")
    assert len({look_at(rig, cells["e3"], progress) for progress in (0.05, 0.6, 1)}) == 3
    rig.prefer(reduced_motion=True)
    assert look_at(rig, cells["e3"], 0.6) == look_at(rig, cells["e3"], 1)


def test_a_running_display_ends_each_beat_on_the_same_picture_as_a_fresh_one():
    rig = table(["bot:easy", "bot:medium"], pace="brisk", options={"setup": "random"})
    painter, kinds = Painter(pygame.Surface(SIZE, 0, 32), GAMES, forgiving=False), set()
    while rig.tv().asking is None:
        now, screen = rig.clock.time(), rig.tv()
        painter.show(screen, now)
        painter.draw(now)
        if screen.play.beat and screen.play.beat.event.kind not in kinds:
            kinds.add(screen.play.beat.event.kind)
            assert not painter.draw(now + 60)
            fresh = render(screen, GAMES, SIZE).surface
            assert pygame.image.tobytes(painter.surface, "RGB") == pygame.image.tobytes(fresh, "RGB")
        rig.clock.advance(0.3)
    assert kinds >= {"scatter", "drop", "win"}
