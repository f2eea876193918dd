"""For teachers: a class set of variants with keys, worked solutions and a marking sheet."""

import streamlit as st

from pages.parts import class_tests
from pages.variants.form import show_form
from pages.variants.making import MAX_SECONDS, class_set
from pages.variants.results import show_results
from pages.variants.state import Variants
from pages.visitor import embargo
from pages.visitor.guard import guarded
from pages.visitor.language import md

st.title(md("Variants for a class"), anchor=False)
st.write(md("A different task for each student, with a key, worked solutions and a sheet that marks the answers."))
with st.container():
    class_tests.earlier_tests_link()
state, order, made = Variants.open(), None, None
with st.container(), guarded(MAX_SECONDS):
    order = show_form(state)
with st.container(key="variants-ready"):
    with st.container(), guarded(MAX_SECONDS):
        made = order and class_set(state, order)
    if order and made:
        with guarded(MAX_SECONDS):
            embargo.decline(*(variant.task for variant in made.variants))
            show_results(state, made, order.names)
