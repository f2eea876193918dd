"""The lesson: a short path to task 21, and backward induction for any task, a layer at a time."""

import streamlit as st

from pages.lesson.course import show_course
from pages.lesson.reveal import show_reveal
from pages.parts import controls, stage
from pages.visitor import address
from pages.visitor.language import md
from solvers.locale import _

if address.is_new("mode") or "lesson-mode" not in st.session_state:
    st.session_state["lesson-mode"] = st.query_params.get("mode", "reveal" if "task" in st.query_params else "course")
if st.session_state["lesson-mode"] != "reveal":
    st.query_params.pop("projector", None)
with stage.stage():
    with st.container(horizontal=True, vertical_alignment="center"):
        if not stage.on_projector():
            st.title(md("Lesson"), width="content")
            modes = {"course": _("From nothing to task 21"), "reveal": _("Any task by layers")}
            controls.choice(_("What to show"), "lesson-mode", modes, "buttons", label_visibility="collapsed")
    address.put("mode", mode := st.session_state["lesson-mode"])
    if mode == "course":
        with st.container(key="course"):
            show_course()
    elif task := stage.chosen_task():
        show_reveal(task)
