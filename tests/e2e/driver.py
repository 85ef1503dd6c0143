"""Plays the page as a person would: by its visible controls, found through the page hooks."""

from random import Random

BOOT_MS = 90_000
STOPS = ("menu", "choose", "handover", "summary", "over", "failed")

_SETTLED = """(stops) => {
  const { state } = document.documentElement.dataset;
  return stops.includes(state) && state;
}"""

# The middle of each matching control, if a tap there would really land on it.
_SPOTS = """(selectors) => selectors.map((selector) =>
  [...document.querySelectorAll(selector)].flatMap((control) => {
    control.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return control.contains(document.elementFromPoint(x, y)) ? [[x, y]] : [];
  }))"""

_WAYS_ON = (
    "[data-continue]",
    "[data-move=draw]",
    "[data-move].kill",
    "[data-move].target, [data-move].primary, .slot[data-move]",
    ".target[data-step], .primary[data-step]",
    ".slot[data-step]:not(.idle, .selected)",
    "[data-move], [data-step]:not(.selected)",
)


def settle(page, timeout=BOOT_MS):
    """Wait until the page needs a person, and return its state."""
    return page.wait_for_function(_SETTLED, arg=STOPS, timeout=timeout, polling=10).json_value()


def open_game(page, site_url, seats="human,captain,captain,captain", pace="instant", **query):
    rest = "".join(f"&{key}={value}" for key, value in {"seed": 7, **query}.items())
    page.goto(f"{site_url}?seats={seats}&pace={pace}{rest}")
    return settle(page)


def tap_onward(page, random):
    """One tap toward a move, or past a hand-over or a summary."""
    spots = next(filter(None, page.evaluate(_SPOTS, _WAYS_ON)), None)
    assert spots, "Nothing on the page can be tapped"
    page.mouse.click(*random.choice(spots))


def play_until(page, *states, each=None, seed=0, most_taps=6000):
    """Play until the page is in one of `states`. `each(state)` is called at every stop."""
    random = Random(seed)
    for _ in range(most_taps):
        state = settle(page)
        assert state != "failed", page.inner_text("#shell-failure")
        if each and each(state):
            return state
        if state in states:
            return state
        tap_onward(page, random)
    raise AssertionError(f"No {states} after {most_taps} taps")
