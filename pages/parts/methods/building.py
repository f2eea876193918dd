"""The short program written by the student, a gap at a time."""

from functools import partial

import streamlit as st

from pages.parts import inputs
from pages.parts.methods.state import Building
from pages.visitor.cache import cached
from pages.visitor.in_hand import solution_of
from pages.visitor.language import md
from solvers.heaps import Task
from solvers.heaps.presets import PRESETS
from solvers.heaps.views.summary import rules_summary
from solvers.locale import _, joined
from solvers.teaching.methods import Unavailable
from solvers.teaching.methods.program.gaps import Exercise

_SIMPLE_GAME = PRESETS["demo-2024"].task


def build_program(task: Task) -> Task | None:
    """Once every step is passed, returns the task that the program is for."""
    try:
        exercise = _exercise(task)
    except Unavailable as error:
        st.info(md("This task does not suit a first program: {cause}. We take a simpler game.", cause=error.text))
        task = _SIMPLE_GAME
        exercise = _exercise(task)
    state = Building.get()
    state.take_up(exercise.code)
    st.caption(md(rules_summary(task)))
    with st.container(key="building"):
        if state.step < len(exercise.gaps):
            _gap(exercise, state, state.step)
            return None
        _finished(task, exercise, state)
    return task


@cached
def _exercise(task: Task) -> Exercise:
    return Exercise(solution_of(task))


def _gap(exercise: Exercise, state: Building, step: int) -> None:
    gap, typed = exercise.gaps[step], state.typed.get(step, "")
    objection = gap.objection(typed) if typed.strip() else None
    solved = bool(typed.strip()) and not objection
    title = md("Step {n} of {count}. {title}", n=step + 1, count=len(exercise.gaps), title=gap.title)
    st.markdown(f"**{title}**\n\n{md(gap.prompt)}")
    st.code(exercise.so_far(step, solved), language="python")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        field = inputs.Field(f"gap-{step}", typed, partial(state.enter, step))
        inputs.text(_("Fill in the gap"), field, width=240)
        inputs.button(_("Check it"), "gap-check", lambda: None)  # leaving the box enters its text
    with st.container(key="gap-feedback"):
        if objection:
            st.warning(md(objection))
        elif solved:
            st.markdown(
                md("This is the answer.")
                if step in state.told
                else f":green[:material/check:] **{md('That is right.')}**"
            )
    with st.container(horizontal=True, vertical_alignment="center"):
        if step:
            inputs.button(_("Back"), f"gap-back-{step}", partial(state.turn_to, step - 1), "west")
        if solved:
            inputs.button(_("Next step"), f"gap-next-{step}", partial(state.turn_to, step + 1), "east", type="primary")
        else:
            tell = partial(state.tell, step, gap.answer)
            inputs.button(_("Tell me the answer"), f"gap-tell-{step}", tell, type="tertiary")


def _finished(task: Task, exercise: Exercise, state: Building) -> None:
    st.success(md("The program is ready. For another task, change only the end, the moves, the start and the range."))
    st.code(exercise.code, language="python")
    answers = [joined([f"{name}:", *values[:20]]) for name, values in solution_of(task).values.items()]
    st.markdown(md("It finds these answers: {answers}.", answers=joined(answers, "; ")))
    with st.container(horizontal=True):
        inputs.button(_("Back"), "gap-back", partial(state.turn_to, len(exercise.gaps) - 1), "west")
        inputs.button(_("Write it again"), "gap-again", state.start_over, "replay")
