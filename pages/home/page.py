"""The first screen: what Kamni is, and its three uses."""

import streamlit as st

from pages.home.sections import join_box, task_preview
from pages.parts import class_tests
from pages.shell.menu import page_link
from pages.visitor.language import md

st.title(md("Kamni: who wins, and why"))
st.markdown(
    md("Solves the games of tasks 19–21 of the informatics EGE, shows the strategy and teaches you to find it.")
)
join_box()
class_tests.ways_in()
solve, learn, teach = st.container(key="uses").columns(3, border=True)
with solve:
    page_link("heaps", md("**Solve my task**"), "calculate")
    st.markdown(md("Paste a statement or set the rules. Get the answers, a table, a chart and the strategy tree."))
with learn:
    page_link("lesson", md("**Learn and practise**"), "school")
    st.markdown(md("A short lesson, a perfect opponent, and endless tasks where each mistake is explained."))
with teach:
    page_link("variants", md("**Make variants**"), "print")
    st.markdown(md("A different task for every student, with a key, solutions and a marking sheet."))
task_preview()
with st.container(horizontal=True):
    page_link("battle", md("Creature battle"), "swords")
    page_link("nim", md("Nim and Grundy numbers"), "functions")
    page_link("cards", md("The 24 cards"), "style")
