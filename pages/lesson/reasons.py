"""Why a cell has its colour, with its moves."""

from collections.abc import Sequence

import streamlit as st

from pages.parts import tables
from pages.visitor.language import as_html, md, unbroken
from solvers.core.outcomes import Verdict
from solvers.core.palette import Shade
from solvers.heaps import HeapGame, Position
from solvers.heaps.views.window import BLANK, LOST_END, cell_shade
from solvers.locale import Text, _
from solvers.teaching.lesson.layers import FINAL, REST, layer_of
from solvers.teaching.lesson.reasons import Lead, reason

_MOST_LEADS = 60


def headline(shade: Shade | None, words: Text) -> None:
    badge = tables.cell_html(tables.Badge(shade.fill, shade.label)) if shade else ""
    st.html(f'<p class="k-headline" role="status">{badge}{as_html(words)}</p>')


def show_reason(game: HeapGame, position: Position, shown: int) -> None:
    """Why a cell has its colour, and its moves, as far as the layers on show tell."""
    found = reason(game, position, shown)
    words = _("Position {position}", position=position)
    if found.outcome and FINAL < layer_of(found.outcome) < REST:
        words = _("{position}: {outcome}", position=position, outcome=found.outcome.describe(game.players))
    with st.container(key="reason", gap="xsmall"):
        headline(cell_shade(found.outcome, game.players) if found.outcome else None, words)
        st.markdown(md(unbroken(found.text)))
        if found.leads:
            _show_leads(game, found.leads, found.telling)


def _show_leads(game: HeapGame, leads: Sequence[Lead], telling: Lead | None) -> None:
    def rank(at: int) -> tuple[bool, int]:
        layer = leads[at].layer
        return leads[at] is not telling, -(REST if layer is None else layer)

    listed = [leads[at] for at in sorted(sorted(range(len(leads)), key=rank)[:_MOST_LEADS])]
    items = ""
    for lead in listed:
        shade = cell_shade(lead.outcome, game.players) if lead.outcome else BLANK
        move = _("{move} → {position}", move=lead.option.sign or lead.option.move, position=lead.option.position)
        badge = tables.cell_html(tables.Badge(shade.fill, shade.label, move))
        look = ' class="k-telling"' if lead is telling else ""
        items += f'<li{look} title="{as_html(lead.option.move)}">{badge}{" *" if lead.differs else ""}</li>'
    st.html(f'<ul class="k-leads" aria-label="{as_html(_("Moves from the picked position"))}">{items}</ul>')
    if len(listed) < len(leads):
        st.caption(md("{shown} of {n:,} moves are shown.", shown=len(listed), n=len(leads)))
    if any(lead.layer == FINAL and lead.gives(Verdict.WIN) for lead in listed):
        tables.legend([LOST_END])
    if any(lead.differs for lead in listed):
        note = _("Not the colour of its cell: a cell is a fresh start, but after this move the legal moves differ.")
        st.caption(rf"\* {md(note)}")
