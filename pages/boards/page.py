"""Games on a board: a piece heading for the corner, a token on a plane, and the chocolate bar."""

import streamlit as st

from pages.boards.state import Boards
from pages.boards.views import show_chomp, show_piece, show_token
from pages.parts import inputs
from pages.visitor.language import md
from solvers.locale import _

GAMES = {"rook": _("Rook"), "king": _("King"), "queen": _("Queen"), "token": _("Token"), "chomp": _("Chocolate")}

st.title(md("Games on a board"))
state = Boards.open()
game = inputs.choice(_("Which game"), inputs.bind(state, "game"), GAMES, "buttons", label_visibility="collapsed")
with st.container(key=f"boards-{game}"):
    if game == "token":
        show_token(state)
    elif game == "chomp":
        show_chomp(state)
    else:
        show_piece(state, game)
