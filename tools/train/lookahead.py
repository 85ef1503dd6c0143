"""Search over sampled hidden cards: the methods that the admiral was compared with.

Each takes the admiral's best few moves, and plays them all on the same samples with greedy bots in
the other seats. CIRCUIT stops at the seat's next turn and asks the critic. PLAYOUT plays greedily
to the end of the round.
"""

from __future__ import annotations

from math import exp
from typing import NamedTuple

from naval_war.bots.board import FIRST_SPECIAL, KINDS, SALVOS

from .inside import MARGIN
from .options import has_guns, list_options
from .play import (
    GREEDY,
    MOST_ROUNDS,
    SIBLING,
    Array,
    Desk,
    Log,
    Policy,
    appraise,
    choose,
    dense,
    describe,
    margin,
    winner,
)
from .simulator import MODULUS, OPENING, SCORED, Sim, apply, below, deal, shuffle, whim

CIRCUIT, PLAYOUT = range(2)
CANDIDATES = 3


class Search(NamedTuple):
    method: int
    samples: int
    trust: float  # in the samples, from 0 to 1; the rest stays with the admiral's own values
    critic: Array  # three layers' weights and biases, for unscaled inputs
    worlds: Array  # a sample, and a copy to play on
    desk: Desk
    log: Log
    candidates: Array
    totals: Array
    inputs: Array


def _resample(world: Sim, kept: float) -> None:
    """Deal the other hands anew. A card that a fleet can use is held with odds of `kept`."""
    for seat in range(world.players):
        for card in range(KINDS if seat != world.me else 0):
            while world.hands[seat][card]:
                world.hands[seat][card] -= 1
                world.cards[world.pile] = card
                world.pile += 1
    for seat in range(world.players):
        missing = world.concealed[seat] if seat != world.me else 0
        while missing:
            place = below(world, world.pile)
            card = world.cards[place]
            useful = card >= SALVOS or has_guns(world, seat, card)
            if card < FIRST_SPECIAL and (not useful or whim(world) < kept):
                world.pile -= 1
                world.cards[place] = world.cards[world.pile]
                world.hands[seat][card] += 1
                missing -= 1
    shuffle(world, world.cards, world.pile)
    shuffle(world, world.ships, world.harbor)


def _ask_critic(world: Sim, seating: Array, policy: Policy, search: Search) -> float:
    """The chance to win, at about 100 points for a win, and a little for the margin."""
    desk, log, critic = search.desk, search.log, search.critic
    count = list_options(world, desk.options)
    appraise(world, count, SIBLING, policy, desk)
    describe(world, seating, count, desk, log, 0)
    known = log.situation.shape[1]
    for column in range(len(search.inputs)):
        seen = log.situation[0, column] if column < known else log.facts[0, column - known]
        search.inputs[column] = seen
    dense(search.inputs, critic[0], critic[1], desk.wide, desk.active, True)
    dense(desk.wide, critic[2], critic[3], desk.narrow, desk.active, True)
    dense(desk.narrow, critic[4], critic[5], desk.shared[:2], desk.active, False)
    points = log.facts[0, MARGIN] + desk.shared[1]
    return float(100 / (1 + exp(-desk.shared[0])) + 0.15 * points)


def _play_on(world: Sim, me: int, seating: Array, policy: Policy, search: Search) -> float:
    desk, circuit = search.desk, search.method == CIRCUIT
    passed = False
    while True:
        passed = passed or world.me != me or world.phase == SCORED
        if world.phase == SCORED:
            if not circuit:
                return margin(world, me)
            if winner(world) >= 0:
                return 100 * (winner(world) == me) + 0.15 * margin(world, me)
            deal(world)
        count = list_options(world, desk.options)
        if circuit and world.me == me and count > 1 and passed:
            return _ask_critic(world, seating, policy, search)
        player = SIBLING if circuit and world.me == me else GREEDY
        apply(world, desk.options[choose(world, count, player, policy, desk)])


def _search(
    sims: Array, game: int, count: int, seating: Array, policy: Policy, desk: Desk, search: Search
) -> int:
    sim, worlds, totals = sims[game], search.worlds, search.totals
    top = desk.values[appraise(sim, count, SIBLING, policy, desk)]
    found = 0
    while found < min(count, CANDIDATES):
        best = int(desk.values[:count].argmax())
        if desk.values[best] < top - 1:
            break
        search.candidates[found], totals[found] = best, (1 - search.trust) * desk.values[best]
        desk.values[best] = -1e9
        found += 1
    kept = max(0.06, 1 - (sim.full_pile - sim.pile) / 25)
    for _ in range(search.samples if found > 1 else 0):
        worlds[0] = sims[game]
        worlds[0].dice = 1 + int(whim(sim) * (MODULUS - 1))
        _resample(worlds[0], kept)
        for place in range(found):
            worlds[1] = worlds[0]
            apply(worlds[1], desk.options[search.candidates[place]])
            value = _play_on(worlds[1], sim.me, seating, policy, search)
            totals[place] += search.trust * value / search.samples
    return int(search.candidates[totals[:found].argmax()])


def play_searching(sims: Array, seating: Array, policy: Policy, desk: Desk, search: Search) -> int:
    """The number of games that the searcher wins from seat 0."""
    wins = 0
    for game in range(len(sims)):
        sim = sims[game]
        for _ in range(MOST_ROUNDS):
            deal(sim)
            while sim.phase != SCORED:
                count = list_options(sim, desk.options)
                if sim.me == 0 and count > 1 and sim.phase != OPENING:
                    choice = _search(sims, game, count, seating, policy, desk, search)
                else:
                    choice = choose(sim, count, seating[sim.me], policy, desk)
                apply(sim, desk.options[choice])
            if winner(sim) >= 0:
                break
        wins += winner(sim) == 0
    return wins
