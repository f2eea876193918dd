"""Everything that the server holds for one open tab."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Protocol

from pages.visitor.downloads import Downloads
from pages.visitor.location import Address
from pages.visitor.screen import Screen


class Dumped(Protocol):
    def dumped(self) -> str: ...


@dataclass
class Visitor:
    states: dict[str, Dumped] = field(default_factory=dict)
    saved: dict[str, str] = field(default_factory=dict)  # states from the browser that no page has asked for yet
    screen: Screen = field(default_factory=Screen)
    address: Address = field(default_factory=Address)
    downloads: Downloads = field(default_factory=Downloads)
    pages: dict[str, Any] = field(default_factory=dict)  # Streamlit marks in them which one is being run
    greeted: bool = False  # whether the browser has handed over what it keeps, or is known to keep nothing
    scroll: tuple[int, str] = (0, "")  # the number of the latest request to scroll, and its container's key


_current: ContextVar[Visitor] = ContextVar("visitor")


def visitor() -> Visitor:
    """The visitor whose page is being run."""
    return _current.get()


@contextmanager
def attending(guest: Visitor) -> Iterator[Visitor]:
    """Make `visitor()` give this one. Tests use it to try states and acts with no browser."""
    token = _current.set(guest)
    try:
        yield guest
    finally:
        _current.reset(token)


def scroll_to(key: str) -> None:
    """In an act: bring the container with this key into view, once the page is drawn."""
    guest = visitor()
    guest.scroll = guest.scroll[0] + 1, key
