"""The ways to a class test from other pages."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import urljoin

import streamlit as st

from pages.parts import inputs
from pages.shell.menu import go_to, page_link
from pages.visitor.guard import guarded
from pages.visitor.identity import browser
from pages.visitor.language import md, t
from pages.visitor.state import UNSAVED, State
from solvers.core.errors import InputError
from solvers.locale import _
from solvers.teaching.classroom.database import StoreError
from solvers.teaching.classroom.records import running_tests
from solvers.teaching.classroom.student import tests_sat
from solvers.teaching.classroom.teacher import MAX_MINUTES, start_test, tests_taught
from solvers.teaching.variants import ClassSet


@dataclass
class Launch(State):
    minutes: str = ""
    wanted: str = field(default="", metadata=UNSAVED)  # "devices" or "paper", from the click to the next drawing

    def limit(self) -> int | None:
        if not (typed := self.minutes.strip()):
            return None
        if not (typed.isdecimal() and len(typed) < 5 and 1 <= int(typed) <= MAX_MINUTES):
            raise InputError(_("the time limit is 1 to {n} minutes. For no limit, leave it empty", n=MAX_MINUTES))
        return int(typed)

    def ask(self, where: str) -> None:
        if where == "devices":
            self.limit()
        self.wanted = where

    def start(self, class_set: ClassSet) -> int:
        on_paper, self.wanted = self.wanted == "paper", ""
        site = urljoin(st.context.url or "http://127.0.0.1:8501/", ".")
        return start_test(browser(), class_set, site, None if on_paper else self.limit(), on_paper).test_id


def start_buttons(class_set: ClassSet) -> None:
    """Under a finished set. As with a download, the test is made of the set that is drawn after the click."""
    state = Launch.get()
    with st.container(border=True, key="class-start"):
        st.subheader(md("A test that comes back marked"), anchor=False)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            minutes = inputs.bind(state, "minutes")
            inputs.text(_("Time limit, minutes"), minutes, digits=True, placeholder=t("no limit"), width=190)
            inputs.button(_("Start a test on devices"), "class-start-devices", partial(state.ask, "devices"), "devices")
            inputs.button(_("Mark answers from paper"), "class-start-paper", partial(state.ask, "paper"), "grading")
        if state.wanted:
            with guarded():
                go_to("classroom", test=str(state.start(class_set)))


def earlier_tests_link() -> None:
    """For a browser that has started some."""
    with suppress(StoreError):
        if tests_taught(browser()):
            page_link("classroom", md("My class tests"), "assignment", test="all")


def ways_in() -> None:
    """On the first screen, and only for those whom a test concerns."""
    with st.container(horizontal=True, key="class-ways"), guarded():
        if running_tests():
            page_link("exam", md("**Join the class test**"), "login", code="new")
        elif tests_sat(browser()):
            page_link("exam", md("My marks in class tests"), "grading", code="new")
        earlier_tests_link()
