import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

pytest.register_assert_rewrite("tests.support")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=40, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--every-language", action="store_true", help="Not only the longest language.")


def pytest_generate_tests(metafunc):
    if "checked_language" in metafunc.fixturenames:
        from tests.support.languages import checked_languages

        metafunc.parametrize("checked_language", checked_languages(metafunc.config.getoption("every_language")))
