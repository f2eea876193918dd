"""The form that sets a heap game and its questions, worded like the exam."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from operator import setitem
from typing import Any

import streamlit as st

from pages.parts import inputs
from pages.solve.answers import confirm_button
from pages.solve.help import expression_help
from pages.solve.reading import reminders
from pages.solve.state import View
from pages.visitor.desk import Desk
from pages.visitor.in_hand import InHand
from pages.visitor.language import md, t
from solvers.core.outcomes import Players
from solvers.heaps import Task
from solvers.heaps.language.answers import KINDS
from solvers.heaps.presets import ANY_MOVE, UNLUCKY
from solvers.heaps.task import MAX_MOVES, MAX_QUESTIONS
from solvers.heaps.views.form import CONDITIONS, MOVE_SPELLINGS, OWN, STUCK, Form, MoveRow, QuestionRow
from solvers.heaps.views.form_problems import Problems, Spot
from solvers.heaps.views.summary import BANS
from solvers.heaps.wording.claims import claim_in_words
from solvers.heaps.wording.options import ORDINALS
from solvers.locale import Text, _, verbatim
from solvers.statements import Reading

_HIDDEN: dict[str, Any] = {"label_visibility": "collapsed"}
_MOVE_KINDS = {
    "+": _("add"),
    "-": _("take"),
    "*": _("multiply by"),
    "down": _("divide, round down"),
    "up": _("divide, round up"),
    "exact": _("divide exactly"),
    "pass": _("pass the turn"),
    OWN: _("an expression"),
}
_SIGNS = {
    ">=": _("is at least"),
    ">": _("is more than"),
    "<=": _("is at most"),
    "<": _("is less than"),
    "==": _("is exactly"),
}
_WINNERS = {
    "true": _("wins"),
    "false": _("loses"),
    "overshoot": _("wins unless they overshoot"),
    OWN: _("wins if an expression holds"),
}
_UNUSUAL = ("no_repeat", "keep", "move_limit", "players")
_MORE = ("name", "start", "where", "moves", "of", "expects")


@dataclass(frozen=True)
class _Fields:
    """Draws the fields of the form or of one of its rows. Each applies the form, and shows its own problem."""

    hand: InHand
    problems: Problems
    record: Any
    rows: str | None = None  # the form's list that the record is a row of
    row: int | None = None

    def of_row(self, rows: str, row: int) -> "_Fields":
        return _Fields(self.hand, self.problems, getattr(self.hand.form, rows)[row], rows, row)

    def acting(self, act: Callable[..., object]) -> Callable[..., None]:
        """An act on the record; if another task has filled the form since it was drawn, on the one in its place."""
        drawn = self.hand.form

        def apply(*args: object) -> None:
            form = self.hand.form
            if form is drawn:
                act(self.record, *args)
            elif self.rows is None:
                act(form, *args)
            else:
                for record in getattr(form, self.rows)[self.row :][:1]:
                    act(record, *args)
            self.hand.apply_form()
            Desk.get().statement.note_edits()

        return apply

    def field(self, attribute: str, act: Callable[[Any, Any], object] | None = None) -> inputs.Field[Any]:
        name = f"form-{attribute}" if self.row is None else f"form-{self.row}-{attribute}"
        change = self.acting(act or (lambda record, value: setattr(record, attribute, value)))
        return inputs.Field(name, getattr(self.record, attribute), change)

    def problem(self, attribute: str) -> Text | None:
        return self.problems.get(Spot(attribute, self.row))

    def text(self, label: Text, attribute: str, **look: Any) -> None:
        inputs.text(label, self.field(attribute), self.problem(attribute), **look)

    def item(self, label: Text, attribute: str, at: int, **look: Any) -> None:
        change = self.acting(lambda record, value: setitem(getattr(record, attribute), at, value))
        field = inputs.Field(f"form-{attribute}-{at}", getattr(self.record, attribute)[at], change)
        inputs.text(label, field, self.problems.get(Spot(attribute, at)), **look)

    def choice(self, label: Text, attribute: str, options: Mapping[Any, Text], act: Any = None, **look: Any) -> None:
        """A value that came from a file and is not among the options joins them, so that nothing is lost."""
        field = self.field(attribute, act)
        options = {**options} | ({} if field.value in options else {field.value: verbatim(field.value)})
        inputs.choice(label, field, options, error=self.problem(attribute), **look)

    def remove_button(self, label: Text, kind: str, rows: list[Any]) -> None:
        def remove(record: object) -> None:
            rows[:] = [row for row in rows if row is not record]

        with st.container(width="content", key=f"remove-{kind}-{self.row}"):
            key = f"delete-{kind}-{self.row}-of-{len(rows)}"
            inputs.button(label, key, self.acting(remove), "close", type="tertiary")


def task_form(hand: InHand, problems: Problems, reading: Reading | None) -> None:
    form, fields = hand.form, _Fields(hand, problems, hand.form)
    start, moves, ending = st.columns(3, gap="medium")
    with start, st.container(key="part-start"):
        reminders(reading, "start")
        _start(fields, form)
    with moves, st.container(key="part-moves"):
        reminders(reading, "moves")
        _moves(fields, form)
    with ending, st.container(key="part-ending"):
        reminders(reading, "ending", "winner")
        _ending(fields, form)
    with st.container(key="part-questions"):
        reminders(reading, "questions")
        _questions(fields, form)
    with st.container(key="part-bans"):
        reminders(reading, "bans")
        field = inputs.bind(View.get(), "unusual_open")
        is_wrong = any(spot.attribute in _UNUSUAL for spot in problems)
        with inputs.section(_("Unusual rules and players' names"), _opened(field, is_wrong)) as is_open:
            if is_open:
                _unusual(fields, form)
    if hand.unconfirmed:
        confirm_button("confirm-form")


def _opened(field: inputs.Field[bool], is_wrong: bool) -> inputs.Field[bool]:
    """A section stays open while a field in it has a problem."""
    return inputs.Field(field.name, field.value or is_wrong, field.change)


def _start(fields: _Fields, form: Form) -> None:
    st.header(md("Heaps"), anchor=False)
    fields.choice(_("How many heaps"), "count", {n: verbatim(n) for n in (1, 2, 3, 4)}, Form.set_count, style="buttons")
    with st.container(horizontal=True, gap="xsmall", key="heaps"):
        for at in range(form.count):
            fields.item(_("{nth} heap", nth=ORDINALS[at]) if form.count > 1 else _("Stones at the start"), "heaps", at)
    st.caption(md("A number of stones, or the letter S."))
    unknowns = form.unknowns
    if form.has_plain_range:
        with st.container(horizontal=True, gap="xsmall", key="range"):
            fields.text(_("{name} from", name=unknowns[0]), "low")
            fields.text(_("{name} up to", name=unknowns[0]), "high", placeholder=t("no limit"))
    elif unknowns or form.own_range:
        fields.text(_("Which values count"), "range_condition", placeholder="1 <= K <= 20 and K < S <= 50")
    if len(unknowns) == 1 or form.own_range:
        inputs.toggle(_("The range as an expression"), fields.field("own_range", Form.choose_range))


def _moves(fields: _Fields, form: Form) -> None:
    st.header(md("Moves"), anchor=False)
    st.caption(md("In one move, with any one heap, a player may:"))
    for at, move in enumerate(form.moves):
        row, n = fields.of_row("moves", at), at + 1
        with st.container():
            with st.container(horizontal=True, gap="xsmall", vertical_alignment="center", wrap=False):
                row.choice(_("Move {n}", n=n), "kind", _MOVE_KINDS, MoveRow.choose, **_HIDDEN)
                if move.kind in MOVE_SPELLINGS:
                    row.text(_("Move {n}: the number", n=n), "amount", width=72, digits=True, **_HIDDEN)
                row.remove_button(_("Remove move {n}", n=n), "move", form.moves)
            if move.kind == OWN:
                row.text(_("Move {n}: the expression", n=n), "formula", **_HIDDEN)
                st.caption(md("For example: {example}", example="x = 2*x + 1;  +3 if x % 2 == 0;  pass once"))
    if len(form.moves) < MAX_MOVES:
        inputs.button(_("Add a move"), "add-move", fields.acting(Form.add_move), "add")
    inputs.problem(fields.problem("moves"))


def _ending(fields: _Fields, form: Form) -> None:
    st.header(md("The end"), anchor=False)
    subjects = {"sum": _("the number of stones") if form.count == 1 else _("the total number of stones")}
    if form.count > 1 or form.end not in ("sum", STUCK, OWN):
        subjects |= {"product": _("the product"), "largest": _("the largest heap"), "smallest": _("the smallest heap")}
    subjects |= {STUCK: _("no move is left"), OWN: _("an expression holds")}
    fields.choice(_("The game ends when"), "end", subjects, Form.choose_end)
    with st.container(horizontal=True, gap="xsmall", wrap=False):
        if form.end == OWN:
            fields.text(_("The condition that ends the game"), "end_condition", placeholder="a >= 40 or b >= 60")
        elif form.end != STUCK:
            fields.choice(_("Comparison"), "sign", _SIGNS, **_HIDDEN)
            fields.text(_("Stones that end the game"), "goal", width=110, **_HIDDEN)
    fields.choice(_("Whoever moves last"), "winner", _WINNERS, Form.choose_winner)
    if form.winner == "overshoot":
        fields.text(_("They lose if the stones number more than"), "most", digits=True)
    elif form.winner == OWN:
        fields.text(_("The condition on the final position"), "winner_condition", placeholder="a % 2 == 0")


def _questions(fields: _Fields, form: Form) -> None:
    st.header(md("Questions"), anchor=False)
    with st.container():
        for first in range(0, len(form.questions), 3):
            for at, column in zip(range(first, len(form.questions)), st.columns(3, gap="medium"), strict=False):
                with column, st.container(key=f"question-{at}", border=True):
                    _question(fields.of_row("questions", at), form.questions[at], at)
    with st.container(horizontal=True):
        if len(form.questions) < MAX_QUESTIONS:
            inputs.button(_("Add a question"), "add-question", fields.acting(Form.add_question), "add")
        expression_help()


def _question(row: _Fields, question: QuestionRow, at: int) -> None:
    with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
        st.markdown(f"**{md('Task {name}', name=question.name)}**")
        row.remove_button(_("Remove task {name}", name=question.name), "question", row.hand.form.questions)
    with st.container():
        if question.needs_condition or question.condition:
            _condition(row, question)
    row.choice(_("Find"), "answer", {spelling: kind.title for spelling, kind in KINDS.items()})
    unfolded = View.get().more_open
    field = inputs.Field(f"form-more-{at}", unfolded.get(at, False), partial(setitem, unfolded, at))
    with inputs.section(_("More settings"), _opened(field, any(map(row.problem, _MORE)))) as is_open:
        if is_open:
            row.text(_("Task number"), "name")
            row.text(_("Its own start"), "start", placeholder="7, S")
            row.text(_("Its own range"), "where", placeholder="1 <= S <= 40")
            inputs.text_area(_("Its own moves, one to a line"), row.field("moves"), row.problem("moves"), height=68)
            row.text(_("The value to report"), "of", placeholder="K + S")
            row.text(_("How many values the wording promises"), "expects", digits=True)
            row.choice(_("Order"), "order", {"ascending": _("ascending"), "descending": _("descending")})


@lru_cache(maxsize=16)
def _whens(players: Players) -> Mapping[str, Text]:
    return {name: claim_in_words(claim, players) for name, claim in CONDITIONS.items()}


def _condition(row: _Fields, question: QuestionRow) -> None:
    whens = _whens(row.hand.task.names)
    if question.when in (UNLUCKY, ANY_MOVE):
        # The two forms of 19 are easy to confuse, so both stay in sight.
        options = {one: whens[one] for one in (UNLUCKY, ANY_MOVE)} | {"W1": _("another condition")}
        row.choice(_("Condition"), "when", options, QuestionRow.choose, style="radio")
    else:
        row.choice(_("Condition"), "when", {**whens, OWN: _("an expression holds")}, QuestionRow.choose)
    if question.when == OWN:
        row.text(_("The condition as an expression"), "condition", placeholder="L2 and can_win(second, 1)")


def _unusual(fields: _Fields, form: Form) -> None:
    rules, limits, names = st.columns(3, gap="medium")
    with rules:
        fields.choice(_("Repeating moves"), "no_repeat", {"": _("any move may be repeated"), **BANS})
        worded = {at: row for at, row in enumerate(form.moves) if row.kind != OWN}
        if form.no_repeat and worded:
            banned = tuple(at for at, row in worded.items() if row.banned)
            field = inputs.Field("form-banned", banned, fields.acting(Form.ban_only))
            options = {at: _("Move {n}", n=at + 1) for at in worded}
            inputs.choices(_("The ban holds for all moves, or only for these"), field, options)
        inputs.toggle(_("The numbers may be negative, like coordinates"), fields.field("negative"))
    with limits:
        fields.text(_("Must hold after every move"), "keep", placeholder="sum <= 80")
        hint = md("How many moves of each player to look ahead. It never changes an answer.")
        fields.text(_("Move limit for the table, chart and tree"), "move_limit", placeholder=t("no limit"), help=hint)
    with names:
        for at, label in enumerate((_("First player"), _("Second player"))):
            fields.item(label, "players", at, placeholder=t("{name}", name=Task().names[at]))
