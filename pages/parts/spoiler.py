"""Hiding the answer on the pages of the other games, so that a circle can think first."""

from collections.abc import Mapping
from dataclasses import dataclass

import streamlit as st

from pages.parts import inputs
from pages.visitor.state import State
from solvers.locale import _


@dataclass
class Spoiler(State):
    LINKED = ("hide",)
    hidden: bool = False

    def address(self) -> Mapping[str, object]:
        return {"hide": 1 if self.hidden else None}

    def follow(self, link: Mapping[str, str]) -> None:
        self.hidden = link["hide"] != "0"


def answer_shown() -> bool:
    """Draw the switch. It stands in the address, so a link opens with the answer as it is."""
    with st.container(key="spoiler", width="content"):
        spoiler = Spoiler.open()
        inputs.toggle(_("Hide the answer"), inputs.bind(spoiler, "hidden"))
    return not spoiler.hidden
