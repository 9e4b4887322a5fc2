"""The test's hands inside the guest. Each line on its port is a call, as in ["box.press", 5], and gets one back."""

import io
import json
import subprocess
import sys
import time
import traceback
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

PORT = Path("/dev/virtio-ports/agent")


def shell(script: str) -> str:
    done = subprocess.run(["sh", "-ec", script], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    said = done.stdout.decode(errors="replace")
    if done.returncode:
        raise OSError(f"`{script}` failed with status {done.returncode}: {said}")
    return said


@cache
def use_the_tables_packages() -> None:
    """Those of the version that runs when they are first needed."""
    (packages,) = Path("/usr/local/bin/companion").resolve().parents[1].glob("lib/*/site-packages")
    sys.path.insert(0, str(packages))


def holds(script: str) -> bool:
    return subprocess.run(["sh", "-c", script], capture_output=True, check=False).returncode == 0


def companion(*arguments: str) -> str | None:
    """A command's output, or None if it fails. An emulated Python would take seconds to start for each."""
    use_the_tables_packages()
    from companion.cli import main

    said = io.BytesIO()
    with redirect_stdout(io.TextIOWrapper(said, "utf-8", write_through=True)) as _kept, redirect_stderr(io.StringIO()):
        failed = main(list(arguments))
    return None if failed else said.getvalue().decode()


def panel() -> str:
    """What the TV shows beside the choices, as JSON."""
    use_the_tables_packages()
    from companion import link
    from companion.core.wire import GetFrame

    return json.dumps(link.ask(Path("/var/lib/companion"), GetFrame())["screen"]["asking"].get("panel"))


def answer(line: bytes) -> dict[str, Any]:
    try:
        name, *arguments = json.loads(line)
        module, _, function = name.rpartition(".")
        return {"return": getattr(import_module(module or "__main__"), function)(*arguments)}
    except Exception:
        return {"error": traceback.format_exc(limit=-2)}


if __name__ == "__main__":
    while not PORT.exists():
        time.sleep(0.1)
    with PORT.open("r+b", buffering=0) as port, open(port.fileno(), "wb", closefd=False) as replies:
        for line in io.BufferedReader(port):
            replies.write(json.dumps(answer(line)).encode() + b"\n")
            replies.flush()
