"""What the reveal and the play page have around them: the styles, the projector switch and the choice of a task."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from pages.parts import inputs
from pages.parts.examples import example_picker
from pages.parts.statement import show_statement
from pages.shell.chrome import asset
from pages.shell.menu import page_link
from pages.visitor import embargo
from pages.visitor.cache import cached
from pages.visitor.guard import guarded, show_warning
from pages.visitor.in_hand import InHand
from pages.visitor.language import language, md
from pages.visitor.state import State
from solvers.heaps import Task
from solvers.locale import _
from solvers.statements.writing import write_statement

_statement = cached(write_statement)


@dataclass
class Stage(State):
    LINKED = ("projector",)

    projector: bool = False

    def address(self) -> Mapping[str, object]:
        return {"projector": 1 if self.projector else None}

    def follow(self, link: Mapping[str, str]) -> None:
        self.projector = link["projector"] == "1"


def whole_numbers(text: str) -> list[int]:
    """Those of a link's parameter, such as `5,24`. One that holds anything else gives none."""
    return list(map(int, text.split(","))) if re.fullmatch(r"-?[0-9]{1,19}(,-?[0-9]{1,19})*", text) else []


def stage() -> DeltaGenerator:
    """The container of the whole page. Call it first: it reads the projector mode from the address."""
    with st.container(key="lesson-style"):
        Stage.open()
        st.html(f"<div><style>{asset('parts/stage.css')}</style></div>")
    return st.container(key="on-projector" if on_projector() else "on-screen")


def on_projector() -> bool:
    return Stage.get().projector


def projector_switch() -> None:
    inputs.toggle(_("Projector"), inputs.bind(Stage.get(), "projector", "projector"))


def statement_button(task: Task) -> None:
    """The task in the exam's words, over the page."""
    with st.popover(md("Statement"), icon=":material/article:", type="tertiary", key="stage-statement"), guarded():
        show_statement(_statement(task, language()))


def chosen_task() -> Task | None:
    """The task in hand, with ways to change it; None, and a message, while its rules are not confirmed."""
    with st.container(key="stage-task"):
        hand = InHand.open()
        if not on_projector() or hand.unconfirmed:
            with st.container(horizontal=True, vertical_alignment="center"):
                with st.container(width=620):
                    example_picker()
                page_link("heaps", md("Change the task"), "edit")
        if hand.unconfirmed:
            show_warning(_("The rules of this task are not confirmed yet. Check them first, or choose an example."))
        elif embargo.is_declined(hand.task):
            show_warning(embargo.DECLINED)
        else:
            return hand.task
        if on_projector():
            projector_switch()
    return None
