"""A page's settings in its address, so that a link or a reload brings them back."""

from collections.abc import Callable
from urllib.parse import urlencode, urljoin, urlsplit

import streamlit as st

from pages.widgets.guard import guarded
from pages.widgets.language import md
from solvers.core.links import pack, unpack
from solvers.core.network import join_urls

MAX_LINK = 7000  # characters of one parameter; proxies refuse longer addresses


def restore(name: str, apply: Callable[[str], None]) -> None:
    """Hand `apply` the text in the address if it is not the one this session put there. Errors are shown."""
    token = st.query_params.get(name)
    if token is not None and token != st.session_state.get(f"link-{name}"):
        st.session_state[f"link-{name}"] = token
        with guarded():
            apply(unpack(token))


def publish(name: str, text: str) -> None:
    """Put a text in the address. Call it on every run, after `restore`."""
    token = pack(text)
    if len(token) > MAX_LINK:
        st.query_params.pop(name, None)
    elif st.query_params.get(name) != token:
        st.query_params[name] = token
    st.session_state[f"link-{name}"] = token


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
