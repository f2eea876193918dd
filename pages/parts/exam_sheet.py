"""The exam screen of a class test and of a mock exam: a variant with its answer cells, and the same once marked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.parts import inputs, tables
from pages.parts.review import show_review
from pages.parts.statement import show_statement
from pages.shell.chrome import asset
from pages.visitor.cache import cached
from pages.visitor.guard import guarded, show_warning
from pages.visitor.language import as_html, language, md
from solvers.core.errors import InputError
from solvers.heaps import Question, Task, solve
from solvers.heaps.language.model import Query
from solvers.heaps.views.reasons import reason
from solvers.locale import Language, Text, _, verbatim
from solvers.statements.writing import question_title
from solvers.teaching.classroom.marks import Mark
from solvers.teaching.classroom.results import reviews
from solvers.teaching.marking import MAX_CHARACTERS, read_answer
from solvers.teaching.variants import Variant
from solvers.teaching.variants.variant import Asked

_MOST_CELLS, _VALUES_SHOWN = 10, 200


@dataclass(frozen=True)
class AnswerSheet:
    """`keep` is the act that takes a question's changed cells, by their places, and saves its answer."""

    name: str  # differs from one student and one sitting to the next
    variant: Variant
    saved: Mapping[str, Sequence[str]]
    keep: Callable[[str, Mapping[int, str]], object]
    unsaved: Mapping[str, Mapping[int, str]] = field(default_factory=dict)
    troubles: Mapping[str, Text] = field(default_factory=dict)  # why they are unsaved
    locked: bool = False


def with_edits(cells: Sequence[str], edits: Mapping[int, str]) -> list[str]:
    changed = dict(enumerate(cells)) | dict(edits)
    return [changed.get(at, "") for at in range(min(max(changed, default=-1) + 1, _MOST_CELLS))]


def exam_style() -> None:
    with st.container(key="exam-style"):
        st.html(f"<div><style>{asset('parts/exam_sheet.css')}</style></div>")


def exam_bar() -> DeltaGenerator:
    """The row for the name and the clock, which stays in sight."""
    return st.container(key="exam-bar", horizontal=True, horizontal_alignment="distribute", vertical_alignment="center")


def show_rules(variant: Variant) -> None:
    show_statement(_wording(variant, language())[0])
    if table := variant.table():
        tables.table(variant.subject, table[0], table[1:])


def questions_of(variant: Variant) -> list[Asked]:
    return _wording(variant, language())[1]


def show_sheet(sheet: AnswerSheet) -> None:
    """Nothing here depends on the key, the number of cells included."""
    show_rules(sheet.variant)
    for number, (question, wording, count) in enumerate(questions_of(sheet.variant)):
        with st.container(border=True, key=f"exam-question-{number}"):
            st.header(md(question_title(question)))
            show_statement(wording)
            if not sheet.variant.answers.get(question.name):
                st.caption(md("This question is not marked."))
                continue
            with st.container():
                if sheet.locked:
                    _show_locked(sheet, question.name)
                else:
                    _show_cells(sheet, question.name, number, count if count <= _MOST_CELLS else 0)
            st.html(_saved_note(sheet, question.name))


def show_marked(variant: Variant, marks: dict[str, Mark]) -> None:
    points = sum(mark.points or 0 for mark in marks.values())
    st.header(md("Your score: {points} of {n}", points=points, n=len(marks)))
    show_rules(variant)
    for number, (question, wording, _count) in enumerate(questions_of(variant)):
        if question.name in marks:
            with st.container(border=True, key=f"exam-marked-{number}"), guarded():
                st.header(md(question_title(question)))
                show_statement(wording)
                _show_verdict(marks[question.name])
                explain(variant, marks, question, f"exam-{number}")
                show_key(variant, question)


def explain(variant: Variant, marks: dict[str, Mark], question: Question, key: str) -> None:
    """What Practice says of this answer, if it is wrong."""
    if isinstance(variant.task, Task) and (review := reviews(variant, marks).get(question.name)):
        show_review(variant.task, Query.parse(variant.task, question), review, key)


def show_key(variant: Variant, question: Question) -> None:
    values = variant.answers[question.name]
    shown = " ".join(map(str, values[:_VALUES_SHOWN])) + ("…" if len(values) > _VALUES_SHOWN else "")
    why = _reason(variant.task, question.name) if isinstance(variant.task, Task) else None
    st.markdown(md("**The right answer: {values}.** {why}", values=shown, why=why or verbatim("")))


def _show_verdict(mark: Mark) -> None:
    if mark.points:
        st.success(md("**Right.** Your answer: {typed}", typed=mark.typed), icon=":material/check_circle:")
    elif mark.flag:
        show_warning(_("your answer “{typed}” was not understood: {cause}", typed=mark.typed, cause=mark.flag))
    elif mark.typed:
        st.error(md("**Wrong.** Your answer: {typed}", typed=mark.typed), icon=":material/close:")
    else:
        st.info(md("You gave no answer."))


def _show_locked(sheet: AnswerSheet, name: str) -> None:
    """No disabled inputs: Streamlit empties one that is disabled as its text arrives, which would erase the answer."""
    cells = with_edits(sheet.saved.get(name, ()), sheet.unsaved.get(name, {}))
    st.html(f'<div class="k-cells">{"".join(f"<b>{as_html(cell)}</b>" for cell in cells if cell.strip())}</div>')


def _show_cells(sheet: AnswerSheet, name: str, number: int, count: int) -> None:
    saved = sheet.saved.get(name, ())
    shown = dict(enumerate(with_edits(saved, sheet.unsaved.get(name, {}))))
    has_pad = bool(count) and isinstance(sheet.variant.task, Task) and not sheet.variant.task.negative
    if not count:
        st.caption(md("Separate the numbers with spaces. If no value fits, write a dash."))
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key=f"exam-cells-{number}"):
        for at in range(count or 1):
            cell = inputs.Field(f"{sheet.name}-{number}-{at}", shown.get(at, ""), partial(_type, sheet, name, at))
            label = _("Answer to {name}, cell {n}", name=name, n=at + 1)
            look = {"label_visibility": "collapsed", "width": 92 if count else 200}
            inputs.text(label, cell, None, has_pad, max_chars=MAX_CHARACTERS, **look)
        save = partial(sheet.keep, name, {})
        inputs.button(_("Save the answer"), f"exam-save-{number}", save, type="primary")


def _type(sheet: AnswerSheet, name: str, at: int, text: str) -> None:
    sheet.keep(name, {at: text})


def _saved_note(sheet: AnswerSheet, name: str) -> str:
    typed = " ".join(sheet.saved.get(name, ())).strip()
    problem = None
    if name in sheet.unsaved:
        problem = _("Not saved: {cause}", cause=sheet.troubles.get(name, _("press “Save the answer”")))
    elif typed:
        try:
            read_answer(typed, ())
        except InputError as error:
            problem = _("Saved, but it will not be understood: {cause}", cause=error.text)
    if problem:
        return f'<p class="k-problem" role="alert">{as_html(problem)}</p>'
    note = _("✓ Saved: {typed}", typed=typed) if typed else _("No answer is saved yet")
    return f'<p class="k-saved" role="status">{as_html(note)}</p>'


@cached
def _wording(variant: Variant, chosen: Language) -> tuple[str, list[Asked]]:
    return variant.rules(chosen), variant.questions(chosen)


@cached
def _reason(task: Task, name: str) -> Text | None:
    return reason(task, solve(task).answers[name])
