"""Heap games: from a statement or rules to the answers, the chart, the table and the strategy."""

import streamlit as st

from pages.parts import controls
from pages.parts.examples import example_picker
from pages.solve.answers import answer_cards
from pages.solve.details import details, next_steps
from pages.solve.form import task_form
from pages.solve.statement import statement_box
from pages.visitor import in_hand
from pages.visitor.language import md
from solvers.locale import _

st.title(md("Heaps of stones: tasks 19–21"))
with st.container():
    task = in_hand.task_in_hand()
with st.container():
    statement_box()
    example_picker(task)
with st.container(key="answers"):
    solved = answer_cards(task)
with controls.section(_("Change the rules and the questions"), "form-open", icon="tune") as is_open:
    if is_open:
        task_form()
if solved:
    details(task)
    next_steps()
