"""`companion doctor`."""

from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from companion import link
from companion.cli.places import Places, with_places
from companion.config.load import load_config
from companion.config.model import Config
from companion.core.errors import Mistake
from companion.core.panels import Reading
from companion.core.wire import CheckControls, Frame, Watch
from companion.devices.board import has_pins, is_pi
from companion.devices.pads.check import check_pads
from companion.doctor import computer, house, pi
from companion.doctor.finding import Finding
from companion.games import BROKEN
from companion.language import read_text
from companion.web.check import check_home, check_public
from companion.wifi.nmcli import NetworkManager

_COLOURS = {"ok": "green", "note": "yellow", "fault": "red"}


@click.command("doctor")
@click.option("--controls", is_flag=True, help="The guided test of knobs, buttons and OLED, on the running table.")
@with_places
def command(places: Places, controls: bool) -> int:
    """Check each part, and say how to mend it."""
    if controls:
        _follow_guided_test(places.data)
        return 0
    faults = 0
    for finding in _findings(places, Path("/")):
        faults += finding.state == "fault"
        state = click.style(f"{finding.state:5}", fg=_COLOURS[finding.state])
        click.echo(f"{state} {finding.part:14} {finding.found}")
        if finding.mend:
            click.echo(f"{'':20} {finding.mend}")
    if has_pins():
        click.echo("To try each knob and button, with the table running: companion doctor --controls")
    return 1 if faults else 0


def _findings(places: Places, root: Path) -> Iterator[Finding]:
    try:
        config = load_config(places.config)
        yield Finding("config", "ok", f"{places.config} is fine." if places.config else "There is none: the defaults.")
    except Mistake as mistake:
        config = Config()
        yield Finding("config", "fault", str(mistake))
    if has_pins():
        yield pi.pin_library(pi.my_groups())
    else:
        yield Finding("pin library", "note", "This is not a Raspberry Pi, so the window shows a picture of the box.")
    if is_pi():
        yield pi.groups(pi.my_groups(), config.oled)
        yield from pi.boot_files(root, config)
        yield from pi.oled_bus(root, config.oled) if config.oled else ()
        yield pi.power(root, pi.throttled())
        yield from (house.wifi(root), *house.router(NetworkManager()), house.tv_remote(root), house.gamepads(root))
    else:
        yield from (Finding(part, "note", "Checked only on a Pi.") for part in ("groups", "I2C", "under-voltage"))
    yield computer.video(root)
    yield from (computer.sound(root, config.tv.sound_card), computer.voice(), computer.fonts())
    yield from computer.games(BROKEN)
    if config.phones:
        home, far = check_home(config.phones), check_public(config.phones)
        yield Finding("network", "ok" if home.ok else "note", home.detail)
        yield Finding("public address", "ok" if far.ok else "fault", far.detail)
    yield computer.disk(places.data)
    yield computer.journal(places.data)
    pads = [Finding("pad", "ok" if pad.ok else "fault", f"{pad.port}: {pad.detail}") for pad in check_pads(config.pads)]
    yield from pads or [Finding("pads", "ok", "None is plugged in, and none is needed.")]


def _follow_guided_test(data: Path) -> None:
    """Prints its steps too, as the OLED may be the very thing that does not work."""
    link.ask(data, CheckControls())
    frames, last = msgspec.json.Decoder(Frame, dec_hook=read_text), None
    with link.connect(data) as connection, connection.makefile("rb") as lines:
        link.send(connection, Watch())
        for line in lines:
            asking = frames.decode(line).screen.asking
            if asking is None or not isinstance(asking.panel, Reading):
                return
            if asking.panel != last:
                click.echo(f"{asking.panel.heading}\n  {asking.panel.body}")
            if asking.choice:
                click.echo(f"  Turn knob 1, or push it for: {asking.choice.label}")
            last = asking.panel
