"""Links to pages, to be handed to others."""

import time
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlencode, urljoin, urlsplit

import streamlit as st

from pages.visitor.language import md
from pages.visitor.location import MAX_LINK
from pages.visitor.state import State
from solvers.core.links import pack
from solvers.core.network import join_urls

_SECONDS_KEPT = 5  # listing the network cards is slow on Windows, and a laptop may join the Wi-Fi after the start


@dataclass
class ClassAddress(State):
    url: str = ""  # the one that the teacher chose


def offered_urls() -> dict[str, str]:
    """The addresses to choose from, with their cards. A visitor who came over the network has one that works."""
    return _urls_at(int(time.monotonic()) // _SECONDS_KEPT) if _is_at_the_server() else {}


def class_url() -> str | None:
    """The app's address for others; None if they have none."""
    if not _is_at_the_server():
        return urljoin(_here(), ".").rstrip("/")
    if not (urls := offered_urls()):
        return None
    chosen = ClassAddress.get().url
    return (chosen if chosen in urls else next(iter(urls))) + urljoin(urlsplit(_here()).path, ".").rstrip("/.")


def address(page: str, **query: str) -> str:
    """The full address of a page, as this visitor reaches the app; on a class's own server, as the class does."""
    shared = class_url()
    return urljoin(f"{shared}/" if shared else _here(), page) + "?" + urlencode(query)


def show_link(page: str, name: str, text: str) -> None:
    """The link that opens a page with this text, ready to be copied."""
    token = pack(text)
    if len(token) > MAX_LINK:
        st.caption(md("This is too long for a link. Save it as a file."))
    else:
        st.code(address(page, **{name: token}), language=None, wrap_lines=True)


def _here() -> str:
    return st.context.url or "http://localhost:8501/"


def _is_at_the_server() -> bool:
    return urlsplit(_here()).hostname in ("127.0.0.1", "localhost")


@lru_cache(1)
def _urls_at(_moment: int) -> dict[str, str]:
    return join_urls()
