"""The lesson on the program: it is written line by line, and then its calls are looked at."""

import streamlit as st

from pages.parts.methods.building import build_program
from pages.parts.methods.calls import call_tree
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.heaps import Task


def show_program(task: Task) -> None:
    with st.container(key="course"), guarded():
        if built_for := build_program(task):
            st.subheader(md("See the calls that it makes"), anchor=False)
            call_tree(built_for)
