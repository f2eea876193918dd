"""Links to pages, to be handed to others."""

from urllib.parse import urlencode, urljoin, urlsplit

import streamlit as st

from pages.visitor.language import md
from pages.visitor.location import MAX_LINK
from solvers.core.links import pack
from solvers.core.network import join_urls


def address(page: str, **query: str) -> str:
    """The full address of a page, as this visitor reaches the app; on a class's own server, as the class does."""
    here = st.context.url or "http://localhost:8501/"
    if urlsplit(here).hostname in ("127.0.0.1", "localhost") and (shared := join_urls()):
        here = shared[0] + urlsplit(here).path
    return urljoin(here, page) + "?" + urlencode(query)


def show_link(page: str, name: str, text: str) -> None:
    """The link that opens a page with this text, ready to be copied."""
    token = pack(text)
    if len(token) > MAX_LINK:
        st.caption(md("This is too long for a link. Save it as a file."))
    else:
        st.code(address(page, **{name: token}), language=None, wrap_lines=True)
