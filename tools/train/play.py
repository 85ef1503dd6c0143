"""Plays games in the simulator, and logs the learner's decisions. Numba compiles all of this."""

from __future__ import annotations

from math import exp
from typing import Any, NamedTuple

import numpy as np

from naval_war.bots.board import (
    DAMAGE,
    DISCARD,
    DRAW,
    MINEFIELD,
    SALVO,
    SINK,
    TORPEDO,
    Option,
)
from naval_war.bots.details import find_details
from naval_war.bots.situation import find_situation
from naval_war.bots.survey import take_survey
from naval_war.bots.terms import find_terms

from .inside import ADMIRAL_RIVALS, BEST_POINTS, BEST_VALUE, GREEDY_RIVALS, MARGIN, find_facts
from .options import list_options
from .simulator import SCORED, Sim, apply, deal, look, total, whim

Array = Any

# Who plays a seat. CARELESS is the captain with noise; SIBLING is the learner without any.
GREEDY, CAPTAIN, CARELESS, SIBLING, LEARNER = range(5)
WIDE, NARROW = 96, 32
MOST_ROUNDS = 20


class Policy(NamedTuple):
    """The weights that play, for unscaled inputs. With `deep` off, only `linear` counts."""

    deep: bool
    captain: Array
    linear: Array
    situation: Array
    move: Array
    bias: Array
    second: Array
    second_bias: Array
    out: Array


class Desk(NamedTuple):
    """Scratch space. Each `_rows` is the same memory as the records before it."""

    options: Array
    surveys: Array  # the second stays blank
    situations: Array
    situation_rows: Array
    details: Array
    detail_rows: Array
    values: Array
    odds: Array
    shared: Array
    wide: Array
    narrow: Array
    active: Array
    latest: Array  # by seat, its last row in the log


class Log(NamedTuple):
    """A row for each of the learner's decisions."""

    situation: Array
    facts: Array
    chosen: Array
    other: Array  # another move, drawn from the policy
    weight: Array  # the chance that the policy would not have chosen this move
    regret: Array  # the chosen move's value below the best
    following: Array  # the seat's next row, or -1
    won: Array  # in a seat's last row
    gain: Array  # the change in the seat's margin until its next row or the round's end
    round_over: Array


def greedy_choice(sim: Sim, options: Array, count: int) -> int:
    best, top = 0, -1.0
    if options[0].action == DRAW:
        return 0
    for number in range(count):
        appeal = greedy_appeal(sim, options[number]) + whim(sim)
        if appeal > top:
            best, top = number, appeal
    return best


def greedy_appeal(sim: Sim, option: Option) -> int:
    action, sinks = option.action, 0
    if action in (TORPEDO, SINK):
        return 100 + sim.worth[option.ship]
    if action not in (SALVO, DAMAGE, MINEFIELD):
        return 0 if action == DISCARD else 100
    hits = sim.card_hits[option.card]
    for place in range(sim.size[option.seat] if action == MINEFIELD else 1):
        ship = sim.fleet[option.seat][place] if action == MINEFIELD else option.ship
        if sim.left[ship] <= hits:
            sinks = max(sinks, sim.worth[ship])
    return 300 + sinks if sinks else 200 + hits


def _clear(row: Array) -> None:
    for column in range(len(row)):
        row[column] = 0


def dense(
    inputs: Array, weights: Array, bias: Array, out: Array, active: Array, relu: bool
) -> None:
    """A layer that skips zeros, and takes four inputs to each pass over its output."""
    count = 0
    for column in range(len(inputs)):
        active[count] = column
        count += inputs[column] != 0
    for unit in range(len(out)):
        out[unit] = bias[unit]
    for at in range(0, count - 3, 4):
        a, b, c, d = active[at], active[at + 1], active[at + 2], active[at + 3]
        xa, xb, xc, xd = inputs[a], inputs[b], inputs[c], inputs[d]
        wa, wb, wc, wd = weights[a], weights[b], weights[c], weights[d]
        for unit in range(len(out)):
            out[unit] += xa * wa[unit] + xb * wb[unit] + xc * wc[unit] + xd * wd[unit]
    for at in range(count - count % 4, count):
        xa, wa = inputs[active[at]], weights[active[at]]
        for unit in range(len(out)):
            out[unit] += xa * wa[unit]
    for unit in range(len(out) if relu else 0):
        out[unit] = max(out[unit], np.float32(0))


def _correction(row: Array, policy: Policy, desk: Desk) -> float:
    wide, narrow, out = desk.wide, desk.narrow, policy.out
    dense(row, policy.move, desk.shared, wide, desk.active, True)
    dense(wide, policy.second, policy.second_bias, narrow, desk.active, True)
    value = np.float32(0)
    for unit in range(len(narrow)):
        value += narrow[unit] * out[unit]
    return float(value)


def appraise(sim: Sim, count: int, player: int, policy: Policy, desk: Desk) -> int:
    """Fill in `desk.values`, and return the best option."""
    look(sim)
    desk.surveys[0] = desk.surveys[1]
    survey = desk.surveys[0]
    take_survey(sim, survey)
    learns = player >= SIBLING
    deep = learns and policy.deep
    weights = policy.linear if learns else policy.captain
    if learns:
        _clear(desk.situation_rows[0])
        find_situation(sim, survey, desk.situations[0])
    if deep:
        situation = desk.situation_rows[0]
        dense(situation, policy.situation, policy.bias, desk.shared, desk.active, False)
    best = 0
    for number in range(count):
        row = desk.detail_rows[number]
        _clear(row)
        find_terms(sim, survey, desk.options[number], desk.details[number])
        value = np.float32(1e-4 * whim(sim))
        for column in range(len(weights)):
            value += weights[column] * row[column]
        desk.values[number] = value
        if deep:
            find_details(sim, survey, desk.options[number], desk.details[number])
            desk.values[number] += _correction(row, policy, desk)
        if desk.values[number] > desk.values[best]:
            best = number
    return best


def _soften(desk: Desk, count: int, best: int, temperature: float) -> None:
    mass = 0.0
    for number in range(count):
        desk.odds[number] = exp(max(-30.0, (desk.values[number] - desk.values[best]) / temperature))
        mass += desk.odds[number]
    for number in range(count):
        desk.odds[number] /= mass


def _sample(sim: Sim, odds: Array, count: int) -> int:
    mass = 0.0
    for number in range(count):
        mass += odds[number]
    mass *= whim(sim)
    for number in range(count):
        mass -= odds[number]
        if mass < 0:
            return number
    return count - 1


def margin(sim: Sim, seat: int) -> float:
    """A side's points above the mean of the others'."""
    everyone = 0
    for other in range(sim.players):
        everyone += sim.points[other]
    ours = total(sim, seat)
    return ours - (everyone - ours) / (sim.sides - 1)


def describe(sim: Sim, seating: Array, count: int, desk: Desk, log: Log, row: int) -> None:
    """Log what the critic sees of the decision that was just appraised."""
    facts = log.facts[row]
    _clear(facts)
    for column in range(log.situation.shape[1]):
        log.situation[row, column] = desk.situation_rows[0, column]
    for number in range(count):
        details = desk.details[number]
        soon = details.points + details.kill_in_hand + details.launched + details.destroyers_in_hand
        facts[BEST_VALUE] = max(facts[BEST_VALUE], soon + details.set_up + 5 * details.knockout)
        facts[BEST_POINTS] = max(facts[BEST_POINTS], details.points)
    for seat in range(sim.players):
        if (seat - sim.me) % sim.sides:
            facts[GREEDY_RIVALS] += (seating[seat] == GREEDY) / (sim.players - 1)
            facts[ADMIRAL_RIVALS] += (seating[seat] >= SIBLING) / (sim.players - 1)
    facts[MARGIN] = max(-100.0, min(100.0, margin(sim, sim.me)))
    find_facts(sim, desk.surveys[0], facts)


def _explore(
    sim: Sim, count: int, best: int, heat: float, stray: float, desk: Desk, log: Log, row: int
) -> int:
    """Choose for the learner, and log the choice beside an alternative."""
    _soften(desk, count, best, heat)
    chosen = int(whim(sim) * count) if whim(sim) < stray else _sample(sim, desk.odds, count)
    log.weight[row] = 1 - desk.odds[chosen]
    log.regret[row] = desk.values[best] - desk.values[chosen]
    desk.odds[chosen] = 0
    other = _sample(sim, desk.odds, count)
    for column in range(log.chosen.shape[1]):
        log.chosen[row, column] = desk.detail_rows[chosen, column]
        log.other[row, column] = desk.detail_rows[other, column]

    before = desk.latest[sim.me]
    if before >= 0:
        log.following[before] = row
        if not log.round_over[before]:
            log.gain[before] += margin(sim, sim.me)
    desk.latest[sim.me] = row
    log.following[row], log.round_over[row], log.gain[row] = -1, False, -margin(sim, sim.me)
    return chosen


def choose(sim: Sim, count: int, player: int, policy: Policy, desk: Desk) -> int:
    if count == 1:
        return 0
    if player == GREEDY:
        return greedy_choice(sim, desk.options, count)
    best = appraise(sim, count, player, policy, desk)
    if player == CARELESS:
        _soften(desk, count, best, 0.4)
        return _sample(sim, desk.odds, count)
    return best


def winner(sim: Sim) -> int:
    """The side that has won once a round is scored, or -1."""
    best, tied = 0, False
    for side in range(1, sim.sides):
        if total(sim, side) >= total(sim, best):
            best, tied = side, total(sim, side) == total(sim, best)
    return -1 if sim.target and (tied or total(sim, best) < sim.target) else best


def play_games(
    sims: Array,
    seatings: Array,
    winners: Array,
    policy: Policy,
    heat: float,
    stray: float,
    desk: Desk,
    log: Log,
) -> int:
    """Play each game to its end, and return the number of rows logged."""
    rows = 0
    for game in range(len(sims)):
        sim, seating = sims[game], seatings[game]
        for seat in range(sim.players):
            desk.latest[seat] = -1
        for _ in range(MOST_ROUNDS):
            deal(sim)
            while sim.phase != SCORED:
                count, player = list_options(sim, desk.options), seating[sim.me]
                choice = choose(sim, count, player, policy, desk)
                if player == LEARNER and count > 1 and rows < len(log.won):
                    describe(sim, seating, count, desk, log, rows)
                    choice = _explore(sim, count, choice, heat, stray, desk, log, rows)
                    rows += 1
                apply(sim, desk.options[choice])
            winners[game] = winner(sim)
            for seat in range(sim.players):
                row = desk.latest[seat]
                if row >= 0:
                    log.won[row] = winners[game] == seat % sim.sides
                    log.gain[row] += 0 if log.round_over[row] else margin(sim, seat)
                    log.round_over[row] = True
            if winners[game] >= 0:
                break
    return rows


def trace(log: Log, values: Array, slopes: Array, decay: float, errors: Array) -> None:
    """Fill `errors` with the critic's lambda-weighted errors, for winning and for the margin.

    What a later exploring move was known to cost is given back, so that these are the errors
    for the policy at its best.
    """
    for row in range(len(values) - 1, -1, -1):
        after = log.following[row]
        win, gain = log.won[row], log.gain[row]
        if after >= 0:
            regret = log.regret[after]
            win = values[after, 0] + decay * (errors[after, 0] + regret * slopes[after])
            if not log.round_over[row]:
                gain += values[after, 1] + decay * (errors[after, 1] + regret)
        errors[row, 0] = win - values[row, 0]
        errors[row, 1] = gain - values[row, 1]
