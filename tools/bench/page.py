"""The table at six fleets: tap to paint, memory over ten games, and the pace of the bots' turns."""

import statistics
import tempfile
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from tests.e2e.driver import open_game, play_until, settle, tap_onward
from tools.browser import launch
from tools.site.build import build
from tools.site.host import Host

SIX_FLEETS = "human" + ",captain" * 5
GAMES = 10
TARGET = 50
PACED_TAPS = 60
WAITS = 12

# A task posted from an animation frame runs once that frame is painted.
STOPWATCH = """
window.taps = [];
addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (taps.push(performance.now() - timeStamp), port1.close());
  port2.postMessage(0);
}), true);
"""
FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 5)))"
WASM_HEAP = """async () => {
  const boot = await import(document.querySelector("script[type=module]").src);
  return (await boot.loadPyodide())._module.HEAP8.length;
}"""
# Each wait in which the three bots, and nobody else, had a turn.
WAIT_WATCH = """
window.waits = [];
let since, actors;
new MutationObserver(() => {
  const { state } = document.documentElement.dataset;
  if (state === "busy") {
    if (!since) [since, actors] = [performance.now(), new Set()];
    actors.add(document.querySelector(".lane.active")?.parentElement.id);
    if (actors.has("lane-0") && actors.size === 1) since = performance.now();
  } else if (since) {
    actors.delete("lane-0");
    if (state === "choose" && actors.size === 3) waits.push(performance.now() - since);
    since = 0;
  }
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""


class Footprint(NamedTuple):
    script_mb: float
    wasm_mb: float
    elements: int
    nodes: int


def new_page(browser: Browser, script: str = STOPWATCH) -> tuple[Page, CDPSession]:
    page = browser.new_page(viewport={"width": 1180, "height": 820}, service_workers="block")
    page.add_init_script(script)
    return page, page.context.new_cdp_session(page)


def take_taps(page: Page) -> str:
    """The median and 95th percentile of the taps since the last call."""
    page.evaluate(FRAME)
    taps = page.evaluate("taps.splice(0)")
    p95 = statistics.quantiles(taps, n=20)[-1]
    return f"p50 {statistics.median(taps):4.0f} ms  p95 {p95:4.0f} ms  ({len(taps)} taps)"


def play_game(page: Page) -> None:
    # Like a person, it sees the result of one tap before making the next.
    play_until(page, "over", each=lambda _: page.evaluate(FRAME))


def footprint(page: Page, devtools: CDPSession) -> Footprint:
    for _ in range(2):  # the first frees Python's proxies, the second what they held
        devtools.send("HeapProfiler.collectGarbage")
    return Footprint(
        devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        page.evaluate(WASM_HEAP) / 1e6,
        page.evaluate("document.querySelectorAll('#app *').length"),
        devtools.send("Memory.getDOMCounters")["nodes"],
    )


def paced_taps(browser: Browser, url: str, slowdown: int) -> str:
    """With effects and sound. The opponents' turns are skipped, by taps that count too."""
    page, devtools = new_page(browser)
    open_game(page, url, SIX_FLEETS, pace="normal")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    for tap in range(PACED_TAPS):
        settle(page)
        page.wait_for_timeout(150 * slowdown)
        tap_onward(page, Random(tap))
        page.wait_for_timeout(150 * slowdown)
        if page.get_attribute("html", "data-state") == "busy":
            page.click("#ticker")
    result = take_taps(page)
    page.close()
    return result


def instant_taps(browser: Browser, url: str, slowdown: int) -> str:
    page, devtools = new_page(browser)
    open_game(page, url, SIX_FLEETS, target=TARGET)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    play_game(page)
    result = take_taps(page)
    page.close()
    return result


def ten_games(browser: Browser, url: str) -> None:
    page, devtools = new_page(browser)
    open_game(page, url, SIX_FLEETS, target=TARGET)
    print(f"{GAMES} games to {TARGET} in one page, on the same deal, at instant pace")
    for game in range(1, GAMES + 1):
        play_game(page)
        taps = take_taps(page)
        if game in (1, GAMES):
            script, wasm, elements, nodes = footprint(page, devtools)
            print(f"  game {game:2}  {taps}")
            print(f"           JS heap {script:.1f} MB, wasm heap {wasm:.1f} MB")
            print(f"           {elements} elements on the table, {nodes} nodes alive")
        page.get_by_role("button", name="Rematch").click()
    page.close()


def bots_wait(browser: Browser, url: str) -> float:
    """Mean seconds for three bots' turns at normal pace."""
    page, _ = new_page(browser, WAIT_WATCH)
    open_game(page, url, pace="normal")
    play_until(page, "over", each=lambda _: page.evaluate("waits.length") >= WAITS)
    waits: list[float] = page.evaluate("waits")
    page.close()
    return statistics.mean(waits) / 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder, "site"))
        with Host(Path(folder, "site")) as host, launch(playwright) as browser:
            print("Tap to paint at six fleets, 1180x820")
            for slowdown in (1, 4):
                for pace, measure in (("normal", paced_taps), ("instant", instant_taps)):
                    result = measure(browser, host.url, slowdown)
                    print(f"  {pace:7} pace, CPU slowed x{slowdown}  {result}", flush=True)
            ten_games(browser, host.url)
            wait = bots_wait(browser, host.url)
            print(f"Three bots' turns at normal pace, mean of {WAITS}: {wait:.1f} s")
