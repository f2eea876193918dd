"""The calls of `f` from a chosen start, as a tree that folds."""

import streamlit as st

from pages.parts import inputs
from pages.parts.methods.markup import regret, styled
from pages.parts.methods.state import Calls
from pages.parts.tables import Badge, cell_html
from pages.visitor.cache import cached
from pages.visitor.in_hand import solution_of
from pages.visitor.language import as_html, language, md
from solvers.core.palette import PLAYER_COLOURS, UNDECIDED
from solvers.heaps import Task, dump_task
from solvers.heaps.views.reasons import example_start
from solvers.locale import Language, _, verbatim
from solvers.teaching.methods import Unavailable
from solvers.teaching.methods.program.calls import Call, Probe, probes
from solvers.teaching.methods.program.templates import TEMPLATES


def call_tree(task: Task, template: str = "short") -> None:
    if not (found := _probes(task, template)):
        regret(_("the script for this task has no function f"))
        return
    state = Calls.get()
    state.take_up(dump_task(task))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        names = {name: verbatim(name) for name in found}
        question = inputs.choice(_("The question"), inputs.bind(state, "question"), names, "buttons")
        scan = found[question].scan
        lowest = {unknown: low for unknown, (low, _high) in scan.limits.items()}
        start = state.starts.setdefault(question, example_start(scan.answer) or lowest)
        for unknown, (low, high) in scan.limits.items():
            field = inputs.bind(start, unknown, f"calls-{list(found).index(question)}-{unknown}")
            inputs.number(verbatim(unknown), field, min(low, start[unknown]), max(high, start[unknown]), width=150)
    player = task.names[found[question].claim.side]
    st.caption(
        md("Our player is {player}. The branch that decides is open; press any other call to open it.", player=player)
    )
    try:
        styled(_markup(task, template, question, tuple(start.items()), language()))
    except Unavailable as error:
        regret(error.text)


@cached
def _probes(task: Task, template: str) -> dict[str, Probe]:
    return probes(solution_of(task), TEMPLATES[template])


@cached
def _markup(task: Task, template: str, question: str, start: tuple[tuple[str, int], ...], _language: Language) -> str:
    probe = _probes(task, template)[question]

    def branch(call: Call, is_open: bool) -> str:
        value = cell_html(Badge(PLAYER_COLOURS[probe.claim.side][2] if call.value else UNDECIDED, call.value))
        rule = f" <b>{call.rule}</b> →" if call.children else ""
        line = f"<code>{as_html(call.code)}</code> →{rule} {value} <small>{as_html(call.why)}</small>"
        if not call.children:
            return f"<div>{line}</div>"
        followed = call.deciding or call.children[0]
        children = "".join(branch(child, is_open and child is followed) for child in call.children)
        return f"<details{' open' if is_open else ''}><summary>{line}</summary>{children}</details>"

    return f'<div class="k-calls">{branch(probe.tree(solution_of(task), dict(start)), True)}</div>'
