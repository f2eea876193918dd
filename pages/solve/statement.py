"""Takes a statement from the visitor, and puts what was read of it in hand."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from pages.parts import controls
from pages.solve.reading import forget_choices, hand_over, report
from pages.visitor import in_hand
from pages.visitor.guard import paced, show_error
from pages.visitor.language import md, t
from solvers.core.errors import InputError
from solvers.locale import _, verbatim
from solvers.statements import MAX_BYTES, document_text, read_statement, split_statements

_TEXT, _WHICH, _COUNT = "statement-text", "statement-which", "statement-count"
_READING, _ERROR, _SOURCE = "statement-reading", "statement-error", "statement-source"


def statement_box() -> None:
    """The paste box, and under it whatever the visitor must know before trusting the answers."""
    controls.text_area(
        _("Paste the statement of the task, or open a .txt or .docx file"),
        _TEXT,
        on_change=_read_new,
        height=68,
        placeholder=t("The rules and the questions, in Russian, as they are printed"),
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(md("Read and solve"), key="statement-solve", type="primary", on_click=_read_again)
        controls.upload(
            _("Open a statement (.txt or .docx)"),
            "statement-file",
            _open,
            type=["txt", "docx", "md"],
            label_visibility="collapsed",
            width=150,
        )
        if (count := st.session_state.get(_COUNT, 1)) > 1:
            options = {n: _("Statement {n} of {count}", n=n + 1, count=count) for n in range(count)}
            controls.choice(
                _("Which statement"), _WHICH, options, on_change=_read, label_visibility="collapsed", width=200
            )
    if error := st.session_state.get(_ERROR):
        show_error(error)
        st.caption(md("What is below belongs to the previous task."))
    elif reading := st.session_state.get(_READING):
        report(reading)


@contextmanager
def _noting_errors() -> Iterator[None]:
    st.session_state.update({_READING: None, _ERROR: None})
    try:
        with paced():
            yield
    except InputError as error:
        st.session_state[_ERROR] = error.text


def _read_new() -> None:
    st.session_state.update({_WHICH: 0, _COUNT: 1, _READING: None, _ERROR: None})
    if st.session_state[_TEXT].strip():
        _read()


def _read_again() -> None:
    """The button. Leaving the box for it has usually had the text read already."""
    if not st.session_state.get(_READING) or st.session_state.get(_SOURCE) != in_hand.current_task():
        _read()


def _read() -> None:
    with _noting_errors():
        text = st.session_state.get(_TEXT, "")
        statements = (split_statements(text) if len(text) <= MAX_BYTES else None) or [text]
        st.session_state[_COUNT] = len(statements)
        reading = read_statement(statements[min(st.session_state.get(_WHICH, 0), len(statements) - 1)])
        forget_choices()
        hand_over(reading)
        st.session_state.update({_READING: reading, _SOURCE: in_hand.current_task()})


def _open(data: bytes, name: str) -> None:
    with _noting_errors():
        try:
            if len(text := document_text(data, name)) > MAX_BYTES:
                read_statement(text)  # refuses it
        except InputError as error:
            raise error.at(verbatim(f"“{name}”")) from None
        st.session_state.update({_TEXT: text, _WHICH: 0})
        _read()
