"""The parts of the home page."""

import streamlit as st

from pages.parts.joining import address_choice
from pages.parts.tables import answer_cells
from pages.shell.menu import page_link
from pages.visitor import embargo, links
from pages.visitor.guard import guarded, show_warning
from pages.visitor.in_hand import InHand, solution_of
from pages.visitor.language import md, t
from solvers.core.network import is_shared
from solvers.heaps.presets import EXAMPLE
from solvers.heaps.views.summary import rules_summary
from solvers.locale import _


def join_box() -> None:
    """How a class joins, when the app is served on the local network."""
    if not is_shared():
        return
    url = links.class_url()
    with st.container(border=True, horizontal=True, vertical_alignment="center", key="join"):
        if url:
            import segno

            code = segno.make_qr(url).png_data_uri(scale=6, border=3)
            st.image(code, width=200, alt=t("A QR code for {url}", url=url))
        with st.container():
            if url:
                st.subheader(md("Join at {url}", url=url), anchor=False)
                address_choice()
            else:
                st.markdown(md("This computer does not seem to be on a network."))
            show_warning(_("Anyone on this network can open it: there is no password."))


def task_preview() -> None:
    """The task in hand, solved."""
    hand = InHand.open()
    task = hand.task
    if hand.unconfirmed or hand.problems() or embargo.is_declined(task):
        return
    with st.container(border=True, key="answers"), guarded():
        solution = solution_of(task)
        rules = rules_summary(task)
        st.markdown(
            md("**An example.** {rules}", rules=rules) if task == EXAMPLE else md("**Your task.** {rules}", rules=rules)
        )
        with st.container(horizontal=True, gap="medium", vertical_alignment="center"):
            for name, answer in solution.answers.items():
                st.html(answer_cells(name, answer.values), width="content")
            page_link("heaps", md("See why"), "arrow_forward")
        for warning in solution.warnings:
            show_warning(warning)
