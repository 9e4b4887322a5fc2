"""A real `companion run --headless`, with someone at the knobs and a display watching."""

import json
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress

from companion import link
from companion.core import wire

_NO_DEVICES = "pads: none\nphones: none\nbots: {think_ms: 5}\n"


@contextmanager
def running_engine(data, under=(), program="companion"):
    """Yields the process once it is ready, and kills it afterwards."""
    config = data.with_name("engine.yaml")
    config.write_text(_NO_DEVICES)
    options = ["--headless", "--pace", "instant", "--language", "en", "--data", data, "--config", config]
    command = [*under, sys.executable, "-m", program, "run", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as engine:
        try:
            said = []
            while "is running" not in (line := engine.stderr.readline()):
                assert line, "".join(said)
                said.append(line)
            yield engine
        finally:
            engine.kill()
            engine.communicate()


@contextmanager
def watching(data):
    """Yields a dictionary of the last `Play` that the TV was sent for each game. It is complete after the block."""
    shown = {}

    def watch(lines):
        with suppress(ConnectionError):
            for line in lines:
                if line.endswith(b"\n") and (play := json.loads(line)["screen"]["play"]):
                    shown[play["id"]] = play

    with link.connect(data) as connection, connection.makefile("rb") as lines:
        link.send(connection, wire.Watch())
        watcher = threading.Thread(target=watch, args=[lines])
        watcher.start()
        try:
            yield shown
        finally:
            connection.shutdown(socket.SHUT_RDWR)
            watcher.join()


def press_something(data, status, rng):
    """Takes a game action if one is on offer, and otherwise what the cursor is on: a cover or a confirmation."""
    if prompt := status["prompt"]:
        moves = [at for at, choice in enumerate(prompt["choices"]) if choice["action"] and choice["enabled"]]
        steps = rng.choice(moves) - prompt["cursor"] if moves else 0
        link.ask(data, wire.PressKeys(["right" if steps > 0 else "left"] * abs(steps) + ["push"]))


def log_holds(match, play):
    """Whether the lines that a screen showed are in this game's log, at the same place."""
    tellings = (match.game.presenter.tell(event, view, match.names) for event, view in match.history())
    log = [str(told.line(coordinates=False)) for told in tellings if told.text]
    log += [str(match.verdict(match.names))] if match.ended else []
    return log[play["log_length"] - len(play["log"]) : play["log_length"]] == play["log"]
