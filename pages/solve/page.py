"""Heap games: from a statement or rules to the answers, the chart, the table and the strategy."""

import streamlit as st

from pages.parts import inputs
from pages.solve.answers import answer_cards, next_steps, outcome_of
from pages.solve.details import details
from pages.solve.form import task_form
from pages.solve.reading import understanding
from pages.solve.state import View
from pages.solve.statement import statement_box
from pages.visitor.in_hand import InHand
from pages.visitor.language import md
from solvers.locale import _

st.title(md("Heaps of stones: tasks 19–21"))
hand, view = InHand.open(), View.get()
# Each part has a container, so that one which grows does not make the browser build the others anew.
with st.container():
    reading = statement_box()
with st.container(key="answers"):
    outcome = outcome_of(hand)
    answer_cards(hand, outcome, reading)
    if outcome.solution:
        next_steps()
with st.container(key="form", gap="xsmall"):
    if reading:
        understanding(reading)
    with inputs.section(_("Change the rules and the questions"), inputs.bind(view, "form_open"), "tune") as is_open:
        if is_open:
            task_form(hand, outcome.problems, reading)
if outcome.solution:
    details(hand.task, view)
