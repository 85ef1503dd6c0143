import os
from pathlib import Path

import pytest

from tools.site.build import build


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    """The built site: the one that NAVAL_WAR_SITE names, else a fresh build."""
    if named := os.environ.get("NAVAL_WAR_SITE"):
        return Path(named).resolve()
    site = tmp_path_factory.mktemp("build") / "site"
    build(site)
    return site
