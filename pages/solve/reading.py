"""How a statement was understood: what stops the answer, the choices between readings, and each phrase's meaning."""

import zlib
from functools import partial
from itertools import groupby

import streamlit as st

from pages.parts import inputs, tables
from pages.solve.state import View
from pages.visitor import embargo
from pages.visitor.desk import Desk
from pages.visitor.guard import paced, show_warning
from pages.visitor.in_hand import InHand, solution_of
from pages.visitor.language import escape_markdown, md
from pages.visitor.statement import Statement, fork_name
from solvers.core.errors import InputError
from solvers.locale import Text, _, joined, listed, verbatim
from solvers.statements import Clause, Fork, Part, Reading

_UNDECIDED = -1
_MAX_SHOWN = 6
_MAX_ROWS = 300
_MAX_LETTERS = 300
_STOP, _SKIP = "#b3261e", "#6b5b00"


def report(statement: Statement, reading: Reading, hand: InHand) -> None:
    unread = _unread_clauses(reading, hand)
    if statement.doubt:
        show_warning(verbatim(statement.doubt))
    if stopped := not reading.answerable and hand.unconfirmed:
        st.error(md("Part of the statement was not understood, so there is no answer yet."), icon=":material/help:")
    elif not reading.answerable:
        show_warning(_("The answers are for the rules in the form: you said that it holds what was not understood."))
    left_out = reading.unread if stopped else ()  # while no question is answered, none is singled out
    for warning in statement.remaining(reading, hand.task).warnings_apart_from(left_out):
        show_warning(warning)
    for clause in (shown := unread[:_MAX_SHOWN]):
        _unread(statement, clause)
    if len(shown) > 1 and not reading.missing and all(clause.outside and clause.dismissible for clause in shown):
        dismiss = partial(statement.dismiss, *(clause.phrase for clause in shown))
        inputs.button(_("None of this changes anything"), f"dismiss-shown-{_key(*shown)}", dismiss, "done_all")
    if len(unread) > _MAX_SHOWN:
        st.caption(md("Phrases not understood besides these: {n}.", n=len(unread) - _MAX_SHOWN))
    for at, missing in enumerate(reading.missing if hand.unconfirmed else ()):
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            st.markdown(md("{text:cap}", text=missing.text), width="stretch")
            inputs.button(_("Fill it in"), f"missing-{at}", partial(View.get().open_form, missing.part), "edit")
    for index, fork in enumerate(reading.forks):
        _offer(statement, reading, index, fork)
    for clause in {clause.phrase: clause for clause in reading.clauses if clause.status == "dismissed"}.values():
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(md("Left out, as you said: “{phrase}”", phrase=clause.phrase[:_MAX_LETTERS]), width="content")
            recall = partial(statement.recall, clause.phrase)
            inputs.button(_("Count it again"), f"recall-{_key(clause)}", recall, "undo", type="tertiary")
    if reading.set_aside:
        kinds = listed(dict.fromkeys(aside.title for aside in reading.set_aside))
        st.caption(md("Set aside: {kinds}. See “How the statement was understood”.", kinds=kinds))
    if hand.edited:
        st.caption(md("You have changed the form since the statement was read: the answers are for the form."))


def _unread_clauses(reading: Reading, hand: InHand) -> list[Clause]:
    """The phrases that stop the answers, and those that stop a question which the visitor has not added since."""
    asked = {row.name for row in hand.form.questions}
    clauses = [
        clause
        for clause in reading.clauses
        if clause.status == "unknown" or (clause.status == "skipped" and clause.question not in asked)
    ]
    return list({clause.phrase: clause for clause in clauses}.values())


def reminders(reading: Reading | None, *parts: Part) -> None:
    """In a part of the form: the unread phrases that probably belong there."""
    with st.container():
        for clause in reading.clauses if reading else ():
            if clause.status in ("unknown", "skipped") and clause.part in parts:
                st.info(md("Not read in the statement: “{phrase}”", phrase=clause.phrase[:_MAX_LETTERS]))


def understanding(reading: Reading) -> None:
    label, field = _("How the statement was understood"), inputs.bind(View.get(), "reading_open")
    with inputs.section(label, field, "fact_check") as is_open:
        if is_open:
            _phrases(reading.clauses)
            for aside in reading.set_aside:
                st.caption(md("Set aside as {kind}:", kind=aside.title))
                with st.container(border=True, height=160 if len(aside.text) > _MAX_LETTERS else "content"):
                    st.text(aside.text)


def _unread(statement: Statement, clause: Clause) -> None:
    desk, key, phrase = Desk.get(), _key(clause), escape_markdown(clause.phrase[:_MAX_LETTERS].strip())
    with st.container(border=True, key=f"unread-{key}", gap="xsmall"):
        st.markdown(f":red-background[**{phrase}**] — {md(clause.meaning)}")
        with st.container(horizontal=True):
            if clause.dismissible:
                inputs.button(_("This changes nothing"), f"dismiss-{key}", partial(statement.dismiss, clause.phrase))
            if clause.dismissible and (count := len(desk.stopped_by(clause.phrase))) > 1:
                label = _("This changes nothing in all {n} {n:game|games} that have it", n=count)
                inputs.button(label, f"dismiss-all-{key}", partial(desk.dismiss_everywhere, clause.phrase))
            label = _("Add the question in the form") if clause.part == "questions" else _("Add it as a rule")
            inputs.button(label, f"add-{key}", partial(View.get().open_form, clause.part), "edit")


def _key(*clauses: Clause) -> int:
    return zlib.crc32("\n".join(clause.phrase for clause in clauses).encode())


def _offer(statement: Statement, reading: Reading, index: int, fork: Fork) -> None:
    made = statement.chosen(reading)
    options = {
        choice: joined([_("{text:cap}", text=alternative.meaning), *_answers(reading, made, index, choice)], " → ")
        for choice, alternative in enumerate(fork.alternatives)
    }
    name = fork_name(fork)
    with st.container(border=True):
        inputs.choice(
            _("“{phrase}” can be read in several ways. Which is meant?", phrase=fork.phrase[:_MAX_LETTERS]),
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
            embargo.decline(task := reading.chosen((*made[:index], choice, *made[index + 1 :])))
            values = solution_of(task).values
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
