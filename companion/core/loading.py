"""Keeps Python's garbage collector away from what is loaded for good."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading() -> Iterator[None]:
    """Collections would take a tenth of this time, and later walk it all while a knob, a frame or a thought waits."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
