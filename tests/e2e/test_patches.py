"""Each patch that the boot makes to Pyodide or PyScript: see docs/development/upgrading.md.

A patch that an upgrade breaks often leaves a game that still starts, so each is checked directly.
"""

import re

import pytest

from tests.e2e.shell import expect_flag, run_python
from tools.site.static_server import StaticServer

SPIES = """
window.before = { fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
window.interpreters = 0;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = (module, imports) => {
  if (imports?.wasi_snapshot_preview1) interpreters++;
  return instantiate(module, imports);
};
window.databases = [];
const { open } = IDBFactory.prototype;
IDBFactory.prototype.open = function (name, ...rest) {
  databases.push(name);
  return open.call(this, name, ...rest);
};
"""
PROMISES = """
import asyncio, js

async def settle():
    refused = js.Promise.reject(js.Error.new("refused"))
    async with asyncio.timeout(60):
        results = await asyncio.gather(asyncio.sleep(0, 1), refused, return_exceptions=True)
    return repr(results)

settle()
"""


@pytest.fixture(scope="module")
def server(site_dir):
    with StaticServer(site_dir) as server:
        yield server


@pytest.fixture(scope="module")
def page(browser, server):
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(SPIES)
        page = context.new_page()
        page.goto(server.url)
        expect_flag(page, "state", "menu")
        yield page


def test_pyodide_fetches_nothing_itself(page, server):
    assert [name for name in server.requests if not (server.site / name).is_file()] == []
    assert sum(name.endswith(".xz") for name in server.requests) == 3


def test_the_functions_that_were_swapped_for_pyodide_are_put_back(page):
    assert page.evaluate("before.fetch === fetch")
    assert page.evaluate("before.instantiateStreaming === WebAssembly.instantiateStreaming")


def test_pyscript_takes_the_interpreter_that_the_boot_started(page):
    assert page.evaluate("interpreters") == 1
    assert run_python(page, "import pyscript; pyscript.config['type']") == "py"


def test_pyscript_opens_no_database(page):
    assert set(page.evaluate("databases")) == {"naval-war:saves"}


def test_pyscripts_package_comes_from_the_archive_and_is_never_written_out(page):
    assert run_python(page, "import pyscript; pyscript.__file__").startswith("/app.zip/")
    assert run_python(page, "import os; repr(os.listdir())") == "[]"


def test_pyscripts_plugins_are_left_out(site_dir):
    (bundle,) = site_dir.glob("assets/pyscript-*.js")
    text = bundle.read_text("utf-8")
    assert "./plugins/" not in text and "xterm" not in text
    assert len(text) < 140_000


@pytest.mark.parametrize("module", ["typing", "json.decoder", "ui", "ui.app"])
def test_the_archives_are_read_by_our_own_importer(page, module):
    assert run_python(page, f"import {module}; type({module}.__loader__).__name__") == "Archive"


def test_promises_and_tasks_work_with_the_cut_library(page):
    assert run_python(page, PROMISES) == "[1, Error: refused]"


def test_the_stand_ins_keep_the_heavy_modules_from_loading(page):
    loaded = run_python(page, "import sys; ' '.join(sys.modules)").split()
    assert not {"selectors", "locale", "tempfile", "zipfile", "asyncio.sslproto"} & set(loaded)


def test_tracebacks_keep_their_line_numbers(page):
    code = """
import traceback
from naval_war import Game
try:
    Game(1)
except ValueError:
    report = traceback.format_exc()
report
"""
    assert re.search(r'File "naval_war/\S+", line [1-9]\d+', run_python(page, code))
