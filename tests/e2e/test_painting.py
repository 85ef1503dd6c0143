"""A table that has been patched looks as it does when it is painted afresh."""

from io import BytesIO
from random import Random

from PIL import Image, ImageChops

from tools.harness.driver import open_game, settle, tap_onward

_FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30)))"
_SHOW = "(table, visibility) => (table.style.visibility = visibility)"


def test_a_pick_leaves_no_marks_on_the_water(page, site_url):
    def look():
        return Image.open(BytesIO(page.screenshot())).convert("RGB")

    open_game(page, site_url, "human,captain", seed=5)
    for tap in range(1, 8):
        tap_onward(page, Random(tap))
        settle(page)
        page.mouse.move(5, 5)
        page.wait_for_function("() => !document.getAnimations().length")
        page.evaluate(_FRAME)
    patched = look()
    for visibility in ("hidden", ""):
        page.locator(".table").evaluate(_SHOW, visibility)
        page.evaluate(_FRAME)
    pixels_by_difference = ImageChops.difference(patched, look()).convert("L").histogram()
    assert sum(pixels_by_difference[5:]) < 20
