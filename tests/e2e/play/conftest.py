"""Starting Python takes seconds, so these tests share a page and leave it as they found it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.harness.driver import settle, state

SPIES = Path(__file__).with_name("spies.js")

_SETTINGS_CHANGED = """() => {
  const { chosen = [] } = JSON.parse(localStorage["naval-war:settings"] ?? "{}");
  return chosen.some((name) => name !== "tips_seen");
}"""
# Most of these tests are about the controls of a turn, so their player is asked to draw.
_ASK_TO_DRAW = """localStorage["naval-war:settings"] ??= '{"version":1,"draw_unasked":false}';"""
_EMPTY_THE_STORES = """async () => {
  localStorage.clear();
  ASK_TO_DRAW
  const { database } = navalWar;
  for (const kind of ["game", "service", "progress", "damaged", "bookmark", "device"]) {
    const rows = JSON.parse(database.names(kind)).map((name) => [name, null, null, null]);
    if (rows.length) await new Promise((done) => database.write(kind, JSON.stringify(rows), done));
  }
}""".replace("ASK_TO_DRAW", _ASK_TO_DRAW)
_SHOW_THE_EMPTY_SHELF = """() => {
  dispatchEvent(new StorageEvent("storage"));
  document.querySelector("[data-do=dismiss]")?.click();
}"""
# The page's shortest waits are messages, which a fake clock can't hold back.
_WAIT_BY_TIMERS = """() => {
  navalWar.soon = (callback) => setTimeout(callback);
  navalWar.afterPaint = (callback) => requestAnimationFrame(() => callback());
}"""

PATIENCE_MS = 30_000  # for a busy machine: nothing here measures time
expect.set_options(timeout=PATIENCE_MS)


class SharedPage:
    def __init__(self, browser, options, url, *, fake_clock):
        self.context = browser.new_context(**options, has_touch=True, service_workers="block")
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(path=SPIES)
        self.context.add_init_script(f"try {{ {_ASK_TO_DRAW} }} catch {{}}")
        self.fake_clock = fake_clock
        if fake_clock:
            self.context.clock.install()
        self.page = None
        self.viewport = options["viewport"]
        self.url = url
        self.booted = False

    def lend(self):
        if not self.booted:
            # A new tab, so that one that has crashed fails no later test.
            for tab in self.context.pages:
                tab.close()
            self.page = self.context.new_page()
            self.page.goto(self.url)
            assert settle(self.page) == "menu"
        self.booted = False
        self.page.evaluate("spies.forget()")
        yield self.page
        self._tidy()

    def _tidy(self):
        page = self.page
        for tab in self.context.pages[1:]:
            tab.close()
        if self.fake_clock:
            page.clock.resume()
        page.set_viewport_size(self.viewport)
        page.emulate_media(reduced_motion="no-preference", forced_colors="none")
        if state(page) == "failed" or page.evaluate(_SETTINGS_CHANGED):
            page.evaluate(_EMPTY_THE_STORES)
            return
        if page.locator("#leave-practice").count():
            page.go_back()
            expect(page.locator(".table.replay")).to_be_visible()
        if page.locator(".table.replay").count():
            page.go_back()
            expect(page.locator(".table.live")).to_be_visible()
        if page.locator(".table").count():
            page.go_back()
            expect(page.locator(".menu")).to_be_visible()
        page.keyboard.press("Escape")
        page.evaluate(_EMPTY_THE_STORES)
        page.evaluate(_SHOW_THE_EMPTY_SHELF)
        self.booted = True


@pytest.fixture(scope="session")
def shared_pages(browser, browser_context_args, site_url):
    pages = {
        fake_clock: SharedPage(browser, browser_context_args, site_url, fake_clock=fake_clock)
        for fake_clock in (False, True)
    }
    yield pages
    for shared in pages.values():
        shared.context.close()


@pytest.fixture
def page(request, shared_pages, watch):
    """A tablet at the menu, with no saved games and settings that nobody has changed."""
    shared = shared_pages["clock" in request.fixturenames]
    watch(shared.context)
    yield from shared.lend()


class Clock:
    """Stops the page's timers, so that a test can look at any moment of an animation."""

    def __init__(self, page):
        self._page = page

    def stop(self):
        self._page.evaluate(_WAIT_BY_TIMERS)
        self._page.clock.pause_at(self._page.evaluate("Date.now()") / 1000 + 3600)

    def run(self, milliseconds):
        self._page.clock.run_for(milliseconds)

    def frame(self):
        """A move's effects have one to themselves, before the table is redrawn."""
        self.run(20)

    def run_until(self, reached, step=300):
        for _ in range(400):
            if reached():
                return
            self.run(step)
        raise AssertionError("The page never got there")

    def run_to_a_decision(self):
        self.run_until(lambda: state(self._page) != "busy", step=1000)


@pytest.fixture
def clock(page):
    return Clock(page)
