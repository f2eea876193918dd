"""A page's settings in its address, so that a link or a reload brings them back."""

import json
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlencode, urljoin, urlsplit

import streamlit as st

from pages.visitor.address import is_new, put
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.core.errors import InputError
from solvers.core.links import pack, unpack
from solvers.core.network import join_urls
from solvers.locale import _

MAX_LINK = 7000  # characters of one parameter; proxies refuse longer addresses


def restore(name: str, apply: Callable[[str], None]) -> None:
    """Hand `apply` the text in the address if it is not the one this session put there. Errors are shown."""
    token = st.query_params.get(name)
    if token is not None and is_new(name):
        put(name, token)
        with guarded():
            apply(unpack(token))


def publish(name: str, text: str) -> None:
    """Put a text in the address. Call it on every run, after `restore`."""
    put(name, token if len(token := pack(text)) <= MAX_LINK else None)


def read_settings(text: str, defaults: Mapping[str, Any]) -> dict[str, Any]:
    """The settings in a link's JSON, each of its default's type; a missing one is the default."""
    try:
        given = json.loads(text)
        values = {key: given.get(key, default) for key, default in defaults.items()}
        if any(type(values[key]) is not type(default) for key, default in defaults.items()):
            raise ValueError(text)
        json.dumps(values, ensure_ascii=False).encode()  # half a character cannot be sent to the browser
    except (ValueError, AttributeError, RecursionError) as error:
        raise InputError(_("this link does not hold settings for this page")) from error
    return values


def keep_in_address(name: str, defaults: Mapping[str, Any]) -> None:
    """Restore the session's values of these keys from the address, then publish them."""
    for key, default in defaults.items():
        st.session_state.setdefault(key, default)
    restore(name, lambda text: st.session_state.update(read_settings(text, defaults)))
    publish(name, json.dumps({key: st.session_state[key] for key in defaults}, separators=(",", ":")))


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
