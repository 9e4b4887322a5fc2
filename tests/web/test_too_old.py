from pathlib import Path

import pytest

from companion.web.too_old import LEAST


@pytest.mark.parametrize(
    ("options", "lack", "heading"),
    [
        ({}, "delete HTMLScriptElement.supports", "This browser is too old for the table"),
        ({"locale": "de-AT"}, "CSS.supports = () => false", "Dieser Browser ist zu alt für den Tisch"),
        ({"java_script_enabled": False}, "", "This browser is too old for the table"),
    ],
)
def test_a_browser_that_cannot_run_the_page_is_told_so_in_its_language(room, options, lack, heading):
    phone = room.visit("about:blank", **options)
    phone.page.add_init_script(lack)
    phone.page.goto(room.invitation().link, wait_until="commit")
    phone.page.get_by_role("heading", name=heading).wait_for()
    assert "iOS 16.4" in phone.page.inner_text("body")


def test_the_manual_names_the_same_browsers():
    manual = (Path(__file__).resolve().parents[2] / "docs/phones.md").read_text("utf-8")
    assert "iOS {ios}, Chrome {chrome} or Firefox {firefox}".format(**LEAST) in " ".join(manual.split())
