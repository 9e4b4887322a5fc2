"""The example package, installed by its path and played on the box and a phone."""

import ast
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import msgspec
import pytest

from companion import language
from companion.core.conformance import check_game
from companion.core.tableau_parts import pieces
from companion.display.picture import render
from companion.games import find_games
from companion.language import encoder
from tests.support.phone import SMALL, Room
from tests.web.client import device_in

PROJECT = Path(__file__).parents[2]
EXAMPLE = PROJECT / "examples" / "liars_dice"
SOURCES = [path.read_text("utf-8") for path in EXAMPLE.glob("liars_dice/*.py")]


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    offline = "--no-index", "--no-build-isolation", "--no-compile", "--disable-pip-version-check"
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *offline, "--target", site, EXAMPLE], check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(site)
        patch.setattr(language, "_folders", list(language._folders))
        found, broken = find_games()
        assert broken == () and Path(sys.modules["liars_dice"].__file__).is_relative_to(site)
        yield found
    for name in [name for name in sys.modules if name.partition(".")[0] == "liars_dice"]:
        del sys.modules[name]


def test_it_is_short_and_imports_only_what_the_manual_names():
    manual = set(re.findall(r"\w+", (PROJECT / "docs/adding-a-game.md").read_text("utf-8")))
    imports = [node for source in SOURCES for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)]
    ours = [node for node in imports if node.module.startswith("companion")]
    assert {node.module.rpartition(".")[0] for node in ours} == {"companion.core"}
    assert {alias.name for node in ours for alias in node.names} <= manual
    assert sum(source.count("\n") for source in SOURCES) < 300


def test_it_conforms(games):
    check_game(sys.modules["liars_dice"].GAME, secrets=("cups",))


def whose_dice(play):
    """The seats of which a Play, as it is sent, has any face while the bidding goes on."""
    views = [play["view"], *([play["beat"]["before"]] if play["beat"] else [])]
    found = {seat for view in views if view["phase"] == "bid" for seat, cup in enumerate(view["cups"]) if any(cup)}
    for view, tableau in zip(views, (play["tableau"], play["tableau_before"]), strict=False):
        cups = [zone for zone in tableau if zone["kind"] == "zone" and "seat" in zone and view["phase"] == "bid"]
        found |= {zone["seat"] for zone in cups for piece in zone["pieces"] if piece["die"] > 0}
    return found


def test_the_box_and_a_phone_play_it_and_see_only_their_own_dice(games):
    on_tv, on_phone, on_box, rng = set(), set(), set(), Random(1)

    def watch(rig):
        tv = msgspec.json.decode(encoder("en").encode(rig.tv()))
        on_tv.update(*(whose_dice(each["play"]) for each in (tv, *tv["coming"]) if each["play"]))

    def until_the_phone_is_asked(rig):
        while not rig.match.over and not (1 in rig.game.must_answer() and rig.screen(device).asking):
            watch(rig)
            box = rig.screen()
            if box.play.view.phase == "bid":
                on_box.update(piece.id[-1] for piece in pieces(box.play.tableau) if piece.choice)
            if box.asking:
                rig.choose(rng.choice([key for key in rig.keys() if key != "cancel"]))
            else:
                rig.clock.advance(0.3)
        return not rig.match.over and rig.match.legal()

    with Room(games=games, pace="brisk") as room:
        room.start("liars_dice", ["Ann", "Ben"])
        ben = room.phone("Ben", SMALL)
        frames, device = [], device_in(ben)
        ben.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
        ben.page.reload()
        ben.sync()
        while legal := room.do(until_the_phone_is_asked):
            ben.sync()
            state, faces = room.do(lambda rig: rig.match.state), ben.page.locator(".lane.large .is-die")
            assert [int(die.get_attribute("aria-label")[-1]) for die in faces.all()] == list(state.cups[1])
            assert ben.page.locator('[data-seat="0"] .is-die.down').count() == len(state.cups[0])
            ben.tap(*(("liar", "confirm") if "liar" in legal else (f"face {legal[0][-1]}", legal[0])))
        assert room.do(lambda rig: rig.match.winners)
        assert room.do(lambda rig: render(rig.tv(), games, (640, 360)).flaws) == ben.errors == []
    on_phone.update(*(whose_dice(play) for frame in frames if (play := msgspec.json.decode(frame).get("play"))))
    assert (on_tv, on_box, on_phone) == (set(), {"0"}, {1})
