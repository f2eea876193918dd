"""The shell: language and navigation."""

import streamlit as st

from pages.widgets.shell import load_everything, run_page

load_everything()
app = st.App(run_page)
