"""A student's own program: a box for it, and what the checker finds."""

from functools import partial

import streamlit as st

from pages.parts import inputs
from pages.parts.methods.markup import styled
from pages.parts.methods.state import Checking, Request
from pages.visitor.cache import cached
from pages.visitor.guard import guarded
from pages.visitor.in_hand import solution_of
from pages.visitor.language import as_html, md
from solvers.heaps import Task
from solvers.locale import _
from solvers.teaching.checker import Diagnosis, check_program


def check_my_program(task: Task) -> None:
    state = Checking.get()
    st.caption(md("Paste your Python program for the task above. It may answer one question or all of them."))
    inputs.text_area(_("Your program"), inputs.bind(state, "source"), height=260, label_visibility="collapsed")
    st.html("<style>.st-key-method-check textarea { font-family: monospace; white-space: pre; }</style>")
    inputs.button(_("Run and check"), "check-program", partial(state.ask, task), "play_arrow", type="primary")
    with st.container(key="diagnosis"), guarded():
        if state.asked and state.asked.task == task:
            with st.spinner(md("Running the program…")):
                diagnosis = _diagnosis(state.asked)
            if state.source != state.asked.source:
                st.caption(md("You have changed the program since. This is about the earlier one."))
            _show(diagnosis, state.asked.source)


@cached
def _diagnosis(request: Request) -> Diagnosis:
    return check_program(solution_of(request.task), request.source)


def _show(diagnosis: Diagnosis, source: str) -> None:
    words = "\n\n".join(md(text) for text in (diagnosis.summary, *(one.placed for one in diagnosis.findings)))
    if diagnosis.verdict == "right":
        st.success(words, icon=":material/check:")
    else:
        st.warning(words, icon=":material/bug_report:")
    if blamed := {finding.line for finding in diagnosis.findings if finding.line}:
        lines = enumerate(map(as_html, source.replace("\r\n", "\n").rstrip().split("\n")), 1)
        items = "".join(
            f"<li><code>{f'<mark>{line}</mark>' if n in blamed else line or ' '}</code></li>" for n, line in lines
        )
        styled(f'<ol class="k-listing">{items}</ol>')
    if diagnosis.output.strip():
        st.markdown(md("It printed:"))
        st.code(
            diagnosis.output,
            language=None,
            wrap_lines=True,
            height=200 if diagnosis.output.count("\n") > 8 else "content",
        )
