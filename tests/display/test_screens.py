from typing import get_args

import pygame
import pytest
import segno
from msgspec.structs import replace
from pygame import Surface

from companion.core.panels import Panel, Spelling
from companion.core.preferences import Preferences
from companion.core.rules import Event
from companion.core.screen import Beat, Layout
from companion.core.text import plain
from companion.display.board import Board
from companion.display.box_picture import BoxState
from companion.display.kit.palette import PAPER, SUN, mix
from companion.display.legend import CONTROL, hints
from companion.display.painter import Painter
from companion.display.picture import Camera, render
from companion.display.stage import Stage, drawing_size
from tests.display.screens import INVITATION, PANELS, PLAY, SCREENS, asked

SMALL = 800, 480


def test_the_samples_have_every_layout_and_panel():
    assert {type(panel) for panel in PANELS.values()} == set(get_args(Panel))
    assert {screen.asking.layout for screen in SCREENS.values() if screen.asking} == set(get_args(Layout))


@pytest.mark.parametrize(
    ("size", "preferences"),
    [
        (SMALL, Preferences()),
        ((720, 1280), Preferences()),
        (SMALL, Preferences(large_text=True)),
        ((1024, 768), Preferences(large_text=True, margin=10)),
    ],
)
def test_every_screen_fits_keeps_its_margin_and_offers_its_cursor_to_the_mouse(games, size, preferences):
    camera = Camera(games, size)
    for name, screen in SCREENS.items():
        picture = camera.take(replace(screen, preferences=preferences))
        assert (name, picture.flaws, picture.moving) == (name, [], False)
        assert not screen.asking or screen.asking.choice.key in [target.key for target in picture.targets]
        assert all(target.rect.x >= 95 and target.rect.y >= 53 for target in picture.targets), name
        rects = [target.rect.inflate(-4, -4) for target in picture.targets]
        assert [rect for rect in rects if len(rect.collidelistall(rects)) > 1] == [], name


@pytest.mark.parametrize("size", [SMALL, (1024, 768), (1920, 1080)])
def test_the_lobbys_qr_code_holds_the_link_and_is_a_quarter_of_the_height(games, size):
    surface = render(SCREENS["faces"], games, size).surface
    black = pygame.mask.from_threshold(surface, "#000000", (1, 1, 1)).get_bounding_rects()
    code, matrix = black[0].unionall(black), segno.make_qr(INVITATION.link, error="l").matrix
    step = code.h // len(matrix)
    read = [
        [surface.get_at((x, y)).r == 0 for x in range(code.x, code.right, step)]
        for y in range(code.y, code.bottom, step)
    ]
    assert code.h >= size[1] / 4
    assert read == [[bool(dark) for dark in row] for row in matrix]


@pytest.mark.parametrize("name", ["page-podium", "beat"])
def test_motion_ends_and_can_be_switched_off(games, name):
    screen = SCREENS.get(name) or asked("board", play=replace(PLAY, beat=Beat(1, Event("take"), 2, {})))
    calm = replace(screen, preferences=Preferences(reduced_motion=True), shaking=True)
    camera = Camera(games, SMALL)
    assert [camera.take(*moment).moving for moment in ((screen, 0.1), (screen, 1), (calm, 0.1))] == [True, False, False]


def test_a_sleeping_screen_is_dim_and_wakes_as_it_was(games):
    camera, screen = Camera(games, SMALL), SCREENS["board"]
    awake, asleep, woken = (camera.take(replace(screen, asleep=dim)).surface for dim in (False, True, False))
    assert sum(pygame.transform.average_color(asleep)[:3]) < sum(pygame.transform.average_color(awake)[:3]) / 3
    assert woken.get_buffer().raw == awake.get_buffer().raw


def test_4k_is_drawn_at_1080p():
    assert [drawing_size(size) for size in ((3840, 2160), (2560, 1600), SMALL)] == [(1920, 1080), (1920, 1200), SMALL]


def test_the_legend_shows_the_controls_that_act():
    screen = asked("board", seat=0, purpose="turn")
    assert [hint.control for hint in hints(screen)] == ["right", "push", "menu"]
    assert [hint.control for hint in hints(replace(screen, roll_lit=True, asking=None))] == ["roll"]
    assert hints(replace(screen, has_menu_button=False))[-1].control == "hold"


class BrokenBoard(Board):
    def draw(self, scene):
        self.canvas.card(scene.area)
        return 1 / 0


def test_the_tableau_stands_in_for_a_board_that_raises(games, caplog):
    expected = render(SCREENS["board"], games, SMALL).surface
    games["plain"].board = f"{__name__}:BrokenBoard"
    painter = Painter(Surface(SMALL, 0, 32), games)
    for now in (0, 1):
        painter.show(SCREENS["board"], now)
        painter.draw(now)
    assert painter.surface.get_buffer().raw == expected.get_buffer().raw
    assert len(caplog.records) == 1
    with pytest.raises(ZeroDivisionError):
        render(SCREENS["board"], games, SMALL)


def test_the_picture_of_the_box_has_every_control_and_rests_when_nothing_changes(games):
    stage, box = Stage(Surface((960, 690), 0, 32), games, box=True), BoxState(bytes(1024), False, set(), {1: 0, 2: 0})
    stage.show(SCREENS["cards"], 0)
    stage.draw(box, 0)
    found = {stage.target_at((x, y)) for x in range(0, 960, 8) for y in range(545, 690, 8)}
    controls = "left right push left2 right2 push2 roll back menu"
    assert found == {"", *(CONTROL + control for control in controls.split())}
    assert stage.target_at((150, 250)) == "key0"
    assert not stage.due(box)
    assert stage.due(box._replace(lit=True))


def test_a_screen_that_cannot_be_drawn_leaves_its_headline(games, caplog):
    stage, box = Stage(Surface(SMALL, 0, 32), games, box=False), BoxState(None, False, set(), {})
    stage.show(asked("board", seat=17), 0)
    stage.draw(box, 0)
    assert "could not be drawn" in caplog.text
    assert not stage.due(box)


def test_a_frame_reports_every_pixel_that_it_changed_and_few_others(games):
    window, box = Surface(SMALL, 0, 32), BoxState(None, False, set(), {})
    stage, screen = Stage(window, games, box=False), SCREENS["faces"]
    stage.show(screen, 0)
    assert stage.draw(box, 0) == [window.get_rect()]
    shown = window.copy()
    stage.show(replace(screen, asking=replace(screen.asking, cursor=2)), 1)
    changed = stage.draw(box, 1)
    for rect in changed:
        shown.blit(window, rect, rect)
    assert shown.get_buffer().raw == window.get_buffer().raw
    assert 0 < sum(rect.w * rect.h for rect in changed) < SMALL[0] * SMALL[1] / 4


def test_a_lobby_with_no_invitation_has_no_code(games):
    surface = render(replace(SCREENS["faces"], invitation=None), games, SMALL).surface
    assert pygame.mask.from_threshold(surface, "#000000", (1, 1, 1)).count() == 0


def test_larger_text_shows_fewer_and_taller_rows(games):
    usual, large = (
        [
            each.rect
            for each in render(replace(SCREENS["list"], preferences=Preferences(large_text=on)), games, SMALL).targets
            if each.key.startswith("key")
        ]
        for on in (False, True)
    )
    assert len(large) < len(usual)
    assert large[0].h > 1.3 * usual[0].h


def test_a_password_shows_only_its_last_sign(games):
    first, second, third = (
        render(asked("page", panel=Spelling(text, secret=True)), games, SMALL).surface.get_buffer().raw
        for text in ("duck1", "frog1", "frog2")
    )
    assert first == second != third


def test_a_name_that_no_font_has_is_drawn_as_the_animal(games):
    def picture(name, stand_ins):
        play = replace(PLAY, players=(replace(PLAY.players[0], name=name), *PLAY.players[1:]))
        screen = replace(asked("board", play=play), headline=plain(f"{name} wins"), stand_ins=stand_ins)
        return render(screen, games, SMALL).surface.get_buffer().raw

    unassigned = "\U000e0fff\U0003fff0"
    assert picture(unassigned, {unassigned: plain("Frog")}) == picture("Frog", {})
    assert picture("美玲", {"美玲": plain("Frog")}) not in (picture("Frog", {}), picture("小明", {}))


def test_a_game_from_another_package_brings_its_board_and_art(games, tmp_path, monkeypatch):
    (tmp_path / "pebbles" / "art").mkdir(parents=True)
    (tmp_path / "pebbles" / "art" / "stone.svg").write_text(
        '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="#123456"/></svg>'
    )
    (tmp_path / "pebbles" / "__init__.py").write_text(
        "from companion.display.board import Board\n"
        "class Beach(Board):\n"
        "    def draw(self, scene): self.canvas.picture('plain/stone', scene.area)\n"
        "    def draw_over(self, scene): self.canvas.picture('plain/stone', (0, 0, 30, 30))\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    games["plain"].package, games["plain"].board = "pebbles", "pebbles:Beach"
    surface = render(SCREENS["board"], games, SMALL).surface
    assert surface.get_at((400, 200)) == surface.get_at((3, 3)) == pygame.Color("#123456")


def jumper_x(surface, player):
    """Where across the screen their jumper is."""
    return pygame.mask.from_threshold(surface, player.colour, (1, 1, 1)).connected_component().centroid()[0]


def test_in_a_cup_the_animals_go_from_their_earlier_places_to_their_new_ones(games):
    painter, (first, third, _) = Painter(Surface(SMALL, 0, 32), games), PANELS["cup"].players
    painter.show(SCREENS["page-cup"], 0)
    seen = [(painter.draw(now), jumper_x(painter.surface, first), jumper_x(painter.surface, third)) for now in (0, 60)]
    (moving, first_before, third_before), (restless, first_after, third_after) = seen
    assert (moving, restless) == (True, False)
    assert third_before == pytest.approx(400, abs=20) and first_after == pytest.approx(400, abs=20)
    assert first_before > 550 < third_after


@pytest.mark.parametrize(("places", "golden"), [((1, 1, 3), 2), ((6, 7, 8), 0), ((0, 0, 0), 0)])
def test_only_first_place_is_golden(games, places, golden):
    ranks = tuple(replace(rank, place=place) for rank, place in zip(PANELS["ranking"].ranks, places, strict=False))
    surface = render(asked("page", panel=replace(PANELS["ranking"], ranks=ranks)), games, SMALL).surface
    assert (
        len(pygame.mask.from_threshold(surface, mix(PAPER, SUN, 0.5), (1, 1, 1)).connected_components(5000)) == golden
    )


def test_the_entry_on_which_a_helper_starts_is_only_in_the_bar(games):
    screen = SCREENS["simple"]
    picture = render(replace(screen, asking=replace(screen.asking, cursor=0)), games, SMALL)
    heights = {target.key: target.rect.h for target in picture.targets}
    assert heights["none"] < 100 < min(heights[f"key{n}"] for n in range(5))
    assert picture.flaws == []
