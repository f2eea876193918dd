"""Takes a statement or a file from the visitor."""

import streamlit as st

from pages.parts import exam, inputs
from pages.parts.document import file_button
from pages.parts.examples import example_list
from pages.solve.reading import report
from pages.solve.state import View
from pages.visitor.desk import Desk
from pages.visitor.guard import guarded
from pages.visitor.in_hand import InHand
from pages.visitor.language import md, t
from pages.visitor.session import scroll_to
from solvers.core.errors import InputError
from solvers.locale import Text, _
from solvers.statements import Reading
from solvers.teaching.checker import looks_like_program


def paste_box(desk: Desk, hand: InHand) -> Reading | None:
    """The box, and what must be known before trusting the answers. Returns the reading of the task in hand."""
    inputs.text_area(
        _("Paste the statement of the task, or open a file: PDF, Word, text or a saved task"),
        inputs.Field("statement-text", desk.pasted.text, _paste),
        height=68,
        placeholder=t("The rules and the questions, in Russian, as they are printed"),
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        inputs.button(_("Read and solve"), "statement-solve", _read_again, type="primary")
        file_button(desk)
        example_list()
        _bring_back_button(hand)
    if looks_like_program(desk.pasted.text):
        st.info(md("This is a program, not a statement. It can be checked against the task below."))
        inputs.button(_("Check this program"), "statement-program", _check_program, "bug_report")
        return None
    return _reported(desk, hand)


def repair_box(desk: Desk, hand: InHand, place: int) -> Reading | None:
    """The same for a game of the document."""
    entry = desk.entries[place - 1]
    st.header(md("Game {label}", label=entry.label), anchor=False)
    field = inputs.Field(f"game-text-{place}", entry.statement.text, entry.statement.reword)
    inputs.text_area(
        _("Its statement. Whatever you correct here or in the form is kept for the key"), field, height=170
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        inputs.button(_("Read and solve"), "statement-solve", lambda: desk.statement.hand_over(), type="primary")
        if entry.is_repaired:
            inputs.button(_("Undo my corrections"), "undo-repair", desk.undo_repair, "undo", type="tertiary")
        _bring_back_button(hand)
    return _reported(desk, hand)


def _bring_back_button(hand: InHand) -> None:
    if hand.replaced:
        inputs.button(_("Back to the task that you edited"), "bring-back", hand.bring_back, "undo", type="tertiary")


def _reported(desk: Desk, hand: InHand) -> Reading | None:
    with guarded():
        reading = desk.statement.reading()
        if isinstance(reading, Text):
            inputs.problem(reading)
        elif reading and not hand.outdated:
            if desk.statement.is_in_hand:
                report(desk.statement, reading, hand)
                return reading
            st.caption(md("The answers below are for another task, not for this statement."))
    return None


def _paste(text: str) -> None:
    desk = Desk.get()
    if looks_like_program(text):
        desk.pasted.text, InHand.get().outdated = text, False
    else:
        desk.paste(text)


def _read_again() -> None:
    desk = Desk.get()
    if not desk.pasted.text.strip():
        raise InputError(_("paste a statement into the box first"))
    if not desk.entries:  # leaving the box for this button may just have found several games
        _paste(desk.pasted.text)


def _check_program() -> None:
    exam.take_program(Desk.get().pasted.text)
    View.get().tab = "exam"
    scroll_to("details")
