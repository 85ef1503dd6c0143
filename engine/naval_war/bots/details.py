"""What the admiral's network sees besides the terms: more about the move, and the situation."""

from __future__ import annotations

from .board import (
    ATTACK,
    DAMAGE,
    DESTROYERS_CARD,
    DISCARD,
    GUNS,
    INTERCEPT,
    LAUNCH,
    MINE_1,
    MINE_2,
    MINEFIELD,
    NO_GUN,
    REINFORCE,
    REPAIR,
    REPAIR_CARD,
    SALVO,
    SALVOS,
    SHIP_CARD,
    SINK,
    SMOKE,
    SMOKE_CARD,
    STRIKE,
    SUBMARINE_CARD,
    SWEEP,
    SWEEPER_CARD,
    TORPEDO,
    TORPEDO_CARD,
    Board,
    Option,
)
from .survey import OUT_OF_REACH, Survey, can_fire, reach
from .terms import Terms, heaviest_after, our_chance


class Details(Terms):
    strikes: float = 0.0
    fires: float = 0.0
    adds_damage: float = 0.0
    torpedoes: float = 0.0
    picks: float = 0.0
    repairs: float = 0.0
    lays_mines: float = 0.0
    attacks: float = 0.0
    intercepts: float = 0.0
    makes_smoke: float = 0.0
    sweeps: float = 0.0
    launches: float = 0.0
    reinforces: float = 0.0
    discards: float = 0.0

    # The card
    card_heavy: float = 0.0
    card_light: float = 0.0
    card_copies: float = 0.0
    card_guns_armor: float = 0.0  # the inverse of the hits left on our ships that can fire it
    card_guns_power: float = 0.0
    card_may_revive: float = 0.0  # dead hits, by the additional ships to come

    # The ship
    ship_worth: float = 0.0
    ship_left: float = 0.0
    ship_damage: float = 0.0
    ship_carrier: float = 0.0
    ship_only_gun: float = 0.0
    ship_gun_power: float = 0.0  # shared with the fleet's other ships of that gun size
    ship_gun_held: float = 0.0  # the hits in our hand for its guns
    ship_risk: float = 0.0
    ship_salvo: float = 0.0
    was_1: float = 0.0  # hits from sinking
    was_2: float = 0.0
    was_3: float = 0.0
    was_4: float = 0.0
    sinks: float = 0.0
    leaves_1: float = 0.0
    leaves_2: float = 0.0
    leaves_3: float = 0.0
    leaves_4: float = 0.0
    leaves_5: float = 0.0
    leaves_more: float = 0.0
    leaves_risk: float = 0.0
    leaves_chance: float = 0.0
    can_finish: float = 0.0
    outranked: float = 0.0  # the same salvo already sinks a ship as good

    # The fleet
    fleet_1: float = 0.0  # ships
    fleet_2: float = 0.0
    fleet_size: float = 0.0
    fleet_tonnage: float = 0.0
    fleet_armor: float = 0.0
    fleet_power: float = 0.0
    fleet_heavy_fire: float = 0.0
    fleet_carriers: float = 0.0
    fleet_last_screen: float = 0.0
    fleet_mines: float = 0.0
    fleet_smoke: float = 0.0
    fleet_squadron: float = 0.0
    fleet_plays_next: float = 0.0
    fleet_plays_last: float = 0.0
    fleet_lead: float = 0.0
    fleet_menace: float = 0.0
    fleet_past_target: float = 0.0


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

    prize_1: float = 0.0
    prize_2: float = 0.0
    prize_3: float = 0.0
    prize_4: float = 0.0
    prize_now: float = 0.0
    risk_1: float = 0.0
    risk_2: float = 0.0
    risk_3: float = 0.0
    risk_4: float = 0.0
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


def find_details(board: Board, survey: Survey, option: Option, details: Details) -> None:
    _name_action(option.action, details)
    if option.card >= 0:
        _describe_card(board, survey, option.card, details)
    if option.ship >= 0:
        _describe_ship(board, survey, option, details)
    if option.seat >= 0 and option.seat != board.me:
        _describe_fleet(board, survey, option.seat, details)


def _name_action(action: int, details: Details) -> None:
    if action == SALVO:
        details.fires = 1
    elif action == STRIKE:
        details.strikes = 1
    elif action == DISCARD:
        details.discards = 1
    else:
        details.adds_damage = action == DAMAGE
        details.torpedoes = action == TORPEDO
        details.picks = action == SINK
        details.repairs = action == REPAIR
        details.lays_mines = action == MINEFIELD
        details.attacks = action == ATTACK
        details.intercepts = action == INTERCEPT
        details.makes_smoke = action == SMOKE
        details.sweeps = action == SWEEP
        details.launches = action == LAUNCH
        details.reinforces = action == REINFORCE


def _describe_card(board: Board, survey: Survey, card: int, details: Details) -> None:
    details.card_copies = board.hand[card] - 1
    if card >= SALVOS:
        return
    guns, hits = board.card_guns[card], board.card_hits[card]
    details.card_guns_power = survey.gun_power[guns]
    if not can_fire(board, survey, card):
        details.card_may_revive = hits * board.unseen[SHIP_CARD]
        return
    details.card_heavy = hits > 2
    details.card_light = hits == 1
    armor = 0
    for place in range(board.size[board.me]):
        ship = board.fleet[board.me][place]
        if board.guns[ship] == guns:
            armor += board.left[ship]
    details.card_guns_armor = 1 / armor


def _describe_ship(board: Board, survey: Survey, option: Option, details: Details) -> None:
    ship, owner, action = option.ship, option.seat, option.action
    guns, left = board.guns[ship], board.left[ship]
    details.ship_worth = board.worth[ship]
    details.ship_left = left
    details.ship_damage = board.worth[ship] - left
    details.ship_risk = survey.risk[owner][reach(board, survey, ship, owner, 0)]
    if guns == NO_GUN:
        details.ship_carrier = 1
    else:
        details.ship_only_gun = survey.mounts[owner][guns] == 1
        details.ship_gun_power = survey.gun_power[guns] / survey.mounts[owner][guns]
    if left < OUT_OF_REACH:
        details.was_1, details.was_2 = left == 1, left == 2
        details.was_3, details.was_4 = left == 3, left == 4
    if action in (REPAIR, DAMAGE):
        details.ship_salvo = option.amount
    if action == REPAIR:
        for card in range(SALVOS):
            if board.card_guns[card] == guns:
                details.ship_gun_held += board.hand[card] * board.card_hits[card]
    if action not in (SALVO, DAMAGE):
        return

    hits = board.card_hits[option.card]
    left -= hits
    if left <= 0:
        details.sinks = 1
    elif left >= OUT_OF_REACH:
        details.leaves_5, details.leaves_more = 1, left - OUT_OF_REACH
    else:
        details.leaves_1, details.leaves_2 = left == 1, left == 2
        details.leaves_3, details.leaves_4 = left == 3, left == 4
        needed = reach(board, survey, ship, owner, hits)
        heaviest = heaviest_after(board, survey, option.card)
        details.leaves_risk = survey.risk[owner][needed]
        details.leaves_chance = our_chance(board, survey, owner, needed, heaviest)
        details.can_finish = heaviest >= needed
        details.outranked = survey.prize[needed] >= board.worth[ship]


def _describe_fleet(board: Board, survey: Survey, seat: int, details: Details) -> None:
    size, carriers = board.size[seat], survey.mounts[seat][NO_GUN]
    standing = survey.standing[seat % board.sides]
    details.fleet_1, details.fleet_2, details.fleet_size = size == 1, size == 2, size
    details.fleet_tonnage = survey.tonnage[seat]
    details.fleet_armor = survey.armor[seat]
    details.fleet_power = survey.power[seat]
    details.fleet_heavy_fire = survey.fires[seat][3]
    details.fleet_carriers = carriers
    details.fleet_last_screen = carriers > 0 and size == carriers + 1
    details.fleet_mines = board.mines[seat]
    details.fleet_smoke = board.smoke[seat]
    details.fleet_squadron = board.squadron[seat]
    details.fleet_plays_next = seat == next_afloat(board, 1)
    details.fleet_plays_last = seat == next_afloat(board, board.players - 1)
    details.fleet_lead = _lead(survey, standing - survey.standing[board.me % board.sides])
    details.fleet_menace = survey.menace[seat]
    details.fleet_past_target = standing >= board.target


def next_afloat(board: Board, step: int) -> int:
    seat = (board.me + step) % board.players
    while not board.size[seat]:
        seat = (seat + step) % board.players
    return seat


def _lead(survey: Survey, points: int) -> float:
    """A lead in units of what the rest of the game can change, squashed to between -1 and 1."""
    return points / (abs(points) + 2 * survey.spread)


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
    it.lead = _lead(survey, ours - theirs)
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


def _describe_enemies(board: Board, survey: Survey, it: Situation) -> None:
    prize, risk = survey.prize, survey.risk[board.me]
    it.prize_1, it.prize_2, it.prize_3, it.prize_4 = prize[1], prize[2], prize[3], prize[4]
    it.prize_now = prize[survey.heaviest]
    it.risk_1, it.risk_2, it.risk_3, it.risk_4 = risk[1], risk[2], risk[3], risk[4]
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
