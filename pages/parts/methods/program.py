"""The script in either template, and the tree of its calls."""

import streamlit as st

from pages.parts import inputs
from pages.parts.methods.building import build_program
from pages.parts.methods.calls import call_tree
from pages.parts.methods.markup import regret
from pages.parts.methods.state import Methods
from pages.visitor.cache import cached
from pages.visitor.guard import guarded
from pages.visitor.in_hand import solution_of
from pages.visitor.language import language, md
from solvers.heaps import Task
from solvers.locale import Language, _
from solvers.teaching.methods import Unavailable, write_script
from solvers.teaching.methods.program.templates import TEMPLATES


def by_program(task: Task) -> None:
    state = Methods.get()
    try:
        _script(task, language(), "short")
    except Unavailable as error:
        regret(_("there is no script for this task: {cause}", cause=error.text))
        return
    template = state.template if state.template in TEMPLATES and not state.building_open else "short"
    with st.container(key="script"):
        if not state.building_open:  # or it would give the gaps away
            _show_script(task, template)
    with inputs.section(_("Write it yourself, line by line"), inputs.bind(state, "building_open"), "edit") as is_open:
        if is_open:
            with guarded():
                build_program(task)
    with inputs.section(_("See the calls that it makes"), inputs.bind(state, "calls_open"), "account_tree") as is_open:
        if is_open:
            with guarded():
                call_tree(task, template)


def _show_script(task: Task, template: str) -> None:
    state, titles = Methods.get(), {name: one.title for name, one in TEMPLATES.items()}
    inputs.choice(_("What the function counts"), inputs.bind(state, "template"), titles, "buttons")
    st.code(_script(task, language(), template), language="python")
    with st.container(horizontal=True, vertical_alignment="center"):
        label = _("Download the script")
        inputs.download(label, "exam-script", lambda: _script(task, language(), template), "game.py", "text/x-python")
        st.caption(md("It needs only Python 3.8 or newer, and prints one line for each question."))


@cached
def _script(task: Task, chosen: Language, template: str) -> str:
    return write_script(solution_of(task), chosen, TEMPLATES[template])
