"""The shell: language and navigation."""

import streamlit as st

from pages.shell.menu import load_everything, run_page
from pages.visitor import downloads, wire

wire.connect()
load_everything()
app = st.App(run_page, routes=[downloads.ROUTE])
