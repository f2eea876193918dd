"""What the reveal and the play page have around them: the styles, the projector switch and the choice of a task."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.widgets import address, controls
from pages.widgets.chrome import asset
from pages.widgets.guard import show_warning
from pages.widgets.heaps import state
from pages.widgets.heaps.form import example_picker
from pages.widgets.language import md
from pages.widgets.shell import page_link
from solvers.heaps import Task
from solvers.locale import _


def stage() -> DeltaGenerator:
    """The container of the whole page. Call it first: it reads the projector mode from the address."""
    if address.is_new("projector"):
        st.session_state["projector"] = st.query_params.get("projector") == "1"
    address.put("projector", 1 if on_projector() else None)
    with st.container(key="lesson-style"):
        markup = f"<div><style>{asset('lesson/style.css')}</style></div><script>{asset('lesson/keys.js')}</script>"
        st.html(markup, unsafe_allow_javascript=True)
    return st.container(key="on-projector" if on_projector() else "on-screen")


def on_projector() -> bool:
    return bool(st.session_state.get("projector"))


def projector_switch() -> None:
    controls.toggle(_("Projector"), "projector")


def chosen_task() -> Task | None:
    """The task in hand, with ways to change it; None, and a message, while its rules are not confirmed."""
    with st.container():
        task = state.task_in_hand()
        if not on_projector() or state.is_unconfirmed():
            with st.container(horizontal=True, vertical_alignment="center"):
                with st.container(width=580):
                    example_picker(task)
                page_link("heaps", md("Change the task"), "edit", task=state.link_token())
        if not state.is_unconfirmed():
            return task
        show_warning(_("The rules of this task are not confirmed yet. Check them first, or choose an example."))
        if on_projector():
            projector_switch()
    return None
