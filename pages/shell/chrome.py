"""The style sheet, and Russian for the words that Streamlit itself puts on a page."""

import json
from functools import cache
from pathlib import Path

import streamlit as st

from pages.visitor.language import language
from solvers.locale import Language, _

PAGES = Path(__file__).parents[1]
_BUILT_IN = (
    _("Skip to main content"),
    _("Upload"),
    _("file upload"),
    _("Copy to clipboard"),
    _("Copied"),
    _("Open"),
    _("Close"),
    _("Clear value"),
    _("Increment"),
    _("Decrement"),
    _("Link to heading"),
    _("Running..."),
    _("Stop"),
    _("Connecting"),
    _("Connection error"),
    _("No results"),
    _("Choose an option"),
    _("Page not found"),
)
_NOTICES = {
    "offline": _("No connection with Kamni. Your work is kept in this tab, and goes on when the connection is back."),
    "missing": _("There is no such page. This is the first one."),
}


def apply_chrome() -> None:
    st.html(_markup(language()), unsafe_allow_javascript=True)


@cache
def asset(path: str) -> str:
    """A style sheet or a script, by its path under pages/."""
    return (PAGES / path).read_text("utf-8")


@cache
def _markup(chosen: Language) -> str:
    style, script = asset("shell/style.css"), asset("shell/chrome.js")
    words = json.dumps({str(text): text.to("ru") for text in _BUILT_IN})
    notices = json.dumps({name: text.to(chosen) for name, text in _NOTICES.items()})
    script = f"({script})({json.dumps(chosen)}, {words}, {notices});\n{asset('shell/manners.js')}"
    return f"<div><style>{style}</style></div><script>{script}</script>"
