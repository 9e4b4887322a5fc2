"""Our changes to the system's own files, as functions of their text. Each can be made twice, and taken out."""

import re

_BEGIN, _END = "# Tabletop Companion: begin", "# Tabletop Companion: end"
_I2C = "dtparam=i2c_arm=on\ndtparam=i2c_arm_baudrate=400000\n"
_KERNEL_WORDS = ("consoleblank=0", "vt.global_cursor_default=0")


def without_buses(config: str) -> str:
    return re.sub(rf"{_BEGIN}\r?\n.*?{_END}(\r?\n)?", "", config, flags=re.DOTALL)


def with_buses(config: str, spi: bool) -> str:
    """Last and under [all], so that it holds on every model and over earlier lines."""
    rest = without_buses(config)
    buses = _I2C + ("dtparam=spi=on\n" if spi else "")
    return rest + ("" if rest.endswith("\n") or not rest else "\n") + f"{_BEGIN}\n[all]\n{buses}{_END}\n"


def with_steady_console(cmdline: str) -> str:
    """The kernel reads one line only, and the last of two equal settings wins."""
    words = cmdline.split()
    return " ".join([*words, *(word for word in _KERNEL_WORDS if word not in words)]) + "\n"


def without_steady_console(cmdline: str, original: str) -> str:
    added = set(_KERNEL_WORDS) - set(original.split())
    words = [word for word in cmdline.split() if word not in added]
    return original if words == original.split() else " ".join(words) + "\n"
