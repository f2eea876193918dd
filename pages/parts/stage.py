"""What the reveal and the play page have around them: the styles, the projector switch and the choice of a task."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.parts import controls
from pages.parts.examples import example_picker
from pages.shell.chrome import asset
from pages.shell.menu import page_link
from pages.visitor import address, in_hand
from pages.visitor.guard import show_warning
from pages.visitor.language import md
from solvers.heaps import Task
from solvers.locale import _


def stage() -> DeltaGenerator:
    """The container of the whole page. Call it first: it reads the projector mode from the address."""
    if address.is_new("projector"):
        st.session_state["projector"] = st.query_params.get("projector") == "1"
    address.put("projector", 1 if on_projector() else None)
    with st.container(key="lesson-style"):
        markup = f"<div><style>{asset('parts/stage.css')}</style></div><script>{asset('parts/stage.js')}</script>"
        st.html(markup, unsafe_allow_javascript=True)
    return st.container(key="on-projector" if on_projector() else "on-screen")


def on_projector() -> bool:
    return bool(st.session_state.get("projector"))


def projector_switch() -> None:
    controls.toggle(_("Projector"), "projector")


def chosen_task() -> Task | None:
    """The task in hand, with ways to change it; None, and a message, while its rules are not confirmed."""
    with st.container():
        task = in_hand.task_in_hand()
        if not on_projector() or in_hand.is_unconfirmed():
            with st.container(horizontal=True, vertical_alignment="center"):
                with st.container(width=580):
                    example_picker(task)
                page_link("heaps", md("Change the task"), "edit", task=in_hand.link_token())
        if not in_hand.is_unconfirmed():
            return task
        show_warning(_("The rules of this task are not confirmed yet. Check them first, or choose an example."))
        if on_projector():
            projector_switch()
    return None
