"""Train the captain and the admiral by self-play, and write their weights."""

from __future__ import annotations

import argparse
import os
import sys
from dataclasses import replace
from pathlib import Path

# The matrices are small, and more threads would only add their sums in another order.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

from . import compare, export, jit
from .learner import Learner, Settings
from .play import CAPTAIN, GREEDY
from .tables import win_rate

BOTS = Path(__file__).resolve().parents[2] / "engine" / "naval_war" / "bots"

CAPTAIN_SCHOOL = Settings(steps=1000, deep=False, rate=(1e-2, 3e-4), heat=(0.3, 0.15))
ADMIRAL_SCHOOL = Settings(steps=1500)

_REPORTS = 5
_REPORT_GAMES = 2000


def train(seed: int, effort: float, report_games: int = _REPORT_GAMES) -> Learner:
    learner = Learner(seed)
    for name, school in (("captain", CAPTAIN_SCHOOL), ("admiral", ADMIRAL_SCHOOL)):
        settings = replace(school, steps=max(1, round(school.steps * effort)))
        reports = _REPORTS if settings.deep else 1
        for part in range(reports):
            stop = settings.steps * (part + 1) // reports
            learner.train(settings, settings.steps * part // reports, stop)
            if not settings.deep:
                learner.captain[:] = learner.linear
            policy = learner.policy(settings.deep)
            greedy, captain = (win_rate(policy, r, report_games, seed) for r in (GREEDY, CAPTAIN))
            progress = f"{name} after {stop * settings.games:,} games"
            print(
                f"{progress}: {greedy:.1%} against greedy, {captain:.1%} against captain",
                flush=True,
            )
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
        for name, rate in compare.against_greedy(learner, args.compare, args.seed + 1):
            print(f"{name}: {rate:.1%} against greedy", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
