"""Heap games: from a statement, a document or rules to the answers, the chart, the table and the strategy."""

import streamlit as st

from pages.parts import inputs
from pages.parts.document import read_upload
from pages.solve.answers import answer_cards, next_steps, outcome_of
from pages.solve.details import details
from pages.solve.form import task_form
from pages.solve.games import games_table
from pages.solve.reading import understanding
from pages.solve.state import View
from pages.solve.statement import paste_box, repair_box
from pages.visitor.desk import Desk
from pages.visitor.in_hand import InHand
from pages.visitor.language import md
from solvers.locale import _
from solvers.statements import Reading


def show_task(hand: InHand, view: View, reading: Reading | None) -> None:
    with st.container(key="answers"):
        outcome = outcome_of(hand)
        answer_cards(hand, outcome, reading)
        if outcome.solution:
            next_steps()
    with st.container(key="form", gap="xsmall"):
        with st.container():
            if reading:
                understanding(reading)
        with inputs.section(_("Change the rules and the questions"), inputs.bind(view, "form_open"), "tune") as is_open:
            if is_open:
                task_form(hand, outcome.problems, reading)
    if outcome.solution:
        details(hand.task, view)


st.title(md("Heaps of stones: tasks 19–21"))
hand, desk, view = InHand.open(), Desk.get(), View.get()
read_upload(desk)
if not desk.entries:
    with st.container(key="statement"):
        reading = paste_box(desk, hand)
    show_task(hand, view, reading)
else:
    with st.container(key="document"):
        games_table(desk, view)
    if desk.opened:
        with st.container(key="statement"):
            reading = repair_box(desk, hand, desk.opened)
        show_task(hand, view, reading)
    elif hand.task != desk.covered:
        st.header(md("Your task"), anchor=False)
        show_task(hand, view, None)
