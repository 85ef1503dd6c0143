import pytest

from naval_war import Game, IllegalMove, Rules
from tests.engine.tables import BLANK, play, seat, table

MATES = seat("iowa", "salvo-15-3"), seat("texas"), seat("hood", "salvo-16-4"), seat("fuso")


def test_a_sinking_salvo_is_taken_back_whole_but_not_the_draw():
    game = table(seat("iowa", "salvo-16-3"), seat("scheer", "repair"), seat("hood", smoke=True))
    game.play("draw")
    before = game.record(), game.legal_moves()
    game.play("salvo-16-3 scheer")
    assert [game.can_take_back(number) for number in range(3)] == [True, False, False]
    game.take_back(0)
    assert (game.record(), game.legal_moves()) == before
    with pytest.raises(IllegalMove, match="before any card or die"):
        game.take_back(0)


@pytest.mark.parametrize("number", [0, None])
def test_there_is_nothing_to_take_back_at_the_start(number):
    assert not table(seat("iowa"), seat("hood")).can_take_back(number)


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        ({"draw": "submarine"}, ["draw", "submarine hood"]),
        ({"draw": "additional-ship", "harbor": ["roma"]}, ["draw", "additional-ship"]),
        ({}, ["strike hood"]),
        ({"rules": Rules(kamikaze=True)}, ["kamikaze hood"]),
        ({"blanks": 1}, ["draw", f"discard {BLANK}"]),
        ({"blanks": 1}, ["draw", f"discard {BLANK}", "deal"]),
    ],
)
def test_a_die_a_new_ship_and_the_end_of_a_round_are_final(keys, moves):
    game = table(seat("akagi", score=5), seat("hood texas"), **keys)
    play(game, *moves)
    assert not game.can_take_back(0)


def test_an_opening_move_is_final_once_it_brings_a_refill():
    game = table(seat("iowa", "minefield-1 damage-1"), seat("hood"), opening=True)
    game.play("minefield-1 1")
    assert game.can_take_back(0)
    game.play("discard damage-1")
    assert not game.can_take_back(0)


def test_destroyer_picks_can_be_changed_but_not_their_roll():
    game = table(seat("iowa", destroyers=[]), seat("hood roma texas"), dice=[2])
    play(game, "attack 1", "sink hood", "sink roma")
    game.take_back(0)
    game.take_back(0)
    assert (len(game.legal_moves()), game.can_take_back(0)) == (3, False)


def test_a_salvo_shown_to_a_teammate_is_final():
    game = table(*MATES, rules=Rules(teams=2))
    play(game, "draw", "offer salvo-15-3 2")
    assert not game.can_take_back(0)
    game.play("give salvo-16-4")
    assert not game.can_take_back(2)


def test_a_move_is_final_once_another_player_has_moved_even_if_they_take_it_back():
    game = table(seat("iowa", "smoke"), seat("akagi shokaku"), seat("hood"))
    play(game, "draw", "smoke", "strike hood")
    game.take_back(1)
    assert not game.can_take_back(0)


def test_a_restored_game_can_take_back_its_last_move():
    game = table(seat("iowa", "smoke"), seat("hood"))
    play(game, "draw", "smoke")
    assert Game.from_record(game.record()).can_take_back(0)
