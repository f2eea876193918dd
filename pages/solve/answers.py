"""The answers as they go on the exam form, each with its evidence; or why there are none."""

from dataclasses import dataclass, field
from functools import partial

import streamlit as st

from pages.parts import inputs
from pages.parts.picking import explored_game
from pages.parts.tables import answer_cells
from pages.shell.menu import page_link
from pages.solve.state import View
from pages.visitor import embargo
from pages.visitor.cache import cached
from pages.visitor.desk import Desk
from pages.visitor.guard import BusyError, show_error, show_warning, waiting
from pages.visitor.in_hand import InHand, solution_of
from pages.visitor.language import md, unbroken
from pages.visitor.session import scroll_to
from solvers.core.errors import InputError, LimitError
from solvers.heaps import Answer, Question, Solution, Task
from solvers.heaps.views.form_problems import Problems, form_problems, located
from solvers.heaps.views.reasons import example_start, fitting_in_words, reason
from solvers.heaps.views.summary import question_summary, rules_summary
from solvers.locale import Text, _
from solvers.statements import Reading


@dataclass(frozen=True)
class Outcome:
    """What came of the task in hand: its solution, or the problems of its fields, or an error of no one field."""

    solution: Solution | None = None
    reasons: tuple[Text | None, ...] = ()
    problems: Problems = field(default_factory=dict)
    error: Text | None = None


def outcome_of(hand: InHand) -> Outcome:
    if hand.outdated or hand.unconfirmed:
        return Outcome(problems=form_problems(hand.form))
    if problems := hand.problems():
        return Outcome(problems=problems)
    if embargo.is_declined(hand.task):
        return Outcome(error=embargo.DECLINED)
    outcome = _solved(hand.task, View.get())
    if outcome.error and (problems := form_problems(hand.form) or located(hand.form, outcome.error)):
        return Outcome(problems=problems)
    return outcome


def answer_cards(hand: InHand, outcome: Outcome, reading: Reading | None) -> None:
    if not outcome.solution:
        _no_answers(hand, outcome, reading)
        return
    st.markdown(md(rules_summary(hand.task)))
    answers = list(outcome.solution.answers.values())
    if not answers:
        st.info(md("There are no questions. The chart, the table and the strategies are below."))
    for first in range(0, len(answers), 3):
        row = answers[first : first + 3]
        for at, (column, answer) in enumerate(zip(st.columns(len(row), border=True), row, strict=True), first):
            with column:
                _card(hand.task, answer, outcome.reasons[at], at, reading)


def next_steps() -> None:
    """Where else the task in hand can go."""
    with st.container(horizontal=True, key="next-steps", gap="xsmall"):
        page_link("play", md("Play this game"), "sports_esports")
        page_link("lesson", md("Reveal it layer by layer"), "layers", mode="reveal")
        page_link("variants", md("Print it with a key"), "print", source="own")
        page_link("variants", md("Make more like it"), "library_add", source="like")


def confirm_button(key: str) -> None:
    def confirm() -> None:
        Desk.get().statement.vouch()
        scroll_to("answers")

    inputs.button(_("The form is right: solve"), key, confirm, "check")


def _solved(task: Task, view: View) -> Outcome:
    if view.too_large and view.too_large[0] == task:
        return Outcome(error=view.too_large[1])
    try:
        with waiting(_("Solving…")):
            return Outcome(solution_of(task), _reasons(task))
    except InputError as refusal:
        if isinstance(refusal, LimitError) and not isinstance(refusal, BusyError):
            view.too_large = task, refusal.text
        return Outcome(error=refusal.text)


@cached
def _reasons(task: Task) -> tuple[Text | None, ...]:
    game = explored_game(task)
    return tuple(reason(task, answer, game) for answer in solution_of(task).answers.values())


def _no_answers(hand: InHand, outcome: Outcome, reading: Reading | None) -> None:
    if hand.outdated:
        show = partial(setattr, hand, "outdated", False)
        inputs.button(_("Show the previous task's answers"), "show-previous", show, "history", type="tertiary")
        return
    if hand.unconfirmed and (reading is None or reading.answerable):
        show_warning(_("There are no answers yet: the rules in the form may not be all of the statement's."))
    elif outcome.problems and not hand.unconfirmed:
        show_warning(_("There are no answers yet: correct the marked field of the form."))
    elif outcome.error:
        show_error(outcome.error)
    with st.container(horizontal=True):
        inputs.button(_("Go to the form"), "open-form", View.get().open_form, "tune")
        if hand.unconfirmed:
            confirm_button("confirm")


def _card(task: Task, answer: Answer, why: Text | None, at: int, reading: Reading | None) -> None:
    st.html(answer_cells(answer.question.name, answer.values))
    with st.container():
        _cautions(answer, reading)
    lines = [md(unbroken(text)) for text in (fitting_in_words(answer), why) if text]
    st.markdown("  \n".join([f"**{md(question_summary(answer.query, task.names))}**", *lines]))
    if (start := example_start(answer)) is not None:
        explain = partial(_explain, task, answer.question, start)
        inputs.button(_("Show the strategy"), f"why-{at}", explain, "account_tree", type="tertiary")


def _cautions(answer: Answer, reading: Reading | None) -> None:
    for warning in answer.warnings:
        show_warning(warning)
    for printed in reading.printed if reading and answer.decided else ():
        if printed.question == answer.question.name and printed.agrees(answer.values):
            st.caption(f":material/check: {md(printed.verdict(answer.values))}")
        elif printed.question == answer.question.name:
            show_warning(printed.verdict(answer.values))


def _explain(task: Task, question: Question, start: dict[str, int]) -> None:
    view = View.get()
    view.picked.pick_start(task, question, start)
    view.tab, view.explained, view.strategy_open = "chart", question.name, True
    scroll_to("strategy")
