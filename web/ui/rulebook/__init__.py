"""The rules in plain words: the one source for the page and for docs/rules.md."""

from .captions import explain, explain_ship
from .chapters import sections
from .house import HOUSE_RULES
from .parts import SOURCES, HouseRule, Rule, Section

__all__ = [
    "HOUSE_RULES",
    "SOURCES",
    "HouseRule",
    "Rule",
    "Section",
    "explain",
    "explain_ship",
    "sections",
]
