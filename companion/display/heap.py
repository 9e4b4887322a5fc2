"""Keeps the display's memory near what it really uses."""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3


def give_back_large_blocks() -> None:
    """glibc soon serves even large pictures from its heap, whose holes it keeps. A fixed threshold stops that."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 1 << 20)
