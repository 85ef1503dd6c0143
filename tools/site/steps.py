"""What the steps of the build share: a cache, and a way to run Node."""

import hashlib
import json
import os
import subprocess
import uuid
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
CACHE = ROOT / "build" / "cache"


class BuildError(Exception):
    """The build cannot go on, for the reason given."""


def digest(*parts: bytes | str) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()


def store(path: Path, content: bytes) -> None:
    """Write by renaming, so that builds running side by side never see half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{uuid.uuid4().hex}")
    draft.write_bytes(content)
    draft.replace(path)


def cached(name: str, inputs: Sequence[bytes | str], make: Callable[[], bytes]) -> Path:
    """The file that holds what `make` returns for these inputs."""
    path = CACHE / f"{name}-{digest(*inputs)}"
    if not path.exists():
        store(path, make())
    return path


def run(command: Sequence[str], stdin: str = "", env: dict[str, str] | None = None) -> str:
    try:
        done = subprocess.run(
            command,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=ROOT,
            env={**os.environ, **(env or {})},
        )
    except FileNotFoundError:
        raise BuildError(f"{command[0]} is not on PATH.") from None
    if done.returncode:
        raise BuildError(done.stderr.strip())
    return done.stdout


def run_node(script: str, request: object) -> Any:
    """Run one of this folder's scripts, which read JSON and write JSON."""
    return json.loads(run(["node", str(HERE / script)], json.dumps(request)))
