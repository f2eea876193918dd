"""The catalogue of past games, and a mock exam on one of them."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from random import Random

import streamlit as st

from pages.parts import inputs, pulse
from pages.parts.exam_sheet import AnswerSheet, exam_bar, exam_style, show_marked, show_sheet, with_edits
from pages.practice.state import Practice
from pages.practice.storage import Stored
from pages.visitor import embargo
from pages.visitor.guard import guarded
from pages.visitor.language import md
from pages.visitor.session import scroll_to
from pages.visitor.state import State
from solvers.core.links import pack
from solvers.heaps import dump_task
from solvers.locale import Text, _, joined
from solvers.teaching.catalogue import PastGame, past_games
from solvers.teaching.classroom.mock import MINUTES, MockExam, next_game, results_in
from solvers.teaching.classroom.student import GRACE
from solvers.teaching.practice import Progress
from solvers.teaching.variants import KINDS
from solvers.teaching.variants.kinds import kind_of

PAST_EXAMS = _("Past exams")


@dataclass
class Mock(State):
    exam: MockExam | None = None

    def begin(self, game: PastGame | None = None) -> None:
        game = game or next_game(Stored.get().progress, Random())
        embargo.decline(game.task)
        self.exam = MockExam(game.name)
        scroll_to("menu")

    def keep(self, question: str, edits: Mapping[int, str]) -> None:
        if self.exam and not self.exam.finished and time.time() <= self.exam.deadline + GRACE:
            self.exam.cells[question] = with_edits(self.exam.cells.get(question, ()), edits)

    def finish(self) -> None:
        if self.exam and not self.exam.finished:
            embargo.decline(self.exam.game.task)
            Stored.get().add(*self.exam.results())
            self.exam.finished = True
            scroll_to("menu")

    def close(self) -> None:
        self.exam = None


def show_past(practice: Practice) -> None:
    state = Mock.get()
    exam_style()
    with st.container(key="exam-sheet"), guarded():
        if state.exam is None:
            _show_catalogue(state, practice)
        elif state.exam.finished:
            _show_score(state, state.exam, practice)
        else:
            _show_exam(state, state.exam)


def _show_catalogue(state: Mock, practice: Practice) -> None:
    games, results = past_games().values(), results_in(Stored.get().progress)
    with st.container(horizontal=True, vertical_alignment="center"):
        inputs.button(_("Mock exam"), "mock-begin", state.begin, "timer", type="primary")
        st.markdown(md("A real past game, {n} minutes, no hints, and the score at the end.", n=MINUTES))
    done = sum(_is_done(game, results.get(game.name)) for game in games)
    st.caption(
        md("Solved: {done} of {n}. The rules and numbers are real; the wording is Kamni's.", done=done, n=len(games))
    )
    for year, of_year in groupby(games, lambda game: game.year):
        st.header(str(year))
        for game in of_year:
            with st.container(horizontal=True, vertical_alignment="center", border=True, key=f"past-{game.name}"):
                about = joined([KINDS[kind_of(game.task)], _standing(game, results.get(game.name))], " · ")
                st.markdown(md("**{title}**  \n{about}", title=game.title, about=about))
                with st.container(horizontal=True, width="content", gap="xsmall"):
                    inputs.button(_("With hints"), f"past-open-{game.name}", partial(_practise, practice, game))
                    inputs.button(_("As an exam"), f"past-mock-{game.name}", partial(state.begin, game), "timer")


def _is_done(game: PastGame, results: Progress | None) -> bool:
    return results is not None and results.count("right") + results.count("helped") == len(game.task.questions)


def _standing(game: PastGame, results: Progress | None) -> Text:
    if results is None:
        return _("not tried yet")
    if _is_done(game, results):
        return _("✓ solved")
    solved = results.count("right") + results.count("helped")
    return _("{solved} of {n} solved", solved=solved, n=len(game.task.questions))


def _practise(practice: Practice, game: PastGame) -> None:
    practice.follow(practice.settings() | {"task": pack(dump_task(game.task))})
    scroll_to("menu")


def _show_exam(state: Mock, exam: MockExam) -> None:
    with exam_bar():
        st.markdown(md("**{name}**", name=exam.game.title), width="content")
        pulse.clock(exam.seconds_left)
    is_late = not exam.seconds_left
    with st.container():
        if is_late:
            inputs.button(_("See my score"), "mock-score", state.finish, type="primary")
    show_sheet(AnswerSheet(f"mock-{exam.deadline:.0f}", exam.variant, exam.cells, state.keep, locked=is_late))
    with st.container(horizontal=True):
        inputs.button(_("Finish and see my score"), "mock-finish", state.finish, "done_all")
        inputs.button(_("Leave without a score"), "mock-close", state.close, type="tertiary")


def _show_score(state: Mock, exam: MockExam, practice: Practice) -> None:
    def practise_kind() -> None:
        practice.kind, practice.view = kind_of(exam.game.task), "task"
        practice.next_task()

    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(md("**{name}**", name=exam.game.title))
        inputs.button(_("Practise this kind"), "mock-practise", practise_kind, "fitness_center")
        inputs.button(_("All past games"), "mock-close", state.close, "list")
    embargo.decline(exam.game.task)
    show_marked(exam.variant, exam.marks())
