"""Practice: a task to answer as on the exam, and the student's progress."""

import streamlit as st

from pages.parts import inputs
from pages.practice import storage
from pages.practice.choosing import show_choices, show_links
from pages.practice.past import PAST_EXAMS, show_past
from pages.practice.progress import show_progress
from pages.practice.state import Practice
from pages.practice.task import show_task
from pages.shell.chrome import asset
from pages.visitor.guard import show_error
from pages.visitor.language import md
from solvers.locale import _

VIEWS = {"task": _("The task"), "past": PAST_EXAMS, "progress": _("My progress"), "links": _("For a teacher")}

st.title(md("Practice"))
with st.container(key="practice-notices"):  # one place, so that what follows does not shift between drawings
    state = Practice.open()
    if state.refusal:
        show_error(state.refusal)
    for word in state.unknown:
        st.warning(md("The link asks for “{word}”, which Kamni does not know. It is left out.", word=word))
with st.container(key="practice-hidden"):
    markup = f"<div><style>{asset('practice/style.css')}</style></div><script>{asset('practice/keys.js')}</script>"
    st.html(markup, unsafe_allow_javascript=True)
    storage.connect(then=state.begin)
view = inputs.choice(_("What to show"), inputs.bind(state, "view"), VIEWS, "buttons", label_visibility="collapsed")
if view == "progress":
    show_progress()
elif view == "past":
    show_past(state)
elif view == "links":
    show_links(state)
else:
    show_choices(state)
    if state.sitting:
        show_task(state, state.sitting)
