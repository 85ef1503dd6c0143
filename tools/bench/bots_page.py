"""Stands in for main.py in the bots benchmark: times each decision, slice by slice."""

import json
import time
from collections.abc import Callable
from functools import partial

import js

from naval_war import Game, Rules, View, bots

ROUNDS = 6


def slices(thought: bots.Thought[object]) -> list[float]:
    """The milliseconds between one yield and the next."""
    times, began = [], time.perf_counter()
    for _ in thought:
        times.append(time.perf_counter() - began)
        began = time.perf_counter()
    return [1000 * seconds for seconds in (*times, time.perf_counter() - began)]


def decisions(players: int) -> list[View]:
    views = []
    for seed in range(ROUNDS):
        game = Game(players, rules=Rules(single_round=True), seed=seed)
        bot = bots.create("captain", seed=seed)
        while game.to_act is not None:
            views.append(game.view(game.to_act))
            game.play(bot.choose(views[-1]))
    return [view for view in views if len(view.legal_moves) > 1]


def decide(name: str, view: View) -> bots.Thought[object]:
    return (yield from bots.create(name, seed=1).think(view))


def measure(think: Callable[[View], bots.Thought[object]], views: list[View]) -> list[float]:
    timings = [slices(think(view)) for view in views]
    totals = sorted(map(sum, timings))
    return [totals[len(totals) // 2], totals[len(totals) * 95 // 100], max(map(max, timings))]


def figures() -> dict[str, list[float]]:
    tables = {players: decisions(players) for players in (4, 9)}
    admiral = partial(decide, "admiral")
    rows = {"admiral, loading its weights": measure(admiral, tables[4][:1])}
    for players, views in tables.items():
        rows[f"captain, {players} seats"] = measure(partial(decide, "captain"), views)
        rows[f"admiral, {players} seats"] = measure(admiral, views)
        rows[f"advice, {players} seats"] = measure(bots.advise, views)
    return rows


js.window.figures = json.dumps(figures())
