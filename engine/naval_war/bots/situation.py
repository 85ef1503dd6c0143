"""What the admiral's network sees of the whole table, whichever move it is judging."""

from __future__ import annotations

from .board import (
    DESTROYERS_CARD,
    GUNS,
    MINE_1,
    MINE_2,
    NO_GUN,
    REPAIR_CARD,
    SALVOS,
    SHIP_CARD,
    SMOKE_CARD,
    SUBMARINE_CARD,
    SWEEPER_CARD,
    TORPEDO_CARD,
    Board,
)
from .details import lead
from .survey import Survey, ambush, can_fire, lurking, reach
from .terms import our_chance


class Situation:
    opening: float = 0.0
    full_screen: float = 0.0
    draw_on: float = 0.0
    crowd: float = 0.0
    teammates: float = 0.0
    rivals: float = 0.0
    duel: float = 0.0
    two_rivals: float = 0.0
    picks_left: float = 0.0

    early: float = 0.0
    turns_left: float = 0.0
    late: float = 0.0
    last_turn: float = 0.0
    last_card: float = 0.0
    rounds_left: float = 0.0
    lead: float = 0.0
    odds: float = 0.0
    top_menace: float = 0.0
    we_near_target: float = 0.0
    they_near_target: float = 0.0
    winning_now: float = 0.0
    losing_now: float = 0.0

    own_size: float = 0.0
    own_frailty: float = 0.0
    own_tonnage: float = 0.0
    own_armor: float = 0.0
    own_power: float = 0.0
    own_heavy_draws: float = 0.0
    own_carriers: float = 0.0
    own_mines: float = 0.0
    own_peril: float = 0.0
    own_doom: float = 0.0
    own_ambush: float = 0.0
    own_lurking: float = 0.0
    own_weakest: float = 0.0
    own_damage: float = 0.0

    live_1: float = 0.0  # salvos in hand that we can fire, by hits
    live_2: float = 0.0
    live_3: float = 0.0
    live_4: float = 0.0
    dead: float = 0.0
    dead_hits: float = 0.0
    heaviest: float = 0.0
    next_heaviest: float = 0.0
    held_smoke: float = 0.0
    held_repairs: float = 0.0
    held_sweepers: float = 0.0
    held_destroyers: float = 0.0

    special: float = 0.0
    unseen_destroyers: float = 0.0
    destroyer_odds: float = 0.0
    mine_odds: float = 0.0
    ship_odds: float = 0.0
    torpedo_odds: float = 0.0
    smoke_odds: float = 0.0
    repair_odds: float = 0.0
    heavy_unseen: float = 0.0  # high when the others hoard
    light_unseen: float = 0.0

    prize_1: float = 0.0
    prize_2: float = 0.0
    prize_3: float = 0.0
    prize_4: float = 0.0
    prize_now: float = 0.0
    risk_1: float = 0.0
    risk_2: float = 0.0
    risk_3: float = 0.0
    risk_4: float = 0.0
    lurking_1: float = 0.0
    lurking_2: float = 0.0
    lurking_3: float = 0.0
    lurking_4: float = 0.0
    up_for_grabs: float = 0.0  # enemy points that other rivals may take
    best_chance: float = 0.0  # of points next turn
    enemy_tonnage: float = 0.0
    enemy_armor: float = 0.0
    enemy_power: float = 0.0
    enemy_carriers: float = 0.0
    enemy_smoke: float = 0.0
    enemy_squadrons: float = 0.0
    enemy_frailty: float = 0.0
    enemy_largest: float = 0.0


def find_situation(board: Board, survey: Survey, situation: Situation) -> None:
    _describe_game(board, survey, situation)
    _describe_own_side(board, survey, situation)
    _describe_pile(board, survey, situation)
    _describe_enemies(board, survey, situation)


def _describe_game(board: Board, survey: Survey, it: Situation) -> None:
    it.opening, it.full_screen, it.draw_on = board.opening, board.full_screen, board.draw_on
    it.crowd = board.players
    it.teammates = survey.afloat - survey.rivals - 1
    it.rivals, it.duel, it.two_rivals = survey.rivals, survey.rivals == 1, survey.rivals == 2
    it.picks_left = board.picks
    it.early = max(0.0, 8 - survey.turns_gone)
    it.turns_left = min(30.0, survey.turns_left)
    it.late = max(0.0, 5 - survey.turns_left)
    it.last_turn, it.last_card = board.pile < survey.afloat, board.pile == 1

    ours, theirs = survey.standing[board.me % board.sides], survey.best_rival
    it.rounds_left = survey.rounds_left
    it.lead = lead(survey, ours - theirs)
    it.odds = survey.odds[board.me % board.sides]
    it.we_near_target = min(1.0, max(0.0, 1 + (ours - board.target) / 40))
    it.they_near_target = min(1.0, max(0.0, 1 + (theirs - board.target) / 40))
    it.winning_now = ours > theirs and ours >= board.target
    it.losing_now = theirs > ours and theirs >= board.target


def _describe_own_side(board: Board, survey: Survey, it: Situation) -> None:
    me = board.me
    it.own_size, it.own_frailty = board.size[me], 1 / board.size[me]
    it.own_tonnage, it.own_armor = survey.tonnage[me], survey.armor[me]
    it.own_power, it.own_heavy_draws = survey.power[me], survey.draws[me][3]
    it.own_carriers, it.own_mines = survey.mounts[me][GUNS], board.mines[me]
    it.own_peril, it.own_doom = survey.peril, survey.doom
    it.own_weakest = survey.weakest[me]
    it.own_damage = survey.tonnage[me] - survey.armor[me]
    for place in range(board.size[me]):
        ship = board.fleet[me][place]
        it.own_ambush += ambush(board, survey, ship, me, 0)
        it.own_lurking += lurking(board, survey, ship, me, 0)
    for card in range(SALVOS):
        count, hits = board.hand[card], board.card_hits[card]
        if count and can_fire(board, survey, card):
            it.live_1 += count * (hits == 1)
            it.live_2 += count * (hits == 2)
            it.live_3 += count * (hits == 3)
            it.live_4 += count * (hits == 4)
        elif count:
            it.dead += count
            it.dead_hits += count * hits
    it.heaviest, it.next_heaviest = survey.heaviest, survey.next_heaviest
    it.held_smoke, it.held_repairs = board.hand[SMOKE_CARD], board.hand[REPAIR_CARD]
    it.held_sweepers, it.held_destroyers = board.hand[SWEEPER_CARD], board.hand[DESTROYERS_CARD]


def _describe_pile(board: Board, survey: Survey, it: Situation) -> None:
    unseen, cards = board.unseen, board.pile + 4
    it.special = survey.special
    it.unseen_destroyers = unseen[DESTROYERS_CARD]
    it.destroyer_odds = unseen[DESTROYERS_CARD] / cards
    it.mine_odds = (unseen[MINE_1] + 2 * unseen[MINE_2]) / cards
    it.ship_odds = unseen[SHIP_CARD] / cards
    it.torpedo_odds = (unseen[TORPEDO_CARD] + 2 * unseen[SUBMARINE_CARD]) / cards
    it.smoke_odds = unseen[SMOKE_CARD] / cards
    it.repair_odds = unseen[REPAIR_CARD] / cards
    salvos = 4.0
    for guns in range(GUNS):
        salvos += survey.stock[guns][1]
        it.heavy_unseen += survey.stock[guns][3]
        it.light_unseen += survey.stock[guns][1] - survey.stock[guns][2]
    it.heavy_unseen = (it.heavy_unseen + 1) / salvos
    it.light_unseen = (it.light_unseen + 1) / salvos


def _describe_enemies(board: Board, survey: Survey, it: Situation) -> None:
    prize, risk = survey.prize, survey.risk[board.me]
    it.prize_1, it.prize_2, it.prize_3, it.prize_4 = prize[1], prize[2], prize[3], prize[4]
    it.prize_now = prize[survey.heaviest]
    it.risk_1, it.risk_2, it.risk_3, it.risk_4 = risk[1], risk[2], risk[3], risk[4]
    held = survey.lurking[board.me]
    it.lurking_1, it.lurking_2, it.lurking_3, it.lurking_4 = held[1], held[2], held[3], held[4]
    for seat in range(board.players):
        if not survey.rival[seat]:
            continue
        it.top_menace = max(it.top_menace, survey.menace[seat])
        it.enemy_tonnage += survey.tonnage[seat] / survey.rivals
        it.enemy_armor += survey.armor[seat] / survey.rivals
        it.enemy_power += survey.power[seat] / survey.rivals
        it.enemy_carriers += survey.mounts[seat][NO_GUN]
        it.enemy_smoke += board.smoke[seat] / survey.rivals
        it.enemy_squadrons += board.squadron[seat] > 0
        it.enemy_frailty = max(it.enemy_frailty, 1 / board.size[seat])
        it.enemy_largest = max(it.enemy_largest, survey.tonnage[seat])
        for place in range(board.size[seat]):
            ship = board.fleet[seat][place]
            needed = reach(board, survey, ship, seat, 0)
            it.up_for_grabs += board.worth[ship] * survey.risk[seat][needed]
            chance = our_chance(board, survey, seat, needed, survey.heaviest)
            it.best_chance = max(it.best_chance, chance * board.worth[ship])
