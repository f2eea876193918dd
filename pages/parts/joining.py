"""The teacher's choice of the address that the class is given."""

import streamlit as st

from pages.parts import inputs
from pages.visitor.links import ClassAddress, offered_urls
from solvers.locale import _, verbatim


def address_choice() -> None:
    """Shown only on the server's own screen, and only if it is on several networks."""
    urls = offered_urls()
    if len(urls) > 1:
        options = {url: verbatim(f"{url.removeprefix('http://')} · {card}") for url, card in urls.items()}
        field = inputs.bind(ClassAddress.get(), "url")
        with st.container(width=440):
            inputs.choice(_("If students cannot open it, choose another address"), field, options)
