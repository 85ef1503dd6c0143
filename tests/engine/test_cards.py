import copy
import csv
import pickle
from pathlib import Path

import pytest

from naval_war import Card, IllegalMove, Move, Ship
from naval_war.cards import CARDS, DECK, SHIPS

DATA = Path(__file__).parent.parent / "data"


def rows(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return [tuple(row) for row in csv.reader(file)][1:]


def test_the_ships_are_the_printed_ones():
    assert len(SHIPS) == 54
    assert rows("ships.csv") == [
        (s.id, s.name, s.nation, s.guns or "carrier", str(s.hits), s.ship_class)
        for s in SHIPS.values()
    ]


def test_the_playing_cards_are_the_printed_ones():
    assert len(DECK) == 108
    assert rows("playing-cards.csv") == [
        (card.id, str(DECK.count(card)), "special" if card.special else "normal")
        for card in CARDS.values()
    ]


@pytest.mark.parametrize(
    "value", [Ship.parse("hood"), Card.parse("salvo-12.6-2"), Move.parse("repair hood 1")]
)
def test_values_stay_themselves_when_copied_or_spelled(value):
    assert pickle.loads(pickle.dumps(value)) is copy.deepcopy(value) is value
    assert type(value).parse(str(value)) is value


def test_a_move_has_its_parts_and_tolerates_spacing():
    move = Move.parse("  damage-2\thood  1 ")
    assert str(move) == "damage-2 hood 1"
    assert (move.action, move.card.id, move.ship.id, move.seat, move.index) == (
        ("damage", "damage-2", "hood", None, 1)
    )


@pytest.mark.parametrize(
    ("notation", "reason"),
    [
        ("", "not a move"),
        (None, "not a move"),
        (["draw"], "not a move"),
        ("fire", "no move or card called 'fire'"),
        ("salvo hood", "no move or card called 'salvo'"),
        ("strike titanic", "no ship called 'titanic'"),
        ("discard hood", "no card called 'hood'"),
        ("repair hood", "written 'repair SHIP N'"),
        ("draw two", "written 'draw'"),
        ("attack -1", "numbered from 0 to 9"),
        ("attack ²", "numbered from 0 to 9"),
        ("x" * 10_000, "x…$"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_nonsense_is_refused_with_its_cause(notation, reason):
    with pytest.raises(IllegalMove, match=reason):
        Move.parse(notation)
