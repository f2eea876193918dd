"""Practice: a task to answer as on the exam, and the student's progress."""

import streamlit as st

from pages.parts import controls
from pages.practice import storage
from pages.practice.choosing import current_sitting, show_choices, show_links
from pages.practice.progress import show_progress
from pages.practice.task import show_task
from pages.visitor.language import md
from solvers.locale import _

st.title(md("Practice"))
storage.connect()
with st.container(key="practice-notices"):  # one place, so that what follows does not shift between runs
    sitting = current_sitting()
views = {"task": _("The task"), "progress": _("My progress"), "links": _("For a teacher")}
view = controls.choice(_("What to show"), "practice-view", views, "buttons", label_visibility="collapsed")
if view == "progress":
    show_progress()
elif view == "links":
    show_links(sitting)
else:
    show_choices()
    if sitting:
        show_task(sitting)
