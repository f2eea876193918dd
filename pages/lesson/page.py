"""The lesson: a short path to task 21, and backward induction for any task, a layer at a time."""

import streamlit as st

from pages.lesson.course import show_course
from pages.lesson.program import show_program
from pages.lesson.reveal import show_reveal
from pages.lesson.state import Mode
from pages.parts import inputs, stage
from pages.visitor.language import md
from solvers.locale import _

MODES = {"course": _("From nothing to task 21"), "reveal": _("Any task by layers"), "program": _("Write the program")}

with stage.stage():
    with st.container(horizontal=True, vertical_alignment="center", key="lesson-modes"):
        mode = Mode.open()
        if not stage.on_projector():
            st.title(md("Lesson"), width="content")
            inputs.choice(_("What to show"), inputs.bind(mode, "shown"), MODES, "buttons", label_visibility="collapsed")
    if mode.shown not in ("reveal", "program"):
        with st.container(key="course"):
            show_course()
    elif task := stage.chosen_task():
        (show_reveal if mode.shown == "reveal" else show_program)(task)
