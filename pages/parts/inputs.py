"""Inputs bound to a state's fields, and buttons bound to acts. See docs/pages.md.

`look` goes to Streamlit: `placeholder`, `help`, `width`, `label_visibility`, `type`, `disabled`.
"""

import json
import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

import streamlit as st

from pages.visitor import wire
from pages.visitor.downloads import File
from pages.visitor.guard import MAX_SECONDS, paced
from pages.visitor.language import as_html, md, t
from pages.visitor.screen import NEWS, Box
from pages.visitor.session import visitor
from solvers.core.errors import InputError
from solvers.locale import Text, _

V = TypeVar("V")
Act = Callable[[], object]


@dataclass(frozen=True)
class Field(Generic[V]):
    """What an input shows, and the act that takes a new value. If that raises `InputError`, the input says why."""

    name: str  # unique on the page, and the same after a reload
    value: V
    change: Callable[[V], object]


def bind(owner: Any, at: Any, name: str = "", then: Act | None = None) -> Field[Any]:
    """An attribute of a state, or an item of its list or dict. Items and rows need a `name`. `then` acts after it."""
    is_item = isinstance(owner, list | dict)

    def change(value: object) -> None:
        if is_item:
            owner[at] = value
        else:
            setattr(owner, at, value)
        if then:
            then()

    value = owner[at] if is_item else getattr(owner, at)
    return Field(name or f"{type(owner).__name__}-{at}".lower(), value, change)


def text(label: Text, field: Field[str], error: Text | None = None, digits: bool = False, **look: Any) -> None:
    """One line, kept as typed. With `digits`, a phone offers its number pad."""
    box = _box(field, field.value, str, "text")
    if digits:
        look = {"type": "phone", "icon": "", "placeholder": ""} | look
    st.text_input(md(label), field.value, key=box.key, autocomplete="off", **look)
    problem(box.error or error)


def text_area(label: Text, field: Field[str], error: Text | None = None, **look: Any) -> None:
    box = _box(field, field.value, str, "area")
    st.text_area(md(label), field.value, key=box.key, **look)
    problem(box.error or error)


def number(label: Text, field: Field[int], low: int, high: int, **look: Any) -> None:
    """A whole number in a range. Any other stays in the box with a message, and the field keeps its value."""

    def parse(shown: Any) -> int:
        if not re.fullmatch(r"-?[0-9]{1,18}(\.0)?", str(shown)) or not low <= float(shown) <= high:
            raise InputError(_("type a whole number from {low:,} to {high:,}", low=low, high=high))
        return int(float(shown))

    box = _box(field, field.value, parse, ("number", low, high))
    st.number_input(md(label), value=field.value, step=1, key=box.key, **look)
    problem(box.error)


def toggle(label: Text, field: Field[bool], **look: Any) -> None:
    box = _box(field, field.value, bool, "toggle")
    st.toggle(md(label), field.value, key=box.key, **look)
    problem(box.error)


def choice(
    label: Text,
    field: Field[V],
    options: Mapping[V, Text],
    style: Literal["list", "radio", "buttons"] = "list",
    error: Text | None = None,
    **look: Any,
) -> V:
    """One of the options' keys; "buttons" make tabs too. Returns the one shown: the first, if the field's is gone."""
    value = field.value if field.value in options else next(iter(options))
    labels = _labels(options, t if style == "list" else md)
    values, shown = {words: key for key, words in labels.items()}, list(labels.values())
    field = Field(field.name, value, field.change)
    if style == "buttons":
        box = _box(field, (labels[value],), lambda one: values.get("".join(one), value), (style, *labels.items()))
        st.segmented_control(md(label), shown, default=labels[value], key=box.key, required=True, wrap=True, **look)
    else:
        box = _box(field, labels[value], lambda one: values.get(one, value), (style, *labels.items()))
        if style == "radio":
            st.radio(md(label), shown, shown.index(labels[value]), key=box.key, **look)
        else:
            st.selectbox(md(label), shown, shown.index(labels[value]), key=box.key, filter_mode=None, **look)
    problem(box.error or error)
    return value


def choices(
    label: Text, field: Field[tuple[V, ...]], options: Mapping[V, Text], error: Text | None = None, **look: Any
) -> None:
    """Any number of the options' keys, in the options' order."""
    labels = _labels(options, md)
    shown = tuple(labels[key] for key in field.value if key in labels)
    box = _box(field, shown, lambda on: tuple(key for key in labels if labels[key] in on), tuple(labels.items()))
    st.pills(
        md(label),
        list(labels.values()),
        selection_mode="multi",
        default=shown,
        key=box.key,
        wrap=True,
        **look,
    )
    problem(box.error or error)


@contextmanager
def section(label: Text, field: Field[bool], icon: str | None = None) -> Iterator[bool]:
    """A folding box that yields whether it is open, so that a closed one need not be filled."""
    box = _box(field, field.value, bool, "section")
    with st.expander(md(label), field.value, key=box.key, icon=_icon(icon), on_change="rerun"):
        yield field.value


def button(label: Text | str, key: str, act: Act, icon: str | None = None, repeats: bool = False, **look: Any) -> None:
    """A button; a `str` label is Markdown. It acts once each time it is drawn, or on every press if it `repeats`."""
    screen = visitor().screen
    if not look.get("disabled") or repeats:
        screen.button(key, lambda _value: act(), repeats)
    st.button(label if isinstance(label, str) else md(label), key, icon=_icon(icon), **look)
    problem(screen.refusals.get(key))


def listen(key: str, act: Callable[[Any], object]) -> None:
    """Give an act every value, in order, that the component with this key sends by `setTriggerValue`."""
    visitor().screen.button(key, act, repeats=True)


def watch(name: str, act: Callable[[Any], object]) -> str:
    """The key for a widget whose value is news, such as a chart's selection. An act gets each new value."""
    return _box(Field(name, None, act), None, lambda shown: shown, NEWS).key


def upload(label: Text, name: str, act: Callable[[bytes, str], object], **look: Any) -> None:
    """A file picker. It hands the bytes and the file's name to an act, then is empty again."""
    screen = visitor().screen

    def take(files: tuple[str, ...]) -> None:
        if file := files and wire.take_upload(files[0]):
            screen.button(name, lambda _value: act(*file), repeats=False)
            screen.click(name)

    box = _box(Field(name, (), take), (), tuple, "upload")
    style = f".st-key-upload-{name} {{ --k-upload: {json.dumps(t(label), ensure_ascii=False)}; }}"
    with st.container(key=f"upload-{name}", width="content", gap=None):
        st.file_uploader(md(label), key=box.key, label_visibility="collapsed", **look)
        st.html(f"<div><style>{style}</style></div>")  # a bare style would be built anew for every drawing
    problem(screen.refusals.get(name))


def download(
    label: Text,
    key: str,
    make: Callable[[], bytes | str],
    file_name: str,
    mime: str = "application/octet-stream",
    seconds: float = MAX_SECONDS,
    **look: Any,
) -> None:
    """A button for a file. `make` runs in the drawing that follows the click, so it sees whatever was just typed."""
    guest = visitor()
    screen, wanted, drawn_after = guest.screen, guest.downloads.wanted, guest.screen.acts

    def file() -> File:
        data = make()
        return File(file_name, data.encode() if isinstance(data, str) else data, mime)

    def ask() -> None:
        if screen.has_refused_input():
            raise InputError(_("correct the marked field first"))
        wanted[key] = file if screen.acts == drawn_after + 1 else None

    button(label, key, ask, "download", **look)
    if key in wanted:
        try:
            with st.spinner(md("Making the file…")), paced(seconds):
                guest.downloads.send(file())
                del wanted[key]
        except InputError as error:
            del wanted[key]
            problem(error.text)


def problem(error: Text | None) -> None:
    """Why the input just above cannot be used. In a row of narrow inputs it takes a line of its own."""
    if error:
        st.html(f'<p class="k-problem" role="alert">{as_html(_("{text:cap}", text=error))}</p>')


def _box(field: Field[Any], shown: object, parse: Callable[[Any], object], look: Hashable) -> Box:
    name = re.sub(r"[^a-zA-Z0-9_-]", "-", field.name)  # as in the CSS class that Streamlit makes of a key
    return visitor().screen.box(name, field.value, shown, parse, field.change, look)


def _labels(options: Mapping[V, Text], render: Callable[[Text], str]) -> dict[V, str]:
    """The browser names a choice by its label, so equal ones are told apart by invisible marks."""
    labels: dict[V, str] = {}
    for key, words in options.items():
        label = render(words)
        while label in labels.values():
            label += "\u2060"
        labels[key] = label
    return labels


def _icon(name: str | None) -> str | None:
    return name and f":material/{name}:"
