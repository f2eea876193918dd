"""One run of the app: take the browser's input, draw, then hand the browser the states, the address and the files."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from pages.visitor import wire
from pages.visitor.guard import guarded
from pages.visitor.session import Visitor, attending

_KEY = "bridge"
_COOKIE = "kamni-keeps"  # bridge.js sets it: this browser may hold states, so ask before drawing
_HISTORY = "history"
_LARGE = 10_000  # characters. Such a state is an element of its own, which Streamlit does not send twice
# Its data go in a list: Streamlit would look for a data frame in each value of a dict.
_component = st.components.v2.component("kamni_bridge", js=Path(__file__).with_suffix(".js").read_text("utf-8"))


@contextmanager
def attended() -> Iterator[Visitor]:
    if "visitor" not in st.session_state:
        st.session_state["visitor"] = Visitor(greeted=_COOKIE not in st.context.cookies)
    with attending(st.session_state["visitor"]) as guest:
        yield guest


def run(guest: Visitor, page: str, draw: Callable[[], None]) -> None:
    query = st.query_params.to_dict()
    hidden = st.container(key="chrome-bridge")
    _take_input(guest, page, query)
    if not guest.greeted:
        with hidden:
            _component(key=_KEY, data=[{"ask": True}], on_hello_change=lambda: None)
        return
    guest.address.arrive(page, query)
    draw()
    _make_files_left(guest)
    if guest.screen.finish_drawing():
        st.rerun()
    states = {name: state.dumped() for name, state in guest.states.items()}
    large = {name: states.pop(name) for name in list(states) if len(states[name]) > _LARGE}
    with hidden:
        _component(key=_KEY, data=[_news(guest, page, states)], on_hello_change=lambda: None)
        for name, text in large.items():
            _component(key=f"{_KEY}-{name}", data=[{"states": {name: text}}])


def _take_input(guest: Visitor, page: str, query: dict[str, str]) -> None:
    """Apply every message in order, and in each the edits before the clicks."""
    before = guest.screen.acts
    while message := wire.next_message():
        if message.from_history:
            guest.address.went_back()
        for key, shown in message.values.items():
            guest.screen.edit(key, shown)
        for key, value in message.signals:
            if key != _KEY:
                guest.screen.click(key, value)
            elif not guest.greeted:
                _restore(guest, value, page, query)
    if guest.screen.acts > before:
        guest.address.forget_errors()


def _restore(guest: Visitor, hello: Any, page: str, query: dict[str, str]) -> None:
    guest.greeted = True
    guest.saved = hello["saved"]
    with suppress(ValueError):
        guest.address.own = json.loads(guest.saved.pop(_HISTORY, "{}"))
    if hello["stayed"]:
        guest.address.stay(page, query)
    for key, text in hello["typed"].items():
        guest.screen.edit(key, text.encode(errors="replace").decode())


def _make_files_left(guest: Visitor) -> None:
    """Files that were asked for just before their button went out of sight."""
    wanted = guest.downloads.wanted
    for key, make in list(wanted.items()):
        with guarded():
            if make:
                guest.downloads.send(make())
        del wanted[key]


def _news(guest: Visitor, page: str, states: dict[str, str]) -> dict[str, object]:
    query = guest.address.publish()
    return {
        "drawing": f"{id(guest)}-{guest.screen.drawings}",  # the script is called only when its data change
        "page": page,
        "query": urlencode(query, safe=","),
        "states": states | {_HISTORY: json.dumps(guest.address.own)},
        "files": guest.downloads.paths(),
        "scroll": guest.scroll,
    }
