"""Real firmware against the real table."""

import json
import select
import signal
import subprocess
import sys
import time
from contextlib import closing
from random import Random

import pytest

from companion.devices.oled.render import compose
from companion.rehearsal.rig import Rig
from companion.ui.guards import RHYTHM_SECONDS

from .bench import BUTTON_PINS, Bench, Pico, noisy

NAMES = ["Ann", "Ben", "Cat"]


@pytest.fixture
def rig(tmp_path):
    with closing(Rig(tmp_path)) as rig:
        yield rig


@pytest.fixture
def bench(rig):
    with closing(Bench(rig)) as bench:
        yield bench


def claim(bench, name):
    pad = bench.plug(name.encode().hex())
    pad.choose(f"claim {name}")
    return pad


def patiently(pad, done):
    """A noisy lead may need a few tries."""
    for _ in range(100):
        if pad.device in pad.table.table.owners.connected and done():
            return
        pad.wait(0.1)
    raise AssertionError(f"{pad.device} is stuck at {pad.screen().headline}")


def play_a_card(rig, pad, luck):
    """Turns to any card, sees it on the pad's own OLED, and plays it."""
    patiently(pad, lambda: pad.screen().asking.prompt.private)
    asking, steps = pad.screen().asking, luck.randrange(1, 4)
    choice = asking.prompt.choices[(asking.cursor + steps) % len(asking.prompt.choices)]
    pad.turn(steps)
    patiently(pad, lambda: pad.screen().asking.choice == choice and shows_its_sketch(pad))
    played = rig.match.actions.count(choice.action)
    pad.wait(RHYTHM_SECONDS)
    pad.press("push")
    patiently(pad, lambda: rig.match.actions.count(choice.action) > played)
    return choice.action


def shows_its_sketch(pad):
    area = (0, 0, pad.screen().sketch.width, 50)  # the line beneath scrolls
    return pad.oled().crop(area) == compose(pad.screen()).image().crop(area)


def test_hick_hack_on_three_pads_with_noise_an_unplugged_pad_and_one_that_stops_reading(rig, bench):
    rig.start("hick_hack", NAMES)
    pads, luck, meant = [claim(bench, name) for name in NAMES], Random(1), []
    for round in range(1, 100):
        if round == 2:
            bench.unplug(pads[1])
            assert str(rig.screen().headline) == "Show Ben’s cards on the box?"
            rig.choose("yes", "look 1")
            meant.append(rig.screen().asking.choice.action)
            rig.press("push")
            pads[1] = bench.plug(b"Ben".hex())
        if round == 3:
            rig.choose("yes")  # Ben's cards go back to his pad
            pads[2].frozen = True
            bench.wait(4)
            assert [player.away for player in rig.tv().play.players] == [False, False, True]
            meant.append(play_a_card(rig, pads[0], luck))
            pads[2].frozen = False
        for pad in pads:
            pad.upwards = pad.downwards = noisy(luck)
        for seat in luck.sample(rig.match.waiting_seats, len(rig.match.waiting_seats)):
            meant.append(play_a_card(rig, pads[seat], luck))
            assert not (rig.tv().asking and rig.tv().asking.prompt.private)
        if rig.match.over:
            break
    assert round > 3
    assert rig.match.winners
    played = [action for action in rig.match.actions if action.startswith("play")]
    assert played[: -len(NAMES)] == meant, "only the last cards play themselves"


def test_after_a_restart_a_pad_has_its_seat_again(rig, bench, tmp_path):
    rig.start("hick_hack", NAMES)
    pad = claim(bench, "Ben")
    bench.hub.close()
    rig.close()
    with closing(Rig(tmp_path, clock=rig.clock)) as restarted:
        bench.start(restarted)
        bench.wait(4)
        assert (pad.screen().owner.name, pad.screen().asking.seat) == ("Ben", 1)
        assert shows_its_sketch(pad)
        bench.hub.close()


def test_one_pad_can_be_the_shared_controls(rig, bench):
    pad = bench.plug("e661aa01")
    pad.choose("share")
    for key in ("animal frog", "start", "quackville"):
        pad.choose(key)
    pad.wait(1)
    assert pad.pico.lit
    pad.press("roll")
    assert rig.match.actions[0] == "roll 1"
    pad.press("push", seconds=1.2)
    assert pad.oled() == compose(rig.screen()).image()
    assert "Back to the game" in compose(rig.screen()).texts


def test_a_pad_wired_straight_to_a_running_engine(pty, tmp_path):
    config = tmp_path / "config.yaml"
    config.write_text(f"phones: none\npads: {{discover: false, ports: [{pty.path}]}}\n")
    command, places = [sys.executable, "-m", "companion"], ["--data", str(tmp_path), "--config", str(config)]
    game = ["--game", "quackville", "--seats", "Ann,Ben", "--pace", "instant"]
    with (
        closing(Pico("e661aa01", pty.end)) as pico,
        subprocess.Popen([*command, "run", "--headless", *game, *places]) as engine,
    ):
        born, skipped = time.monotonic(), 0

        def tick(order=""):
            pico.run(f"now={int((time.monotonic() - born) * 1000) + skipped} {order}")

        def run_until(done):
            while not done():
                assert engine.poll() is None
                assert time.monotonic() < born + 120
                select.select([pty.end], [], [], 0.05)
                tick()

        def press(button, done):
            """The pad's clock skips the debouncing, so a busy machine cannot make the push long or lose it."""
            nonlocal skipped
            for level in (0, 1):
                tick(f"{BUTTON_PINS[button]}={level}")
                skipped += 20
                tick()
            run_until(done)

        try:
            no_table = pico.chip.image()
            run_until(lambda: pico.chip.image() != no_table)
            press("push", lambda: pico.lit)
            press("roll", lambda: not pico.lit)
            exported = subprocess.Popen([*command, "export", "--json", *places], stdout=subprocess.PIPE)
            run_until(lambda: exported.poll() is not None)
            assert json.loads(exported.communicate()[0])["actions"][0] == "roll 1"
        finally:
            engine.send_signal(signal.SIGTERM)
        engine.wait()
        pico.run()
        assert pico.chip.image() == no_table
