"""Regenerate the art in web/cards and web/icons, or render a contact sheet of it."""

import argparse
from pathlib import Path

from tools.art import artwork, backdrops, raster

WEB = Path(__file__).resolve().parents[2] / "web"


def _write(path: Path, document: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(document, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--sheet", type=Path, metavar="OUT.png", help="render a contact sheet")
    task.add_argument("--icons", action="store_true", help="regenerate web/icons")
    arguments = parser.parse_args()
    if arguments.sheet:
        if arguments.sheet.suffix != ".png":
            parser.error(f"the sheet's name must end in .png: {arguments.sheet}")
        raster.write_sheet(artwork(), arguments.sheet)
    elif arguments.icons:
        _write(WEB / "icons" / "icon.svg", backdrops.icon())
        raster.write_icons(WEB / "icons")
    else:
        for name, document in artwork().items():
            _write(WEB / "cards" / name, document)


if __name__ == "__main__":
    main()
