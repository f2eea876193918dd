"""Nim and its relatives: Grundy numbers, periods and sums of games."""

import streamlit as st

from pages.nim import binary, numbers, sums
from pages.nim.state import Nim
from pages.parts import inputs
from pages.visitor.language import md
from solvers.locale import _

VIEWS = {"nim": binary.show, "numbers": numbers.show, "sum": sums.show}

st.title(md("Nim and Grundy numbers"))
state = Nim.open()
names = {"nim": _("Nim"), "numbers": _("A game's numbers"), "sum": _("Sum of games")}
view = inputs.choice(_("What to study"), inputs.bind(state, "view"), names, "buttons", label_visibility="collapsed")
with st.container(key=f"nim-{view}"):
    VIEWS[view](state)
st.caption(
    md(
        "Every position has a Grundy number G: the least of 0, 1, 2, … that no move from it leaves. "
        "When the last move wins, the losing positions are those with 0, and a sum of games has the XOR of "
        "its parts' numbers."
    )
)
