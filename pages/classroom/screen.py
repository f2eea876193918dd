"""The teacher's screen: the list of tests, a test's controls, and the view that the class joins by."""

from functools import partial

import streamlit as st

from pages.classroom.paper import show_paper
from pages.classroom.results import show_results
from pages.classroom.state import Lectern
from pages.parts import inputs, pulse
from pages.parts.joining import address_choice
from pages.parts.stage import on_projector, projector_switch
from pages.shell.menu import page_link
from pages.visitor import links
from pages.visitor.guard import show_error, show_warning
from pages.visitor.identity import browser
from pages.visitor.language import as_html, language, md
from solvers.core.errors import InputError
from solvers.core.network import is_shared
from solvers.documents.results import write_results
from solvers.locale import _, joined
from solvers.teaching.classroom.database import StoreError
from solvers.teaching.classroom.records import ClassTest, Student
from solvers.teaching.classroom.results import marked, mistakes
from solvers.teaching.classroom.teacher import Teacher, tests_taught

MAX_SECONDS = 300  # for the slips of a large class
_MORE_MINUTES = 5
_VIEWS = {"join": _("The code"), "results": _("Results"), "paper": _("Paper and home")}
_NOT_SHARED = _(
    "Other devices cannot reach this address. Close Kamni's window and double-click Kamni-class.bat, or start it with "
    "“python run.py app --lan”: the test will go on."
)
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def show_screen(state: Lectern) -> None:
    if state.test is None:
        return _show_list(state)
    try:
        test, students = state.teacher.test(), state.teacher.students()
    except StoreError:
        raise
    except InputError as error:
        show_error(error.text)
        return _show_list(state)
    view = _show_head(state, test)
    with st.container(key=f"class-{view}"):
        if view == "join":
            _show_code(test, students)
        elif view == "paper":
            show_paper(state, test)
        else:
            show_results(state, test, students)
    return None


def _show_list(state: Lectern) -> None:
    st.title(md("My class tests"))
    if on_projector():
        projector_switch()
    tests = tests_taught(browser())
    for test in tests:
        label = joined([test.date, test.name, test.status], " · ")
        inputs.button(label, f"class-open-{test.id}", partial(state.open_test, test.id))
    if not tests:
        st.info(md("No test has been started in this browser. Make a set of variants, and start one there."))
    page_link("variants", md("Variants for a class"), "print")
    st.caption(md("To open a test from another browser, run `kamni tests` on the computer that Kamni runs on."))


def _show_head(state: Lectern, test: ClassTest) -> str:
    """Returns the view to show. A projector gives no answer away while the test runs."""
    views = {name: words for name, words in _VIEWS.items() if name != "join" or not test.ended}
    view = state.view if state.view in views else "paper" if test.code is None else next(iter(views))
    with st.container(key="class-top", horizontal=True, vertical_alignment="center"):
        st.title(md(test.name), width="content")
        st.caption(md(joined([test.date, test.status], " · ")), width="stretch")
        if not test.ended:
            pulse.watch_as_teacher(test)
        projector_switch()
    with st.container(key="class-controls", horizontal=True, vertical_alignment="center", gap="xsmall"):
        if on_projector():
            view = "results" if test.ended else "join"
        else:
            field = inputs.Field("class-view", view, partial(setattr, state, "view"))
            inputs.choice(_("What to show"), field, views, "buttons", label_visibility="collapsed", width="content")
        _show_controls(state, test)
    return view


def _show_controls(state: Lectern, test: ClassTest) -> None:
    teacher = state.teacher
    if not test.ended:
        if test.deadline:
            label, more = _("Add {n} minutes", n=_MORE_MINUTES), partial(teacher.add_time, _MORE_MINUTES)
            inputs.button(label, "class-more", more, "more_time", repeats=True)
        with st.popover(md("End the test"), icon=":material/stop_circle:", key=f"class-end-{test.id}"):
            st.markdown(md("No more answers will be taken, and each student will see their marks."))
            inputs.button(_("Yes, end it"), "class-end-yes", state.end, type="primary")
    if on_projector():
        return
    name = f"kamni-test-{test.id}.xlsx"
    inputs.download(_("Results (XLSX)"), "class-export", partial(_workbook, teacher), name, _XLSX, MAX_SECONDS)
    with st.popover(md("Delete the test"), icon=":material/delete:", type="tertiary", key=f"class-delete-{test.id}"):
        st.markdown(md("The test, its names and its answers will be deleted for good."))
        inputs.button(_("Yes, delete it"), "class-delete-yes", state.delete, type="primary")
    inputs.button(_("All tests"), "class-all", partial(state.open_test, None), "list", type="tertiary")


def _workbook(teacher: Teacher) -> bytes:
    test = teacher.test()
    rows = marked(test.class_set, teacher.students())
    return write_results(test, rows, mistakes(rows), language())


def _show_code(test: ClassTest, students: list[Student]) -> None:
    import segno

    code = test.code or ""
    link = links.address("exam", code=code)
    with st.container(horizontal=True, vertical_alignment="center", gap="large"):
        picture, alt = segno.make_qr(link).png_data_uri(border=3), as_html(_("A QR code for {url}", url=link))
        st.html(f'<img class="k-join-qr" src="{picture}" alt="{alt}">', width="content")
        st.html(
            f"<div>{as_html(_('Scan the QR code, or open this address'))}</div>"
            f'<p class="k-join-site">{as_html(link.partition("?")[0])}</p>'
            f"<div>{as_html(_('and type the code'))}</div>"
            f'<p class="k-join-code">{code[:3]} {code[3:]}</p>',
            width="content",
        )
    with st.container():
        if links.class_url() is None:
            show_warning(_("This computer does not seem to be on a network.") if is_shared() else _NOT_SHARED)
        elif not on_projector():
            address_choice()
    present = [student for student in students if student.joined]
    done = sum(bool(student.handed_in) for student in present)
    st.subheader(md("Joined: {n}. Handed in: {done}", n=len(present), done=done))
    names = "".join(f"<li>{'✓ ' if one.handed_in else ''}{as_html(one.name)}</li>" for one in present)
    st.html(f'<ul class="k-joined">{names}</ul>')
