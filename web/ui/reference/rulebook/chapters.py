"""The rules of one game, as it is being played."""

from __future__ import annotations

from collections.abc import Iterator

from naval_war.cards import Card, Ship
from naval_war.formats.narration import listed
from naval_war.play.variants import new_state
from naval_war.rules import Rules

from .house import HOUSE_RULES
from .parts import Rule, Section

SHEET, CARDS, FULL, TOURNAMENT, RULING = "sheet", "cards", "full-rules", "tournament", "ruling"

# The house rules about cards and ships that Gunnery leaves out.
_IDLE_IN_GUNNERY = (
    "short_rounds",
    "draw_on",
    "heavy_mines",
    "full_screen",
    "lasting_mine_damage",
    "kamikaze",
)


def sections(rules: Rules, players: int) -> list[Section]:
    """The rulebook for this game. It leaves out the cards that aren't in its decks."""
    book = _Book(rules, players)
    chapters = (
        ("The aim", book.aim, "", "yamato hood graf-spee"),
        ("Teams", book.teams, "", ""),
        ("The deal", book.deal, "", ""),
        ("Your turn", book.turn, "", ""),
        ("Rearm", book.rearm, "", ""),
        ("Salvos and sinking", book.salvos, "salvo-16-3", "iowa"),
        ("Smoke and repairs", book.defence, "smoke repair", ""),
        ("Carriers", book.carriers, "", "enterprise akagi"),
        ("Destroyers", book.destroyers, "destroyers", ""),
        ("Special cards", book.specials, "submarine torpedo-boat damage-2 additional-ship", ""),
        ("Mines", book.mines, "minefield-1 minefield-2 minesweeper", ""),
        ("Scoring", book.scoring, "", ""),
    )
    deck, navy = book.table.all_cards(), book.table.all_ships()
    written = [
        Section(
            title,
            tuple(write()),
            tuple(card for card in map(Card.parse, cards.split()) if card in deck),
            tuple(ship for ship in map(Ship.parse, ships.split()) if ship in navy),
        )
        for title, write, cards, ships in chapters
    ]
    return [section for section in written if section.rules]


class _Book:
    """Each method writes one section."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.rules = rules
        self.players = players
        self.table = new_state(players, rules)
        self.full_deck = not rules.gunnery
        self.reinforcements = self.full_deck and not rules.short_rounds
        self.side = "team" if rules.teams else "player"

    def aim(self) -> Iterator[Rule]:
        yield Rule(
            "Sink enemy ships. A ship’s hit number is the damage that sinks it, "
            "and the points that it is worth.",
            FULL,
        )
        if self.rules.single_round:
            yield Rule("The game is one round. Its top score wins, shared if tied.", RULING)
            yield Rule(
                "In a battle with a goal, the goal decides instead. Its side wins if it is met "
                "when the round ends, and otherwise everyone else does.",
                RULING,
            )
        else:
            yield Rule(
                f"A {self.side} wins the game by ending a round in the lead, "
                f"with {self.table.target:,} or more.",
                FULL,
            )
        if self.players == 2:
            yield Rule("Two can play, by the same rules as three to six.", RULING)
        elif self.players > 6:
            yield Rule("The game is made for three to six, but up to nine can play.", FULL)
        idle = [
            rule.title
            for rule in HOUSE_RULES
            if rule.field in _IDLE_IN_GUNNERY and getattr(self.rules, rule.field)
        ]
        if self.rules.gunnery and idle:
            yield Rule(
                "House rules combine even where one makes another pointless. "
                f"With Gunnery, nothing comes of {listed(idle)}.",
                RULING,
            )

    def teams(self) -> Iterator[Rule]:
        if not self.rules.teams:
            return
        size = self.players // self.rules.teams
        yield Rule("Teammates never attack each other.", FULL)
        aim = "" if self.rules.single_round else f", and the target is multiplied by {size}"
        yield Rule(
            f"There are {self.rules.teams} teams of {size}, and their seats alternate. "
            f"A team pools its scores{aim}.",
            RULING,
        )
        yield Rule("You may swap a salvo with a teammate.", FULL)
        yield Rule(
            "Offer it to a teammate afloat, after drawing and in place of playing a card. They "
            "give you a salvo back, or decline. Nobody else sees either card.",
            RULING,
        )
        yield Rule(
            "Swapped or declined, you end the turn with a discard. It may be the card that you "
            "received. A teammate may decline even with a salvo in hand.",
            RULING,
        )

    def deal(self) -> Iterator[Rule]:
        table, size = self.table, self.table.deal_size
        yield Rule(
            f"There are {len(table.all_ships())} ships and {len(table.all_cards())} playing cards.",
            SHEET if self.reinforcements else FULL,
        )
        if self.rules.gunnery:
            yield Rule("The only cards are salvos, smoke and repairs. Every ship has guns.", FULL)
        yield Rule("The highest roll deals. Those who tie for it roll again.", SHEET)
        if not self.rules.single_round:
            if self.rules.teams:
                yield Rule(
                    "In later rounds only the members of the leading team, or teams, roll.", RULING
                )
            else:
                yield Rule("In later rounds the leader deals, and the die settles a tie.", SHEET)
        yield Rule(
            f"Both decks are shuffled whole. {'You' if size == 5 else 'With nine seats, you'} "
            f"get a fleet of {size} ships, face up, "
            f"and a hidden hand of {size} cards.",
            SHEET if size == 5 else FULL,
        )
        rear = ", and carriers last" if self.full_deck else ""
        yield Rule(f"A fleet sails with its biggest guns first{rear}.", RULING)
        if self.full_deck:
            yield Rule(
                "The round starts with the opening. From the dealer on, each player plays all "
                "their special cards in any order and refills their hand, until it holds none.",
                SHEET,
            )

    def turn(self) -> Iterator[Rule]:
        yield Rule("The dealer goes first, and play passes to the left.", SHEET)
        yield Rule(
            "Draw a card, then play or discard any one card. Discards lie face up, "
            "and are never drawn again.",
            SHEET,
        )
        yield Rule("You can’t attack your own ships.", SHEET)
        yield Rule(
            "When your last ship sinks, you are out of the round. Your hand is put aside unseen, "
            "and whatever you have on the table is discarded.",
            FULL,
        )
        yield Rule("You keep the ships that you have sunk.", TOURNAMENT)

    def rearm(self) -> Iterator[Rule]:
        if not self.rules.rearm:
            return
        yield Rule(
            "Rearm is not in the printed game. If after drawing you hold two or more salvos that "
            "you have no guns for, you may give them all up in place of playing a card.",
            RULING,
        )
        yield Rule(
            "The one with the fewest hits is discarded. The others go under the draw pile, and "
            "you draw as many new cards, which ends your turn. The draw pile stays the same size.",
            RULING,
        )
        if self.full_deck:
            yield Rule("A special card that would come up goes under the pile instead.", RULING)

    def salvos(self) -> Iterator[Rule]:
        yield Rule(
            "A salvo deals 1 to 4 hits to one enemy ship. To fire it you need a ship afloat, "
            "damaged or not, with exactly that size of gun.",
            SHEET,
        )
        yield Rule(
            "Hits add up. Whoever deals the last one takes the ship for their Deep Six pile, "
            "and the cards on it are discarded.",
            FULL,
        )

    def defence(self) -> Iterator[Rule]:
        if self.full_deck:
            yield Rule(
                "Smoke stops every attack on your fleet but submarines and additional damage.",
                SHEET,
            )
        else:
            yield Rule("Smoke stops every attack on your fleet.", SHEET)
        yield Rule("Your smoke lifts as your next turn begins.", FULL)
        yield Rule("A repair removes one salvo of your choice.", SHEET)
        if self.full_deck:
            yield Rule("The additional damage on that salvo goes with it.", FULL)
            yield Rule("You repair only your own ships: never destroyers or mine damage.", RULING)
        else:
            yield Rule("You repair only your own ships.", RULING)

    def carriers(self) -> Iterator[Rule]:
        if not self.full_deck:
            return
        yield Rule(
            "A carrier is screened while its fleet has a ship with guns. No salvo can reach it.",
            FULL,
        )
        if self.rules.full_screen:
            yield Rule(
                "The screen also stops submarines, torpedo boats and air strikes, and destroyers "
                "must pick carriers last. Mines and additional damage get through.",
                RULING,
            )
        else:
            yield Rule("The screen doesn’t stop submarines or torpedo boats.", FULL)
            yield Rule("Nor does it stop air strikes, destroyers or anything else.", RULING)
        yield Rule("With a carrier you may fly an air strike in place of drawing.", FULL)
        yield Rule("Each carrier rolls one die, and a 1 sinks its target.", SHEET)
        yield Rule(
            "Give every carrier a target first, in fleet order. Several may share one. "
            "A strike at a ship that has already sunk is wasted, and rolls no die.",
            RULING,
        )
        if self.rules.kamikaze:
            yield Rule(
                "A Japanese carrier may fly a kamikaze strike, which sinks on a 1 or 2. After a "
                "miss it sits out your next turn. After a hit, roll: it sits out one turn more "
                "than the die shows.",
                FULL,
            )
            yield Rule(
                "Your other carriers fly without it. Each of your turns counts toward its rest, "
                "however you spend it, and a new round ends the rest.",
                RULING,
            )
            yield Rule(
                "A wasted kamikaze strike costs no rest, nor does one that sinks the last enemy.",
                RULING,
            )

    def destroyers(self) -> Iterator[Rule]:
        if not self.full_deck:
            return
        yield Rule(
            "Your destroyer squadron waits in the middle of the table, where enemies may fire "
            "salvos at it. Four hits destroy it, for no points.",
            FULL,
        )
        yield Rule(
            "If it lasts until your next turn, name an enemy fleet that isn’t under smoke, and "
            "roll. Pick that many of its ships to sink. The squadron is then discarded.",
            FULL,
        )
        yield Rule("The attack is your whole turn.", TOURNAMENT)
        yield Rule(
            "You must attack if you can. If every enemy is under smoke, discard the squadron and "
            "take a normal turn. If the round ends first, it never attacks.",
            RULING,
        )

    def specials(self) -> Iterator[Rule]:
        if not self.full_deck:
            return
        kinds = "Minefields, submarines, torpedo boats"
        kinds += ", additional ships" if self.reinforcements else ""
        yield Rule(
            f"{kinds} and additional damage are special: you can’t hold them. "
            "Draw one, and you must play it at once.",
            SHEET,
        )
        yield Rule("A special card is discarded only if it has no target.", FULL)
        if self.rules.draw_on:
            yield Rule("After a special card you draw again, until a normal card comes.", FULL)
            yield Rule(
                "You draw again even after discarding one for want of a target. No air strike "
                "replaces these draws, and an empty pile ends the round.",
                RULING,
            )
        else:
            yield Rule("Either way, that card is your whole turn.", SHEET)
        yield Rule("A submarine sinks its target on a 5 or 6, and a torpedo boat on a 6.", SHEET)
        yield Rule(
            "Additional damage goes on any salvo that lies on an enemy ship, whoever fired it.",
            SHEET,
        )
        yield Rule("It is 1 or 2 hits, as the card shows.", CARDS)
        if self.reinforcements:
            yield Rule(
                "An additional ship adds the top ship of the harbor, the pile of undealt ships, "
                "to your fleet.",
                SHEET,
            )
            yield Rule("If the harbor is empty, the card is discarded.", RULING)

    def mines(self) -> Iterator[Rule]:
        if not self.full_deck:
            return
        yield Rule(
            "A minefield goes before an enemy fleet, and hits every ship in it. "
            "No fleet gets a second one during the opening.",
            SHEET,
        )
        if self.rules.heavy_mines:
            yield Rule("Every minefield is 2 hits.", FULL)
            yield Rule("Two more 2-hit cards take the place of the two 1-hit ones.", RULING)
        else:
            yield Rule("Two minefields are 1 hit, and two are 2 hits.", CARDS)
        yield Rule("Minefields add up. A ship that they sink goes to whoever laid the last.", FULL)
        if self.reinforcements:
            yield Rule("They hit a ship that joins later too, and may sink it on arrival.", FULL)
        yield Rule("Mines stay under smoke, and stay when the player who laid them is out.", RULING)
        yield Rule("A minesweeper removes all the minefields before your fleet.", SHEET)
        if not self.rules.lasting_mine_damage:
            yield Rule("Their hits go with them.", RULING)
        elif self.reinforcements:
            yield Rule(
                "The hits already taken stay for the round: only ships that join later are spared.",
                RULING,
            )
        else:
            yield Rule("The hits already taken stay for the round, so it spares no ship.", RULING)

    def scoring(self) -> Iterator[Rule]:
        left = "team" if self.rules.teams else "fleet"
        yield Rule(
            f"A round ends when one {left} is left, or after the turn that draws the last card.",
            FULL,
        )
        yield Rule("You score the hit numbers in your Deep Six pile.", FULL)
        if self.rules.teams:
            yield Rule(
                "The last team afloat gets 10 more, and a team that is wholly sunk loses 10. "
                "These count once, and are booked to the team’s first seat.",
                RULING,
            )
            yield Rule("A sunk member of a team that is afloat loses nothing.", RULING)
        else:
            yield Rule(
                "A sole survivor gets 10 more. Each player who is out loses 10, even below zero.",
                FULL,
            )
        if not self.rules.single_round:
            yield Rule("A tie for the lead means another round, for everyone.", RULING)
            yield Rule(
                "After three rounds in a row in which no ship sinks, the top total wins, "
                "shared if tied.",
                RULING,
            )
