"""Nim and its relatives: Grundy numbers, periods and sums of games."""

import streamlit as st

from pages.nim import binary, numbers, sums
from pages.parts import controls
from pages.visitor.language import md
from pages.visitor.links import keep_in_address
from solvers.locale import _

VIEWS = {"nim": binary.show, "numbers": numbers.show, "sum": sums.show}

st.title(md("Nim and Grundy numbers"))
keep_in_address("nim", {"nim.view": "nim", "nim.mode": "solve"} | binary.DEFAULTS | numbers.DEFAULTS | sums.DEFAULTS)
names = {"nim": _("Nim"), "numbers": _("A game's numbers"), "sum": _("Sum of games")}
VIEWS[controls.choice(_("What to study"), "nim.view", names, "buttons", label_visibility="collapsed")]()
st.caption(
    md(
        "Every position has a Grundy number G: the least of 0, 1, 2, … that no move from it leaves. "
        "When the last move wins, the losing positions are those with 0, and a sum of games has the XOR of "
        "its parts' numbers."
    )
)
