"""What a student can take to the exam: the script and the spreadsheet for a task, or why there is none."""

import streamlit as st

from pages.parts import controls
from pages.visitor.cache import cached
from pages.visitor.guard import guarded, paced
from pages.visitor.in_hand import solution_of
from pages.visitor.language import language, md
from solvers.documents.spreadsheet import check_spreadsheet, write_spreadsheet
from solvers.heaps import Task
from solvers.locale import Language, Text, _
from solvers.teaching.methods import Unavailable, write_script

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def exam_tools(task: Task) -> None:
    with guarded():
        _show_script(task, language())
        _show_spreadsheet(task, language())


def _show_script(task: Task, chosen: Language) -> None:
    st.subheader(md("A Python script"))
    script = _script(task, chosen)
    if isinstance(script, Text):
        st.info(md("{text:cap}.", text=_("there is no script for this task: {cause}", cause=script)))
        return
    st.caption(md("It needs only Python 3.8 or newer, and prints one line for each question."))
    st.code(script, language="python", wrap_lines=True)
    controls.download(_("Download the script"), "exam-script", lambda: script, "game.py", mime="text/x-python")


def _show_spreadsheet(task: Task, chosen: Language) -> None:
    st.subheader(md("A spreadsheet"))
    if obstacle := _obstacle(task):
        st.info(md("{text:cap}.", text=_("there is no spreadsheet for this task: {cause}", cause=obstacle)))
        return

    def make() -> bytes:
        with paced():
            return write_spreadsheet(solution_of(task), chosen)

    st.caption(md("For Excel or LibreOffice Calc. Live formulas find the outcomes a layer at a time."))
    controls.download(_("Download the spreadsheet"), "exam-spreadsheet", make, "game.xlsx", mime=_XLSX)


@cached
def _script(task: Task, chosen: Language) -> str | Text:
    """The script, or why there is none."""
    try:
        return write_script(solution_of(task), chosen)
    except Unavailable as error:
        return error.text


@cached
def _obstacle(task: Task) -> Text | None:
    try:
        check_spreadsheet(solution_of(task))
    except Unavailable as error:
        return error.text
    return None
