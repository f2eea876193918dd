"""Any heap game, from any start, against the perfect opponent or a second person."""

import streamlit as st

from pages.parts import stage
from pages.play.match import show_play
from pages.visitor.language import md

with stage.stage():
    with st.container():
        if not stage.on_projector():
            st.title(md("Play the game out"))
    if task := stage.chosen_task():
        show_play(task)
