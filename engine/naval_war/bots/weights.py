"""The numbers that `python -m tools.train` writes, read when first needed."""

from __future__ import annotations

import json
import pkgutil
from functools import cache
from typing import Any


@cache
def load(name: str) -> Any:
    content = pkgutil.get_data(__package__ or "", f"{name}.json")
    assert content is not None, "every loader that can import the package can read its data"
    return json.loads(content)
