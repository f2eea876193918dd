"""The task in hand. It follows the visitor from page to page and lives in the address."""

from dataclasses import replace

import streamlit as st

from pages.visitor import links
from pages.visitor.cache import cached
from solvers.core.errors import InputError
from solvers.core.links import pack
from solvers.heaps import HeapGame, Question, Solution, Task, dump_task, parse_task, solve
from solvers.heaps.presets import EXAMPLE
from solvers.heaps.solving.game import EXPLORED
from solvers.heaps.views.board import game_task
from solvers.heaps.views.form import Fields, fields_of, spelt_out, task_of
from solvers.locale import Text

FORM = "form."  # the prefix of the form's keys in the session
UNCONFIRMED = "# unconfirmed\n"


def task_in_hand() -> Task:
    """The visitor's task: from the address if that is new, else the last one set, else the example.

    Call it once near the top of a page: it shows a damaged link's message, and keeps the address up to date.
    """
    if "task" not in st.session_state:
        set_task(EXAMPLE)
    links.restore("task", lambda text: set_task(parse_task(text), unconfirmed=text.startswith(UNCONFIRMED)))
    links.publish("task", link_text())
    return current_task()


def current_task() -> Task:
    task: Task = st.session_state.get("task", EXAMPLE)
    return task


def link_text() -> str:
    return (UNCONFIRMED if is_unconfirmed() else "") + dump_task(current_task())


def link_token() -> str:
    """The `task` parameter that brings the task in hand to any page."""
    return pack(link_text())


def set_task(task: Task, unconfirmed: bool = False) -> None:
    """Take a task in hand and fill the form. An `unconfirmed` one is not answered until the visitor confirms it."""
    st.session_state.update({"task": task, "task-unconfirmed": unconfirmed, "form-error": None})
    change_fields(fields_of(task))
    if unconfirmed:
        st.session_state["form-open"] = True


def is_unconfirmed() -> bool:
    """Whether the task may lack rules of the statement that it came from. No page should answer for such a task."""
    return bool(st.session_state.get("task-unconfirmed"))


def confirm() -> None:
    st.session_state["task-unconfirmed"] = False


def fields() -> Fields:
    return {key: st.session_state[FORM + key] for key in st.session_state["form-keys"]}


def change_fields(changes: Fields) -> None:
    st.session_state.update({FORM + key: value for key, value in changes.items()})
    st.session_state.setdefault("form-keys", set()).update(changes)


def apply_form() -> None:
    """Make the form's contents the task in hand, or note why they cannot be."""
    try:
        change_fields(spelt_out(fields()))
        st.session_state.update({"task": task_of(fields()), "form-error": None})
    except InputError as error:
        st.session_state["form-error"] = error.text


def form_error() -> Text | None:
    error: Text | None = st.session_state.get("form-error")
    return error


def solution_of(task: Task) -> Solution:
    """The task's answers, cached. Call it inside `guarded`."""
    return _solved(replace(task, move_limit=None))


def game_of(task: Task, question: Question | None = None) -> HeapGame:
    """The task's game, or a question's, cached. Call it and its methods inside `guarded`."""
    return _game(game_task(task, question))


_solved = cached(solve)


@cached
def _game(task: Task) -> HeapGame:
    return HeapGame(task, most=EXPLORED)
