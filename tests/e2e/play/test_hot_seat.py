"""Several people at one device: nobody sees a hand until its owner takes the device."""

from playwright.sync_api import expect

from naval_war import Card, Game, Rules
from tests.e2e.play.positions import PEOPLE, PLAIN_DRAWS, game_of, seat, skirmish
from tools.harness.driver import (
    card,
    centre,
    control,
    hooks,
    make,
    moves_made,
    play_until,
    press,
    reload,
    settle,
    ship,
    sit_down,
    state,
    stored,
    touch,
)
from ui.core.ids import card_art

# Each person holds a gun size that nobody else does.
ADA, BEN, CLEO = "salvo-18-4", "salvo-12.6-2", "salvo-11-2"


def secrets(ada="", ben="", **rest):
    return game_of(
        seat("iowa hood", f"{ADA} salvo-16-3 {ada}"),
        seat("bismarck scheer", f"{BEN} salvo-15-2 {ben}"),
        seat("nagato fuso", f"{CLEO} salvo-16-1"),
        **rest,
    )


def traces(card_id):
    """The ways that a card could show: its hook, its picture and its name."""
    held = Card.parse(card_id)
    return held.id, card_art(held), held.name


def on_show(markup):
    return {held for held in (ADA, BEN, CLEO) if any(trace in markup for trace in traces(held))}


def shown_since_recording(page):
    return on_show(page.evaluate("spies.shown.join(' ')"))


def test_a_whole_game_shows_each_hand_to_its_owner_alone(page):
    sit_down(page, Game(3, rules=Rules(target=40), seed=7), ("Ada", "Ben", "greedy"))
    holder, stops = None, []

    def check(stop):
        nonlocal holder
        stops.append(stop)
        game, shown = stored(page).game, hooks(page, "card")
        hands = [each["hand"] for each in game.position()["seats"]]
        if stop == "choose" and shown:
            assert holder == game.to_act
            assert shown == sorted(hands[holder])
        elif stop != "choose":
            assert not shown
            assert not page.locator("#dock .card-face").count()
            holder = game.to_act if stop == "handover" else None

    play_until(page, "over", each=check)
    assert set(stops) == {"handover", "choose", "summary", "over"}


def test_no_trace_of_a_hand_in_the_log_the_announcer_or_an_animation(page, clock):
    page.evaluate("spies.record()")
    sit_down(page, secrets(draw=["salvo-14-1", "submarine", *PLAIN_DRAWS[1:]]), PEOPLE, "normal")
    assert shown_since_recording(page) == set()
    clock.stop()
    press(page, "continue")
    assert shown_since_recording(page) == {ADA}

    make(page, "salvo-16-3 bismarck")
    clock.frame()
    page.evaluate("spies.record()")
    clock.run_to_a_decision()
    make(page, "submarine fuso")  # Ben draws it, and aims it with his hand still hidden
    clock.run_to_a_decision()
    expect(page.locator("#tray")).to_contain_text("Pass to Cleo")
    assert "fx-torpedo" in page.evaluate("spies.shown.join(' ')")
    assert shown_since_recording(page) == set()


def test_the_tray_says_who_is_next_and_what_befell_them(page):
    sit_down(page, secrets(), PEOPLE)
    press(page, "continue")
    make(page, "salvo-16-3 scheer")
    assert settle(page) == "handover"
    expect(page.locator("#tray")).to_contain_text("Pass to Ben")
    expect(page.locator("#tray")).to_contain_text("Scheer")
    expect(ship(page, "bismarck")).to_be_in_viewport(ratio=1)
    press(page, "open log")
    assert on_show(page.content()) == set()


def test_the_opening_is_aimed_with_the_hands_hidden(page):
    page.evaluate("spies.record()")
    game = secrets(ada="submarine", ben="minefield-1", opening=True, dice=[1])
    assert sit_down(page, game, PEOPLE) == "choose"
    make(page, "submarine fuso")
    assert settle(page) == "choose"
    make(page, "minefield-1 2")
    assert settle(page) == "handover"
    assert shown_since_recording(page) == set()


def test_an_open_hand_is_hidden_by_a_reload_the_back_button_and_the_background(page):
    def take_the_device():
        assert settle(page) == "handover"
        assert on_show(page.content()) == set()
        press(page, "continue")
        assert on_show(page.content()) == {ADA}

    sit_down(page, secrets(), PEOPLE)
    take_the_device()
    reload(page)
    take_the_device()

    page.go_back()
    expect(page.locator("html")).to_have_attribute("data-state", "menu")
    assert on_show(page.content()) == set()
    page.go_forward()
    expect(page.locator("#tray")).to_be_visible()
    take_the_device()

    page.evaluate("spies.hide(true), spies.hide(false)")
    take_the_device()


def test_a_double_tap_does_not_carry_through_the_tray(page, clock):
    sit_down(page, secrets(), PEOPLE)
    reveal = centre(control(page, "continue"))
    clock.stop()
    touch(page, reveal)
    card(page, ADA).click()
    discard = centre(page.locator(f'[data-move="discard {ADA}"]'))
    page.evaluate("spies.record()")
    for _ in range(2):
        touch(page, discard)
    assert state(page) == "handover"
    assert BEN not in shown_since_recording(page)
    assert moves_made(page)[1] == f"discard {ADA}"

    # Even a second tap that lands on the button itself is not taken for the next person's.
    page.mouse.move(*reveal)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert state(page) == "handover"


def test_a_double_press_of_enter_does_not_carry_through_the_tray(page):
    sit_down(page, secrets(), PEOPLE)
    press(page, "continue")
    card(page, "salvo-16-3").press("Enter")
    for _ in range(3):
        page.keyboard.press("Enter")
    assert settle(page) == "handover"
    assert on_show(page.content()) == set()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert on_show(page.content()) == {BEN}


def test_names_stay_text(page):
    names = ("<img src=x onerror=f()>", "'\"><script>f()</script>", "&amp; {0} %s \\")
    sit_down(page, skirmish(draw=["salvo-14-1"], rules=Rules(single_round=True)), names)
    expect(page.locator(".who")).to_have_text(list(names))
    expect(page.locator("#tray")).to_contain_text(names[0])
    press(page, "open pause", "open players")
    expect(page.get_by_label("Name of seat 2")).to_have_value(names[1])
    press(page, "close", "continue")
    make(page, "salvo-16-3 scheer")
    expect(page.locator("#log")).to_contain_text(names[1])
    expect(page.locator("#dialog-summary h2")).to_contain_text(names[0])
    press(page, "menu", "open record")
    expect(page.get_by_role("dialog")).to_contain_text(names[2])
    expect(page.locator(".games")).to_contain_text(names[0])
    assert not page.locator(":is(#app, #overlay, #announcer) :is(img, script)").count()


def test_a_bot_takes_over_and_hands_back(page):
    def reseat(kind):
        press(page, "open pause", "open players")
        page.get_by_label("Seat 1", exact=True).select_option(kind)
        press(page, "close")
        return settle(page)

    sit_down(page, secrets(), PEOPLE)
    press(page, "continue")
    assert reseat("ensign") == "handover"
    expect(page.locator("#tray")).to_contain_text("Pass to Ben")
    expect(page.locator("#plate-0")).to_contain_text("Ensign")
    assert not hooks(page, "card")

    assert reseat("human") == "handover"
    assert [player.bot for player in stored(page).players] == [None] * 3
    play_until(page, each=lambda _: stored(page).game.to_act == 0)
    expect(page.locator("#tray")).to_contain_text("Pass to Ada")
