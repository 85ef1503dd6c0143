"""Measures the admiral, and the search methods on top of it, in the simulator."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from naval_war.bots.board import SEATS
from naval_war.rules import STANDARD

from . import jit
from .learner import MARGIN_UNIT, Learner
from .lookahead import CANDIDATES, CIRCUIT, PLAYOUT, Search, play_searching
from .players import ADMIRAL, CAPTAIN, GREEDY
from .simulator import Sim
from .tables import new_desk, new_games, win_rate

# The method, its samples, its trust in them, and who plays them. The samples are about as many
# as pure Python could play in the admiral's 300 ms in a browser.
SEARCHES = {
    "greedy playouts to the round's end": (PLAYOUT, 12, 1.0, GREEDY),
    "one circuit, then the critic": (CIRCUIT, 12, 1.0, CAPTAIN),
    "one circuit, blended with the network": (CIRCUIT, 12, 0.25, CAPTAIN),
}


def searching_win_rate(learner: Learner, name: str, games: int, seed: int) -> float:
    assert learner.scales, "the learner has been trained"
    first, bias, second, second_bias, out, out_bias = learner.critic.weights
    first = first * learner.scales.seen[:, None]
    units = np.array([1, MARGIN_UNIT], np.float32)
    bias = bias - learner.scales.centre @ first
    method, samples, trust, imagined = SEARCHES[name]
    search = Search(
        method,
        samples,
        trust,
        imagined=np.full(SEATS, imagined),
        critic=(first, bias, second, second_bias, out * units, out_bias * units),
        worlds=jit.records(Sim, 2),
        desk=new_desk(),
        candidates=np.zeros(CANDIDATES, np.int64),
        totals=np.zeros(CANDIDATES),
        seen=np.zeros(len(first), np.float32),
    )
    sims = new_games(np.random.default_rng(seed), [(4, STANDARD)] * games)
    seating = np.array([ADMIRAL] + [CAPTAIN] * (SEATS - 1))
    jit.compiled(play_searching)(sims, seating, learner.policy(deep=True), new_desk(), search)
    return float(np.mean(sims["winner"] == 0))


def against_captains(learner: Learner, games: int, seed: int) -> Iterator[tuple[str, float]]:
    yield "the network alone", win_rate(learner.policy(deep=True), CAPTAIN, games, seed)
    for name in SEARCHES:
        yield name, searching_win_rate(learner, name, games, seed)
