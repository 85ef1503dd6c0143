"""The daily battle under Pyodide, by the browser's own clock and time zone."""

from datetime import UTC, date, datetime

from playwright.sync_api import expect

from naval_war.bots.base import finish
from tools.harness.driver import play_until, press, settle, stored
from ui.modes.daily.deal import reckon


def test_the_local_day_s_battle_has_the_deal_and_par_that_cpython_finds(new_context, site_url):
    page = new_context(timezone_id="Pacific/Auckland").new_page()
    page.clock.set_system_time(datetime(2025, 12, 25, 20, tzinfo=UTC))
    deal = finish(reckon(date(2025, 12, 26)))
    page.goto(f"{site_url}?daily=2025-12-26&pace=instant")
    assert settle(page) == "choose"
    assert stored(page).game.seed == deal.seed
    expect(page.locator("#bar")).to_contain_text(f"Par {deal.par}")

    play_until(page, "over")
    page.set_viewport_size({"width": 820, "height": 1180})
    verdict = page.locator("#dialog-summary strong").first
    expect(verdict).to_contain_text("par")
    assert verdict.evaluate("(word) => word.scrollWidth <= word.clientWidth")
    press(page, "share-result")
    assert (
        f"{site_url}?daily=2025-12-26&beat=" in page.get_by_label("Your result").last.input_value()
    )
    press(page, "close", "daily 2025-12-26")
    expect(page.locator("#briefing")).to_contain_text("Today, 26 December 2025")
    expect(page.locator("#streak")).to_contain_text("1 day running")
    page.go_back()
    expect(page.locator("#mode-daily")).to_contain_text("1-day streak")
