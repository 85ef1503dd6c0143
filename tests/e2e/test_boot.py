import pytest
from playwright.sync_api import expect

from tests.e2e.driver import play_until
from tests.e2e.shell import GAME, expect_flag
from tools.site.host import Host

BLOCK_STORAGE = """
for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
Object.defineProperty(navigator, "serviceWorker", {
  get() { throw new DOMException("", "SecurityError"); },
});
"""
PLAIN_HTTP = """
delete window.caches;
delete Crypto.prototype.randomUUID;
delete Crypto.prototype.subtle;
for (const name of ["serviceWorker", "locks", "wakeLock", "clipboard", "storage"]) {
  delete Navigator.prototype[name];
}
"""
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.0 Safari/605"
)


@pytest.fixture
def loading(page, site_url):
    """The page with everything downloaded but the WebAssembly, and that held-up request."""
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(site_url)
    page.wait_for_function("() => document.querySelector('#shell-progress').value > 20")
    return held


def test_the_menu_and_real_progress_show_before_python_is_up(page, loading):
    expect_flag(page, "state", "loading")
    expect(page.locator("#app button:visible").first).to_be_enabled()
    bar = page.get_by_role("progressbar", name="Loading the game")
    assert bar.evaluate("bar => bar.value") < 50  # The WebAssembly is most of the download.

    loading[0].continue_()
    expect_flag(page, "state", "menu")
    expect(bar).to_have_count(0)


def test_the_site_runs_at_the_root_too_and_keeps_to_its_own_storage(page, site_dir):
    with Host(site_dir, prefix="/") as host:
        page.goto(host.url + GAME)
        expect_flag(page, "state", "choose")
        expect_flag(page, "offline", "ready")
    # Like a private window, this context has no room for that file in its HTTP cache.
    assert sum(name.endswith(".wasm") for name in host.requests) == 1
    names = page.evaluate(
        """async () => [
            ...Object.keys(localStorage), ...Object.keys(sessionStorage), ...await caches.keys(),
            ...(await indexedDB.databases()).map(database => database.name),
        ]"""
    )
    assert names
    assert [name for name in names if not name.startswith("naval-war:")] == []


@pytest.mark.parametrize("script", [BLOCK_STORAGE, PLAIN_HTTP], ids=["no-storage", "plain-http"])
def test_the_game_plays_in_a_restricted_browser(page, site_url, script):
    page.add_init_script(script)
    page.goto(site_url + GAME)
    play_until(page, "summary")
    expect_flag(page, "offline", "unavailable")


def test_the_policy_names_no_outside_origin(page, loading):
    policy = page.locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    directives = {name: sources for name, *sources in map(str.split, policy.split(";"))}
    assert directives["default-src"] == ["'self'"]
    assert "'unsafe-inline'" not in directives["script-src"]
    unquoted = {source for sources in directives.values() for source in sources if source[0] != "'"}
    assert unquoted <= {"data:", "blob:"}


@pytest.mark.parametrize(
    ("touch_points", "standalone", "hinted"),
    [(5, False, True), (5, True, False), (0, False, False)],
)
def test_only_an_ipad_in_the_browser_gets_the_install_hint(
    new_context, site_url, touch_points, standalone, hinted
):
    page = new_context(user_agent=IPAD).new_page()
    page.add_init_script(
        f"""Object.defineProperty(navigator, "maxTouchPoints", {{ value: {touch_points} }});
        navigator.standalone = {str(standalone).lower()};"""
    )
    page.goto(site_url)
    assert page.evaluate("'installHint' in document.documentElement.dataset") == hinted


def test_morph_keeps_focus_typing_and_open_panels(page, loading):
    def morph(label):
        html = f"""<input id="name" value="{label}"><button id="go"><b>{label}</b></button>
            <details id="more"><summary>More</summary>{label}</details>"""
        page.evaluate("html => navalWar.morph(document.querySelector('#app'), html)", html)

    morph("one")
    page.click("#more summary")
    page.fill("#name", "Nimi")
    morph("two")
    expect(page.locator("#name")).to_be_focused()
    expect(page.locator("#name")).to_have_value("Nimi")
    expect(page.locator("#more")).to_have_attribute("open", "")

    page.focus("#go")
    morph("three")
    expect(page.locator("#go")).to_be_focused()
    expect(page.locator("#go")).to_have_text("three")
