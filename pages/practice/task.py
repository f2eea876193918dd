"""The task as on the exam: the rules, each question with its cells, and what is said of the answers."""

from collections.abc import Callable
from itertools import groupby

import streamlit as st

from pages.practice.choosing import ask_for_new
from pages.practice.feedback import show_review
from pages.practice.storage import stored
from pages.shell.chrome import asset
from pages.shell.menu import page_link
from pages.visitor.cache import cached
from pages.visitor.guard import guarded, paced, show_error, show_warning
from pages.visitor.in_hand import solution_of
from pages.visitor.language import as_html, language, md, t
from solvers.core.errors import InputError
from solvers.core.links import pack
from solvers.heaps import Answer, Task, dump_task
from solvers.heaps.views.reasons import reason
from solvers.locale import Text, _, joined
from solvers.statements.writing import question_title, write_question, write_rules
from solvers.teaching.marking import cell_count
from solvers.teaching.practice import GIVEN, Result, Sitting, hints
from solvers.teaching.variants import KINDS, LEVELS

_VALUES_SHOWN = 200
_timer = st.components.v2.component(
    "kamni_timer",
    html='<b role="timer"></b>',
    css="""b { display: block; padding: 0.2em 0; font-size: 1.3rem; font-variant-numeric: tabular-nums;
        background: var(--st-background-color); }""",
    js=asset("practice/timer.js"),
)


def show_task(sitting: Sitting) -> None:
    with st.container(key="practice-sheet"), guarded():
        answers = solution_of(sitting.task).answers
        _show_origin(sitting)
        _show_statement(write_rules(sitting.task, language()))
        for number, answer in enumerate(answers.values()):
            with st.container(key=f"practice-question-{number}", border=True), guarded():
                _show_question(sitting, answer, f"{sitting.fingerprint}-{number}")
        if problem := stored().problem:
            show_warning(_("progress is not being saved: {cause}.", cause=problem))
        if sitting.finished:
            with st.container(horizontal=True, vertical_alignment="center"):
                st.button(md("Next task"), "practice-next", on_click=ask_for_new, type="primary")
                label = md("The full solution, the script and the spreadsheet")
                page_link("heaps", label, "calculate", task=pack(dump_task(sitting.task)))


def _show_origin(sitting: Sitting) -> None:
    if sitting.kind == GIVEN:
        st.caption(md("A task from a link"))
    else:
        st.caption(md(joined(filter(None, [KINDS[sitting.kind], LEVELS[sitting.level], sitting.reason]), " · ")))
    if st.session_state.get("practice-timer"):
        data = {"elapsed": sitting.elapsed, "allowed": 60 * sum(sitting.minutes), "running": not sitting.finished}
        words = {"left": t("Time left:"), "over": t("Over the time by"), "took": t("Your time:")}
        _timer(key="practice-clock", data=data | words)


def _show_statement(text: str) -> None:
    parts = []
    for is_list, lines in groupby(text.split("\n"), lambda line: line.startswith("— ")):
        if is_list:
            parts += ["<ul>", *(f"<li>{as_html(line[2:])}</li>" for line in lines), "</ul>"]
        else:
            parts += [f"<p>{as_html(line)}</p>" for line in lines]
    st.html(f'<div class="k-statement">{"".join(parts)}</div>')


def _show_question(sitting: Sitting, answer: Answer, key: str) -> None:
    task, name = sitting.task, answer.question.name
    work = sitting.work[name]
    title = md(question_title(answer.question))
    if st.session_state.get("practice-timer"):
        title += " · " + md("{n} min", n=sitting.minutes[list(sitting.work).index(name)])
    st.header(title)
    _show_statement(write_question(task, answer.question, language()))
    if not answer.decided:
        work.revealed = True
        show_warning(_("this question has no certain answer, so it cannot be marked"))
        return
    if work.closed:
        _show_key(task, answer, work.right)
        return
    _show_cells(sitting, answer, key)
    if work.error:
        show_error(work.error)
    if work.review and not work.error:
        show_review(task, answer.query, work.review, f"{key}-{work.tries}")
    steps = _hints(task, name) if work.hints else []
    for number, step in enumerate(steps[: work.hints], 1):
        st.info(md("**Hint {n} of {all}.** {hint}", n=number, all=len(steps), hint=step), icon=":material/lightbulb:")
    with st.container(horizontal=True):
        st.button(
            md("One more hint") if work.hints else md("A hint"),
            f"practice-hint-{key}",
            on_click=setattr,
            args=(work, "hints", work.hints + 1),
            icon=":material/lightbulb:",
            type="tertiary",
            disabled=0 < len(steps) <= work.hints,
        )
        st.button(
            md("Give up and see the answer"),
            f"practice-reveal-{key}",
            on_click=_record,
            args=(sitting, name, lambda: sitting.reveal(name)),
            icon=":material/visibility:",
            type="tertiary",
        )


def _show_cells(sitting: Sitting, answer: Answer, key: str) -> None:
    name, count = answer.question.name, cell_count(answer)
    work = sitting.work[name]
    keys = [f"practice-cell-{key}-{cell}" for cell in range(count or 1)]

    def check() -> Result:
        return sitting.check(solution_of(sitting.task), name, [st.session_state[cell] for cell in keys])

    with st.form(f"practice-form-{key}", border=False):
        if count is None:
            st.caption(md("Separate the numbers with spaces. If no value fits, write a dash."))
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            for at, cell in enumerate(keys):
                st.session_state.setdefault(cell, work.typed[at] if work.typed else "")
                st.text_input(
                    md("Answer to {name}, cell {n}", name=name, n=at + 1),
                    key=cell,
                    label_visibility="collapsed",
                    autocomplete="off",
                    width=92 if count else 200,
                )
            label, args = md("Check the answer"), (sitting, name, check)
            st.form_submit_button(label, on_click=_record, args=args, type="primary")


def _record(sitting: Sitting, name: str, act: Callable[[], Result]) -> None:
    work = sitting.work[name]
    if work.closed:
        return
    try:
        with paced():
            stored().add(act())
        work.error = None
    except InputError as error:
        work.error = error.text


def _show_key(task: Task, answer: Answer, right: bool) -> None:
    why = _reason(task, answer.question.name) or ""
    cells = "".join(f"<b>{value}</b>" for value in answer.values[:_VALUES_SHOWN]) or as_html(_("no value fits"))
    st.html(f'<div class="k-cells">{cells}{"…" if len(answer.values) > _VALUES_SHOWN else ""}</div>')
    if right:
        st.success(md("**Right.** {why}", why=why), icon=":material/check_circle:")
    else:
        st.info(md("**This is the answer.** {why}", why=why), icon=":material/visibility:")
    for warning in answer.warnings:
        show_warning(warning)


@cached
def _hints(task: Task, name: str) -> list[Text]:
    return hints(solution_of(task), name)


@cached
def _reason(task: Task, name: str) -> Text | None:
    return reason(task, solution_of(task).answers[name])
