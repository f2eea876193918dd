"""The shell: language and navigation."""

import streamlit as st

from pages.classroom import entry
from pages.parts import pulse
from pages.shell.menu import load_everything, run_page
from pages.visitor import downloads, identity, wire

wire.connect()
load_everything()
app = st.App(run_page, routes=[downloads.ROUTE, entry.ROUTE, *pulse.ROUTES], middleware=[identity.MIDDLEWARE])
