"""`./install --voice`: Piper, in an environment of its own."""

import re
from collections.abc import Iterator

from companion.core.errors import Mistake
from companion.display.audio import piper
from companion.kiosk.system import Change, System

LICENCES = "Piper is a separate program under the GPL, version 3 or later. Its voice is made from public-domain speech."
_LEAST_MEGABYTES = 1500  # a board that is sold as 2 GB
_ARRIVING = piper.HOME / "arriving"  # Piper downloads straight into the file, so a voice stays here until it speaks


def installing(system: System) -> Iterator[Change]:
    total = re.search(r"MemTotal: *(\d+)", system.read("/proc/meminfo") or "")
    if total and (megabytes := int(total[1]) // 1024) < _LEAST_MEGABYTES:
        raise Mistake(f"Piper needs a Pi with 2 GB, and this has {megabytes} MB. Leave out --voice: eSpeak NG speaks.")
    python = f"{piper.HOME}/bin/python"
    yield from system.run("/usr/bin/python3", "-m", "venv", str(piper.HOME))
    yield from system.run(python, "-m", "pip", "install", "--quiet", "--upgrade", piper.PACKAGE)
    for name in piper.VOICES:
        model = _ARRIVING / f"{name}.onnx"
        yield from system.run(
            python, "-m", "piper.download_voices", "--force-redownload", "--download-dir", str(_ARRIVING), name
        )
        yield from system.run(*piper.trial(model))
        yield from system.run("mv", f"{model}.json", str(model), str(piper.HOME))


def removing(system: System) -> Iterator[Change]:
    yield from system.delete(str(piper.HOME))
    yield from system.delete("/var/cache/companion")
