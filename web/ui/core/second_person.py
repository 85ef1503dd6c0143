"""Grammar for a player who has no name yet, and is called "You".

Every sentence in the game is written of a third person. `names_of` gives this player as `READER`,
and `agree` then mends the page that is about to be painted: "You fire", and "at your fleet".
"""

from __future__ import annotations

import re
from dataclasses import replace

from markupsafe import Markup

from .page import Page

YOU = "You"
READER = f"{YOU}\u2060"  # The word joiner sets it apart from anything that someone has typed.

_MENTION = re.compile(rf"{READER}(</\w+>)?(?:(’s)|( [a-z]+s)\b([^.<\"]*))?")
_SECOND_VERB = re.compile(r"(?<= and)( goes| rolls| takes)\b")
_MID_SENTENCE = re.compile(r"[a-z,;] (<[^<>]*>)?$")
_IRREGULAR = {" is": " are", " was": " were", " has": " have", " as": " as", " this": " this"}


def addressed(page: Page) -> Page:
    return replace(page, regions={name: agree(markup) for name, markup in page.regions.items()})


def agree(markup: Markup) -> Markup:
    return Markup(_MENTION.sub(_mended, str(markup))) if READER in markup else markup


def _mended(mention: re.Match[str]) -> str:
    tag, possessive, verb, rest = mention.groups("")
    within = _MID_SENTENCE.search(mention.string, max(mention.start() - 60, 0), mention.start())
    word = ("you" if within else YOU) + "r" * bool(possessive)
    rest = _SECOND_VERB.sub(lambda second: _plain(second[0]), _MENTION.sub(_mended, rest))
    return f"{word}{tag}{_plain(verb)}{rest}"


def _plain(verb: str) -> str:
    return _IRREGULAR.get(verb) or re.sub("((?<=ch|sh|ss|go|do)e)?s$", "", verb)
