"""`--data` and `--config`, which every command takes."""

import errno
import functools
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import click
import platformdirs

from companion.core.errors import Mistake

INSTALLED_DATA = Path("/var/lib/companion")
INSTALLED_CONFIG = Path("/etc/companion/config.yaml")


class Places(NamedTuple):
    """Absolute, as importing lgpio may change the working directory."""

    data: Path
    config: Path | None


def find_places(data: Path | None, config: Path | None) -> Places:
    """With no flags: the installed table if there is one, else the user's own folders."""
    installed = data is None and INSTALLED_DATA.is_dir()
    if data is None:
        data = INSTALLED_DATA if installed else platformdirs.user_data_path("companion")
    if config is None:
        usual = [Path("config.yaml"), platformdirs.user_config_path("companion") / "config.yaml"]
        config = next((path for path in ([INSTALLED_CONFIG] if installed else usual) if os.path.isfile(path)), None)
    return Places(_absolute(data, "--data"), config and _absolute(config, "--config"))


def _absolute(path: Path, option: str) -> Path:
    try:
        path = path.expanduser().absolute()
        path.stat()
    except RuntimeError:
        raise Mistake(f"{option} {path}: there is no home folder for {path.parts[0]}.") from None
    except OSError as error:
        if error.errno in (errno.ELOOP, errno.ENAMETOOLONG):  # the rest is for whoever opens it to explain
            raise Mistake(f"{option} {path}: {error.strerror}.") from None
    return path


def with_places(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds both options, and hands the command one argument `places`."""

    @click.option("--data", type=click.Path(file_okay=False, path_type=Path), help="The folder for saves and socket.")
    @click.option("--config", type=click.Path(path_type=Path), help="The settings file, by default config.yaml.")
    @functools.wraps(command)
    def wrapped(data: Path | None, config: Path | None, **arguments: Any) -> Any:
        return command(places=find_places(data, config), **arguments)

    return wrapped
