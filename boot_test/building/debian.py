"""Fetches Debian's packages for any release and processor, and leaves this computer's own apt alone."""

import os
from collections.abc import Iterable
from pathlib import Path

from boot_test.host import empty_folder, run
from boot_test.target import CACHE

MIRROR = os.environ.get("DEBIAN_MIRROR", "http://deb.debian.org/debian")
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


class Archive:
    def __init__(self, suite: str, processor: str) -> None:
        self._state = state = empty_folder(CACHE / "apt" / f"{suite}-{processor}")
        (state / "lists/partial").mkdir(parents=True)
        (state / "status").touch()
        (state / "sources.list").write_text(f"deb [signed-by={KEYRING}] {MIRROR} {suite} main\n")
        settings = {
            "APT::Architecture": processor,
            "APT::Architectures": processor,
            "APT::Sandbox::User": "root",
            "Acquire::Languages": "none",
            "Dir::State": state,
            "Dir::State::status": state / "status",
            "Dir::Cache": state,
            "Dir::Etc::SourceList": state / "sources.list",
            "Dir::Etc::SourceParts": "-",
        }
        self._options = [f"-o{key}={value}" for key, value in settings.items()]
        run("apt-get", *self._options, "update", "--error-on=any")

    def fetch(self, packages: Iterable[str], folder: Path) -> None:
        """With all that they depend on."""
        (folder / "partial").mkdir(parents=True, exist_ok=True)
        only_fetch = "--download-only", "--yes", "--no-install-recommends", f"-oDir::Cache::Archives={folder}"
        run("apt-get", *self._options, *only_fetch, "install", *packages)

    def unpack(self, package: str, folder: Path) -> None:
        run("apt-get", *self._options, "download", package, cwd=self._state)
        (file,) = self._state.glob(f"{package}_*.deb")
        run("dpkg-deb", "--extract", file, folder)
        file.unlink()

    def first_dependency(self, package: str) -> str:
        said = run("apt-cache", *self._options, "depends", package)
        return said.partition("Depends:")[2].split()[0]
