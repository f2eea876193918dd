"""The choice of a kind and a level, and a teacher's links to them."""

import streamlit as st

from pages.parts import inputs
from pages.practice.state import Practice
from pages.visitor import links
from pages.visitor.language import md
from solvers.core.links import pack
from solvers.locale import _
from solvers.teaching.variants import KINDS, LEVELS

_AUTO = {"": _("Choose for me")}


def show_choices(state: Practice) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        _show_settings(state, then=state.next_task)
        inputs.button(_("Another task"), "practice-new", state.next_task, "refresh")


def show_links(state: Practice) -> None:
    st.header(md("A link to a kind and a level"))
    st.caption(md("Each student who opens it gets tasks of their own."))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        _show_settings(state, then=None)
    st.code(links.address("practice", **state.settings()).rstrip("?"), language=None, wrap_lines=True)
    if state.sitting:
        st.header(md("A link to the task on this page"))
        st.caption(md("Everyone gets this very task. For a task of your own, take the link from the “Solve” page."))
        link = links.address("practice", **state.settings(), task=pack(state.sitting.link_text))
        st.code(link, language=None, wrap_lines=True)
    st.caption(md("For the link to work on a class's devices, start Kamni-class.bat or `python run.py app --lan`."))


def _show_settings(state: Practice, then: inputs.Act | None) -> None:
    inputs.choice(_("Kind of task"), inputs.bind(state, "kind", then=then), _AUTO | KINDS, width=270)
    inputs.choice(_("Difficulty"), inputs.bind(state, "level", then=then), _AUTO | LEVELS, width=190)
    inputs.toggle(_("Timer"), inputs.bind(state, "timer", then=state.set_timer))
