"""Passing the device: when a hand-over is asked for, and what shows meanwhile."""

from random import Random

from naval_war import Rules
from tests.engine.tables import at, seat, table
from tools.harness.device import Device


def pair(first=None, second=None, **keys):
    seats = first or seat("iowa", "salvo-16-3"), second or seat("yamato hood", "salvo-18-4")
    return Device().sit_at(table(*seats, **keys), "human human")


def test_the_tray_names_the_next_person_and_recaps_what_hit_them():
    device = pair().tap("continue", "salvo-16-3", "hood")
    assert device.state == "handover"
    assert "Ann fires 16-inch guns at Bo’s Hood: 3 hits. Pass to Bo" in device.text("dock")
    assert not device.hooked("card")
    assert "salvo-18" not in device.markup()
    assert "18-inch salvo" not in device.markup()
    assert "salvo-18-4" in device.tap("continue").hooked("card")


def test_the_second_tap_of_a_double_tap_does_not_take_the_device():
    device = pair()
    device.press(device.find("continue"), echo=True)
    assert device.state == "handover"


def test_a_reload_or_a_spell_in_the_background_hides_the_hand():
    device = pair().tap("continue")
    assert device.reloaded().state == "handover"
    device.app.hidden()
    assert (device.state, device.hooked("card")) == ("handover", [])


def test_one_person_never_sees_a_tray():
    device = Device()
    states = set()
    device.on_paint = lambda: states.add(device.state)
    device.open("seats=greedy,human,greedy&seed=3&single_round=1").play_until(Random(0), "over")
    assert states == {"busy", "choose", "over"}


def test_a_special_card_is_aimed_with_the_hand_hidden():
    device = pair(draw="submarine")
    assert (device.state, device.hooked("card")) == ("choose", [])
    assert "salvo-16" not in device.markup()
    assert not device.hooked("move")
    assert "Tap the submarine first" in device.tap("hood").text("callout")
    assert "submarine hood" in device.tap("card 0").hooked("move")


def test_destroyers_attack_with_the_hand_hidden():
    device = pair(seat("iowa", "salvo-16-3", destroyers=[]), dice=[1])
    assert (device.state, device.hooked("card")) == ("choose", [])
    assert at(device.tap("yamato").game, 0)["sunk"] == ["yamato"]


def test_a_turn_with_no_choice_plays_itself():
    device = pair(draw="additional-ship", harbor=["roma"])
    assert "roma" in at(device.game, 0)["fleet"]
    assert "Pass to Bo" in device.text("dock")


def test_the_opening_skips_whoever_has_no_special_card():
    device = pair(seat("iowa roma", "smoke"), seat("yamato", "submarine salvo-18-4"), opening=True)
    assert "<bdi>Bo</bdi>: Aim the submarine" in device.tap("card 0").markup("dock")
    assert "salvo-18" not in device.markup()


def test_the_last_person_afloat_keeps_the_device():
    seats = seat("iowa", "salvo-16-1 salvo-16-2"), seat(), seat("yamato")
    device = Device().sit_at(table(*seats), "human human greedy")
    assert device.tap("continue", "salvo-16-1", "yamato").state == "choose"


def test_a_swap_shows_each_hand_only_to_its_owner():
    seats = seat("iowa", "salvo-15-3"), seat("texas"), seat("hood", "salvo-16-4"), seat("fuso")
    device = Device().sit_at(table(*seats, rules=Rules(teams=2)), "human greedy human greedy")
    device.tap("continue", "salvo-15-3", "plate-2")
    assert "Pass to Cy" in device.text("dock")
    assert "15-inch salvo" not in device.markup()
    assert "Ann offers: 15-inch salvo, 3 hits" in device.tap("continue").text("dock")
    device.tap("salvo-16-4", "upper-action")
    assert "Pass to Ann" in device.text("dock")
    assert "16-inch salvo" not in device.markup()
    assert "salvo-16-4" in device.tap("continue").hooked("card")
    assert "No 11″ guns" in device.text("dock")
    assert not device.hooked("move"), "a card that could be played is never discarded by one tap"


def test_a_bot_takes_over_and_hands_back():
    device = pair().tap("open pause", "open players")
    device.change("reseat 0", "ensign")
    device.tap("close")
    assert (device.tap("continue").state, device.game.to_act) == ("choose", 1)
    assert device.reloaded().display.feed.people == [1]
    device.change("reseat 0", "human")
    assert (device.state, device.hooked("card")) == ("handover", [])


def test_names_stay_text():
    device = pair()
    name = '<b onclick="x">&{0}'
    device.change("rename 0", name)
    device.tap("continue", "salvo-16-3", "hood")
    assert f"{name} fires" in device.text("log")
    assert "<b onclick" not in device.markup()
