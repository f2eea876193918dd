"""The visitor's language, and texts in it."""

import html
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import streamlit as st

from solvers.locale import LANGUAGES, Language, Text, verbatim

_run_language: ContextVar[Language | None] = ContextVar("language", default=None)


def language() -> Language:
    """The language chosen on the page or in the address; otherwise the browser's."""
    return _run_language.get() or _session_language()


@contextmanager
def settled_language() -> Iterator[None]:
    """Look the language up once for a whole run: a page asks for it hundreds of times."""
    token = _run_language.set(_session_language())
    try:
        yield
    finally:
        _run_language.reset(token)


def _session_language() -> Language:
    chosen = st.session_state.get("language")
    if chosen is None:
        chosen = st.query_params.get("lang")
        if chosen not in LANGUAGES:
            chosen = "ru" if (st.context.locale or "ru").lower().startswith("ru") else "en"
        st.session_state["language"] = chosen
    return "ru" if chosen == "ru" else "en"


def t(text: str | Text, /, **args: object) -> str:
    """A `Text`, or a literal English template, as plain text: for options, charts and files."""
    return _text(text, args).to(language())


def md(text: str | Text, /, **args: object) -> str:
    """The same for whatever reads Markdown (labels, captions, messages), with the arguments escaped."""
    return _text(text, args).to(language(), escape_markdown)


def as_html(text: object) -> str:
    """A `Text` or any value, escaped for HTML."""
    return html.escape(t(text) if isinstance(text, Text) else str(text))


def unbroken(text: Text) -> Text:
    """The text with no line break inside a position such as (5, 24)."""
    return verbatim(re.sub(r"\([\d, ]+\)", lambda position: position[0].replace(" ", "\u00a0"), t(text)))


def escape_markdown(text: str) -> str:
    """Text that shows as typed. A word joiner stops what a backslash does not: addresses, emoji codes, arrows."""
    text = re.sub(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)|(?<=[-<>~])(?=[->=])", "\u2060", text)
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text).replace("\n", " ")


def language_switch() -> None:
    """A button that names the other language. The address keeps the choice over a reload."""
    other = "en" if language() == "ru" else "ru"
    if st.session_state.get("language-chosen") or "lang" in st.query_params:
        st.session_state["language-chosen"] = True
        if st.query_params.get("lang") != language():
            st.query_params["lang"] = language()
    st.button(
        {"ru": "Русский", "en": "English"}[other],
        key="language-switch",
        type="tertiary",
        icon=":material/language:",
        on_click=st.session_state.update,
        args=({"language": other, "language-chosen": True},),
    )


def _text(text: str | Text, args: dict[str, object]) -> Text:
    return text if isinstance(text, Text) else Text(text, tuple(args.items()))
