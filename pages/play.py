"""Any heap game, from any start, against the perfect opponent or a second person."""

import streamlit as st

from pages.widgets.language import md
from pages.widgets.lesson import frame
from pages.widgets.lesson.match import show_play

with frame.stage():
    with st.container():
        if not frame.on_projector():
            st.title(md("Play the game out"))
    if task := frame.chosen_task():
        show_play(task)
