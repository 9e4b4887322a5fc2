from types import SimpleNamespace

import pytest

from companion.core.preferences import Preferences
from companion.display.kit.canvas import Canvas


@pytest.fixture
def games():
    """All that the display asks of a game with no board."""
    return {"plain": SimpleNamespace(board="", package="companion", rules=SimpleNamespace(view_type=dict))}


@pytest.fixture
def canvas():
    return Canvas((960, 540), Preferences(), {})
