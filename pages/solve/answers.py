"""The answers as they go on the exam form, each with its evidence."""

import streamlit as st

from pages.parts.board import show_start
from pages.parts.tables import answer_cells
from pages.visitor import in_hand
from pages.visitor.cache import cached
from pages.visitor.guard import BusyError, paced, show_error, show_warning
from pages.visitor.language import md, unbroken
from solvers.core.errors import InputError
from solvers.heaps import Answer, Solution, Task
from solvers.heaps.views.reasons import example_start, fitting_in_words, reason
from solvers.heaps.views.summary import question_summary, rules_summary
from solvers.locale import Text, _


def answer_cards(task: Task) -> bool:
    """Solve the task and show its answers, or show why there are none and open the form."""
    if in_hand.is_unconfirmed():
        show_warning(
            _("The statement was not read in full, so there are no answers yet. Finish the rules in the form.")
        )
        st.button(md("The form is right: solve"), type="primary", on_click=in_hand.confirm)
        return False
    result = in_hand.form_error() or _outcome(task)
    if isinstance(result, Text):
        show_error(result)
        st.session_state["form-open"] = True
        return False
    solution, reasons = result
    st.markdown(md(rules_summary(task)))
    answers = list(solution.answers.values())
    if not answers:
        st.info(md("There are no questions. The chart, the table and the strategies are below."))
    for first in range(0, len(answers), 3):
        row = answers[first : first + 3]
        for at, (column, answer) in enumerate(zip(st.columns(len(row), border=True), row, strict=True), first):
            with column:
                _card(task, answer, reasons[at], at)
    return True


def _outcome(task: Task) -> tuple[Solution, tuple[Text | None, ...]] | Text:
    """The solution, or the error. An error is remembered, since finding it again may take long."""
    refused: dict[Task, Text] = st.session_state.get("refused", {})
    if task in refused:
        return refused[task]
    try:
        with paced(), st.spinner(md("Solving…")):
            return in_hand.solution_of(task), _reasons(task)
    except InputError as refusal:
        if not isinstance(refusal, BusyError):
            st.session_state["refused"] = {task: refusal.text}
        return refusal.text


@cached
def _reasons(task: Task) -> tuple[Text | None, ...]:
    return tuple(reason(task, answer) for answer in in_hand.solution_of(task).answers.values())


def _card(task: Task, answer: Answer, why: Text | None, at: int) -> None:
    st.html(answer_cells(answer.question.name, answer.values))
    for warning in answer.warnings:
        show_warning(warning)
    lines = [md(unbroken(text)) for text in (fitting_in_words(answer), why) if text]
    st.markdown("  \n".join([f"**{md(question_summary(answer.query, task.names))}**", *lines]))
    if (start := example_start(answer)) is not None:
        st.button(
            md("Show the strategy"),
            key=f"why-{at}",
            type="tertiary",
            icon=":material/account_tree:",
            on_click=show_start,
            args=(task, answer.question, start),
        )
