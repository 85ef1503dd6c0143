"""What the built-in bots have in common."""

from __future__ import annotations

from collections.abc import Generator
from random import Random
from typing import NamedTuple, TypeVar

from ..moves import Move
from ..view import View

T = TypeVar("T")

# Work that yields every few milliseconds, so that a page stays responsive, and returns a result.
Thought = Generator[None, None, T]


def finish(thought: Thought[T]) -> T:
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: T = done.value
            return result


class Advice(NamedTuple):
    """A legal move, its worth in points against the others, and a short reason for it."""

    move: Move
    value: float
    reason: str


class Bot:
    def __init__(self, *, seed: int | None = None) -> None:
        self._random = Random(seed)

    def _below(self, limit: int) -> int:
        # Of the generator's methods, only `random` is promised to stay the same across Pythons.
        return int(self._random.random() * limit)

    def choose(self, view: View) -> Move:
        return view.legal_moves[self._below(len(view.legal_moves))]

    def think(self, view: View) -> Thought[Move]:
        """`choose`, in slices."""
        yield
        return self.choose(view)
