"""Puts the built site into the wheel, so that installing it needs no Node."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # It serves the checkout's build/site.
            return
        sys.path.insert(0, self.root)
        from tools.setup import install_npm_packages
        from tools.site.build import build
        from tools.site.steps import BuildError

        install_npm_packages()
        self._scratch = tempfile.TemporaryDirectory()
        try:
            build(Path(self._scratch.name, "site"))
        except BuildError as error:
            sys.exit(f"The site was not built: {error}")
        build_data["force_include"][str(Path(self._scratch.name, "site"))] = "naval_war/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()
