"""How a statement was understood: what stops the answer, the choices between readings, and each phrase's meaning."""

from itertools import groupby

import streamlit as st

from pages.parts import controls, tables
from pages.visitor import in_hand
from pages.visitor.guard import paced, show_warning
from pages.visitor.language import escape_markdown, md
from solvers.core.errors import InputError
from solvers.locale import Text, _, joined
from solvers.statements import Clause, Fork, Reading

_CHOICE, _HANDED, _OPEN = "statement-choice-", "statement-handed", "statement-open"
_UNDECIDED = -1
_MAX_SHOWN = 4
_MAX_ROWS = 300
_STOP, _SKIP = "#b3261e", "#6b5b00"


def forget_choices() -> None:
    for key in [key for key in st.session_state if str(key).startswith(_CHOICE)]:
        del st.session_state[key]


def hand_over(reading: Reading) -> None:
    """Fill the form. A task that may lack a rule is not answered until the visitor confirms it."""
    choices = _choices(reading)
    open_rules = any(fork.question is None and not fork.affects for fork in reading.forks) and None in choices
    in_hand.set_task(reading.chosen(choices), unconfirmed=not reading.answerable or open_rules)
    st.session_state[_HANDED] = in_hand.current_task()


def report(reading: Reading) -> None:
    if st.session_state.get(_HANDED) != in_hand.current_task() and not in_hand.is_unconfirmed():
        st.caption(md("The task has changed since this statement was read: the answers are for the task in the form."))
    else:
        if not reading.answerable and in_hand.is_unconfirmed():
            _obstacles(reading)
        for warning in reading.warnings[:_MAX_SHOWN]:
            show_warning(warning)
        for index, fork in enumerate(reading.forks):
            _offer(reading, index, fork)
    with controls.section(_("How the statement was understood"), _OPEN, icon="fact_check") as is_open:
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
    if len(stopping) > _MAX_SHOWN:
        lines.append("- …")
    lines += [f"- {md(missing)}" for missing in reading.obstacles[len(stopping) :]]
    lines += ["", md("The rest is in the form below. Finish it there, or reword the statement.")]
    st.error("\n".join(lines), icon=":material/help:")


def _choices(reading: Reading) -> tuple[int | None, ...]:
    made = (st.session_state.get(f"{_CHOICE}{index}", _UNDECIDED) for index in range(len(reading.forks)))
    return tuple(None if choice == _UNDECIDED else choice for choice in made)


def _offer(reading: Reading, index: int, fork: Fork) -> None:
    options = {
        choice: joined([_("{text:cap}", text=alternative.meaning), *_answers(reading, index, choice)], " → ")
        for choice, alternative in enumerate(fork.alternatives)
    }
    with st.container(border=True):
        controls.choice(
            _("“{phrase}” can be read in several ways. Which is meant?", phrase=fork.phrase[:300]),
            f"{_CHOICE}{index}",
            options | {_UNDECIDED: _("I do not know")},
            style="radio",
            default=_UNDECIDED,
            on_change=lambda: hand_over(reading),
        )


def _answers(reading: Reading, index: int, choice: int) -> list[Text]:
    """The answers that a choice leads to, where they can be given."""
    choices = _choices(reading)
    try:
        with paced():
            task = reading.chosen((*choices[:index], choice, *choices[index + 1 :]))
            values = in_hand.solution_of(task).values if reading.answerable else {}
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
