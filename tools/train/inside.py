"""What only the critic sees: the other hands, and who is playing them."""

from __future__ import annotations

from naval_war.bots.board import (
    DESTROYERS_CARD,
    FIRST_SPECIAL,
    NO_GUN,
    REPAIR_CARD,
    SALVOS,
    SHIP_CARD,
    SMOKE_CARD,
    SWEEPER_CARD,
)
from naval_war.bots.details import next_afloat
from naval_war.bots.survey import Survey, haul, reach

from .simulator import PICKING, PLAY, START, STRIKING, Sim

_SEAT_FACTS = 18
_GROUPS = 5  # all rivals, rivals by their odds, the next seat, the seat before, teammates
_GENERAL = 20
FACTS = _GENERAL + _GROUPS * _SEAT_FACTS

# The learner reads these by place.
SPREAD, MARGIN, BEST_VALUE, BEST_POINTS, GREEDY_RIVALS, ADMIRAL_RIVALS = range(6)


def find_facts(sim: Sim, survey: Survey, facts: list[float]) -> None:
    """Add to a row of zeros."""
    ours = survey.standing[sim.me % sim.sides]
    odds = survey.odds[sim.me % sim.sides]
    facts[SPREAD] = survey.spread
    facts[6] = sim.phase == START
    facts[7] = sim.phase == PLAY and sim.drawn < FIRST_SPECIAL
    facts[8] = sim.phase == STRIKING
    facts[9] = sim.drawn >= FIRST_SPECIAL
    facts[10] = max(-6.0, min(6.0, (ours - survey.best_rival) / survey.spread))
    facts[11] = (odds**0.25 - (1.0001 - odds) ** 0.25) * 4
    facts[12] = 1 / survey.spread
    facts[13] = sim.hand[SHIP_CARD]
    facts[14] = sim.squadron[sim.me] > 0
    if sim.phase == PICKING:
        facts[15] = sim.picks * survey.tonnage[sim.victim] / sim.size[sim.victim]
        facts[16] = facts[15] / survey.spread
    for number in range(sim.declared):
        facts[17] += sim.worth[sim.flights[number][1]] * sim.flights[number][3]
    facts[18] = facts[BEST_VALUE] / survey.spread
    facts[19] = max(-60, min(60, ours - sim.target)) / survey.spread

    after, before = next_afloat(sim, 1), next_afloat(sim, sim.players - 1)
    others = sim.players - sim.players // sim.sides
    for seat in range(sim.players):
        if seat == sim.me:
            continue
        if (seat - sim.me) % sim.sides == 0:
            _add_seat(sim, survey, seat, facts, 4, 1.0)
            continue
        _add_seat(sim, survey, seat, facts, 0, 1 / others)
        _add_seat(sim, survey, seat, facts, 1, survey.menace[seat] + 1 / (sim.sides - 1))
        if seat == after:
            _add_seat(sim, survey, seat, facts, 2, 1.0)
        if seat == before:
            _add_seat(sim, survey, seat, facts, 3, 1.0)


def _add_seat(
    sim: Sim, survey: Survey, seat: int, facts: list[float], group: int, weight: float
) -> None:
    at = _GENERAL + group * _SEAT_FACTS
    lead = survey.standing[seat % sim.sides] - survey.standing[sim.me % sim.sides]
    facts[at] += weight * max(-6.0, min(6.0, lead / survey.spread))
    if not sim.size[seat]:
        return
    hand = sim.hands[seat]
    live = heaviest = 0
    for card in range(SALVOS):
        usable = hand[card] * (survey.mounts[seat][sim.card_guns[card]] > 0)
        live += usable * sim.card_hits[card]
        heaviest = max(heaviest, min(1, usable) * sim.card_hits[card])
    exposed = 0.0
    for place in range(sim.size[seat]):
        ship = sim.fleet[seat][place]
        exposed += sim.worth[ship] * survey.risk[seat][reach(sim, survey, ship, seat, 0)]
    facts[at + 1] += weight
    facts[at + 2] += weight / sim.size[seat]
    facts[at + 3] += weight * survey.tonnage[seat]
    facts[at + 4] += weight * survey.armor[seat]
    facts[at + 5] += weight * survey.power[seat]
    facts[at + 6] += weight * survey.mounts[seat][NO_GUN]
    facts[at + 7] += weight * sim.smoke[seat]
    facts[at + 8] += weight * sim.squadron[seat]
    facts[at + 9] += weight * live
    facts[at + 10] += weight * heaviest
    facts[at + 11] += weight * survey.prize[heaviest]
    facts[at + 12] += weight * hand[DESTROYERS_CARD]
    facts[at + 13] += weight * hand[SMOKE_CARD]
    facts[at + 14] += weight * (hand[REPAIR_CARD] + hand[SWEEPER_CARD] * sim.mines[seat])
    facts[at + 15] += weight * exposed
    facts[at + 16] += weight * (sim.squadron[seat] > 0)
    if sim.squadron[sim.me] or sim.hand[DESTROYERS_CARD]:
        facts[at + 17] += weight * haul(sim, seat)
