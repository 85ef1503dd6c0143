"""Computer players. Each sees one `View` and returns one move."""

from __future__ import annotations

from ..checks import quoted
from ..view import View
from .base import Advice, Bot, Thought
from .captain import Appraisal, Captain
from .greedy import Greedy
from .reasons import explain

__all__ = ["CLEAR_MARGIN", "NAMES", "Advice", "Bot", "Thought", "advise", "create"]

_BOTS = {"random": Bot, "greedy": Greedy, "ensign": Greedy, "captain": Captain, "admiral": Captain}

NAMES = tuple(_BOTS)

# A move whose advised value is this far below the best one's is clearly worse.
CLEAR_MARGIN = 3.0


def create(name: str, *, seed: int | None = None) -> Bot:
    if not isinstance(name, str) or name not in _BOTS:
        raise ValueError(f"There is no bot called {quoted(name)}. The bots are {', '.join(NAMES)}.")
    return _BOTS[name](seed=seed)


def advise(view: View, *, seed: int | None = 0) -> Thought[list[Advice]]:
    """Every legal move with its value and a reason, best first."""
    yield
    if not view.legal_moves:
        return []
    appraisal = Appraisal(view)
    advice = [Advice(m, appraisal.value(m), explain(view, m)) for m in view.legal_moves]
    return sorted(advice, key=lambda item: -item.value)
