"""Puzzles, each stepped through on the visitor's own input, with its invariant and its program."""

from functools import partial

import streamlit as st

from pages.parts import inputs
from pages.parts.spoiler import answer_shown
from pages.puzzles.pictures import draw_pairs, draw_rho, draw_row
from pages.puzzles.questions import PUZZLES
from pages.puzzles.state import Puzzles
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.locale import _
from solvers.puzzles.dialogue import Dialogue
from solvers.puzzles.rho import Rho
from solvers.puzzles.stepping import Worked

LINES_SHOWN = 10


def show_answer(worked: Worked) -> None:
    lines = [md("{text:cap}", text=line) if len(worked.answer) == 1 else md(line) for line in worked.answer]
    with st.container(key="verdict", border=True, gap="xsmall"):
        if len(lines) < 2:
            st.header(lines[0] if lines else md("{text:cap}", text=_("there is no solution")), anchor=False)
            return
        st.header(md("Solutions: {n:,}", n=len(lines)), anchor=False)
        st.markdown("  \n".join(lines[:LINES_SHOWN]))
        if len(lines) > LINES_SHOWN:
            every = partial("\n".join, map(str, worked.answer))
            inputs.download(_("All the solutions"), "puzzle-solutions", every, "solutions.txt", "text/plain")


def show_steps(state: Puzzles, worked: Worked, shown: bool) -> None:
    count = len(worked.steps)
    at = min(state.step, count - 1)
    with st.container(horizontal=True, vertical_alignment="center"):
        for key, label, by, icon in (
            ("back", _("Back"), -1, "west"),
            ("next", _("Next step"), 1, "east"),
            ("last", _("To the end"), count, "last_page"),
        ):
            inputs.button(label, f"puzzle-{key}", partial(state.go, by, count), icon, repeats=True)
    st.markdown(md("**Step {n} of {count:,}.** {says}", n=at + 1, count=worked.taken, says=worked.steps[at].says))
    if worked.taken > count == at + 1:
        st.caption(md("Only the first {n} steps are shown.", n=count))
    if isinstance(worked, Dialogue):
        draw_pairs(worked, at)
    else:
        draw_row(worked.steps[at].cells)
    if isinstance(worked, Rho) and (shown or at == count - 1):
        draw_rho(worked)


st.title(md("Puzzles"))
state = Puzzles.open()
titles = {name: puzzle.title for name, puzzle in PUZZLES.items()}
chosen = inputs.bind(state, "puzzle", then=state.restart)
name = inputs.choice(_("Which puzzle"), chosen, titles, "buttons", label_visibility="collapsed")
st.markdown(md(PUZZLES[name].question))
worked = None
with st.container(key=f"puzzle-inputs-{name}", horizontal=True, vertical_alignment="bottom"), guarded():
    worked = PUZZLES[name].ask(state)
shown = answer_shown()
with st.container(key="puzzle-work"):
    if worked:
        with st.container():
            if shown:
                show_answer(worked)
        steps, program = st.columns((4, 5), gap="medium")
        with steps:
            st.markdown(md("**Invariant.** {text}", text=worked.invariant))
            if worked.steps:
                show_steps(state, worked, shown)
        program.code(worked.program, language=None, wrap_lines=True)  # Streamlit's highlighting is too faint
