"""Inputs whose values outlive a language switch, a page change and being hidden.

Each value lives in `st.session_state[key]`, which is not a widget's key: read it or assign it at any time.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, TypeVar

import streamlit as st

from pages.visitor.language import language, md, t
from solvers.core.errors import InputError
from solvers.locale import Text

V = TypeVar("V")
Callback = Callable[[], None] | None


def text(label: Text, key: str, default: str = "", on_change: Callback = None, **look: Any) -> str:
    """One line of text. `look` goes to Streamlit: `placeholder`, `help`, `width`, `label_visibility`."""
    st.text_input(md(label), autocomplete="off", **_bound(key, default, on_change), **look)
    return str(st.session_state[key])


def text_area(label: Text, key: str, default: str = "", on_change: Callback = None, **look: Any) -> str:
    st.text_area(md(label), **_bound(key, default, on_change), **look)
    return str(st.session_state[key])


def number(label: Text, key: str, default: int, low: int, high: int, on_change: Callback = None, **look: Any) -> int:
    """A whole number in a range; one left outside a changed range moves to its edge."""
    st.session_state[key] = min(max(st.session_state.get(key, default), low), high)
    st.number_input(md(label), low, high, step=1, **_bound(key, default, on_change), **look)
    return int(st.session_state[key])


def toggle(label: Text, key: str, default: bool = False, on_change: Callback = None, **look: Any) -> bool:
    st.toggle(md(label), **_bound(key, default, on_change), **look)
    return bool(st.session_state[key])


def choice(
    label: Text,
    key: str,
    options: Mapping[V, Text],
    style: Literal["list", "radio", "buttons"] = "list",
    default: V | None = None,
    on_change: Callback = None,
    **look: Any,
) -> V:
    """One of the options' keys: at first `default`, or the first. No key may be None. "buttons" make tabs too."""
    if key not in st.session_state or st.session_state[key] not in options:
        st.session_state[key] = next(iter(options)) if default is None else default
    shown = {value: (t if style == "list" else md)(words) for value, words in options.items()}
    settings = _bound(key, None, on_change, tuple(shown.values())) | look
    settings["format_func"] = shown.__getitem__
    if style == "buttons":
        st.segmented_control(md(label), list(options), required=True, wrap=True, **settings)
    elif style == "radio":
        st.radio(md(label), list(options), **settings)
    else:
        st.selectbox(md(label), list(options), filter_mode=None, **settings)
    value: V = st.session_state[key]
    return value


def choices(
    label: Text, key: str, options: Mapping[V, Text], default: tuple[V, ...] = (), on_change: Callback = None
) -> list[V]:
    """Any number of the options' keys."""
    st.session_state[key] = [value for value in st.session_state.get(key, default) if value in options]
    shown = {value: md(words) for value, words in options.items()}
    bound = _bound(key, [], on_change, tuple(shown.values()))
    st.pills(md(label), list(options), selection_mode="multi", format_func=shown.__getitem__, wrap=True, **bound)
    return list(st.session_state[key])


@contextmanager
def section(label: Text, key: str, default: bool = False, icon: str | None = None) -> Iterator[bool]:
    """A folding box that yields whether it is open, so that a closed one need not be filled."""
    with st.expander(md(label), icon=icon and f":material/{icon}:", **_bound(key, default, None)):
        yield bool(st.session_state[key])


def upload(label: Text, key: str, on_file: Callable[[bytes, str], None], **look: Any) -> None:
    """A file picker. It hands the bytes and the name to a callback once, then is empty again."""
    widget = f"{key}~{st.session_state.setdefault(key, 0)}"

    def hand_over() -> None:
        if file := st.session_state.get(widget):
            st.session_state[key] += 1
            on_file(file.getvalue(), file.name)

    st.file_uploader(md(label), key=widget, on_change=hand_over, **look)


def download(label: Text, key: str, make: Callable[[], bytes | str], file_name: str, **look: Any) -> None:
    """A button that makes a file when pressed. `make` runs outside the session: it cannot call `t`."""
    st.download_button(md(label), make, file_name, key=key, on_click="ignore", icon=":material/download:", **look)


def read(parse: Callable[[str], V], text: str, place: Text) -> V:
    """Parse a field; an error names it."""
    try:
        return parse(text)
    except InputError as error:
        raise error.at(place) from error


def _bound(key: str, default: object, on_change: Callback, labels: tuple[str, ...] = ()) -> dict[str, Any]:
    """The browser holds a choice by its label, so other labels make another widget, given the kept value."""
    widget = f"{key}~{language()}{hash(labels) % 10**6 if labels else ''}"
    value = st.session_state.setdefault(key, default)
    if widget not in st.session_state or st.session_state[widget] != value:
        st.session_state[widget] = value

    def keep() -> None:
        if st.session_state.get(widget) is not None:
            st.session_state[key] = st.session_state[widget]
            if on_change:
                on_change()

    return {"key": widget, "on_change": keep}
