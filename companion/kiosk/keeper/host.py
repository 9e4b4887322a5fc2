"""The system's files, programs and clock."""

import fcntl
import os
import shlex
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.files.writing import replace_file

UNITS = ("companion-engine.service", "companion-display.service")
DATA = "/var/lib/companion"
_LOCK = "/run/companion-install.lock"


class Trouble(Exception):
    """Its words are for the owner, and `details` for whoever helps them."""

    def __init__(self, words: str, details: str = "") -> None:
        super().__init__(words)
        self.details = details


class Host:
    def __init__(self, root: Path) -> None:
        self.root = root.absolute()
        self.live = self.root.resolve() == Path("/")

    @property
    def boot_folder(self) -> str:
        older = self.path("/boot/cmdline.txt").is_file() and not self.path("/boot/firmware/config.txt").is_file()
        return "/boot" if older else "/boot/firmware"

    @property
    def has_systemd(self) -> bool:
        """An image that is being prepared in a chroot has none to tell."""
        return self.path("/run/systemd/system").is_dir()

    def path(self, name: str) -> Path:
        return self.root / name.lstrip("/")

    def read(self, name: str) -> str | None:
        """Any bytes, and any line endings, come back out as they went in."""
        path = self.path(name)
        return path.read_bytes().decode(errors="surrogateescape") if path.is_file() else None

    def put(self, name: str, text: str) -> None:
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        replace_file(self.path(name), text.encode(errors="surrogateescape"))

    def point(self, name: str, target: str) -> None:
        """Makes a link, or changes it in one step."""
        path = self.path(name)
        draft = path.with_name(f".{path.name}.new")
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        draft.symlink_to(target)
        draft.replace(path)

    def erase(self, name: str) -> None:
        path = self.path(name)
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)

    def call(self, *command: str | Path, aloud: bool = False) -> str:
        """Returns the command's output, unless that goes to our own. Raises Trouble."""
        words = [str(word) for word in command]
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        output = None if aloud else subprocess.PIPE
        try:
            done = subprocess.run(words, env=environment, stdout=output, stderr=subprocess.STDOUT, check=False)
        except OSError as error:
            raise Trouble(f"`{shlex.join(words)}` could not be run: {error.strerror}.") from None
        said = (done.stdout or b"").decode(errors="replace")
        if done.returncode:
            raise Trouble(f"`{shlex.join(words)}` failed with status {done.returncode}.", said)
        return said

    def now(self) -> float:
        return time.monotonic()

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)

    @contextmanager
    def alone(self) -> Iterator[None]:
        """One install at a time."""
        with self.path(_LOCK).open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise Trouble("Another install is under way. Wait until it has ended.") from None
            yield
