"""A good club player: one look at each move, by rules of thumb."""

from __future__ import annotations

from ..cards import Card, Ship
from ..moves import Move
from ..table import SURVIVAL_POINTS
from ..view import View
from .base import Bot

# What things are worth, in points.
K = dict(
    harm=0.3,  # a point that a rival takes
    lead=0.01,
    follow=0.7,
    hit=0.1,
    silence=0.5,
    out=0.5,
    salvo=0.3,
    dead=0.1,
    smoke=0.5,
    repair=0.5,
    sweeper=0.3,
    destroyers=3.0,
    own=0.6,
    draw=0.9,
    raid=10.0,
    mine=0.3,
    fear=0.5,
    spite=0.2,
)


class Captain(Bot):
    def _decide(self, view: View) -> Move:
        appraisal = Appraisal(view)
        return self._best(view.legal_moves, [appraisal.value(m) for m in view.legal_moves])


class Appraisal:
    """The worth of each move from one view, roughly in points."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view = view
        self.table = table = view.table
        self.seat = seat = view.seat
        self.fleet = table.fleets[seat]
        self.guns = [ship.guns for ship in self.fleet if ship.guns]
        self.owners = {ship: owner for owner, fleet in enumerate(table.fleets) for ship in fleet}
        self.left = {ship: table.hits_left(ship, owner) for ship, owner in self.owners.items()}
        self.rivals = [enemy for enemy in table.enemies[seat] if table.fleets[enemy]]
        unseen = [card for card in view.unseen_cards() if not card.special]
        self.reach = {rival: self._reach(rival, unseen) for rival in self.rivals}
        standing = [table.scores[s] + table.points_sunk(s) for s in range(table.players)]
        totals = {s: sum(standing[mate] for mate in table.side_of(s)) for s in self.rivals}
        mean = sum(totals.values()) / max(1, len(totals))
        self.menace = {s: max(0.2, 1 + K["lead"] * (totals[s] - mean)) for s in self.rivals}

    def _reach(self, rival: int, unseen: list[Card]) -> list[float]:
        """For each number of hits, the chance that a rival can fire that many at once."""
        guns = [ship.guns for ship in self.table.fleets[rival] if ship.guns]
        salvos = [card.hits for card in unseen if card.guns in guns]
        chances = []
        for hits in range(5):
            miss = 1 - sum(salvo >= hits for salvo in salvos) / max(1, len(unseen))
            chances.append(0.8 * (1 - miss * miss * miss * miss))
        return chances

    def _risk(self, left: int, owner: int) -> float:
        """The chance that a rival deals `left` hits to a target of `owner` before our next turn."""
        if left > 4:
            return 0.0
        safe = 1.0
        for rival in self.rivals:
            if owner in self.table.enemies[rival]:
                safe *= 1 - self.reach[rival][left]
        return 1 - safe

    def _heaviest(self, without: Card | None) -> int:
        hand = list(self.view.hand)
        if without in hand:
            hand.remove(without)
        return max((card.hits for card in hand if card.guns in self.guns), default=0)

    def _prize(self, ship: Ship) -> float:
        owner = self.owners[ship]
        fleet = self.table.fleets[owner]
        harm = K["spite"] * ship.hits
        if len(fleet) == 1:
            harm += K["out"] * SURVIVAL_POINTS
        elif sum(other.guns == ship.guns for other in fleet) == 1:
            harm += K["silence"]
        last = len(fleet) == 1 and len(self.rivals) == 1
        return ship.hits + harm * self.menace[owner] + SURVIVAL_POINTS * last

    def _prospect(self, ship: Ship, left: int, heaviest: int) -> float:
        """What an enemy ship is worth to us with this many hits left."""
        if left <= 0:
            return self._prize(ship)
        risk = self._risk(left, self.owners[ship])
        ours = K["follow"] if heaviest >= left else K["hit"] * 2 / left
        return (1 - risk) * ours * self._prize(ship) - risk * K["harm"] * ship.hits

    def _damage(self, ship: Ship, card: Card) -> float:
        heaviest, left = self._heaviest(card), self.left[ship]
        after = self._prospect(ship, left - card.hits, heaviest)
        return after - self._prospect(ship, left, heaviest)

    def _peril(self, ship: Ship, left: int) -> float:
        loss = K["own"] * ship.hits + SURVIVAL_POINTS / len(self.fleet) / len(self.fleet)
        return self._risk(left, self.seat) * loss

    def _raid(self, victim: int) -> float:
        """The expected haul of a destroyer attack."""
        fleet = self.table.fleets[victim]
        hits = sorted((ship.hits for ship in fleet), reverse=True)
        haul = sum(sum(hits[:roll]) for roll in range(1, 7)) / 6
        wiped_out = max(0, 7 - len(fleet)) / 6
        harm = K["spite"] * haul + K["out"] * SURVIVAL_POINTS * wiped_out
        return haul + harm * self.menace.get(victim, 1.0)

    def _keep(self, card: Card) -> float:
        """What a card is worth in the hand."""
        if card.guns:
            return card.hits * (K["salvo"] if card.guns in self.guns else K["dead"])
        return {"minesweeper": K["sweeper"]}.get(card.kind) or K.get(card.kind, 0.0)

    def _squadron_threat(self, owner: int) -> float:
        targets = sum(bool(self.table.fleets[s]) for s in self.table.enemies[owner])
        return K["fear"] * self._raid(self.seat) / targets + K["harm"] * K["raid"]

    def value(self, move: Move) -> float:
        spent = self._keep(move.card) if move.card else 0.0
        return self._effect(move) - spent

    def _effect(self, move: Move) -> float:
        action, card, ship, seat = move.action, move.card, move.ship, move.seat
        table = self.table
        if action == "draw":
            return self._draw()
        if ship and action == "sink":
            return self._prize(ship) - self._prospect(ship, self.left[ship], self._heaviest(None))
        if ship and action in table.SINKS_ON:
            gain = self._prize(ship) - self._prospect(ship, self.left[ship], self._heaviest(None))
            for _, target in table.strikes:
                gain *= 5 / 6 if target is ship else 1
            planes = len(table.ready_carriers(self.seat)) if card is None else 1
            return gain * planes * len(table.SINKS_ON[action]) / 6
        if ship and action == "repair":
            left, mended = self.left[ship], self.view.preview(move).hits
            return self._peril(ship, left) - self._peril(ship, left + mended) + K["hit"] * mended
        if ship and card:
            return self._damage(ship, card)
        if seat is not None:
            return self._against_seat(action, card, seat)
        if action == "smoke":
            front = table.front_line(self.fleet)
            squadrons = [s for s in self.rivals if table.squadrons[s] is not None]
            threat = K["fear"] * self._raid(self.seat) / len(self.rivals) if squadrons else 0.0
            return threat + K["own"] * max(self._peril(s, self.left[s]) for s in front)
        if action == "minesweeper" and not table.rules.lasting_mine_damage:
            return K["mine"] * sum(table.mine_hits(s, self.seat) for s in self.fleet)
        if action == "destroyers":
            survives = 1 - self._risk(3, self.seat)
            return survives * max(map(self._raid, self.rivals))
        if action == "give" and card:
            offered: Card = getattr(table, "offered")  # noqa: B009
            return (
                self._keep(offered) + self._gift(card, table.turn) - self._gift(offered, table.turn)
            )
        return 0.0

    def _against_seat(self, action: str, card: Card | None, seat: int) -> float:
        if card is None:
            return self._raid(seat)
        if action == "offer":
            return self._gift(card, seat)
        if action == "minefield":
            total = 0.0
            for ship in self.table.fleets[seat]:
                total += self._damage(ship, card) + K["hit"] * self.menace[seat]
            return total
        left = self.table.squadron_hits_left(seat)
        stopped = 1.0 if card.hits >= left else self._risk(left - card.hits, seat) / 2
        return stopped * self._squadron_threat(seat)

    def _gift(self, card: Card, mate: int) -> float:
        fires = any(ship.guns == card.guns for ship in self.table.fleets[mate])
        return card.hits * K["salvo"] * fires

    def _draw(self) -> float:
        best = 0.0
        for card in dict.fromkeys(self.view.hand):
            if card.guns in self.guns:
                for ship in self.table.gun_targets(self.seat):
                    best = max(best, self._damage(ship, card) - self._keep(card))
            elif card.kind in ("smoke", "destroyers"):
                best = max(best, self.value(Move.of(card.kind, card)))
        return K["draw"] + 0.8 * best
