"""What the sea costs while nobody plays, and that patching a page gives the page that was meant."""

from naval_war import Game
from naval_war.bots import CHARACTERS
from naval_war.formats.players import Player
from tests.e2e.play.positions import SOLO, crowded
from tools.harness.driver import play_until, press, sit_down

_ANIMATED = """() => document.getAnimations()
  .filter((animation) => animation.effect.getComputedTiming().endTime === Infinity)
  .flatMap((animation) => animation.effect.getKeyframes().flatMap(Object.keys))"""
_KEYFRAME_FIELDS = {"offset", "computedOffset", "easing", "composite"}
_SETTLED = """() => Promise.allSettled([document.fonts.ready, ...document.getAnimations()
  .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
  .map((animation) => animation.finished)])
  .then(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))"""

_CHECK_EACH_PATCH = """() => {
  const { patch } = navalWar;
  const patches = { checked: 0, wrong: [], stop: () => (navalWar.patch = patch) };
  navalWar.patch = (element, html) => {
    patch(element, html);
    const meant = element.cloneNode();
    meant.innerHTML = html;
    patches.checked += 1;
    const made = element.cloneNode(true);
    for (const panel of [made, meant].flatMap((one) => [...one.querySelectorAll("[open]")]))
      panel.removeAttribute("open");
    for (const copy of [made, meant]) copy.querySelectorAll("time").forEach((t) => t.remove());
    if (!meant.isEqualNode(made)) patches.wrong.push(element.id);
  };
  window.patches = patches;
}"""


def test_an_idle_sea_moves_without_script_or_layout_and_is_still_on_request(page):
    sit_down(page, crowded(4), (*SOLO, "greedy"), "normal")
    page.evaluate(_SETTLED)
    # The last work after a move is to keep a picture of the table for the next visit.
    page.wait_for_function("() => 'naval-war:picture:table' in localStorage")
    assert (
        {"transform"} <= {*page.evaluate(_ANIMATED)} - _KEYFRAME_FIELDS <= {"transform", "opacity"}
    )

    # The page looks at the date every five seconds, so the quiet spell begins just after that.
    page.wait_for_function("(ticks) => spies.ticks > ticks", arg=page.evaluate("spies.ticks"))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")

    def work():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return [each for each in metrics if each["name"] in ("LayoutCount", "ScriptDuration")]

    before = work()
    page.wait_for_timeout(700)
    assert work() == before
    devtools.detach()

    page.emulate_media(reduced_motion="reduce")
    assert not page.evaluate(_ANIMATED)


def test_every_patch_leaves_the_markup_that_was_meant(page):
    page.evaluate(_CHECK_EACH_PATCH)
    rival = Player("Halsey", "ensign", character=next(iter(CHARACTERS)))
    sit_down(page, Game(3, seed=7), ("""<A&"B'>""", "Bo", rival))
    stops = []
    play_until(page, "summary", each=lambda stop: stops.append(stop) or len(stops) > 30)
    press(page, "open rules", "open rules ships", "close", "open pause", "menu", "open record")
    press(page, "open record medals", "open record dice", "close", "open settings", "close")
    patches = page.evaluate("(patches.stop(), { checked: patches.checked, wrong: patches.wrong })")
    assert patches["checked"] > 60
    assert not patches["wrong"]
