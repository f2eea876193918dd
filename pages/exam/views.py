"""A student's way through a test: the code, the name, the sheet, and the marks."""

from functools import partial

import streamlit as st

from pages.exam.state import Seat
from pages.parts import inputs, pulse
from pages.parts.exam_sheet import AnswerSheet, exam_bar, show_marked, show_sheet
from pages.shell.menu import page_link
from pages.visitor.identity import browser
from pages.visitor.language import md
from solvers.core.errors import InputError
from solvers.heaps import Task
from solvers.locale import Text, _, joined, verbatim
from solvers.teaching.classroom.marks import mark_paper
from solvers.teaching.classroom.records import ClassTest, Student
from solvers.teaching.classroom.student import Pupil, tests_sat
from solvers.teaching.variants.kinds import kind_of
from solvers.teaching.variants.names import MAX_NAME


def show_test(state: Seat) -> None:
    if not state.code:
        return _ask_code(state, None)
    try:
        pupil = state.pupil()
        test, student = pupil.test(), pupil.own()
    except InputError as error:
        return _ask_code(state, error.text)
    st.title(md(test.name))
    if student is None:
        return _ask_name(state, pupil, test)
    state.sit_as(student.id)
    with exam_bar():
        st.markdown(md("**{name}**", name=student.name), width="content")
        if not test.ended:
            pulse.watch_as_student(test, student)
    return _show_marks(state, test, student) if test.ended else _show_work(state, pupil, test, student)


def _ask_code(state: Seat, error: Text | None) -> None:
    st.title(md("A class test"))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        field = inputs.bind(state, "typed_code", then=lambda: state.enter(state.typed_code))
        inputs.text(_("The code on the teacher's screen"), field, error, digits=True, width=240)
        inputs.button(_("Continue"), "exam-enter", lambda: state.enter(state.typed_code), type="primary")
    if earlier := tests_sat(browser()):
        st.header(md("Tests taken in this browser"))
        for test in earlier:
            label, reopen = joined([test.date, test.name, test.status], " · "), partial(state.enter, test.code or "")
            inputs.button(label, f"exam-reopen-{test.id}", reopen)


def _ask_name(state: Seat, pupil: Pupil, test: ClassTest) -> None:
    if test.ended:
        st.info(md("This test has ended. Your marks are shown in the browser where you took it."))
    else:
        if names := pupil.free_names():
            # The name that was picked stays, so that taking it second is told, and picks nobody else's.
            options = {name: verbatim(name) for name in sorted({*names, state.picked} - {""})}
            picked = inputs.bind(state, "picked", then=lambda: setattr(state, "typed_name", ""))
            inputs.choice(_("Find your name"), picked, {"": verbatim("—"), **options}, width=360)
        label = _("If it is not on the list, type it") if names else _("Your surname and first name")
        inputs.text(label, inputs.bind(state, "typed_name"), max_chars=MAX_NAME, width=360)
        inputs.button(_("Begin the test"), "exam-join", state.join, type="primary")
        st.caption(md("The name will belong to this browser. The teacher will see it, with your answers."))
    inputs.button(_("Another code"), "exam-leave", state.leave, type="tertiary")


def _show_work(state: Seat, pupil: Pupil, test: ClassTest, student: Student) -> None:
    is_late = test.seconds_left == 0
    locked = bool(is_late or student.handed_in or student.on_paper)
    with st.container():
        if locked:
            st.info(md("The teacher has your saved answers. Your marks will appear here when the test is ended."))
        if student.handed_in and not is_late:
            inputs.button(_("Go back to the work"), "exam-resume", partial(pupil.hand_in, False), "undo")
    variant = test.class_set.variants[student.variant]
    show_sheet(
        AnswerSheet(f"exam-{student.id}", variant, student.cells, state.keep, state.unsaved, state.troubles, locked)
    )
    if not locked:
        inputs.button(_("Hand the work in"), "exam-hand-in", state.hand_in, "done_all")


def _show_marks(state: Seat, test: ClassTest, student: Student) -> None:
    variant = test.class_set.variants[student.variant]
    show_marked(variant, mark_paper(variant, student.typed))
    with st.container(horizontal=True, vertical_alignment="center"):
        if isinstance(variant.task, Task):
            kind, level = kind_of(variant.task), test.class_set.level or "medium"
            page_link("practice", md("**Practise tasks of this kind**"), "fitness_center", kind=kind, level=level)
        else:
            page_link("battle", md("Creature battle"), "swords")
        inputs.button(_("Another code"), "exam-leave", state.leave, type="tertiary")
