"""Saves: a usual game and one ten times as long, under Pyodide in Chromium."""

import json
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.browser import launch
from tools.site.build import build
from tools.site.host import Host
from tools.site.steps import ROOT

FINISHED = "() => window.figures || document.documentElement.dataset.state === 'failed'"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        web, site = Path(folder, "web"), Path(folder, "site")
        shutil.copytree(ROOT / "web", web)
        shutil.copy(Path(__file__).with_name("saves_page.py"), web / "main.py")
        build(site, web=web)
        with Host(site) as host, launch(playwright) as browser:
            page = browser.new_page()
            page.goto(host.url, wait_until="commit")
            page.wait_for_function(FINISHED, polling=500, timeout=300_000)
            figures = page.evaluate("window.figures")
            if not figures:
                raise SystemExit(f"The benchmark's page failed: {page.text_content('body')}")
    usual, long = json.loads(figures)
    print(f"{'Four greedy bots, in Chromium':32}{'to 100':>10}{'to 1,000':>10}{'ratio':>8}")
    for name in usual:
        print(f"  {name:30}{usual[name]:10.1f}{long[name]:10.1f}{long[name] / usual[name]:8.1f}")


if __name__ == "__main__":
    main()
