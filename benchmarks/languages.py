"""Looks for cut and overlapping text in every language, on the TV and on a 320 px phone. Arguments go to pytest."""

import sys

import pytest

CHECKS = ("tests/display/test_gallery.py", "tests/web/test_fitting.py")

if __name__ == "__main__":
    sys.exit(pytest.main([*CHECKS, "--every-language", "-k", "in_the_language", "-n", "auto", *sys.argv[1:]]))
