"""The game of 24 cards, with any deck and target."""

from functools import partial

import streamlit as st

from pages.cards.state import Cards
from pages.cards.views import play_cards, show_solution, solved_game
from pages.parts import inputs
from pages.parts.grundy import parsed, wanted_view
from pages.visitor.guard import guarded
from pages.visitor.language import md
from solvers.grundy import parse_deck
from solvers.grundy.cards import MAX_TARGET
from solvers.locale import _

st.title(md("The 24 cards"))
state = Cards.open()
with st.container(horizontal=True, vertical_alignment="bottom"):
    typed, target = (inputs.bind(state, name, then=state.choose_total) for name in ("deck", "target"))
    deck = parsed(_("Deck (1-6x4: four each of 1 to 6)"), typed, parse_deck, width=280)
    inputs.number(_("Target total"), target, 1, MAX_TARGET, width=140)
with st.container(horizontal=True):
    for label, goal in ((_("The book's game: 50"), 50), (_("Dudeney's puzzle: 31"), 31)):
        inputs.button(label, f"cards-to-{goal}", partial(state.take_classic, goal))
st.markdown(
    md(
        "The cards lie face up. The players take a card in turn and add it to a common total. A card that would take "
        "the total past {n} cannot be taken, and whoever cannot take a card loses, so making exactly {n} wins.",
        n=state.target,
    )
)
st.caption(
    md(
        "These rules are our reconstruction from the notes to the Russian edition of J. Arsac's book on "
        "programming games and puzzles."
    )
)
view = wanted_view(inputs.bind(state, "mode"))
with st.container(key="cards-game"), guarded():
    if deck and view != "hidden":
        (play_cards if view == "play" else show_solution)(solved_game(deck, state.target))
