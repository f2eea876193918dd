"""What the methods' views share."""

import streamlit as st

from pages.shell.chrome import asset
from pages.visitor.language import md
from solvers.locale import Text


def styled(markup: str) -> None:
    st.html(f'<div class="k-method"><style>{asset("parts/methods/style.css")}</style>{markup}</div>')


def regret(text: Text) -> None:
    """Why something is not offered for this task."""
    st.info(md("{text:cap}.", text=text))
