"""Input as hands and keyboards really give it."""

from playwright.sync_api import expect

from naval_war.formats.players import Player
from tests.e2e.play.positions import PEOPLE, SOLO, skirmish, with_carriers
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
)


def test_repeating_enter_to_skip_neither_draws_nor_aims_nor_fires(page, clock):
    sit_down(page, with_carriers(), SOLO, "normal")
    clock.stop()
    page.keyboard.press("d")
    make(page, "smoke")
    page.locator("#prompt").focus()
    for _ in range(6):
        page.keyboard.press("Enter")
        clock.run(2500)
    assert state(page) == "choose"
    made = moves_made(page)
    assert made.count("draw") == 3  # one for each seat
    expect(page.locator("#callout")).to_contain_text("Press Space")
    page.keyboard.press("Space")
    assert moves_made(page) == [*made, "draw"]


def test_enter_takes_the_device_at_the_tray(page):
    assert sit_down(page, skirmish(), PEOPLE) == "handover"
    page.keyboard.press("Enter")
    assert settle(page) == "choose"
    assert "smoke" in hooks(page, "card")


def test_shortcuts_go_by_place_on_russian_and_azerty_keyboards(page):
    sit_down(page, with_carriers(), SOLO)
    devtools = page.context.new_cdp_session(page)
    for key, code in (("\N{CYRILLIC SMALL LETTER VE}", "KeyD"), ("&", "Digit1")):
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    expect(page.locator(".slot").first).to_have_attribute("aria-pressed", "true")


def test_a_second_finger_does_not_end_a_drag(page):
    sit_down(page, skirmish(), SOLO)
    devtools = page.context.new_cdp_session(page)

    def touch(kind, *fingers):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in fingers]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    x, y = centre(card(page, "salvo-16-3"))
    touch("touchStart", (0, (x, y)))
    touch("touchMove", (0, (x, y - 60)))
    touch("touchStart", (0, (x, y - 60)), (1, (900, 300)))
    touch("touchEnd", (1, (900, 300)))
    touch("touchMove", (0, centre(ship(page, "scheer"))))
    touch("touchEnd")
    expect(ship(page, "scheer")).to_have_count(0)


def test_pointer_events_at_the_document_itself_do_no_harm(page):
    """Firefox sends them there while a held mouse is off the page."""
    sit_down(page, skirmish(), SOLO)
    page.evaluate("""() => {
      for (const kind of ["pointerdown", "pointermove", "pointerup", "click", "contextmenu"]) {
        document.dispatchEvent(new PointerEvent(kind, { isPrimary: true, pointerType: "mouse" }));
      }
    }""")
    make(page, "smoke")
    assert moves_made(page)[1] == "smoke"


def test_the_second_click_of_a_double_click_changes_no_field(page):
    sit_down(page, skirmish(), SOLO)
    press(page, "open pause")
    tips = page.get_by_role("checkbox", name="Tips")
    spot = centre(tips)
    press(page, "close")
    control(page, "open pause").click()
    page.mouse.move(*spot)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(tips).to_be_checked()


def test_sound_is_rebuilt_by_the_first_tap_after_an_absence(page):
    sit_down(page, skirmish(), SOLO, "fast")
    card(page, "smoke").click()
    page.wait_for_function("() => spies.sounds > 0")
    page.evaluate("spies.hide(true); spies.hide(false); spies.forget()")
    card(page, "smoke").click()
    page.wait_for_function("() => spies.sounds > 0")  # the sea, on a new context


def test_a_name_that_is_taken_shows_in_its_field_as_on_its_plate(page):
    sit_down(page, skirmish(), (Player("Ada", profile=""), *PEOPLE[1:]))
    press(page, "open pause", "open players")
    field = page.get_by_label("Name of seat 1")
    field.fill("ben")
    field.press("Tab")
    expect(field).to_have_value("ben 1")
    expect(page.locator("#plate-0 .who")).to_have_text("ben 1")
