import subprocess
import sys

import pytest

from companion.display.audio.cards import Card, choose_card

PI_4 = ["Headphones", "vc4hdmi0", "vc4hdmi1"]


def machine(root, cards, sockets):
    """Lays out /proc and /sys for these cards, with "connected" or "disconnected" for each HDMI socket."""
    (root / "proc/asound").mkdir(parents=True, exist_ok=True)
    rows = (f"{number:2} [{id:15}]: vc4-hdmi - {id}\n{'':22}{id} at 2 [x]\n" for number, id in enumerate(cards))
    (root / "proc/asound/cards").write_text("".join(rows) or "--- no soundcards ---\n")
    for number, status in enumerate(sockets, 1):
        (connector := root / f"sys/class/drm/card1-HDMI-A-{number}").mkdir(parents=True, exist_ok=True)
        (connector / "status").write_text(f"{status}\n")
    return root


@pytest.mark.parametrize(
    ("cards", "sockets", "setting", "chosen"),
    [
        (PI_4, ["disconnected", "connected"], None, Card("vc4hdmi1", "tv")),
        (PI_4, ["connected", "connected"], None, Card("vc4hdmi0", "tv")),
        (PI_4, ["disconnected", "disconnected"], None, Card("Headphones", "default")),
        (PI_4, ["connected"], "headphones", Card("Headphones", "setting")),
        (PI_4, ["connected"], "2", Card("vc4hdmi1", "setting")),
        (PI_4, ["connected"], "Unplugged", Card("vc4hdmi0", "tv")),
        (["Headphones", "vc4hdmi"], ["connected"], None, Card("vc4hdmi", "tv")),
        (["PCH"], ["connected"], None, Card("PCH", "default")),
        ([], ["connected"], None, None),
    ],
)
def test_sound_goes_to_the_socket_that_has_the_tv(tmp_path, cards, sockets, setting, chosen):
    assert choose_card(setting, machine(tmp_path, cards, sockets)) == chosen


def test_choosing_needs_no_pygame():
    script = "import sys, companion.display.audio.cards; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
