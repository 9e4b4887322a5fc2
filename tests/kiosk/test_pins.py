"""constraints.txt and the bounds in pyproject.toml."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from companion.kiosk.keeper.versions import NUMBER
from companion.paths import shipped

SETTINGS = tomllib.loads(shipped("pyproject.toml").read_text())
PINS = [Requirement(line) for line in shipped("constraints.txt").read_text().splitlines() if not line.startswith("#")]


@pytest.mark.parametrize("python", ["3.11", "3.13"])
def test_every_requirement_has_one_pin_within_its_bounds(python):
    environment = {"python_version": python, "python_full_version": f"{python}.0"}
    pins = {pin.name: str(pin.specifier) for pin in PINS if not pin.marker or pin.marker.evaluate(environment)}
    project = SETTINGS["project"]
    wanted = *project["dependencies"], *project["optional-dependencies"]["test"], *SETTINGS["build-system"]["requires"]
    for requirement in map(Requirement, wanted):
        pin = pins.get(canonicalize_name(requirement.name), "")
        assert pin.startswith("==") and pin[2:] in requirement.specifier, f"{requirement}: run scripts/renew-pins"


def test_no_pin_depends_on_the_python_as_pip_would_choose_the_cards_by_the_one_that_builds_it():
    assert len({pin.name for pin in PINS}) == len(PINS)


def test_the_version_is_a_number_that_an_installed_keeper_can_read():
    assert re.fullmatch(NUMBER, SETTINGS["project"]["version"])
