from random import Random

import pytest

from naval_war import Card, Game, Move
from tests.engine.tables import seat, table


def names(things):
    return [str(thing) for thing in things]


def test_a_view_shows_the_table_and_stays_as_it_was():
    enemy = seat("hood", "repair", mines=[["minefield-2", 0]], smoke=True, destroyers=[])
    game = table(seat("iowa", "smoke", sunk=["roma"], score=4), enemy, harbor=["texas"])
    view = game.view(0)
    game.play("draw")
    assert (view.seat, view.enemies, view.scores) == (0, (1,), (4, 0))
    assert (names(view.hand), names(view.legal_moves)) == (["smoke"], ["draw"])
    assert (names(view.fleets[1]), names(view.sunk[0])) == (["hood"], ["roma"])
    assert (view.smoke, view.squadrons) == ((False, True), (None, ()))
    assert names(view.mines[1]) == ["minefield-2"]
    assert (view.hand_sizes, view.draw_size, view.harbor_size) == ((1, 1), 8, 1)
    assert names(view.unseen_cards()) == ["salvo-11-1"] * 8 + ["repair"]


def test_only_the_seat_to_act_has_moves():
    game = table(seat("iowa"), seat("hood"))
    for other in (1, None):
        assert game.view(other).legal_moves == []
        assert game.view(other).why_not(Move.parse("draw")) == "It isn't your turn"


@pytest.mark.parametrize("number", [-1, 4, "0", True])
def test_there_is_no_view_from_a_missing_seat(number):
    with pytest.raises(ValueError, match="The seat must be"):
        Game(4).view(number)


def test_why_a_card_is_unplayable_fits_the_moment():
    game = table(seat("iowa", "smoke salvo-16-1"), seat("hood"), draw="submarine")
    smoke = Card.parse("smoke")
    assert game.view(1).why_unplayable(smoke) == "It isn't your turn"
    assert game.view(0).why_unplayable(smoke) == "Draw a card first"
    game.play("draw")
    assert game.view(0).why_unplayable(smoke) == "You can use only the submarine that you drew"
    assert game.view(0).why_unplayable(Card.parse("submarine")) is None


def test_a_special_card_says_why_it_has_no_target():
    mined = seat("hood", mines=[["minefield-1", 0]])
    view = table(seat("iowa", "additional-ship minefield-2"), mined, opening=True).view(0)
    assert [view.why_unplayable(card) for card in view.hand] == [
        "The harbor is empty",
        "Every enemy fleet in sight already has its minefield for the opening",
    ]


def test_a_sample_puts_special_cards_aside_rather_than_in_a_hand():
    out = seat(aside=["submarine", "submarine"])
    view = table(seat("iowa"), out, seat("hood", "smoke repair"), blanks=1).view(0)
    for seed in range(20):
        assert not any(card.special for card in view.sample(Random(seed).randrange).hands[2])
