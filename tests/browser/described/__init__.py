"""A page joins the tests of the six rules, and the random walk, by a module here that sets `PAGE = Described(...)`."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module


@dataclass(frozen=True)
class Typed:
    """A text or number input, by its field's name."""

    name: str
    values: tuple[str, ...]  # two or more good ones, none the default; they must suit those of the other inputs
    bad: str | None = None
    said: str = ""  # a part of the Russian message for the bad one


@dataclass(frozen=True)
class Described:
    """Whatever is clicked is given by a Playwright selector that holds in both languages, such as `button("key")`."""

    path: str
    shows: str  # a selector of the page's results: their text must outlive Back, a reload and a restart
    opening: tuple[str | Callable, ...] = ()  # clicks, or functions of the page, that bring all the rest into view
    typed: tuple[Typed, ...] = ()
    clicks: tuple[str, ...] = ()  # any of them can be made at any time, and leaves the `typed` inputs as they are
    adding: tuple[str, str] | None = None  # a click, and the elements that each such click makes more of
    # A click that gives a file, and whether its bytes are for the first `values` of the `typed`.
    download: tuple[str, Callable[[bytes], bool]] | None = None


def button(key):
    return f".st-key-{key} button:visible"


def field(name):
    """A name that begins with * is the end of the input's."""
    return f'[class*="{name[1:]}--"]' if name.startswith("*") else f'[class*="st-key-{name}--"]'


def option(name, at):
    """One of a choice's "buttons", from 0."""
    return f"{field(name)} button >> nth={at}"


def section(name):
    return f"{field(name)} summary >> nth=0"


def all_described():
    return {module.name: import_module(f"{__name__}.{module.name}").PAGE for module in pkgutil.iter_modules(__path__)}
