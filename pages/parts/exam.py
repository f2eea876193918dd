"""How the task in hand is solved at the exam: by reasoning, by program and by spreadsheet."""

import streamlit as st

from pages.parts import inputs
from pages.parts.methods.checking import check_my_program
from pages.parts.methods.program import by_program
from pages.parts.methods.reasoning import by_reasoning
from pages.parts.methods.spreadsheet import by_spreadsheet
from pages.parts.methods.state import Checking, Methods
from pages.visitor.guard import guarded
from solvers.heaps import Task
from solvers.locale import _

_METHODS = {
    "reasoning": (_("By reasoning"), by_reasoning),
    "program": (_("By program"), by_program),
    "spreadsheet": (_("By spreadsheet"), by_spreadsheet),
    "check": (_("Check my program"), check_my_program),
}


def exam_tools(task: Task) -> None:
    titles = {method: title for method, (title, _draw) in _METHODS.items()}
    field = inputs.bind(Methods.get(), "shown")
    shown = inputs.choice(
        _("The way to solve it"), field, titles, "radio", horizontal=True, label_visibility="collapsed"
    )
    with st.container(key=f"method-{shown}"), guarded():
        _METHODS[shown][1](task)


def take_program(text: str) -> None:
    """The act of putting a program into the checker's box, and turning to it."""
    Checking.get().source, Methods.get().shown = text, "check"
