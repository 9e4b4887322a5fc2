"""Phones in real Chromium, at the real table and web server.

with Room() as room:
    room.start("feed_the_ducks", ["Ann", "bot:easy"])
    ann = room.phone("Ann", size=(320, 568))
    ann.tap("drop e5")
    ann.shot("staged.png")
    assert ann.flaws() == []
    assert ann.flaws_at_every_size() == {}
"""

import os
import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path

import axe_playwright_python
from playwright.sync_api import sync_playwright

from tests.support.served import Served

SMALL, USUAL, SIDEWAYS = (320, 568), (390, 844), (667, 375)
SIZES = (390, 664), (360, 640), SMALL, (740, 360), SIDEWAYS, (568, 320)
_AXE = Path(axe_playwright_python.__file__).with_name("axe.min.js")
_PATIENCE_MS = 30_000

_CAUGHT_UP = """async (patience) => {
  const { send } = await import("./static/link.js");
  const giveUp = performance.now() + patience;
  while (!(await send({ type: "ping" }, patience)) || document.querySelector("main.loading")) {
    if (performance.now() > giveUp) return false;
    await new Promise((done) => setTimeout(done, 50));
  }
  return true;
}"""
_PAINTED = """async () => {
  await document.fonts.ready;
  do await Promise.allSettled([...document.images].map((image) => image.decode()));
  while ([...document.images].some((image) => !image.complete));
}"""
_LAYOUT_FLAWS = Path(__file__).with_name("layout_flaws.js").read_text("utf-8")


@contextmanager
def chromium():
    """$CHROMIUM, or else the one on PATH. While it is open, this thread cannot call `asyncio.run`."""
    found = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    assert found, "These tests need Chromium: apt install chromium, or set CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=["--disable-gpu"])


class Phone:
    def __init__(self, page):
        self.page = page
        self.errors = []
        page.set_default_timeout(_PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(f"{error.message} {error.stack}"))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def sync(self):
        """Returns once the table has heard every tap, and the page shows its present state."""
        assert self.page.evaluate(_CAUGHT_UP, _PATIENCE_MS), f"The page did not catch up: {self.errors}"

    def join(self, name):
        self.page.get_by_label("Name").fill(name)
        self.press("Join")

    def press(self, label):
        """The button with these words."""
        self.page.get_by_role("button", name=label, exact=True).click()
        self.sync()

    def tap(self, *keys):
        """The element that offers this action or key, or "confirm" or "cancel"."""
        for key in keys:
            self.page.locator(f'[data-action="{key}"], [data-key="{key}"]').first.click()
            self.sync()

    def actions(self):
        self.sync()
        return self.page.evaluate("[...document.querySelectorAll('[data-action]')].map((it) => it.dataset.action)")

    def text(self, selector="#app"):
        self.sync()
        return self.page.inner_text(selector)

    def prefer(self, **changes):
        """The phone's own preferences, such as symbols=True or language="de"."""
        self.page.evaluate("async (changes) => (await import('./static/store.js')).prefer(changes)", changes)
        if changes.keys() & {"language", "confirm"}:
            self.page.reload()
        self.sync()

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def shot(self, path, animations="disabled"):
        self.sync()
        self.page.evaluate(_PAINTED)
        self.page.screenshot(path=path, animations=animations)

    def flaws(self, axe=True, strict=False):
        """Script errors, what layout_flaws.js finds, and axe's serious findings, on the page as it stands."""
        self.page.evaluate(_PAINTED)
        self.page.evaluate("document.getAnimations().forEach((it) => { try { it.finish() } catch {} })")
        return [*self.errors, *self.page.evaluate(_LAYOUT_FLAWS, strict), *(self._axe_findings() if axe else ())]

    def flaws_at_every_size(self, shots=None, sizes=SIZES):
        """The flaws by size, for the sizes that have any. With `shots="/tmp/turn"` it leaves /tmp/turn-320x568.png."""
        before, found = self.page.viewport_size, {}
        self.sync()
        for size in sizes:
            self.resize(size)
            found[size] = self.flaws(axe=False, strict=True)
            if shots:
                self.shot(f"{shots}-{size[0]}x{size[1]}.png")
        self.page.set_viewport_size(before)
        return {size: flaws for size, flaws in found.items() if flaws}

    def _axe_findings(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE.read_text() + ";0")
        found = self.page.evaluate(
            "axe.run({ resultTypes: ['violations'], preload: false }).then((it) => it.violations)"
        )
        serious = [rule for rule in found if rule["impact"] in ("serious", "critical")]
        return [f"axe {rule['id']}: {node['html'][:120]}" for rule in serious for node in rule["nodes"]]


class Room(Served):
    """Takes the arguments of Rig, and opens a browser unless it is given one. The clock moves only by `advance`."""

    def __init__(self, *arguments, browser=None, **options):
        self._opened = ExitStack()
        self._browser = browser or self._opened.enter_context(chromium())
        super().__init__(*arguments, **options)

    def visit(self, link, size=USUAL, **options):
        """A new phone opens this link."""
        viewport = {"width": size[0], "height": size[1]}
        options.setdefault("locale", "is-IS")  # a language that the table lacks, so that the phone follows it
        context = self._browser.new_context(viewport=viewport, is_mobile=True, has_touch=True, **options)
        self._opened.callback(context.close)
        phone = Phone(context.new_page())
        phone.page.goto(link)
        return phone

    def phone(self, name=None, size=USUAL, host=False, scale=1):
        """A phone that has joined under this name, or that only watches."""
        phone = self.visit(self.invitation(host=host).link, size, device_scale_factor=scale)
        if name:
            phone.join(name)
        else:
            phone.press("Just watch")
        return phone

    def close(self):
        self._opened.close()
        super().close()
