"""What went wrong, in a file on the boot partition, which any computer can read."""

from contextlib import suppress

from companion.kiosk.keeper.host import Host

NAME = "companion-note.txt"
TRY_AGAIN = "Switch the Pi off and on to try again."
_COPY = f"/run/{NAME}"  # the card may be full, and may hold the note of an earlier start
_REFUSED = "Delete this note to have the table try again with: {}"
_MOST_DETAILS = 8000


def write(host: Host, words: str, details: str = "", refused: str | None = None) -> None:
    """`refused` names a release that is not to be tried at every start."""
    paragraphs = [words, refused and _REFUSED.format(refused), details and f"Details:\n{details[-_MOST_DETAILS:]}"]
    text = "\n\n".join(filter(None, paragraphs)).strip() + "\n"
    for name in (_COPY, f"{host.boot_folder}/{NAME}"):
        with suppress(OSError):
            if host.read(name) != text:
                host.put(name, text)


def words(host: Host) -> str | None:
    """Those of a note that was written since this start."""
    text = host.read(_COPY)
    return text and text.partition("\n\n")[0].strip()


def refuses(host: Host, release: str) -> bool:
    return _REFUSED.format(release) in (host.read(f"{host.boot_folder}/{NAME}") or "").splitlines()


def clear(host: Host) -> None:
    for name in (_COPY, f"{host.boot_folder}/{NAME}"):
        with suppress(OSError):
            host.erase(name)
