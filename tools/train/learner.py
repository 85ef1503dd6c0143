"""Learns what each move is worth, in points, from the games that it plays.

A critic, which also sees the other hands, estimates the chance to win and the margin still to
come in the round. Its error after a move is a noisy reading of that move's advantage, and the
move values are fitted to those readings. The learner plays by its own values, with some noise.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from naval_war.bots.terms import Terms

from . import jit
from .inside import FACTS, SPREAD
from .play import NARROW, WIDE, Array, Log, Policy, play_games, trace
from .tables import DETAILS, SITUATION, mixed_field, new_desk, new_log

TERMS = jit.fields(Terms)

# A point of margin counts as this much of a win, so that a decided game is still played well.
_POINT = 0.0015
MARGIN_UNIT = 10.0
_LOG_ROWS = 40_000


@dataclass(frozen=True)
class Settings:
    """Each pair is a value at the start and at the end."""

    steps: int
    deep: bool = True
    games: int = 24
    rate: tuple[float, float] = (1e-3, 5e-5)
    heat: tuple[float, float] = (0.3, 0.12)  # the temperature of the learner's choices, in points
    stray: float = 0.02  # the share of moves at random, so that bad moves get true values too
    decay: float = 0.7  # lambda


class Adam:
    def __init__(self, weights: list[Array]) -> None:
        self._weights = weights
        self._mean = [np.zeros_like(w) for w in weights]
        self._square = [np.zeros_like(w) for w in weights]
        self._steps = 0

    def step(self, slopes: list[Array], rate: float) -> None:
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for weights, slope, mean, square in zip(
            self._weights, slopes, self._mean, self._square, strict=True
        ):
            mean += 0.1 * (slope - mean) + 1e-20  # Denormal floats are very slow.
            square += 0.001 * (slope * slope - square) + 1e-20
            weights += rate * mean / (np.sqrt(square) + 1e-8)


class Layers:
    """A ReLU network. `weights` has each layer's matrix, then its bias."""

    def __init__(self, random: Generator, *sizes: int) -> None:
        self.weights: list[Array] = []
        for inputs, outputs in pairwise(sizes):
            matrix = random.normal(0, inputs**-0.5, (inputs, outputs))
            self.weights += [matrix.astype(np.float32), np.zeros(outputs, np.float32)]
        self.weights[-2] *= 0.05
        self._inputs: list[Array] = []

    def forward(self, x: Array) -> Array:
        self._inputs = []
        for layer in range(0, len(self.weights), 2):
            if layer:
                np.maximum(x, 0, out=x)
            self._inputs.append(x)
            x = x @ self.weights[layer]
            x += self.weights[layer + 1]
        return x

    def backward(self, push: Array) -> list[Array]:
        """The slope for each weight, of the last outputs times `push`."""
        slopes: list[Array] = []
        for layer, x in reversed(list(enumerate(self._inputs))):
            slopes[:0] = [x.T @ push, np.ones(len(push), np.float32) @ push]
            if layer:
                push = np.dot(push, self.weights[2 * layer].T)
                push *= x > 0
        return slopes


class Scales:
    """Brings every input to about the size of 1."""

    def __init__(self, log: Log, rows: int) -> None:
        seen = np.hstack([log.situation[:rows], log.facts[:rows]])
        self.centre = seen.mean(0)
        self.seen = 1 / np.maximum(seen.std(0), 0.15 * np.abs(seen).max(0) + 1e-3)
        self.seen[seen.std(0) == 0] = 1
        moves = np.vstack([log.chosen[:rows], log.other[:rows]])
        self.move = np.sqrt(((moves != 0).sum(0) + 1) / ((moves * moves).sum(0) + 1))
        self.move = self.move.astype(np.float32)


class Learner:
    def __init__(self, seed: int) -> None:
        self.random = random = np.random.default_rng(seed)
        self.linear = np.zeros(len(TERMS), np.float32)
        self.linear[TERMS.index("points")] = self.linear[TERMS.index("draws")] = 1
        self.captain = self.linear.copy()
        self.network = Layers(random, len(SITUATION) + len(DETAILS), WIDE, NARROW, 1)
        self.critic = Layers(random, len(SITUATION) + FACTS, 96, 32, 2)
        self._critic_adam = Adam(self.critic.weights)
        self._adam = Adam(self.network.weights)
        self._linear_adam = Adam([self.linear])
        self.scales: Scales | None = None

    def policy(self, deep: bool) -> Policy:
        first, bias, second, second_bias, out, _ = self.network.weights
        situation, move = first[: len(SITUATION)], first[len(SITUATION) :]
        if self.scales:
            situation = situation * self.scales.seen[: len(SITUATION), None]
            bias = bias - self.scales.centre[: len(SITUATION)] @ situation
            move = move * self.scales.move[:, None]
        layers = (situation, move, bias, second, second_bias, out.ravel())
        return Policy(deep, self.captain, self.linear, *layers)

    def train(self, settings: Settings, start: int, stop: int) -> None:
        """Take the steps from `start` to `stop` of the schedule in `settings`."""
        desk, log = new_desk(), new_log(_LOG_ROWS)

        def play(games: int, deep: bool, heat: float) -> int:
            sims, seatings = mixed_field(self.random, games)
            winners = np.zeros(games, np.int64)
            arguments = (self.policy(deep), heat, settings.stray, desk, log)
            return int(jit.compiled(play_games)(sims, seatings, winners, *arguments))

        self.scales = self.scales or Scales(log, play(8 * settings.games, True, 0.5))
        for step in range(start, stop):
            done = step / settings.steps
            heat = float(np.interp(done, (0, 1), settings.heat))
            rate = float(np.interp(done, (0, 1), settings.rate))
            rows = play(settings.games, settings.deep, heat)
            self._learn(Log(*(column[:rows] for column in log)), settings, rate, self.scales)

    def judge(self, log: Log) -> tuple[Array, Array]:
        """The critic's chance to win and margin to come for each row, and its scaled inputs."""
        assert self.scales
        seen = np.hstack([log.situation, log.facts])
        seen -= self.scales.centre
        seen *= self.scales.seen
        values = self.critic.forward(seen)
        values[:, 0] = 1 / (1 + np.exp(-np.clip(values[:, 0], -15, 15)))
        values[:, 1] *= MARGIN_UNIT
        return values, seen

    def _learn(self, log: Log, settings: Settings, rate: float, scales: Scales) -> None:
        values, seen = self.judge(log)
        slopes = values[:, 0] * (1 - values[:, 0]) / np.maximum(log.facts[:, SPREAD], 5)
        errors = np.zeros_like(values)
        jit.compiled(trace)(log, values, slopes, settings.decay, errors)

        push = errors + np.stack([log.regret * slopes, log.regret], 1)
        push[:, 1] *= 0.1 / MARGIN_UNIT
        self._critic_adam.step(self.critic.backward(push), min(rate, 1e-3))

        # The critic stands for the best move, so a move's error should be minus its regret.
        stake = slopes + _POINT
        surprise = (errors[:, 0] + _POINT * errors[:, 1]) / stake + log.regret
        rows = np.flatnonzero(log.weight > 0.02)
        push = (np.clip(surprise, -40, 40) * log.weight * np.sqrt(stake))[rows]
        chosen, other = log.chosen[rows], log.other[rows]
        self._linear_adam.step([push @ (chosen - other)[:, : len(TERMS)]], rate)
        if settings.deep:
            situation = seen[rows, : len(SITUATION)]
            inputs = [[situation, chosen * scales.move], [situation, other * scales.move]]
            self.network.forward(np.block(inputs))
            self._adam.step(self.network.backward(np.hstack([push, -push])[:, None]), rate)
