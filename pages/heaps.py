"""Heap games: from a statement or rules to the answers, the chart, the table and the strategy."""

import streamlit as st

from pages.widgets import controls
from pages.widgets.heaps import state
from pages.widgets.heaps.answers import answer_cards
from pages.widgets.heaps.details import details, next_steps
from pages.widgets.heaps.form import example_picker, task_form
from pages.widgets.language import md
from pages.widgets.statement import statement_box
from solvers.locale import _

st.title(md("Heaps of stones: tasks 19–21"))
with st.container():
    task = state.task_in_hand()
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
