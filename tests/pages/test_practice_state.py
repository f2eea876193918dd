"""Practice with no browser."""

import pytest

from pages.practice.state import Practice
from pages.practice.storage import Stored
from pages.visitor.session import Visitor, attending
from solvers.core.errors import InputError
from solvers.core.links import pack
from solvers.heaps import dump_task, solve
from solvers.teaching.practice import parse_progress
from tests.teaching.methods.games import EXAM, ONE_HEAP
from tests.teaching.practice.test_progress import RESULT, VERSION_1


@pytest.fixture
def state():
    with attending(Visitor()):
        state = Practice()
        state.follow({"task": pack(dump_task(EXAM)), "timer": "1"})
        yield state


def answer(state, name, *cells):
    state.sitting.work[name].typed = dict(enumerate(cells))
    state.check(state.sitting, name)


def test_cells_hints_tries_and_the_clock_outlive_a_reload(state):
    state.sitting.work["19"].hints = 1
    answer(state, "20", "7", "8")
    state.sitting.work["21"].typed[0] = "2"
    again = Practice.loaded(state.dumped())
    assert again == state and again.sitting.started
    assert again.sitting.last_review(solve(EXAM), "20").slips[0].kind == "any"
    answer(again, "19", "14")
    assert [result.mark for result in Stored.get().progress.results] == ["wrong", "helped"]


def test_a_link_opened_again_finds_its_work(state):
    state.sitting.work["19"].hints = 2
    for task in (ONE_HEAP, EXAM):
        state.follow({"task": pack(dump_task(task))})
    assert (state.sitting.task, state.sitting.work["19"].hints) == (EXAM, 2)


def test_what_cannot_be_read_is_no_try(state):
    with pytest.raises(InputError, match="write your answer"):
        answer(state, "19", " ")
    answer(state, "19", "x")
    assert not state.sitting.work["19"].tries and not Stored.get().progress.results


def test_an_answer_given_before_the_browser_has_told_joins_what_it_holds(state):
    answer(state, "19", "14")
    Stored.get().receive({"text": VERSION_1})
    results = parse_progress(Stored.get().text).results
    assert len(results) == 2 and RESULT in results


def test_a_damaged_link_gives_no_task_until_one_is_asked_for(state):
    state.follow({"task": "1.damaged", "kind": "growing", "level": "odd"})
    Stored.get().receive({"text": ""})
    state.begin()
    assert state.refusal and not state.sitting and state.unknown == ("odd",)
    state.next_task()
    assert (state.sitting.kind, state.refusal) == ("growing", None)


def test_an_answer_checked_as_the_page_is_left_reaches_the_browser_after_a_reload(state):
    Stored.get().receive({"text": ""})
    answer(state, "19", "14")
    again = Stored.loaded(Stored.get().dumped())
    again.receive({"text": ""})
    assert parse_progress(again.text).count("right") == 1
