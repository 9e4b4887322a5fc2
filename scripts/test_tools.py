"""Installs the programs that the tests drive, unless they are on PATH. Those that need no root go into a folder."""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

FROM_CONDA_FORGE = {"micropython": "micropython", "caddy": "caddy", "strace": "strace", "npm": "nodejs"}
FROM_APT = {"chromium": "chromium", "systemd-analyze": "systemd", "git": "git"}
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def present(program: str) -> bool:
    names = (os.environ.get("CHROMIUM", "chromium"), *BROWSERS) if program == "chromium" else (program,)
    return any(shutil.which(name) for name in names)


def missing_fonts() -> list[str]:
    from companion.fonts.files import DEBIAN_PACKAGES, font_for

    return [] if all(map(font_for, "小נفपஅ")) else list(DEBIAN_PACKAGES)


async def install_from_conda_forge(programs: list[str], folder: Path) -> None:
    from rattler import VirtualPackage, install, solve

    packages = await solve(["conda-forge"], programs, virtual_packages=VirtualPackage.detect())
    await install(packages, folder, show_progress=False)


def install_from_apt(packages: list[str]) -> bool:
    as_root = [] if os.geteuid() == 0 else ["sudo", "-n"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    try:
        subprocess.run([*apt, "update"], check=True)
        subprocess.run(
            [*apt, "install", "-y", "--no-install-recommends", *packages], check=True, stdout=subprocess.DEVNULL
        )
    except (OSError, subprocess.CalledProcessError):
        return False
    return True


def main(folder: Path) -> str | None:
    if not all(map(present, FROM_CONDA_FORGE)):
        # An install replaces what the folder holds, so name everything that is to be in it.
        wanted = [
            package
            for name, package in FROM_CONDA_FORGE.items()
            if not present(name) or (folder / "bin" / name).exists()
        ]
        print(f"Installing {', '.join(wanted)} into {folder.name}/", flush=True)
        try:
            asyncio.run(install_from_conda_forge(wanted, folder))
        except Exception as error:
            return f"{error}\nRun: micromamba create -y -p {folder} -c conda-forge {' '.join(wanted)}"
    if packages := [package for program, package in FROM_APT.items() if not present(program)] + missing_fonts():
        print(f"Installing {', '.join(packages)}", flush=True)
        if not install_from_apt(packages):
            return f"The tests need more programs. Run: sudo apt install {' '.join(packages)}"
    return None


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
