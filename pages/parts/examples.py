"""The choice of a ready task, or of a task file."""

import streamlit as st

from pages.parts import inputs
from pages.visitor.in_hand import InHand
from solvers.core.errors import said_of
from solvers.heaps import parse_task
from solvers.heaps.presets import PRESETS
from solvers.locale import _

_OPTIONS = {"": _("Your own task; or choose an example")}
_OPTIONS |= {name: _("Example: {title}", title=preset.title) for name, preset in PRESETS.items()}


def example_picker() -> None:
    """Ready tasks, and a task file to open."""
    with st.container(horizontal=True, vertical_alignment="center"):
        example_list()
        inputs.upload(_("Open a task file"), "task-file", open_task_file)


def example_list() -> None:
    hand = InHand.get()
    shown = next((name for name, preset in PRESETS.items() if preset.task == hand.task), "")
    if shown and (hand.outdated or hand.unconfirmed or hand.problems()):
        shown = ""

    def load(name: str) -> None:
        if name:
            hand.take(PRESETS[name].task)

    inputs.choice(_("Example"), inputs.Field("example", shown, load), _OPTIONS, width=380, label_visibility="collapsed")


def open_task_file(data: bytes, name: str) -> None:
    with said_of(_("the file “{name}”", name=name)):
        InHand.get().take(parse_task(data))
