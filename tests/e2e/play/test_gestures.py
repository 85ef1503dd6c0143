"""Dragging, holding and hovering, and the guards against a slip."""

import re

import pytest
from playwright.sync_api import expect

from naval_war import Move
from tests.e2e.play.positions import SOLO, skirmish, with_carriers
from tools.harness.driver import (
    card,
    centre,
    control,
    hooks,
    make,
    moves_made,
    press,
    settle,
    ship,
    sit_down,
    state,
    stored,
)


class Finger:
    """Playwright's own touchscreen can only tap."""

    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)

    def _send(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def down(self, x, y):
        self._send("touchStart", (x, y))

    def move(self, x, y):
        self._send("touchMove", (x, y))

    def up(self):
        self._send("touchEnd")


class Mouse:
    def __init__(self, page):
        self._mouse = page.mouse
        self.move, self.up = page.mouse.move, page.mouse.up

    def down(self, x, y):
        self._mouse.move(x, y)
        self._mouse.down()


@pytest.fixture(params=[Finger, Mouse])
def pointer(request, page):
    return request.param(page)


def drag(pointer, source, target):
    x, y = centre(source)
    pointer.down(x, y)
    pointer.move(x, y - 60)
    pointer.move(*centre(target))


def test_dragging_a_card_to_a_target_plays_it(page, pointer):
    sit_down(page, skirmish(), SOLO)
    drag(pointer, card(page, "salvo-16-3"), ship(page, "scheer"))
    expect(page.locator(".dragged")).to_be_visible()
    expect(page.locator(".under-drag")).to_contain_text("Sinks, +3")
    pointer.up()
    expect(ship(page, "scheer")).to_have_count(0)
    settle(page)
    assert moves_made(page)[:2] == ["draw", "salvo-16-3 scheer"]
    expect(page.locator(".dragged")).to_have_count(0)


def test_a_drop_elsewhere_plays_nothing_and_a_useful_card_is_not_discarded_unasked(page):
    sit_down(page, skirmish(), SOLO)
    mouse = Mouse(page)
    for target in (ship(page, "akagi"), page.locator("#discard-pile")):
        drag(mouse, card(page, "salvo-16-3"), target)
        mouse.up()
        assert moves_made(page) == ["draw"]
    expect(page.locator('[data-move="discard salvo-16-3"]')).to_be_visible()

    drag(mouse, card(page, "smoke"), ship(page, "iowa"))
    mouse.up()
    assert moves_made(page)[:2] == ["draw", "smoke"]


def test_a_long_press_enlarges_a_target_without_firing_at_it(page, pointer):
    sit_down(page, skirmish(), SOLO)
    card(page, "salvo-16-3").click()
    pointer.down(*centre(ship(page, "scheer")))
    expect(page.locator(".callout.zoom")).to_contain_text("Deutschland class")
    expect(page.locator(".callout.zoom")).to_be_in_viewport(ratio=1)
    pointer.up()
    # The bubble stays for its button. A tap on the rest of it must not reach a target beneath.
    page.locator(".callout .ship").click()
    expect(page.locator(".callout")).to_have_count(0)
    assert moves_made(page) == ["draw"]
    ship(page, "scheer").click()
    assert moves_made(page)[1] == "salvo-16-3 scheer"


def test_a_held_ship_leads_to_her_dossier(page, pointer):
    sit_down(page, skirmish(), SOLO)
    pointer.down(*centre(ship(page, "bismarck")))
    way_in = page.get_by_role("button", name="Dossier of Bismarck")
    expect(way_in).to_be_visible()
    pointer.up()
    way_in.click()
    expect(page.get_by_role("dialog", name="Bismarck")).to_contain_text("27 May 1941")
    press(page, "close")
    assert moves_made(page) == ["draw"]


def test_a_hovered_ships_bubble_can_be_reached_and_goes_when_left(page):
    sit_down(page, skirmish(), SOLO)
    ship(page, "bismarck").hover()
    page.locator(".to-dossier").hover()
    page.wait_for_timeout(600)  # twice as long as a bubble lingers
    expect(page.locator(".to-dossier")).to_be_visible()
    page.locator("#open-pause").hover()
    expect(page.locator(".callout")).to_have_count(0)


def test_a_quick_tap_counts_even_if_the_page_is_slow_to_hear_its_end(page):
    sit_down(page, skirmish(), SOLO)
    devtools = page.context.new_cdp_session(page)
    x, y = centre(card(page, "salvo-16-3"))
    tap = {"x": x, "y": y, "button": "left", "clickCount": 1}
    now = page.evaluate("Date.now()") / 1000
    devtools.send("Input.dispatchMouseEvent", {**tap, "type": "mousePressed", "timestamp": now})
    expect(page.locator(".callout.zoom")).to_be_visible()
    release = {**tap, "type": "mouseReleased", "timestamp": now + 0.08}
    devtools.send("Input.dispatchMouseEvent", release)
    assert "salvo-16-3 scheer" in hooks(page, "move")


def test_hovering_enlarges_and_explains_a_card(page):
    sit_down(page, skirmish(), SOLO)
    card(page, "smoke").hover()
    expect(page.locator(".callout.zoom")).to_contain_text("submarine")
    page.locator("#ticker").hover()
    expect(page.locator(".callout")).to_have_count(0)


def test_the_discard_pile_can_be_inspected_and_its_backdrop_closes_it(page):
    sit_down(page, skirmish(), SOLO)
    press(page, "open discard")
    assert page.get_by_role("dialog").get_by_role("img").count() > 20
    page.mouse.click(5, 400)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_an_air_strike_can_be_changed_until_its_last_carrier_has_a_target(page):
    sit_down(page, with_carriers(dice=[1, 1]), SOLO)
    make(page, "strike yamato")
    expect(ship(page, "yamato")).to_contain_text("Strike")
    press(page, "take-back")
    make(page, "strike bismarck")
    make(page, "strike roma")
    settle(page)
    assert {"yamato", "bismarck", "roma"} & set(hooks(page, "ship")) == {"yamato"}
    assert not control(page, "take-back").count()


def test_a_slip_can_be_taken_back_before_the_next_bot_moves(page, clock):
    sit_down(page, skirmish(), SOLO, "normal")
    clock.stop()
    before = hooks(page, "ship"), hooks(page, "card")
    make(page, "salvo-16-3 scheer")
    clock.run_until(lambda: "scheer" not in hooks(page, "ship"))
    press(page, "take-back")
    clock.run(10_000)
    assert state(page) == "choose"
    assert (hooks(page, "ship"), hooks(page, "card")) == before
    assert moves_made(page) == ["draw"]


@pytest.mark.parametrize("move", ["discard salvo-18-4", "smoke"])
@pytest.mark.parametrize(("width", "height"), [(1180, 820), (820, 1180), (390, 844), (844, 390)])
def test_take_back_is_not_where_the_move_was_made(page, clock, move, width, height):
    page.set_viewport_size({"width": width, "height": height})
    sit_down(page, skirmish(hand="salvo-18-4 salvo-16-3 smoke"), SOLO, "normal")
    clock.stop()
    card(page, move.split()[-1]).click()
    spot = centre(page.locator(f'[data-move="{move}"]'))
    page.mouse.click(*spot)
    clock.run(600)
    expect(control(page, "take-back")).to_be_visible()
    page.mouse.click(*spot)
    clock.run_to_a_decision()
    assert moves_made(page)[:2] == ["draw", move]


def test_the_confirming_tap(page):
    sit_down(page, skirmish(), SOLO)
    press(page, "open pause")
    page.get_by_role("checkbox", name="Confirm moves").check()
    press(page, "close")
    card(page, "salvo-16-3").click()
    ship(page, "scheer").click()
    assert moves_made(page) == ["draw"]
    assert hooks(page, "move") == ["salvo-16-3 scheer"]
    page.get_by_role("button", name="Confirm").click()
    assert moves_made(page)[1] == "salvo-16-3 scheer"


def test_a_hint_marks_a_move_and_gives_a_reason_but_makes_none(page):
    sit_down(page, skirmish(hand="salvo-16-3 salvo-15-2"), SOLO)
    press(page, "hint")
    expect(page.locator("#ticker")).to_contain_text(re.compile(r"Hint.+\. .+\."))
    assert moves_made(page) == ["draw"]
    offered = hooks(page, "move")
    assert offered
    assert {Move.parse(move) for move in offered} <= set(stored(page).game.legal_moves())
