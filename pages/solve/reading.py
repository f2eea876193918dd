"""How a statement was understood: what stops the answer, the choices between readings, and each phrase's meaning."""

from functools import partial
from itertools import groupby

import streamlit as st

from pages.parts import inputs, tables
from pages.solve.state import Statement, View, fork_name
from pages.visitor.guard import paced, show_warning
from pages.visitor.in_hand import InHand, solution_of
from pages.visitor.language import escape_markdown, md
from solvers.core.errors import InputError
from solvers.locale import Text, _, joined
from solvers.statements import Clause, Fork, Reading

_UNDECIDED = -1
_MAX_SHOWN = 4
_MAX_ROWS = 300
_STOP, _SKIP = "#b3261e", "#6b5b00"


def report(statement: Statement, reading: Reading) -> None:
    if not reading.answerable:
        _obstacles(reading)
    for warning in reading.warnings[:_MAX_SHOWN]:
        show_warning(warning)
    for index, fork in enumerate(reading.forks):
        _offer(statement, reading, index, fork)
    if InHand.get().edited:
        st.caption(md("You have changed the form since the statement was read: the answers are for the form."))


def understanding(reading: Reading) -> None:
    label, field = _("How the statement was understood"), inputs.bind(View.get(), "reading_open")
    with inputs.section(label, field, "fact_check") as is_open:
        if is_open:
            for warning in reading.warnings[_MAX_SHOWN:]:
                show_warning(warning)
            _phrases(reading.clauses)


def _obstacles(reading: Reading) -> None:
    lines = [md("**Part of the statement was not understood, so there is no answer yet.**"), ""]
    stopping = [clause for clause in reading.clauses if clause.status == "unknown"]
    lines += [
        f"- :red-background[**{escape_markdown(c.phrase[:300])}**] — {md(c.meaning)}" for c in stopping[:_MAX_SHOWN]
    ]
    lines += [f"- {md(missing)}" for missing in reading.obstacles[len(stopping) :]]
    lines += ["", md("The rest is in the form below. Finish it there, or reword the statement.")]
    st.error("\n".join(lines), icon=":material/help:")


def _offer(statement: Statement, reading: Reading, index: int, fork: Fork) -> None:
    made = statement.chosen(reading)
    options = {
        choice: joined([_("{text:cap}", text=alternative.meaning), *_answers(reading, made, index, choice)], " → ")
        for choice, alternative in enumerate(fork.alternatives)
    }
    name = fork_name(fork)
    with st.container(border=True):
        inputs.choice(
            _("“{phrase}” can be read in several ways. Which is meant?", phrase=fork.phrase[:300]),
            inputs.Field(f"fork-{index}", statement.choices.get(name, _UNDECIDED), partial(statement.choose, fork)),
            options | {_UNDECIDED: _("I do not know")},
            style="radio",
        )


def _answers(reading: Reading, made: tuple[int | None, ...], index: int, choice: int) -> list[Text]:
    """The answers that a choice leads to, where they can be given."""
    if not reading.answerable or InHand.get().edited:
        return []
    try:
        with paced():
            values = solution_of(reading.chosen((*made[:index], choice, *made[index + 1 :]))).values
    except InputError:
        return []
    shown = [
        f"{name}: {' '.join(map(str, values[name][:8])) or '—'}{' …' if len(values[name]) > 8 else ''}"
        for name in reading.forks[index].affects
        if name in values
    ]
    return [_("answer {answers}", answers="; ".join(shown))] if shown else []


def _phrases(clauses: tuple[Clause, ...]) -> None:
    rows: list[tuple[object, object]] = []
    marked = []
    for (status, meaning), run in groupby(clauses, lambda clause: (clause.status, clause.meaning)):
        phrase = " … ".join(clause.phrase for clause in run)
        if status in ("unknown", "skipped"):
            marked.append(len(rows))
            rows.append((phrase, tables.Badge(_STOP if status == "unknown" else _SKIP, "?", meaning)))
        else:
            rows.append((phrase, meaning if status == "understood" else joined(["(", meaning, ")"], "")))
    header = (_("In the statement"), _("Understood as"))
    tables.table(_("How the statement was understood"), header, rows[:_MAX_ROWS], marked)
    st.caption(md("If something is wrong, correct it under “Change the rules and the questions”."))
