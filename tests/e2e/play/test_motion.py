"""Animation, skipping it, sound, and keeping the screen awake."""

import pytest
from playwright.sync_api import expect

from tests.e2e.play.positions import (
    PLAIN_DRAWS,
    SOLO,
    finished,
    game_of,
    seat,
    skirmish,
    with_carriers,
    with_destroyers,
)
from tools.harness.driver import (
    card,
    centre,
    control,
    hooks,
    make,
    moves_made,
    press,
    reload,
    settle,
    ship,
    sit_down,
    state,
    stored,
    touch,
)


def drawing(card_id):
    return skirmish(draw=[card_id, *PLAIN_DRAWS], dice=[5])


def moves_of_seat_0(page):
    history = stored(page).game.history
    return [str(step.move) for step in history if step.seat == 0 and str(step.move) != "draw"]


@pytest.mark.parametrize(
    ("game", "moves", "effects"),
    [
        (skirmish(), ["salvo-16-3 scheer"], ["shell", "sinking", "prize"]),
        (skirmish(), ["smoke"], ["smoke"]),
        (with_carriers(dice=[2, 2]), ["strike roma"] * 2, ["planes", "die", "splash"]),
        (drawing("submarine"), ["submarine roma"], ["torpedo", "die", "sinking"]),
        (drawing("minefield-1"), ["minefield-1 1"], ["minefield", "mine"]),
    ],
    ids=["salvo", "smoke", "air-strike", "submarine", "mines"],
)
def test_a_move_is_acted_out(page, clock, game, moves, effects):
    sit_down(page, game, SOLO, "normal")
    clock.stop()
    for move in moves:
        clock.run_to_a_decision()
        make(page, move)
    for effect in effects:
        piece = page.locator(f".fx-{effect} > *")
        clock.run_until(piece.count)
        assert piece.first.evaluate("(part) => getComputedStyle(part).animationName") != "none"


def test_a_shot_is_fired_in_the_frame_of_its_tap_and_the_table_follows(page, clock):
    sit_down(page, skirmish(), SOLO, "normal")
    clock.stop()
    kept = card(page, "smoke").element_handle()
    make(page, "salvo-16-3 scheer")
    assert state(page) == "busy" and page.locator(".fx-muzzle").count()
    assert "salvo-16-3" in hooks(page, "card")
    clock.frame()
    assert "salvo-16-3" not in hooks(page, "card") and not hooks(page, "move")
    assert kept.get_attribute("data-card") == "smoke" and kept.is_visible()


def test_a_dialog_that_is_opened_before_that_frame_is_not_painted_over(page, clock):
    sit_down(page, skirmish(), SOLO, "normal")
    clock.stop()
    make(page, "salvo-16-3 scheer")
    press(page, "open pause")
    clock.frame()
    assert page.get_by_role("dialog", name="Paused").is_visible()


@pytest.mark.parametrize("throw", ["tap", "key", "wait"])
def test_a_big_moment_takes_the_screen_and_its_die_is_thrown(page, clock, throw):
    sit_down(page, with_destroyers(dice=[6]), SOLO, "normal")
    clock.stop()
    page.locator('[data-move="attack 2"]').first.press("Enter")
    clock.frame()
    close_up = page.locator(".close-up")
    expect(close_up).to_contain_text("Tap to throw")
    assert (state(page), moves_made(page)[0]) == ("busy", "attack 2")
    assert hooks(page, "ship").count("yamato") == 1
    clock.run(900)
    if throw == "tap":
        close_up.click(position={"x": 20, "y": 300})
    elif throw == "key":
        page.keyboard.press("Space")
    clock.run(500 if throw == "wait" else 50)
    expect(close_up.locator(".tumbling")).to_be_visible()
    clock.run(2000)
    expect(close_up.locator(".sunk")).to_have_count(3)
    expect(close_up).to_contain_text("fleet is sunk")
    clock.run(2000)
    expect(close_up).to_have_count(0)


def test_the_table_is_not_drawn_under_a_close_up_and_is_back_as_it_leaves(page, clock):
    sit_down(page, drawing("submarine"), SOLO, "normal")
    clock.stop()
    make(page, "submarine yamato")
    clock.frame()
    expect(page.locator(".close-up")).to_be_visible()
    expect(ship(page, "iowa")).to_be_hidden()
    clock.run_until(page.locator(".close-up.leaving").count, step=50)
    expect(ship(page, "iowa")).to_be_visible()


def test_with_reduced_motion_a_big_moment_is_a_still(page, clock):
    page.emulate_media(reduced_motion="reduce")
    sit_down(page, drawing("submarine"), SOLO, "normal")
    clock.stop()
    make(page, "submarine yamato")
    clock.run_until(page.locator(".close-up .sunk").count)
    expect(page.locator(".shot-verdict b")).to_have_css("opacity", "1")
    assert page.evaluate("document.getAnimations().length") == 0


@pytest.mark.parametrize("players", [4, 9])
def test_a_game_s_ending_fits_a_tablet(page, players):
    sit_down(page, finished(players), ("Ada", *["greedy"] * (players - 1)))
    body = page.locator("#dialog-summary .sheet-body")
    for width, height in ((1180, 820), (820, 1180), (1024, 768)):
        page.set_viewport_size({"width": width, "height": height})
        assert body.evaluate("(body) => body.scrollHeight - body.clientHeight") <= 1


def test_a_move_is_saved_before_its_result_shows_and_the_bots_can_be_followed(page, clock):
    sit_down(page, skirmish(), SOLO, "normal")
    clock.stop()
    make(page, "salvo-16-3 scheer")
    assert state(page) == "busy"
    assert "scheer" in hooks(page, "ship")
    assert moves_made(page) == ["draw", "salvo-16-3 scheer"]
    for place in (1, 2):
        clock.run_until(page.locator(f"#lane-{place} .lane.active").count)
        expect(page.locator("#prompt h2")).to_have_text(f"Bot {place + 1}")
    clock.run_to_a_decision()
    clock.run(3000)
    expect(page.locator("#effects > *")).to_have_count(0)


def test_a_tap_skips_ahead_and_makes_no_move(page, clock):
    sit_down(page, skirmish(), SOLO, "normal")
    clock.stop()
    make(page, "salvo-16-3 scheer")
    page.mouse.click(*centre(card(page, "smoke")))
    clock.run(100)  # far less than any animation
    assert state(page) == "choose"
    assert moves_of_seat_0(page) == ["salvo-16-3 scheer"]
    assert not page.locator(".selected, .callout").count()


def test_a_double_tap_makes_one_move(page, clock):
    """The second tap comes when the next turn, with nothing to play either, is already up."""
    sit_down(page, skirmish(hand="salvo-18-4 salvo-18-3 salvo-18-2"), SOLO)
    spot = centre(card(page, "salvo-18-4"))
    clock.stop()
    touch(page, spot)
    clock.run(100)
    assert state(page) == "choose"
    touch(page, spot)
    assert moves_of_seat_0(page) == ["discard salvo-18-4"]


def test_a_tap_that_begins_in_an_animation_makes_no_move_after_it(page, clock):
    sit_down(page, skirmish(hand="salvo-18-4 salvo-18-3 salvo-18-2"), SOLO, "normal")
    clock.stop()
    make(page, "discard salvo-18-4")
    page.locator("#ticker").click()  # the skip takes effect once the clock runs
    page.mouse.move(*centre(card(page, "salvo-18-2")))
    page.mouse.down()
    clock.run(100)
    assert state(page) == "choose"
    page.mouse.up()
    assert moves_of_seat_0(page) == ["discard salvo-18-4"]


def test_a_sunk_player_can_watch_or_skip_to_the_end_of_the_round(page, clock):
    game = game_of(seat("scheer", "salvo-18-4"), seat("yamato", "salvo-18-3"), seat("musashi"))
    sit_down(page, game, SOLO, "normal")
    clock.stop()
    make(page, "discard salvo-18-4")
    clock.run_until(control(page, "skip-round").count)
    expect(page.locator("#lane-0")).to_contain_text("Sunk")
    assert state(page) == "busy"
    press(page, "skip-round")
    clock.run(300)
    assert state(page) == "summary"
    expect(page.locator("#dialog-summary")).to_contain_text("Fleet sunk")


def test_on_a_phone_the_lanes_scroll_to_whoever_decides_and_whatever_is_hit(page, clock):
    page.set_viewport_size({"width": 390, "height": 750})
    others = [seat(name) for name in ("hood", "roma", "fuso", "ise", "hiei", "texas")]
    game = game_of(*others, seat("iowa", "salvo-16-3"), turn=6)
    sit_down(page, game, (*["greedy"] * 6, "Ada"), "normal")
    expect(page.locator("#lane-6")).to_be_in_viewport(ratio=0.99)
    clock.stop()
    card(page, "salvo-16-3").click()
    ship(page, "hood").evaluate("(target) => target.focus({ preventScroll: true })")
    expect(page.locator("#lane-0")).not_to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.locator("#lane-0")).to_be_in_viewport(ratio=0.99)


def test_a_dialog_pauses_the_game(page, clock):
    sit_down(page, skirmish(), SOLO, "normal")
    clock.stop()
    make(page, "salvo-16-3 scheer")
    press(page, "open pause")
    clock.run(60_000)
    assert moves_made(page) == ["draw", "salvo-16-3 scheer"]
    page.get_by_role("radio", name="Instant").check()
    press(page, "close")
    clock.run(100)
    assert state(page) == "choose"


def test_nothing_moves_with_reduced_motion(page, clock):
    page.emulate_media(reduced_motion="reduce")
    sit_down(page, drawing("submarine"), SOLO, "normal")
    clock.stop()
    make(page, "submarine roma")
    expect(page.locator(".fx .die").first).to_be_visible()

    def over():
        assert page.evaluate("document.getAnimations().length") == 0
        return state(page) != "busy"

    clock.run_until(over, step=500)


def test_sound_plays_and_mute_is_remembered(page):
    sit_down(page, skirmish(), SOLO, "fast")
    make(page, "salvo-16-3 scheer")
    page.wait_for_function("() => spies.sounds > 0")
    press(page, "open pause")
    page.get_by_role("checkbox", name="Sound").uncheck()
    assert reload(page) == "choose"
    press(page, "open pause")
    expect(page.get_by_role("checkbox", name="Sound")).not_to_be_checked()
    press(page, "close")
    make(page, "smoke")
    settle(page)
    assert page.evaluate("spies.sounds") == 0


def test_the_screen_stays_awake_during_a_game_only(page):
    def expect_locks(count):
        page.wait_for_function("(count) => spies.locks.size === count", arg=count)

    sit_down(page, skirmish(), SOLO)
    expect_locks(1)
    page.evaluate("spies.hide(true)")
    expect_locks(0)
    page.evaluate("spies.hide(false)")
    expect_locks(1)
    press(page, "open pause", "menu")
    expect_locks(0)
