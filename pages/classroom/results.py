"""The grid of students by questions, and the class's mistakes with their examples."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from pages.classroom.state import Lectern
from pages.parts import inputs, tables
from pages.parts.exam_sheet import explain, questions_of, show_key, show_rules
from pages.parts.stage import on_projector
from pages.parts.statement import show_statement
from pages.visitor.language import md
from solvers.core.palette import PLAYER_COLOURS, UNDECIDED, Shade
from solvers.locale import _, verbatim
from solvers.statements.writing import question_title
from solvers.teaching.classroom.marks import Mark
from solvers.teaching.classroom.records import ClassTest, Student
from solvers.teaching.classroom.results import MISTAKE_NAMES, Mistake, Row, marked, mistakes, question_names, who_made

_SHOWN = 30  # characters of an answer
_SHADES = {  # by the points
    1: Shade(PLAYER_COLOURS[0][0], verbatim("+"), _("a right answer")),
    0: Shade(PLAYER_COLOURS[1][0], verbatim("−"), _("a wrong answer")),
    None: Shade(UNDECIDED, verbatim("?"), _("not understood: look at it yourself")),
}


def show_results(state: Lectern, test: ClassTest, students: list[Student]) -> None:
    """The projector and the examples name nobody."""
    rows = marked(test.class_set, students)
    if state.slip and (made := mistakes(rows).get(state.slip)):
        _show_example(state, made)
        return
    if all(student.is_absent for student in students):
        st.info(md("Nobody has answered yet."))
        return
    grid, slips = (None, st.container()) if on_projector() else st.columns([3, 2], gap="large")
    if grid:
        with grid:
            _show_grid(rows)
            _offer_freeing(state, [row.student for row in rows if not row.student.is_absent])
    with slips:
        _show_shares(rows)
        _show_mistakes(state, rows)


def _show_grid(rows: Sequence[Row]) -> None:
    names = question_names(rows)
    lines = [
        [
            row.student.name,
            row.number,
            *(_cell(row.marks.get(name)) for name in names),
            "" if row.student.is_absent else row.points,
            row.status,
        ]
        for row in rows
    ]
    with st.container(key="class-grid"):
        heading = [_("Student's name"), _("Variant no."), *names, _("Points in all"), _("Status")]
        tables.table(_("Results"), heading, lines)
    tables.legend(_SHADES.values())


def _cell(mark: Mark | None) -> object:
    if mark is None or not mark.typed:
        return ""
    shade, typed = _SHADES[mark.points], mark.typed.replace(" ", "\xa0")
    return tables.Badge(shade.fill, shade.label, typed if len(typed) <= _SHOWN else f"{typed[:_SHOWN]}…")


def _offer_freeing(state: Lectern, students: Sequence[Student]) -> None:
    with st.popover(md("Free a name"), icon=":material/person_remove:", key="class-free"):
        options = {0: verbatim("—")} | {student.id: verbatim(student.name) for student in students}
        inputs.choice(_("Whose name"), inputs.bind(state, "chosen"), options)
        inputs.button(_("Taken by mistake: erase the answers"), "class-free-erase", partial(state.free, False))
        inputs.button(_("Another device: keep the answers"), "class-free-keep", partial(state.free, True))
        st.caption(md("Answers that are kept go to the next browser that takes the name."))


def _show_shares(rows: Sequence[Row]) -> None:
    st.subheader(md("Right answers"))
    lines = []
    for name in question_names(rows):
        marks = [row.marks[name] for row in rows if name in row.marks and not row.student.is_absent]
        right = sum(mark.points or 0 for mark in marks)
        lines.append(md("- Task {name}: **{right}** of {n}", name=name, right=right, n=len(marks)))
    st.markdown("\n".join(lines))


def _show_mistakes(state: Lectern, rows: Sequence[Row]) -> None:
    st.subheader(md("The class's mistakes"))
    with st.container(), st.spinner(md("Looking for the slips…")):
        found = mistakes(rows)
    for kind, made in found.items():
        names = who_made(made)
        label = _("{n} {n:student|students}: {slip}", n=len(names), slip=MISTAKE_NAMES[kind])
        inputs.button(label, f"class-slip-{kind}", partial(state.show_example, kind), "slideshow")
        if not on_projector():
            st.caption(md(verbatim(", ".join(names))))
    if not found:
        st.caption(md("There is no wrong answer to explain."))


def _show_example(state: Lectern, made: Sequence[Mistake]) -> None:
    place = state.example % len(made)
    row, name = made[place].row, made[place].question
    with st.container(horizontal=True, vertical_alignment="center"):
        st.header(md(MISTAKE_NAMES[state.slip]), width="stretch")
        if len(made) > 1:
            label = _("Next example ({n} of {all})", n=place + 1, all=len(made))
            inputs.button(label, f"class-example-{place}", partial(state.show_example, state.slip, place + 1))
        inputs.button(_("All mistakes"), "class-mistakes", partial(state.show_example, ""), "arrow_back")
    question, wording, _cells = next(asked for asked in questions_of(row.variant) if asked[0].name == name)
    task, answer = st.columns(2, gap="large")
    with task:
        show_rules(row.variant)
        st.subheader(md(question_title(question)))
        show_statement(wording)
    with answer:
        st.subheader(md("A student's answer: {typed}", typed=row.marks[name].typed))
        explain(row.variant, row.marks, question, f"class-{row.student.id}")
        with inputs.section(_("The right answer"), inputs.bind(state, "key_open")) as is_open:
            if is_open:
                show_key(row.variant, question)
