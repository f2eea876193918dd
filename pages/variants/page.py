"""For teachers: a class set of variants with keys, worked solutions and a marking sheet."""

import streamlit as st

from pages.variants import form, making
from pages.variants.results import show_results
from pages.visitor.guard import guarded
from pages.visitor.language import md

st.title(md("Variants for a class"), anchor=False)
st.write(md("A different task for each student, with a key, worked solutions and a sheet that marks the answers."))
with st.container():
    form.restore()
with guarded(making.MAX_SECONDS):
    if (chosen := form.show_form()) and (class_set := making.class_set(chosen[0])):
        show_results(class_set, *chosen)
form.publish()
