"""The `companion` command. A subcommand is the `command` of the module of its name, imported only when used."""

import os
import sys
from importlib import import_module
from io import TextIOWrapper

import click

from companion.core.errors import Mistake
from companion.core.loading import loading

COMMANDS = (
    "run", "display", "press", "status", "snapshot", "gallery", "invite",
    "analyse", "export", "import", "history", "replay", "backup", "restore",
    "arena", "doctor", "flash", "install", "card",
)  # fmt: skip


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        with loading():
            command: click.Command = import_module(f"companion.cli.{cmd_name.replace('import', 'import_')}").command
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="companion")
def companion() -> None:
    """A family game table. `companion run` starts it."""


def main(arguments: list[str] | None = None) -> int:
    """Every mistake ends here as one line on standard error."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    _ready_streams()
    try:
        status = companion.main(arguments, "companion", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        return 0
    except click.ClickException as error:
        return _complain(error.format_message(), error.exit_code)
    except (click.Abort, KeyboardInterrupt):
        return 130
    except Mistake as mistake:
        return _complain(str(mistake))
    except OSError as error:
        _drop_unwritable_output()
        return _complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return status if isinstance(status, int) else 0


def _ready_streams() -> None:
    """A closed stream becomes an empty one, and a letter that the terminal lacks becomes a question mark."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):  # in this order, each gets its own number
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
            os.set_inheritable(getattr(sys, name).fileno(), True)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def _drop_unwritable_output() -> None:
    """Or Python would try it once more as it exits, and complain a second time."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _complain(message: str, status: int = 1) -> int:
    line = "".join(letter if letter.isprintable() else "?" for letter in " ".join(message.split()))
    print(f"companion: {line}", file=sys.stderr)
    return status
