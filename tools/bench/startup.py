"""Start-up, in turns with an empty stock page and any other checkout, and the site's size."""

import argparse
import contextlib
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page, Playwright, sync_playwright

from tools.bench.comparison import HERE, OTHER, add_against, in_turns, site_of
from tools.browser import IPAD_AGENT, launch, launch_options
from tools.site.build import build
from tools.site.packing import site_size
from tools.site.static_server import StaticServer
from tools.site.steps import NODE_MODULES, PYODIDE

STOCK = "empty stock page"
GAME = "?seats=human,captain,captain,captain&seed=7&pace=instant"
SLOW_LINE = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": 10e6 / 8,
}
# Chromium saves compiled code a few seconds into a visit, and any player stays that long.
VISIT_MS = 6000
REST_MS = 500
TURNS_ON_A_PROFILE = 4

STOCK_PAGE = """<!doctype html>
<html data-state="loading"><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.dataset.state = "choose"
</script>
"""

# Notes when the first frame in each state, and the first with a ship and her art, has been painted,
# counted from the start of navigation.
STOPWATCH = """
window.reached = {};
const note = (name) =>
  requestAnimationFrame(() => setTimeout(() => (reached[name] ??= performance.now())));
new MutationObserver(() => note(document.documentElement.dataset.state))
  .observe(document, { subtree: true, attributeFilter: ["data-state"] });
const lookout = new MutationObserver(lookForShips);
function lookForShips() {
  const hasArt = [...document.styleSheets].some(({ href }) => href?.includes("/art-"));
  if (hasArt && document.querySelector("[data-ship]")) lookout.disconnect(), note("ships");
}
lookout.observe(document, { subtree: true, childList: true });
document.addEventListener("load", lookForShips, true);
"""

Times = dict[str, float]


class Device(NamedTuple):
    title: str
    user_agent: str | None
    slowdown: int
    warm_turns: int
    cold_turns: int


DEVICES = (
    Device("Desktop", None, 1, 24, 4),
    Device("Pyodide's iPad path, CPU slowed four times", IPAD_AGENT, 4, 8, 4),
)


def build_stock_page(site: Path) -> Path:
    shutil.copytree(NODE_MODULES / "@pyscript" / "core" / "dist", site / "pyscript")
    shutil.copytree(PYODIDE, site / "pyodide")
    (site / "index.html").write_text(STOCK_PAGE)
    return site


@contextlib.contextmanager
def new_tab(context: BrowserContext, slowdown: int, *, slow_line: bool = False) -> Iterator[Page]:
    """A tab has a process of its own, so it finds no code that an earlier load left in memory."""
    with context.new_page() as page:
        page.set_viewport_size({"width": 1180, "height": 820})
        page.add_init_script(STOPWATCH)
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        if slow_line:
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        page.wait_for_timeout(REST_MS)
        yield page


def load(page: Page, url: str, state: str) -> Times:
    """Milliseconds from asking for `url` to each thing shown, until the page is in `state`."""
    page.goto(url, wait_until="commit")
    page.wait_for_function(f"() => window.reached?.{state}", polling=200, timeout=180_000)
    paint = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
    return dict(page.evaluate(f"({{ ...reached, painted: {paint} }})"))


def warm_starts(
    playwright: Playwright, device: Device, urls: Mapping[str, str]
) -> dict[str, list[Times]]:
    """Which compiled code a profile keeps for a site is luck, and moves its starts by a tenth."""
    orders = urls, dict(reversed(list(urls.items())))
    profiles = [
        starts_on_a_new_profile(playwright, device, orders[number % 2])
        for number in range(device.warm_turns // TURNS_ON_A_PROFILE)
    ]
    return {name: [times for starts in profiles for times in starts[name]] for name in urls}


def starts_on_a_new_profile(
    playwright: Playwright, device: Device, urls: Mapping[str, str]
) -> dict[str, list[Times]]:
    # A profile on disk, because one in memory never caches the WebAssembly file.
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, user_agent=device.user_agent, **launch_options()
        ) as context,
    ):
        for name, url in urls.items():
            with new_tab(context, 1) as page:
                load(page, url + GAME, "choose")
                if name != STOCK:
                    page.wait_for_selector("html[data-offline=ready]", state="attached")
            with new_tab(context, 1) as page:
                load(page, url, "choose")
                page.wait_for_timeout(VISIT_MS)

        def start(url: str) -> Times:
            with new_tab(context, device.slowdown) as page:
                return load(page, url, "choose")

        return in_turns(start, urls, TURNS_ON_A_PROFILE)


def cold_starts(
    browser: Browser, device: Device, urls: Mapping[str, str]
) -> dict[str, list[Times]]:
    def start(url: str) -> Times:
        with (
            browser.new_context(user_agent=device.user_agent) as context,
            new_tab(context, device.slowdown, slow_line=True) as page,
        ):
            return load(page, url, "menu")

    return in_turns(start, urls, device.cold_turns)


def report(title: str, runs: Mapping[str, list[Times]], moment: str) -> None:
    """Each site's median, and the median of this checkout's times over its own in each turn."""
    print(f"  {title}, median of {len(runs[HERE])}")
    for name, loads in runs.items():
        if moment not in loads[0]:
            continue
        times = [load[moment] for load in loads]
        ratio = median(ours[moment] / time for ours, time in zip(runs[HERE], times, strict=True))
        against = "" if name == HERE else f"  this checkout takes {ratio:.2f} of that"
        spread = f"({min(times):.0f} to {max(times):.0f})"
        print(f"    {name:17}{median(times):6.0f} ms {spread:17}{against}", flush=True)


def measure(playwright: Playwright, device: Device, urls: Mapping[str, str]) -> None:
    print(device.title, flush=True)
    games = {name: url for name, url in urls.items() if name != STOCK}
    warm = warm_starts(playwright, device, urls if device.slowdown == 1 else games)
    report("Warm start to a playable table", warm, "choose")
    report("Warm start to the player's ships", warm, "ships")
    share = median(times["ships"] / times["choose"] for times in warm[HERE])
    print(f"    which is {share:.2f} of this checkout's time to a playable table")
    with launch(playwright) as browser:
        cold = cold_starts(browser, device, games)
    report("Cold start at 10 Mbit/s and 40 ms: menu painted and usable", cold, "painted")
    report("Cold start at 10 Mbit/s and 40 ms: Python running", cold, "menu")


def main(against: Path | None = None, *, quick: bool = False) -> None:
    share = 2 if quick else 1
    other = {OTHER: site_of(against)} if against else {}
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        build(folder / "site")
        sites = {HERE: folder / "site"} | other
        for name, site in sites.items():
            print(f"Whole site as sent, {name}: {site_size(site) / 1e6:.2f} MB")
        sites[STOCK] = build_stock_page(folder / "stock")
        urls = {
            name: stack.enter_context(StaticServer(site, compress=True)).url
            for name, site in sites.items()
        }
        playwright = stack.enter_context(sync_playwright())
        for device in DEVICES[:1] if quick else DEVICES:
            warm, cold = device.warm_turns // share, device.cold_turns // share
            measure(playwright, device._replace(warm_turns=warm, cold_turns=cold), urls)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.bench.startup", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="half the turns, and no slowed CPU")
    add_against(parser)
    main(**vars(parser.parse_args()))
