"""Train the captain and the admiral by self-play, and write their weights."""

from __future__ import annotations

import argparse
import os
import sys
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

# The matrices are small, and more threads would only add their sums in another order.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

from . import compare, export, jit
from .learner import Learner, Settings
from .players import CAPTAIN, GREEDY
from .tables import win_rate

BOTS = Path(__file__).resolve().parents[2] / "engine" / "naval_war" / "bots"

SCHOOLS = {
    "captain": Settings(steps=1200, deep=False, games=8, rate=(1e-2, 3e-4), reach=2),
    "admiral": Settings(steps=6000),
}

_STAGES = 4
_EXAM_GAMES = 2000


def train(seed: int, effort: float) -> Learner:
    learner = Learner(seed)
    for name, school in SCHOOLS.items():
        settings = replace(school, steps=max(1, round(school.steps * effort)))
        for start, stop in pairwise(
            settings.steps * stage // _STAGES for stage in range(_STAGES + 1)
        ):
            learner.train(settings, start, stop)
            if not settings.deep:
                learner.captain[:] = learner.linear
            policy = learner.policy(settings.deep)
            report = f"{name} after {stop * settings.games:,} games:"
            report += f" {win_rate(policy, GREEDY, _EXAM_GAMES, seed):.1%} against greedy"
            if settings.deep:
                report += f", {win_rate(policy, CAPTAIN, _EXAM_GAMES, seed):.1%} against captain"
            print(report, flush=True)
    return learner


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0, help="a multiple of the usual length")
    parser.add_argument("--out", type=Path, default=BOTS, help="the folder for the weights")
    parser.add_argument(
        "--compare", type=int, default=0, metavar="GAMES", help="then measure the search methods"
    )
    args = parser.parse_args()
    if args.seed < 0 or args.compare < 0 or not 0 < args.effort < 1e6:
        parser.error("--seed and --compare can't be negative, and --effort must be above 0")
    if not jit.available():
        print('Training needs Numba: pip install -e ".[train]"', file=sys.stderr)
        return 1
    try:
        args.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"can't make the folder {args.out}: {error.strerror}")
    learner = train(args.seed, args.effort)
    export.write(learner, args.out)
    print(f"The weights are in {args.out}.", flush=True)
    if args.compare:
        for name, rate in compare.against_captains(learner, args.compare, args.seed + 1):
            print(f"{name}: {rate:.1%} against captain", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
