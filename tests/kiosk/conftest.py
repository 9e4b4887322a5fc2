import os

import pytest

from companion.kiosk.keeper import tv
from tests.kiosk.pretend_pi import PretendPi


@pytest.fixture
def shown(monkeypatch):
    """What the TV has said."""
    pages = []
    monkeypatch.setattr(tv, "say", lambda host, title, words: pages.append(f"{title}: {words}"))
    return pages


@pytest.fixture
def pi(tmp_path, monkeypatch, shown):
    monkeypatch.setattr(os, "fsync", lambda file: None)
    return PretendPi(tmp_path / "pi")
