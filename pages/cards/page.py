"""The game of 24 cards, with any deck and target."""

import streamlit as st

from pages.cards.views import play_cards, show_solution, solved_game
from pages.parts import controls
from pages.parts.controls import read
from pages.parts.grundy import wants_play
from pages.visitor.guard import guarded
from pages.visitor.language import md
from pages.visitor.links import keep_in_address
from solvers.grundy import parse_deck
from solvers.grundy.cards import MAX_TARGET
from solvers.locale import _

DECK = "1-6x4"
UNCHOSEN: dict[str, str | int] = {"cards.total": -1}  # the page then picks a total that shows the lesson


def set_game(**changes: object) -> None:
    st.session_state.update(UNCHOSEN | {f"cards.{name}": value for name, value in changes.items()})


st.title(md("The 24 cards"))
keep_in_address("cards", {"cards.deck": DECK, "cards.target": 50, "cards.mode": "solve", **UNCHOSEN})
with st.container(horizontal=True, vertical_alignment="bottom"):
    deck = controls.text(_("Deck (1-6x4: four each of 1 to 6)"), "cards.deck", on_change=set_game, width=280)
    target = controls.number(_("Target total"), "cards.target", 50, 1, MAX_TARGET, set_game, width=140)
    for label, goal in ((md("The book's game: 50"), 50), (md("Dudeney's puzzle: 31"), 31)):
        st.button(label, f"cards-to-{goal}", on_click=set_game, kwargs={"deck": DECK, "target": goal})
st.markdown(
    md(
        "The cards lie face up. The players take a card in turn and add it to a common total. A card that would take "
        "the total past {n} cannot be taken, and whoever cannot take a card loses, so making exactly {n} wins.",
        n=target,
    )
)
st.caption(
    md(
        "These rules are our reconstruction from the notes to the Russian edition of J. Arsac's book on "
        "programming games and puzzles."
    )
)
playing = wants_play("cards.mode")
with guarded():
    game = solved_game(read(parse_deck, deck, _("the deck")), target)
    (play_cards if playing else show_solution)(game)
