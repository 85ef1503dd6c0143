"""The two archives of bytecode: the game, and as much of the standard library as it needs.

The whole library would add 28% to the download.
"""

import ast
import importlib.util
import io
import json
import zipfile
from collections.abc import Iterator
from pathlib import Path

from tools.site.steps import (
    CACHE,
    HERE,
    NODE_MODULES,
    PYODIDE,
    BuildError,
    cached,
    digest,
    run_node,
    store,
)

LIBRARY = PYODIDE / "python_stdlib.zip"
PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "src" / "stdlib" / "pyscript"

# Reached with no import statement in the archive: by web/shell/launch.py, by PyScript's preamble,
# by C code, or as a codec.
ALWAYS = """
    traceback pathlib
    encodings.ascii encodings.cp437 encodings.latin_1
    encodings.unicode_escape encodings.raw_unicode_escape encodings.utf_8_sig
    encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
"""

# The library imports these only in functions that a page has no use for: command lines,
# self-tests, package installs, processes, networks and source code. The game itself may still
# import them.
UNFOLLOWED = """
    _aix_support _ast_unparse _osx_support _pyrepl argparse concurrent.futures.interpreter difflib
    concurrent.futures.process concurrent.futures.thread ctypes doctest email getopt gettext gzip
    http importlib.metadata multiprocessing pdb pickle platform py_compile pydoc pyodide.console
    pyodide.http shutil statistics sysconfig tarfile test tracemalloc unittest urllib
"""

# Loaded while Pyodide starts, by modules that do as well without them.
OPTIONAL = "_ssl bz2 compression lzma ssl"

# Loaded while Pyodide starts, for packages, sockets, processes and a terminal's colours, which a
# page never has. Each is replaced by the little that is asked of it. Whole, they take about a
# tenth of a warm start to import, and add 3% to the download.
STAND_INS = {
    "_colorize.py": (
        "class Plain:\n"
        "    def __getattr__(self, name): return self if name == 'traceback' else ''\n"
        "def can_colorize(**_): return False\n"
        "def get_theme(**_): return Plain()"
    ),
    "asyncio/base_events.py": "__all__ = ()",
    "asyncio/graph.py": "__all__ = ()",
    "asyncio/streams.py": "__all__ = ()",
    "asyncio/subprocess.py": "__all__ = ()",
    "asyncio/unix_events.py": (
        "from .events import _AbstractEventLoopPolicy as _DefaultEventLoopPolicy\n__all__ = ()"
    ),
    "socket.py": "from _socket import *",
    "subprocess.py": "PIPE = -1",
    "pyodide/_package_loader.py": (
        "import pathlib, site\n"
        "SITE_PACKAGES = DSO_DIR = pathlib.Path(site.getsitepackages()[0])\n"
        "def init_loaded_packages(): pass"
    ),
}

NOT_FOR_THE_PAGE = ("naval_war/__main__.py", "naval_war/cli/", "naval_war/site/")


def app_files(engine: Path, web: Path) -> dict[str, bytes]:
    """The game's sources and data, by their paths in its archive."""
    markupsafe = importlib.util.find_spec("markupsafe")
    if markupsafe is None or markupsafe.origin is None:
        raise BuildError("MarkupSafe is not installed. Run `python3 -m tools.setup` first.")
    files = {"main.py": (web / "main.py").read_bytes()}
    for package in (Path(markupsafe.origin).parent, PYSCRIPT):
        files |= {f"{package.name}/{path.name}": path.read_bytes() for path in package.glob("*.py")}
    for package in (engine / "naval_war", web / "ui"):
        for path in package.rglob("*"):
            name = path.relative_to(package.parent).as_posix()
            litter = "__pycache__" in name or "/." in name or path.name == "py.typed"
            if path.is_file() and not litter and not name.startswith(NOT_FOR_THE_PAGE):
                files[name] = path.read_bytes()
    return files


def imports(node: ast.AST) -> Iterator[tuple[str, list[str]]]:
    """Each absolute import that can run, lazy ones too: the module, and the names taken from it."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, []) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.module, [alias.name for alias in node.names]
    elif isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
        for child in node.orelse:
            yield from imports(child)
    elif not isinstance(node, ast.expr):
        for part in ast.iter_child_nodes(node):
            yield from imports(part)


def library_imports(files: dict[str, bytes]) -> list[str]:
    with zipfile.ZipFile(LIBRARY) as library:
        modules = {
            path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            for path in library.namelist()
        }
    wanted = set(ALWAYS.split())
    for path, source in files.items():
        if path.endswith(".py"):
            try:
                tree = ast.parse(source, path)
            except SyntaxError as error:
                raise BuildError(f"{path}, line {error.lineno}: {error.msg}") from None
            for module, names in imports(tree):
                wanted.update([module], (f"{module}.{name}" for name in names))
    return sorted(wanted & modules - {"importlib.metadata"})  # only for MarkupSafe's `__version__`


def _toolchain() -> str:
    tools = (PYODIDE / "package.json", HERE / "in_pyodide.py", HERE / "pyodide.mjs")
    return digest(*(path.read_bytes() for path in tools))


def _in_pyodide(request: object, library: Path) -> dict[str, bytes]:
    script = (HERE / "in_pyodide.py").read_text("utf-8")
    job = {"script": script, "library": str(library), "request": request}
    return {path: bytes.fromhex(code) for path, code in run_node("pyodide.mjs", job).items()}


def _zip(files: dict[str, bytes]) -> bytes:
    """Uncompressed and undated, with the folders listed so that package data can be found."""
    folders = {f"{parent.as_posix()}/" for name in files for parent in Path(name).parents[:-1]}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted({*files, *folders}):
            archive.writestr(zipfile.ZipInfo(name), files.get(name, b""))
    return buffer.getvalue()


def _whole_library() -> Path:
    """Pyodide's library as source, with the stand-ins in place."""

    def replace() -> bytes:
        with zipfile.ZipFile(LIBRARY) as library:
            sources = {name: library.read(name) for name in library.namelist()}
        if gone := STAND_INS.keys() - sources.keys():
            raise BuildError(f"Pyodide no longer has {min(gone)}, which STAND_INS replaces.")
        return _zip(sources | {name: text.encode() for name, text in STAND_INS.items()})

    return cached("sources", [_toolchain(), json.dumps(STAND_INS)], replace)


def _library(files: dict[str, bytes], web: Path) -> Path:
    request = {
        "wanted": library_imports(files),
        "unfollowed": UNFOLLOWED.split(),
        "optional": OPTIONAL.split(),
        "customize": (web / "shell" / "sitecustomize.py").read_text("utf-8"),
    }
    inputs = [_toolchain(), json.dumps(STAND_INS), json.dumps(request)]
    return cached("library", inputs, lambda: _zip(_in_pyodide(request, _whole_library())))


def _compiled(files: dict[str, bytes], library: Path) -> dict[str, bytes]:
    toolchain = _toolchain()
    places = {
        path: CACHE / "bytecode" / digest(toolchain, path, source)
        for path, source in sorted(files.items())
        if path.endswith(".py")
    }
    changed = {path: files[path].decode() for path, place in places.items() if not place.exists()}
    if changed:
        for path, code in _in_pyodide({"sources": changed}, library).items():
            store(places[path], code)
    data = {path: content for path, content in files.items() if path not in places}
    return data | {f"{path}c": place.read_bytes() for path, place in places.items()}


def archives(engine: Path, web: Path, bundled: dict[str, bytes]) -> tuple[bytes, bytes]:
    """The library and the game, each as a zip."""
    files = app_files(engine, web) | bundled
    library = _library(files, web)
    return library.read_bytes(), _zip(_compiled(files, library))
