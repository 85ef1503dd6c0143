"""Bots: the time that a decision takes, and its longest slice, under Pyodide in Chromium."""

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
        shutil.copy(Path(__file__).with_name("bots_page.py"), web / "main.py")
        build(site, web=web)
        with Host(site) as host, launch(playwright) as browser:
            page = browser.new_page()
            page.goto(host.url, wait_until="commit")
            page.wait_for_function(FINISHED, polling=500, timeout=300_000)
            figures = page.evaluate("window.figures")
            if not figures:
                raise SystemExit(f"The benchmark's page failed: {page.text_content('body')}")
    print(f"{'A decision in Chromium, ms':32}{'median':>10}{'95th':>10}{'longest slice':>15}")
    for name, (median, slow, longest) in json.loads(figures).items():
        print(f"  {name:30}{median:10.1f}{slow:10.1f}{longest:15.1f}")
    print("The admiral's limit is 300 ms at the 95th percentile.")


if __name__ == "__main__":
    main()
