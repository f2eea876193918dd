"""Keeps a class test's screen live. The browser asks a small route for a stamp, and redraws only when that changes."""

from collections.abc import Callable

import streamlit as st
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pages.shell.chrome import asset
from pages.visitor.identity import browser_of
from pages.visitor.language import t
from solvers.core.errors import InputError
from solvers.teaching.classroom.records import ClassTest, Student
from solvers.teaching.classroom.student import Pupil
from solvers.teaching.classroom.teacher import Teacher

_component = st.components.v2.component(
    "kamni_pulse",
    html='<b role="timer"></b>',
    css="b { font-size: 1.3rem; font-variant-numeric: tabular-nums; white-space: nowrap; }",
    js=asset("parts/pulse.js"),
)


def clock(seconds_left: float | None, **watch: object) -> None:
    """Counts the server's seconds down, and has the page redrawn when they run out."""
    data = {"left": seconds_left, "words": t("Time left:"), "over": t("The time is up"), **watch}
    _component(key="pulse", data=data, on_beat_change=lambda: None, width="content")


def watch_as_teacher(test: ClassTest) -> None:
    clock(test.seconds_left, url=f"pulse/teacher/{test.id}", stamp=str(test.revision), every=1500)


def watch_as_student(test: ClassTest, student: Student) -> None:
    clock(test.seconds_left, url=f"pulse/student/{test.id}", stamp=_student_stamp(test, student), every=3000)


def _student_stamp(test: ClassTest, student: Student) -> str:
    """Others' answers do not change it, so they cost this student no drawing."""
    return f"{test.deadline} {test.ended} {student.id} {student.on_paper}"


def _of_teacher(browser: str, test_id: int) -> tuple[str, float | None]:
    test = Teacher(browser, test_id).test()
    return str(test.revision), test.seconds_left


def _of_student(browser: str, test_id: int) -> tuple[str, float | None]:
    pupil = Pupil(browser, test_id)
    if (student := pupil.own()) is None:
        return "", None
    return _student_stamp(test := pupil.test(), student), test.seconds_left


def _route(role: str, read: Callable[[str, int], tuple[str, float | None]]) -> Route:
    def serve(request: Request) -> Response:
        try:
            stamp, left = read(browser_of(request), request.path_params["test"])
        except (InputError, OverflowError):
            stamp, left = "", None
        return JSONResponse({"stamp": stamp, "left": left}, headers={"Cache-Control": "no-store"})

    return Route(f"/pulse/{role}/{{test:int}}", serve)


ROUTES = [_route("teacher", _of_teacher), _route("student", _of_student)]
