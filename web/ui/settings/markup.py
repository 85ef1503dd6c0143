"""The settings' form, and the list of shortcuts."""

from __future__ import annotations

from markupsafe import Markup

from ui.core.common_commands import Close
from ui.core.dialogs import KeysDialog
from ui.core.html import Child, button, choice, dialog, h, pills
from ui.core.pace import Pace
from ui.storage.settings import Settings

from .commands import Switch

SHORTCUTS = (
    ("Tab", "Go through the targets, cards and buttons"),
    ("← ↑ → ↓", "Move among all ships and cards"),
    ("Enter or Space", "Choose, or skip ahead while others play"),
    ("1 to 6", "Pick a card"),
    ("D, A, K", "Draw, air strike, kamikaze"),
    ("P, X, Y", "Play a card that takes no target, discard, confirm"),
    ("E", "Rearm, under that house rule"),
    ("Esc", "Cancel, or close"),
    ("U", "Take back"),
    ("S", "Skip to the round’s end, once you are sunk"),
    ("F", "Finish now, once nothing can change who wins"),
    ("I", "Enlarge and explain the card in focus"),
    ("O", "Open the dossier of an enlarged ship"),
    ("H, L, R, M", "Hint, log, rules, menu"),
    ("T", "Send a signal, in a game across devices"),
    ("?", "This list"),
)


def settings_form(settings: Settings, pace: str) -> Child:
    def switch(name: Switch, on: bool, title: str, sentence: str) -> Markup:
        return choice("checkbox", name, "on", on, h("b", title), sentence)

    return h(
        "div.settings",
        pills("Pace", (choice("radio", "pace", p, p == pace, p.capitalize()) for p in Pace)),
        switch(
            Switch.SOUND,
            not settings.muted,
            "Sound",
            "An iPhone or iPad in silent mode plays none.",
        ),
        _volume(settings),
        switch(Switch.SEA, settings.sea, "The sea", "A quiet wash behind the guns."),
        switch(Switch.VIBRATE, settings.vibrate, "Vibration", "On devices that have it."),
        switch(
            Switch.CONFIRM_MOVES, settings.confirm_moves, "Confirm moves", "Ask for a second tap."
        ),
        switch(
            Switch.DRAW_UNASKED,
            settings.draw_unasked,
            "Draw without asking",
            "A button orders an air strike for your next turn.",
        ),
        switch(
            Switch.EASY_KILL_WARNING,
            settings.easy_kill_warning,
            "Warn of easy kills",
            "Mark a shot that a rival is likely to finish.",
        ),
        switch(Switch.SIGNALS, settings.signals, "Signals", "A few words by lamp from the others."),
        switch(
            Switch.TIPS, settings.tips, "Tips", "One line, the first time that something happens."
        ),
    )


def _volume(settings: Settings) -> Markup:
    slider = h(
        "input",
        type="range",
        name="volume",
        id="volume",
        min=0,
        max=100,
        step=5,
        value=settings.volume,
        disabled=settings.muted,
    )
    return h("label.slider", h("b", "Volume"), slider)


def settings_dialog(settings: Settings) -> Markup:
    foot = button("Keyboard", KeysDialog()), button("Done", Close(), "primary")
    return dialog("settings", "Settings", settings_form(settings, settings.pace), foot=foot)


def keys_dialog() -> Markup:
    rows = ((h("dt", h("kbd", keys)), h("dd", meaning)) for keys, meaning in SHORTCUTS)
    return dialog("keys", "Keyboard", h("dl.keys", rows))
