"""Takes a statement or a file from the visitor."""

import streamlit as st

from pages.parts import inputs
from pages.parts.examples import example_list, open_task_file
from pages.solve.reading import report
from pages.solve.state import Statement
from pages.visitor.guard import guarded
from pages.visitor.in_hand import InHand
from pages.visitor.language import md, t
from solvers.core.errors import InputError, said_of
from solvers.locale import Text, _
from solvers.statements import MAX_BYTES, Reading, document_text, read_statement


def statement_box() -> Reading | None:
    """The paste box, and what must be known before trusting the answers. Returns the reading of the task in hand."""
    statement, hand, reading = Statement.get(), InHand.get(), None
    inputs.text_area(
        _("Paste the statement of the task, or open a file"),
        inputs.Field("statement-text", statement.text, statement.paste),
        height=68,
        placeholder=t("The rules and the questions, in Russian, as they are printed"),
    )
    with guarded():
        reading = statement.reading()
    with st.container(horizontal=True, vertical_alignment="center"):
        inputs.button(_("Read and solve"), "statement-solve", _read_again, type="primary")
        inputs.upload(_("Open a file"), "statement-file", _open)
        example_list()
        if hand.replaced:
            inputs.button(_("Back to the task that you edited"), "bring-back", hand.bring_back, "undo", type="tertiary")
        if isinstance(reading, Text):
            inputs.problem(reading)
    if not isinstance(reading, Reading) or hand.outdated:
        return None
    if not statement.is_in_hand:
        st.caption(md("The answers below are for another task, not for this statement."))
        return None
    report(statement, reading)
    return reading


def _read_again() -> None:
    statement = Statement.get()
    if not statement.text.strip():
        raise InputError(_("paste a statement into the box first"))
    statement.hand_over()


def _open(data: bytes, name: str) -> None:
    InHand.get().outdated = True  # until a task is taken from the file
    if name.lower().endswith(".toml"):
        open_task_file(data, name)
        return
    with said_of(_("the file “{name}”", name=name)):
        if len(text := document_text(data, name)) > MAX_BYTES:
            read_statement(text)  # refuses it
    Statement.get().paste(text)
