"""The Pi's name on the network, in every file that sets it."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from companion.kiosk.system import BACKUP, Change, System

_DEFAULT = "tabletop"
_HOSTNAME = "/etc/hostname"
_HOSTS = "/etc/hosts"
# At each boot, cloud-init sets Imager's name again, and makes /etc/hosts anew from its template.
_CLOUD_INIT = "/etc/cloud/cloud.cfg"
_CLOUD_RULE = "/etc/cloud/cloud.cfg.d/99-companion.cfg"
_CLOUD_HOSTS = "/etc/cloud/templates/hosts.debian.tmpl"


def host_name(system: System, wanted: str | None) -> str:
    """A name that the owner chose in Raspberry Pi Imager is kept."""
    now = (system.read(_HOSTNAME) or "").strip()
    return wanted or (_DEFAULT if now in ("", "raspberrypi") else now)


def renaming(system: System, name: str) -> Iterator[Change]:
    why = f"the name {name}.local"
    if (system.read(_HOSTNAME) or "").strip() != name:
        yield from system.edit(_HOSTNAME, lambda _: f"{name}\n", why)
        yield from system.edit(_HOSTS, partial(_with_host, name=name), why)
    if system.read(_CLOUD_INIT) is not None:
        yield from system.write(_CLOUD_RULE, "preserve_hostname: true\n", "cloud-init leaves the name alone")
        if system.read(_CLOUD_HOSTS) is not None:
            yield from system.edit(_CLOUD_HOSTS, partial(_with_host, name=name), why)


def restoring(system: System) -> Iterator[Change]:
    if original := system.read(_HOSTNAME + BACKUP):
        yield from system.write(_HOSTNAME, original, "as it was")
        yield from system.write(_HOSTS, _with_host(system.read(_HOSTS) or "", original.strip()), "as it was")
    for file, with_name in _cloud_files(system).items():
        before = system.read(file + BACKUP)
        if before is not None and system.read(file) == with_name(before, host_name(system, None)):
            yield from system.write(file, before, "as it was")
    for file in (_HOSTNAME, _HOSTS, *_cloud_files(system)):
        yield from system.delete(file + BACKUP)
    yield from system.delete(_CLOUD_RULE)


def _cloud_files(system: System) -> dict[str, Callable[..., str]]:
    """0.1 also wrote the name into Imager's user-data."""
    return {_CLOUD_HOSTS: _with_host, f"{system.boot_folder}/user-data": _with_cloud_name}


def _with_host(hosts: str, name: str) -> str:
    line = f"127.0.1.1\t{name}"
    changed, found = re.subn(r"(?m)^127\.0\.1\.1\b.*$", line, hosts)
    return changed if found else f"{hosts.rstrip()}\n{line}\n".lstrip()


def _with_cloud_name(user_data: str, name: str) -> str:
    """Quoted if YAML could take it for a number."""
    return re.sub(r"(?m)^hostname:[^\r\n]*", f"hostname: {name if name[0].isalpha() else repr(name)}", user_data)
