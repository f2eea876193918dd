"""The choice of a ready task, or of a task file."""

import streamlit as st

from pages.parts import controls
from pages.visitor import in_hand
from pages.visitor.guard import show_error
from pages.visitor.language import md
from solvers.core.errors import InputError
from solvers.heaps import Task, parse_task
from solvers.heaps.presets import PRESETS
from solvers.heaps.views.form import OWN
from solvers.locale import _


def example_picker(task: Task) -> None:
    """Ready tasks, and a task file to open."""
    st.session_state["example"] = next((name for name, preset in PRESETS.items() if preset.task == task), OWN)
    options = {name: _("Example: {title}", title=preset.title) for name, preset in PRESETS.items()}
    options = {OWN: _("Your own task; or choose an example")} | options

    def load() -> None:
        if preset := PRESETS.get(st.session_state["example"]):
            in_hand.set_task(preset.task)

    with st.container(horizontal=True, vertical_alignment="center"):
        controls.choice(_("Example"), "example", options, on_change=load, width=380, label_visibility="collapsed")
        with st.popover(md("Open a task file"), icon=":material/folder_open:", type="tertiary"):
            controls.upload(_("A task file (.toml)"), "task-upload", _open_file)
        if error := st.session_state.pop("task-upload-error", None):
            show_error(error)


def _open_file(data: bytes, name: str) -> None:
    try:
        in_hand.set_task(parse_task(data))
    except InputError as error:
        st.session_state["task-upload-error"] = error.at(_("the file “{name}”", name=name)).text
