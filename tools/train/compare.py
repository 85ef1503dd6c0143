"""Measures the trained players, and the search methods on top of them, in the simulator."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from naval_war.bots.board import SEATS
from naval_war.rules import STANDARD

from . import jit
from .learner import MARGIN_UNIT, Learner
from .lookahead import CANDIDATES, CIRCUIT, PLAYOUT, Search, play_searching
from .play import CAPTAIN, GREEDY, SIBLING
from .simulator import Sim
from .tables import new_desk, new_games, new_log, win_rate

# The samples are about what pure Python could play in the admiral's 300 ms in a browser.
SEARCHES = {
    "playouts to the round's end": (PLAYOUT, 24, 1.0),
    "one circuit, then the critic": (CIRCUIT, 32, 1.0),
    "one circuit, blended with the admiral": (CIRCUIT, 32, 0.25),
}


def searching_win_rate(learner: Learner, name: str, games: int, seed: int) -> float:
    assert learner.scales, "the learner has been trained"
    first, bias, second, second_bias, out, out_bias = learner.critic.weights
    first = first * learner.scales.seen[:, None]
    units = np.array([1, MARGIN_UNIT], np.float32)
    bias = bias - learner.scales.centre @ first
    search = Search(
        *SEARCHES[name],
        critic=(first, bias, second, second_bias, out * units, out_bias * units),
        worlds=jit.records(Sim, 2),
        desk=new_desk(),
        log=new_log(1),
        candidates=np.zeros(CANDIDATES, np.int64),
        totals=np.zeros(CANDIDATES),
        inputs=np.zeros(len(first), np.float32),
    )
    sims = new_games(np.random.default_rng(seed), [(4, STANDARD)] * games)
    seating = np.array([SIBLING] + [GREEDY] * (SEATS - 1))
    policy = learner.policy(deep=True)
    return int(jit.compiled(play_searching)(sims, seating, policy, new_desk(), search)) / games


def against_greedy(learner: Learner, games: int, seed: int) -> Iterator[tuple[str, float]]:
    policy = learner.policy(deep=True)
    yield "captain", win_rate(policy, GREEDY, games, seed, CAPTAIN)
    yield "admiral", win_rate(policy, GREEDY, games, seed)
    for name in SEARCHES:
        yield name, searching_win_rate(learner, name, games, seed)
