"""Mastermind, and bulls and cows."""

import streamlit as st

from pages.mastermind.state import Codes
from pages.mastermind.views import kamni_guesses, user_guesses
from pages.parts import inputs
from pages.parts.spoiler import answer_shown
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.locale import _
from solvers.puzzles.mastermind import MAX_CODES, MAX_COLOURS, MAX_PLACES

st.title(md("Mastermind"))
state = Codes.open()
st.markdown(md("A reply counts bulls, the right digits in their places, and cows, the right digits in other places."))
with st.container(horizontal=True, vertical_alignment="bottom"):
    kinds = {False: _("Digits may repeat"), True: _("Bulls and cows: no repeats")}
    inputs.choice(_("Kind of code"), inputs.Field("codes-distinct", state.distinct, state.take_rules), kinds, width=280)
    inputs.number(_("Places"), inputs.bind(state, "places", then=state.clear), 2, MAX_PLACES, width=140)
    inputs.number(_("Different digits"), inputs.bind(state, "colours", then=state.clear), 2, MAX_COLOURS, width=140)
with st.container(horizontal=True, vertical_alignment="center"):
    sides = {"user": _("I guess"), "kamni": _("Kamni guesses")}
    guesser = inputs.choice(
        _("Who guesses"), inputs.bind(state, "guesser"), sides, "buttons", label_visibility="collapsed"
    )
    shown = answer_shown()
with st.container(key="codes-game"), guarded():
    (user_guesses if guesser == "user" else kamni_guesses)(state, shown)
st.caption(
    md(
        "The best guess is the one whose worst reply leaves the fewest codes. There may be up to {n:,} codes.",
        n=MAX_CODES,
    )
)
