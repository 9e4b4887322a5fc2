"""python -m benchmarks.speed [ROW...]"""

import os
import platform
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

ROWS = ("pace", "knob", "bus", "roll", "frames", "idle", "memory", "start", "saves", "long")
_MEASURE = "import sys; from benchmarks.speed.lines import print_row; print_row(*sys.argv[1:])"


@click.command()
@click.argument("rows", nargs=-1, type=click.Choice(ROWS))
@click.option("--folder", default="/var/tmp", type=click.Path(exists=True, file_okay=False), show_default=True,
              help="Where the journals go. It must be on a real disk.")  # fmt: skip
def main(rows: tuple[str, ...], folder: str) -> None:
    """Prints a Markdown table of the given rows, or of all. Exits with 1 if one misses its target."""
    load = os.getloadavg()[0]
    print("| What | Measured | Baseline | Target | Verdict |\n|---|---|---|---|---|", flush=True)
    with TemporaryDirectory(dir=folder, prefix="speed-") as scratch:
        statuses = [_run_alone(row, Path(scratch)) for row in dict.fromkeys(rows or ROWS)]
    print(
        f"\nPython {platform.python_version()} on {os.cpu_count()} {platform.machine()} cores; "
        f"load {load:.1f} before and {os.getloadavg()[0]:.1f} after."
    )
    sys.exit(any(statuses))


def _run_alone(row: str, scratch: Path) -> int:
    """In a process of its own, so that no row warms another's caches. Like an installed table, it has bytecode."""
    (scratch / row).mkdir()
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"} | {
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }
    return subprocess.call([sys.executable, "-c", _MEASURE, row, str(scratch / row)], env=environment)


if __name__ == "__main__":
    main()
