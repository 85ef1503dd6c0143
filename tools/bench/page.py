"""The table: tap to paint, dropped frames, and memory over ten games.

`python -m tools.bench.page --quick` takes about five minutes, and leaves out the slowed
processor and the ten games.
"""

import argparse
import statistics
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from itertools import product
from operator import truediv
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from tools.bench.comparison import HERE, OTHER, add_against, in_turns, site_of
from tools.browser import IPAD_AGENT, launch
from tools.camera import site_url
from tools.filmstrips import SEATS, takes
from tools.harness.driver import (
    ask_before_drawing,
    centre,
    make,
    open_game,
    play_until,
    press,
    settle,
    sit_down,
    state,
    tap_onward,
)
from tools.site.static_server import StaticServer

SIX_FLEETS = "human" + ",captain" * 5
GAMES = 10
TARGET = 50
# So that two checkouts make the same taps, whatever their defaults.
ASKED_TO_DRAW = (
    """try { localStorage["naval-war:settings"] ??= '{"draw_unasked":false}' } catch {}"""
)
TURNS, SHORT_TURNS = 6, 2
PACED_TAPS = 24
PAUSE_MS = 150
AFTER_A_SKIP_MS = 1550  # any sooner, and an earlier release refuses the next tap
FRAME_MS = 1000 / 60
MOMENTS = ("big-salvo", "big-submarine", "big-destroyers")

# A task posted from an animation frame runs once that frame is painted.
STOPWATCH = """
window.taps = [];
const painted = () => new Promise((done) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (done(performance.now()), port1.close());
  port2.postMessage(0);
}));
const changed = (element) => new Promise((done) => {
  const watch = new MutationObserver(() => (watch.disconnect(), done()));
  watch.observe(element, { subtree: true, childList: true, attributes: true, characterData: true });
});
addEventListener("click", async ({ timeStamp, target }) => {
  const deals = target.textContent === "Next round";
  const times = [painted(), changed(document.getElementById("app")).then(painted)];
  taps.push([...(await Promise.all(times)).map((time) => time - timeStamp), deals]);
}, true);
"""
FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 5)))"
SKIP_IF_SUNK = "() => document.querySelector('[data-do=skip-round]')?.click()"
WASM_HEAP = """async () => {
  const boot = await import(document.querySelector("script[type=module]").src);
  return (await boot.loadPyodide())._module.HEAP8.length;
}"""
# The time between animation frames, for as long as a close-up is on show.
FRAME_WATCH = """() => {
  window.gaps = null;
  const times = [];
  requestAnimationFrame(function frame(now) {
    if (document.querySelector(".close-up:not(.leaving)")) times.push(now);
    else if (times.length) return (gaps = times.slice(1).map((time, n) => time - times[n]));
    requestAnimationFrame(frame);
  });
}"""


class Tap(NamedTuple):
    painted: float  # milliseconds to the next frame
    redrawn: float  # and to the first in which more than the effects have changed
    deals: bool  # it was on Next round


class Footprint(NamedTuple):
    script_mb: float
    wasm_mb: float
    elements: int
    nodes: int


def new_page(browser: Browser, user_agent: str | None = None) -> tuple[Page, CDPSession]:
    page = browser.new_page(
        viewport={"width": 1180, "height": 820}, service_workers="block", user_agent=user_agent
    )
    page.add_init_script(STOPWATCH)
    page.add_init_script(ASKED_TO_DRAW)
    ask_before_drawing(page)  # so that every release is given the same taps
    return page, page.context.new_cdp_session(page)


def time_taps(page: Page, play: Callable[[Page], None]) -> list[Tap]:
    page.evaluate("taps.length = 0")
    play(page)
    page.evaluate(FRAME)
    return [Tap(*tap) for tap in page.evaluate("taps")]


def percentiles(taps: list[Tap]) -> list[float]:
    """The median and the 95th percentile to paint, and then to a redrawn table."""
    measures = [tap.painted for tap in taps], [tap.redrawn for tap in taps]
    return [statistics.quantiles(times, n=20)[n] for times in measures for n in (9, 18)]


def described(taps: list[Tap]) -> str:
    times = "p50 {:3.0f}, p95 {:3.0f} ms; redrawn {:3.0f}, {:3.0f} ms".format(*percentiles(taps))
    deals = [tap.painted for tap in taps if tap.deals]
    dealing = f"; Next round {statistics.median(deals):.0f} ms ({len(deals)})" if deals else ""
    return f"{times} ({len(taps)} taps){dealing}"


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


def play_with_effects(page: Page, taps: int) -> None:
    """The opponents' turns are skipped, by taps that count too."""
    for tap in range(taps):
        settle(page)
        tap_onward(page, Random(tap))
        page.wait_for_timeout(PAUSE_MS)
        if state(page) == "busy":
            page.mouse.click(*centre(page.locator("#ticker")))
            page.wait_for_timeout(AFTER_A_SKIP_MS)
            page.evaluate(SKIP_IF_SUNK)


def tap_times(browser: Browser, pace: str, slowdown: int, url: str) -> list[Tap]:
    page, devtools = new_page(browser, IPAD_AGENT if slowdown > 1 else None)
    open_game(page, url, SIX_FLEETS, pace, target=TARGET)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    paced = partial(play_with_effects, taps=PACED_TAPS)
    taps = time_taps(page, play_game if pace == "instant" else paced)
    page.close()
    return taps


def compare_taps(browser: Browser, urls: dict[str, str], slowdown: int, turns: int) -> None:
    for pace in ("normal", "instant"):
        measure = partial(tap_times, browser, pace, slowdown)
        runs = in_turns(measure, urls, turns)
        taps = {name: [tap for run in runs[name] for tap in run] for name in urls}
        slowed = f", Pyodide's iPad path, CPU slowed x{slowdown}" if slowdown > 1 else ""
        print(f"Tap to paint at six fleets, 1180x820, {pace} pace{slowed}")
        for name in urls:
            print(f"  {name:13}  {described(taps[name])}")
        if OTHER not in taps:
            continue
        ratios = map(truediv, percentiles(taps[HERE]), percentiles(taps[OTHER]))
        told = "p50 {:.2f}, p95 {:.2f}; redrawn {:.2f}, {:.2f}".format(*ratios)
        print(f"  {'ratio':13}  {told}", flush=True)


def frame_gaps(browser: Browser, url: str) -> dict[str, list[float]]:
    page, _ = new_page(browser)
    page.goto(url)
    settle(page)
    gaps = {}
    for name in MOMENTS:
        take = takes()[name]
        sit_down(page, take.game, SEATS, "normal")
        page.evaluate(FRAME_WATCH)
        make(page, take.moves[0])
        gaps[name] = page.wait_for_function("() => gaps", polling=500).json_value()
        page.go_back()
    page.close()
    return gaps


def compare_frames(browser: Browser, urls: dict[str, str]) -> None:
    runs = in_turns(partial(frame_gaps, browser), urls, SHORT_TURNS)
    print(f"Frames dropped in {SHORT_TURNS} showings of a big moment, at 60 a second")
    for moment, name in product(MOMENTS, urls):
        gaps = [gap for run in runs[name] for gap in run[moment]]
        due = round(sum(gaps) / FRAME_MS)
        dropped = max(0, due - len(gaps))
        share = f"{dropped} of {due} ({dropped / due:.1%})"
        print(f"  {moment:15}{name:15}{share}; the longest gap is {max(gaps):.0f} ms", flush=True)


def ten_games(browser: Browser, url: str) -> None:
    page, devtools = new_page(browser)
    open_game(page, url, SIX_FLEETS, target=TARGET)
    print(f"{GAMES} games to {TARGET} in one page, on the same deal, at instant pace")
    for game in range(1, GAMES + 1):
        if game not in (1, 2, GAMES):
            play_game(page)
        else:
            taps = described(time_taps(page, play_game))
            script, wasm, elements, nodes = footprint(page, devtools)
            print(f"  game {game:2}  {taps}")
            print(f"           JS heap {script:.1f} MB, wasm heap {wasm:.1f} MB")
            print(f"           {elements} elements on the table, {nodes} nodes alive")
        press(page, "replay", "rematch")
    page.close()


def main(against: Path | None = None, *, quick: bool = False) -> None:
    with (
        site_url() as url,
        ExitStack() as stack,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        urls = {HERE: url}
        if against:
            urls[OTHER] = stack.enter_context(StaticServer(site_of(against))).url
        compare_frames(browser, urls)
        compare_taps(browser, urls, 1, SHORT_TURNS if quick else TURNS)
        if not quick:
            compare_taps(browser, urls, 4, SHORT_TURNS)
            ten_games(browser, url)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.bench.page", description=__doc__)
    parser.add_argument("--quick", action="store_true")
    add_against(parser)
    main(**vars(parser.parse_args()))
