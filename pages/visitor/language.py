"""The visitor's language, and texts in it."""

import html
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from string import punctuation

from solvers.locale import Language, Name, Text, verbatim

_chosen: ContextVar[Callable[[], Language]] = ContextVar("language")
_JOINED = re.compile(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)|(?<=[-<>~])(?=[->=])")
_ESCAPED = str.maketrans({sign: f"\\{sign}" for sign in punctuation} | {"\n": " "})


def language() -> Language:
    """The language chosen on the page or in the address; otherwise the browser's."""
    return _chosen.get(lambda: "ru")()


@contextmanager
def speaking(chosen: Callable[[], Language]) -> Iterator[None]:
    """Say where `language` looks. It may change in the middle of a run, since switching it is an act."""
    token = _chosen.set(chosen)
    try:
        yield
    finally:
        _chosen.reset(token)


def t(text: str | Text, /, **args: object) -> str:
    """A `Text`, or a literal English template, as plain text: for options, charts and files."""
    return _text(text, args).to(language())


def md(text: str | Text, /, **args: object) -> str:
    """The same for whatever reads Markdown (labels, captions, messages), with the arguments escaped."""
    return _text(text, args).to(language(), escape_markdown)


def as_html(text: object) -> str:
    """A `Text`, a player's name or any value, escaped for HTML."""
    shown = verbatim(text) if isinstance(text, Name) else text
    return html.escape(t(shown) if isinstance(shown, Text) else str(shown))


def unbroken(text: Text) -> Text:
    """The text with no line break inside a position such as (5, 24)."""
    return verbatim(re.sub(r"\([\d, ]+\)", lambda position: position[0].replace(" ", "\u00a0"), t(text)))


def escape_markdown(text: str) -> str:
    """Text that shows as typed. A word joiner stops what a backslash does not: addresses, emoji codes, arrows."""
    if text.isalnum():
        return text
    return _JOINED.sub("\u2060", text).translate(_ESCAPED)


def _text(text: str | Text, args: dict[str, object]) -> Text:
    return text if isinstance(text, Text) else Text(text, tuple(args.items()))
