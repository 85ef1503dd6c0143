"""Helpers for the tests of the shell: start-up, failures, offline use and the runtime."""

import shutil

from playwright.sync_api import expect

from tools.site.build import build
from tools.site.steps import ROOT

GAME = "?seats=human,captain,captain&seed=7&pace=instant"
BOOT_TIMEOUT = 60_000


def expect_flag(page, name, value):
    expect(page.locator("html")).to_have_attribute(f"data-{name}", value, timeout=BOOT_TIMEOUT)


def table(page):
    """The ships and the hand on show."""
    return page.locator("[data-ship], [data-card]").evaluate_all(
        "nodes => nodes.map(node => node.dataset.ship ?? node.dataset.card)"
    )


def run_python(page, code):
    """The value of the last expression of `code`, run by the page's own interpreter."""
    return page.evaluate(
        """async code => {
            const boot = await import(document.querySelector("script[type=module]").src);
            const python = await boot.loadPyodide();
            return python.runPython(code, { globals: python.toPy({}) });
        }""",
        code,
    )


def build_variant(folder, additions):
    """A real build of the site with text added to the end of some files under web/."""
    web = shutil.copytree(ROOT / "web", folder / "web")
    for name, text in additions.items():
        with (web / name).open("a", encoding="utf-8") as file:
            file.write(f"\n{text}\n")
    build(folder / "site", web=web)
    return folder / "site"
