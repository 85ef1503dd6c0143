"""The dialog that shows what has just been shared."""

from __future__ import annotations

from markupsafe import Markup

from ..common_commands import Close
from ..html import button, dialog, h


def sharing_dialog(title: str, lead: str, label: str, text: str) -> Markup:
    return dialog(
        "share",
        title,
        h("p.lead", lead),
        h("textarea.message", text, readonly=True, rows=text.count("\n") + 2, aria_label=label),
        h("p.fine", "It has been copied, if this browser allows that."),
        foot=button("Done", Close(), "primary", autofocus=True),
    )
