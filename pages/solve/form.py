"""The form that sets a heap game and its questions, worded like the exam."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import streamlit as st

from pages.parts import controls
from pages.solve.help import expression_help
from pages.visitor import in_hand
from pages.visitor.language import md, t
from solvers.heaps import Question, Task
from solvers.heaps.language.answers import KINDS
from solvers.heaps.presets import ANY_MOVE, UNLUCKY
from solvers.heaps.task import MAX_MOVES, MAX_QUESTIONS
from solvers.heaps.views.form import (
    CONDITIONS,
    MOVE_SPELLINGS,
    OWN,
    move_fields,
    question_fields,
    unknowns_of,
    with_heaps,
    without_row,
)
from solvers.heaps.views.summary import BANS
from solvers.heaps.wording.claims import claim_in_words
from solvers.heaps.wording.options import ORDINALS
from solvers.locale import Text, _, verbatim

_HIDDEN: dict[str, Any] = {"label_visibility": "collapsed"}


def task_form() -> None:
    fields = in_hand.fields()
    start, moves, ending = st.columns(3, gap="medium")
    with start:
        _start(fields)
    with moves:
        _moves(fields)
    with ending:
        _ending(fields)
    st.header(md("Questions"), anchor=False)
    for first in range(0, fields["questions"], 3):
        for at, column in zip(range(first, fields["questions"]), st.columns(3, gap="medium"), strict=False):
            with column, st.container(key=f"question-{at}", border=True):
                _question(fields, at)
    with st.container(horizontal=True):
        if fields["questions"] < MAX_QUESTIONS:
            st.button(md("Add a question"), icon=":material/add:", on_click=_add_question)
        expression_help()
    with controls.section(_("Unusual rules and players' names"), "form-unusual") as is_open:
        if is_open:
            _unusual()


def _text(label: Text, key: str, **look: Any) -> str:
    return controls.text(label, in_hand.FORM + key, on_change=in_hand.apply_form, **look)


def _choice(label: Text, key: str, options: Mapping[Any, Text], **look: Any) -> Any:
    """A value that came from a file and is not among the options joins them, so that nothing is lost."""
    value = st.session_state[in_hand.FORM + key]
    options = {**options} | ({} if value in options else {value: verbatim(value)})
    return controls.choice(label, in_hand.FORM + key, options, on_change=in_hand.apply_form, **look)


def _change(changes: dict[str, Any]) -> None:
    in_hand.change_fields(changes)
    in_hand.apply_form()


def _remove_button(kind: str, at: int, label: Text) -> None:
    def remove() -> None:
        _change(without_row(in_hand.fields(), kind, at))

    with st.container(width="content", key=f"remove-{kind}-{at}"):
        st.button(md(label), key=f"delete-{kind}-{at}", icon=":material/close:", type="tertiary", on_click=remove)


def _start(fields: dict[str, Any]) -> None:
    st.header(md("Heaps"), anchor=False)
    count = controls.choice(
        _("How many heaps"),
        in_hand.FORM + "heaps",
        {n: verbatim(n) for n in (1, 2, 3, 4)},
        "buttons",
        on_change=lambda: _change(with_heaps(in_hand.fields(), fields["heaps"])),
    )
    for at, column in enumerate(st.columns(count, gap="xsmall", wrap=False)):
        with column:
            _text(_("{nth} heap", nth=ORDINALS[at]) if count > 1 else _("Stones at the start"), f"heap.{at}")
    st.caption(md("A number of stones, or the letter S."))
    unknowns = unknowns_of(fields)
    if len(unknowns) == 1 and not fields["where.custom"]:
        low, high = st.columns(2, gap="xsmall", wrap=False)
        with low:
            _text(_("{name} from", name=unknowns[0]), "where.low")
        with high:
            _text(_("{name} up to", name=unknowns[0]), "where.high", placeholder=t("no limit"))
    elif unknowns or fields["where.custom"]:
        _text(_("Which values count"), "where.own", placeholder="1 <= K <= 20 and K < S <= 50")
    if len(unknowns) == 1 or fields["where.custom"]:
        controls.toggle(_("The range as an expression"), in_hand.FORM + "where.custom", on_change=in_hand.apply_form)


def _moves(fields: dict[str, Any]) -> None:
    st.header(md("Moves"), anchor=False)
    st.caption(md("In one move, with any one heap, a player may:"))
    kinds = {
        "+": _("add"),
        "-": _("take"),
        "*": _("multiply by"),
        "down": _("divide, round down"),
        "up": _("divide, round up"),
        "exact": _("divide exactly"),
        "pass": _("pass the turn"),
        OWN: _("an expression"),
    }
    for at in range(fields["moves"]):
        with st.container(horizontal=True, gap="xsmall", vertical_alignment="center", wrap=False):
            kind = _choice(_("Move {n}", n=at + 1), f"move.{at}.kind", kinds, **_HIDDEN)
            if kind in MOVE_SPELLINGS:
                _text(_("Move {n}: the number", n=at + 1), f"move.{at}.amount", width=72, **_HIDDEN)
            _remove_button("move", at, _("Remove move {n}", n=at + 1))
        if kind == OWN:
            _text(_("Move {n}: the expression", n=at + 1), f"move.{at}.own", **_HIDDEN)
            st.caption(md("For example: {example}", example="x = 2*x + 1;  +3 if x % 2 == 0;  pass once"))
    if fields["moves"] < MAX_MOVES:
        more = move_fields(fields["moves"], f"+{fields['moves'] + 1}") | {"moves": fields["moves"] + 1}
        st.button(md("Add a move"), icon=":material/add:", on_click=partial(_change, more))


def _ending(fields: dict[str, Any]) -> None:
    st.header(md("The end"), anchor=False)
    subjects = {"sum": _("the number of stones") if fields["heaps"] == 1 else _("the total number of stones")}
    if fields["heaps"] > 1 or fields["end.what"] not in ("sum", OWN):
        subjects |= {"product": _("the product"), "largest": _("the largest heap"), "smallest": _("the smallest heap")}
    if _choice(_("The game ends when"), "end.what", subjects | {OWN: _("an expression holds")}) == OWN:
        _text(_("The condition that ends the game"), "end.own", placeholder="a >= 40 or b >= 60")
    else:
        signs = {">=": _("is at least"), ">": _("is more than"), "<=": _("is at most"), "<": _("is less than")}
        with st.container(horizontal=True, gap="xsmall", wrap=False):
            _choice(_("Comparison"), "end.sign", signs | {"==": _("is exactly")}, **_HIDDEN)
            _text(_("Stones that end the game"), "end.number", width=110, **_HIDDEN)
    winners = {
        "true": _("wins"),
        "false": _("loses"),
        "overshoot": _("wins unless they overshoot"),
        OWN: _("wins if an expression holds"),
    }
    kind = _choice(_("Whoever moves last"), "winner.kind", winners)
    if kind == "overshoot":
        _text(_("They lose if the stones number more than"), "winner.most")
    elif kind == OWN:
        _text(_("The condition on the final position"), "winner.own", placeholder="a % 2 == 0")
    _text(
        _("Move limit for the table, chart and tree"),
        "move_limit",
        placeholder=t("no limit"),
        help=md("How many moves of each player to look ahead. It never changes an answer."),
    )


def _question(fields: dict[str, Any], at: int) -> None:
    key, name = f"question.{at}", fields[f"question.{at}.name"]
    with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
        st.markdown(f"**{md('Task {name}', name=name)}**")
        _remove_button("question", at, _("Remove task {name}", name=name))
    players = in_hand.current_task().names
    whens = {name: claim_in_words(claim, players) for name, claim in CONDITIONS.items()} | {
        OWN: _("an expression holds")
    }
    when = fields[f"{key}.when"]
    if when in (UNLUCKY, ANY_MOVE):
        # The two forms of 19 are easy to confuse, so both stay in sight.
        other = {"W1": _("another condition")}
        _choice(_("Condition"), f"{key}.when", {one: whens[one] for one in (UNLUCKY, ANY_MOVE)} | other, style="radio")
    elif _choice(_("Condition"), f"{key}.when", whens) == OWN:
        _text(_("The condition as an expression"), f"{key}.own", placeholder="L2 and can_win(second, 1)")
    _choice(_("Find"), f"{key}.answer", {spelling: kind.title for spelling, kind in KINDS.items()})
    with controls.section(_("More settings"), f"form-more-{at}") as is_open:
        if is_open:
            _text(_("Task number"), f"{key}.name")
            _text(_("Its own start"), f"{key}.start", placeholder="7, S")
            _text(_("Its own range"), f"{key}.where", placeholder="1 <= S <= 40")
            _text(_("The value to report"), f"{key}.of", placeholder="K + S")
            _text(_("How many values the wording promises"), f"{key}.expects")
            _choice(_("Order"), f"{key}.order", {"ascending": _("ascending"), "descending": _("descending")})


def _add_question() -> None:
    fields = in_hand.fields()
    count = fields["questions"]
    taken = {fields[f"question.{at}.name"] for at in range(count)}
    name = next(str(number) for number in range(19, 100) if str(number) not in taken)
    when = {"19": UNLUCKY, "20": "W2", "21": "L2"}.get(name, "W3")
    _change(question_fields(count, Question(name=name, when=when, answer="min")) | {"questions": count + 1})


def _unusual() -> None:
    ban, keep, first, second = st.columns((3, 2, 1, 1))
    with ban:
        _choice(_("Repeating moves"), "no_repeat", {"": _("any move may be repeated"), **BANS})
    with keep:
        _text(_("Must hold after every move"), "keep", placeholder="sum <= 80")
    with first:
        _text(_("First player"), "player.0", placeholder=t("{name}", name=Task().names[0]))
    with second:
        _text(_("Second player"), "player.1", placeholder=t("{name}", name=Task().names[1]))
