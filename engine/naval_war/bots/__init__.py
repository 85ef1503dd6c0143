"""Computer players. Each sees one `View` and returns one move."""

from __future__ import annotations

from ..view import View
from .base import Advice, Bot, Thought

NAMES = ("random", "greedy", "ensign", "captain", "admiral")


def create(name: str, *, seed: int | None = None) -> Bot:
    return Bot(seed=seed)


def advise(view: View, *, seed: int | None = 0) -> Thought[list[Advice]]:
    yield
    return [Advice(move, 0.0, "") for move in view.legal_moves]
