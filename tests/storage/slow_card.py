"""`companion` itself, on a memory card that now and then stalls for up to three seconds, before or after it writes."""

import random
import sys
import time

from companion.cli import main
from companion.storage import Journal

_apply = Journal.apply


def _stall():
    if random.random() < 0.1:
        time.sleep(random.uniform(0, 3))


def _apply_slowly(journal, batch):
    _stall()
    _apply(journal, batch)
    _stall()


if __name__ == "__main__":
    Journal.apply = _apply_slowly
    sys.exit(main(sys.argv[1:]))
