"""The shell: language and navigation."""

import streamlit as st

from pages.shell.menu import load_everything, run_page, stay_offline

stay_offline()
load_everything()
app = st.App(run_page)
