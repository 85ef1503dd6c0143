"""A bot that saves its salvos for kills: naval-war arena hunter:Hunter greedy greedy greedy"""

import random

from naval_war import Move, View


class Hunter:
    def __init__(self, seed: int | None = None) -> None:
        self.random = random.Random(seed)

    def choose(self, view: View) -> Move:
        return max(view.legal_moves, key=lambda move: self.rate(view, move) + self.random.random())

    def rate(self, view: View, move: Move) -> float:
        preview = view.preview(move)
        if preview.sinks:
            return preview.points * preview.faces
        if move.action in ("draw", "destroyers"):
            return 12
        weight = move.card.hits if move.card else 0
        return -weight - 1 if move.action == "discard" else 2 - 2 * weight
