import pytest

from companion.core.errors import Refused
from companion.core.sums import read_sum


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("87+77", 164),
        (" 87 + 77 ", 164),
        ("-12", -12),
        ("− 12", -12),
        ("10–3—2", 5),
        ("+5", 5),
        ("5+-3", 2),
        ("5 - -3", 8),
        ("007", 7),
        ("８７＋７７", 164),
        ("\u200f٨٧\u00a0+\u00a0٧٧", 164),
        ("-999999", -999_999),
    ],
)
def test_a_sum_is_read_as_phones_type_it(typed, number):
    assert read_sum(typed) == number


@pytest.mark.parametrize(
    ("typed", "mend"),
    [
        *((typed, "such as 12") for typed in ("", "-", "87+", "ten", "1e3", "2*3", "2²", "1_000", "5++5", "\x00")),
        ("87 77", "between two numbers"),
        ("1.5", "whole numbers"),
        ("1,500", "whole numbers"),
        ("999999+1", "to 999999"),
        ("1+" * 30 + "1", "at most 60"),
    ],
)
def test_anything_else_is_refused_with_the_mend(typed, mend):
    with pytest.raises(Refused, match=mend):
        read_sum(typed)
