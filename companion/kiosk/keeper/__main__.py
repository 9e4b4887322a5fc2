"""What the two units run: `keeper.pyz card` and `keeper.pyz trial`."""

import sys
from pathlib import Path

from companion.kiosk.keeper import card, trial
from companion.kiosk.keeper.host import Host

JOBS = {"card": card.take_up, "trial": trial.settle}

if __name__ == "__main__":
    JOBS[sys.argv[1]](Host(Path("/")))
