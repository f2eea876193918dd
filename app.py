"""The shell: language and navigation."""

import streamlit as st

from pages.widgets.shell import run_page


def main() -> None:
    run_page()


app = st.App(main)
