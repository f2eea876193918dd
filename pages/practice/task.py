"""The task as on the exam: the rules, each question with its cells, and what is said of the answers."""

from functools import partial

import streamlit as st

from pages.parts import inputs
from pages.parts.review import show_review
from pages.parts.statement import show_statement
from pages.practice.state import Practice
from pages.practice.storage import Stored
from pages.shell.chrome import asset
from pages.shell.menu import page_link
from pages.visitor import embargo
from pages.visitor.cache import cached
from pages.visitor.guard import guarded, show_warning
from pages.visitor.in_hand import solution_of
from pages.visitor.language import as_html, language, md, t
from solvers.core.errors import InputError
from solvers.core.links import pack
from solvers.heaps import Answer, Task, dump_task
from solvers.heaps.views.reasons import reason
from solvers.locale import Text, _, joined
from solvers.statements.writing import question_title, write_question, write_rules
from solvers.teaching.catalogue import past_games
from solvers.teaching.marking import cell_count
from solvers.teaching.practice import GIVEN, REASONS, Sitting, hints
from solvers.teaching.variants import KINDS, LEVELS

_VALUES_SHOWN = 200
_timer = st.components.v2.component(
    "kamni_timer",
    html='<b role="timer"></b>',
    css="""b { display: block; padding: 0.2em 0; font-size: 1.3rem; font-variant-numeric: tabular-nums;
        background: var(--st-background-color); }""",
    js=asset("practice/timer.js"),
)


def show_task(state: Practice, sitting: Sitting) -> None:
    with st.container(key="practice-sheet"), guarded():
        embargo.decline(sitting.task)
        answers = solution_of(sitting.task).answers
        _show_origin(state, sitting)
        show_statement(write_rules(sitting.task, language()))
        for number, answer in enumerate(answers.values()):
            with st.container(key=f"practice-question-{number}", border=True), guarded():
                _show_question(state, sitting, answer, number)
        if problem := Stored.get().problem:
            show_warning(_("progress is not being saved: {cause}.", cause=problem))
        if sitting.finished:
            with st.container(horizontal=True, vertical_alignment="center"):
                inputs.button(_("Next task"), "practice-next", state.next_task, type="primary")
                label = md("The full solution, the script and the spreadsheet")
                page_link("heaps", label, "calculate", task=pack(dump_task(sitting.task)))


def _show_origin(state: Practice, sitting: Sitting) -> None:
    if sitting.kind == GIVEN:
        past = (game.title for game in past_games().values() if game.task == sitting.task)
        st.caption(md(next(past, _("A task from a link"))))
    else:
        parts = [KINDS[sitting.kind], LEVELS[sitting.level], REASONS.get(sitting.reason)]
        st.caption(md(joined(filter(None, parts), " · ")))
    if state.timer:
        data = {"elapsed": sitting.elapsed, "allowed": 60 * sum(sitting.minutes), "running": not sitting.finished}
        words = {"left": t("Time left:"), "over": t("Over the time by"), "took": t("Your time:")}
        _timer(key="practice-clock", data=data | words)


def _show_question(state: Practice, sitting: Sitting, answer: Answer, number: int) -> None:
    task, name = sitting.task, answer.question.name
    work, title = sitting.work[name], md(question_title(answer.question))
    if state.timer:
        title += " · " + md("{n} min", n=sitting.minutes[number])
    st.header(title)
    show_statement(write_question(task, answer.question, language()))
    if not answer.decided:
        show_warning(_("this question has no certain answer, so it cannot be marked"))
        return
    if work.closed:
        _show_key(task, answer, work.right)
        return
    _show_cells(state, sitting, answer, number)
    steps = _hints(task, name) if work.hints else []
    with st.container(key=f"practice-said-{number}"):
        if review := sitting.last_review(solution_of(task), name):
            st.error(md("**Not quite.** Read why, and try again."), icon=":material/close:")
            show_review(task, answer.query, review, str(number))
        for at, step in enumerate(steps[: work.hints], 1):
            st.info(md("**Hint {n} of {all}.** {hint}", n=at, all=len(steps), hint=step), icon=":material/lightbulb:")
    with st.container(horizontal=True):
        label, spent = _("One more hint") if work.hints else _("A hint"), 0 < len(steps) <= work.hints
        hint, give_up = partial(setattr, work, "hints", work.hints + 1), partial(state.give_up, sitting, name)
        inputs.button(label, f"practice-hint-{number}", hint, "lightbulb", type="tertiary", disabled=spent)
        label = _("Give up and see the answer")
        inputs.button(label, f"practice-reveal-{number}", give_up, "visibility", type="tertiary")


def _show_cells(state: Practice, sitting: Sitting, answer: Answer, number: int) -> None:
    name, count = answer.question.name, cell_count(answer)
    work, error = sitting.work[name], None
    try:
        if work.text:
            work.read(answer)
    except InputError as refusal:
        error = refusal.text
    if count is None:
        st.caption(md("Separate the numbers with spaces. If no value fits, write a dash."))
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key=f"practice-cells-{number}"):
        for at in range(count or 1):
            field = inputs.Field(f"cell-{number}-{at}", work.typed.get(at, ""), partial(work.typed.__setitem__, at))
            label = _("Answer to {name}, cell {n}", name=name, n=at + 1)
            digits = bool(count) and not sitting.task.negative  # a number pad has no space bar and no minus
            inputs.text(label, field, digits=digits, label_visibility="collapsed", width=92 if count else 200)
        check = partial(state.check, sitting, name)
        inputs.button(_("Check the answer"), f"practice-check-{number}", check, type="primary")
        inputs.problem(error)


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
